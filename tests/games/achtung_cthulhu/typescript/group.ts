// A desk and its seats, with the game's real commands, on the simulated network.
import { viewOf } from "@common/live/view";
import { blankCampaign } from "@common/rules/campaign/state";
import { DESK_RULES } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/commands";
import { figuresOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/figures";
import { viewOf as boardOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/live/board";
import {
  newOrder,
  waitingRoll,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/record";
import { table } from "../../../typescript/live/simulation";
import { kind as deskKind, deskWith, game } from "./desk-support";
import { kind, sheetOf, starting } from "./seat";

const reading = ({ reducer, read }) => ({
  ...reducer,
  settle: (after, ...rest) => read(reducer.settle?.(after, ...rest) ?? after),
});

/** Agents with Hester's figures, against two sentries. There are 2 Threat for each agent. */
export function group(names = ["Ada", "Bea"], seed = 1) {
  const start = deskWith(blankCampaign(DESK_RULES.blank(game)));
  start.send("open-mission", { names });
  start.send("add-foes", { kind: "garrison-sentry", count: 2, zone: "" });
  const net = table({
    desk: { reducer: reading(deskKind), state: start.state },
    seats: names.map((name) => ({ reducer: reading(kind), state: sheetOf({ name }).state })),
    view: (played) =>
      viewOf(played, boardOf(played.state, game), { id: "c", build: "", packs: [], rules: {} }),
    seed,
  });
  net.settle();
  const { desk } = net;
  const figure = (name) => figuresOf(desk.played.state).find((each) => each.name.endsWith(name));
  const seats = net.seats.map((seat) => {
    const waiting = () => waitingRoll(seat.played.state.play.rolls, "");
    const view = () => seat.room.get("view");
    return Object.assign(seat, {
      waiting,
      view,
      feed: () => view().feed.map(({ text }) => text),
      sheet: () => seat.played.state,
      news: () => seat.played.post.news.map(({ text }) => text),
      roll: (subject, faces, order = {}) =>
        seat.send(starting(subject, faces, { pool: view()?.board.momentum ?? 0, ...order })),
      step: (type, args = {}) => seat.send({ type, roll: waiting()?.id, ...args }),
    });
  });
  return {
    ...net,
    seats,
    figure,
    pools: () => [desk.played.state.public.momentum, desk.played.state.public.threat],
    foeRolls: (name, order, faces) =>
      desk.send({ type: "start-roll", by: figure(name).id, order: newOrder(order), faces }),
  };
}
