import { viewOf as commonView } from "@common/live/view";
import { withPublic } from "@common/rules/campaign/state";
import { viewOf } from "../../../../../generators/rulebook/games/eldritch_world/browser/rules/live/board";
import { fillIn } from "../../../../../generators/rulebook/games/eldritch_world/browser/rules/record";
import { table } from "../../../../typescript/live/simulation";
import { blank, kind as campaigns } from "../keeper";
import { game, making, seat, kind as sheets } from "../seat";

/** As in the browser, whatever a command gives must open again. */
const checking = ({ reducer, read }) => ({
  ...reducer,
  settle: (after, ...rest) => read(reducer.settle?.(after, ...rest) ?? after),
});

export function seated({ state = withPublic(blank, { open: true, dread: 12 }), seed = 1 } = {}) {
  const made = table({
    seed,
    desk: { reducer: checking(campaigns), state },
    seats: ["Ida", "Sal"].map((name) => ({
      reducer: checking(sheets),
      state: seat({ name, notes: "MARKER", moves: ["first-aid", "let-me-help"] }).sheet(),
    })),
    view: (played) =>
      commonView(played, viewOf(played.state, game), { id: "c", build: "", packs: [], rules: {} }),
  });
  made.settle();
  const act = (device, type, args = {}) => {
    const roll = device.played.state.play?.rolls.at(-1)?.id;
    device.send({ type, roll, ...args });
    made.settle(made.seats.concat(made.desk).filter(({ online }) => online));
  };
  const keeper = (type, args?) => act(made.desk, type, args);
  const [ida, sal] = made.seats.map((device) => {
    const seen = () => {
      const { enemy } = device.room.get("view").board;
      const foe = enemy && { monster: null, threat: enemy.threat, terror: enemy.terror };
      return { enemy: enemy?.id ?? null, foe };
    };
    return Object.assign(device, {
      act: (type, args?) => act(device, type, { seen: seen(), ...args }),
      roll: (move, faces) => device.act("make-move", making(device.played.state, move, faces)),
      who: () => fillIn(game, device.played.state.character),
      last: () => device.played.state.play.rolls.at(-1),
      inbox: () => device.played.state.play.table,
    });
  });
  const face = (foe) => {
    keeper("add-enemy", { foe });
    keeper("introduce", { how: "forced" });
  };
  const rule = (ruling) => keeper("rule", { to: ida.me, roll: ida.last().id, ruling });
  return { ...made, keeper, ida, sal, face, rule, view: () => sal.room.get("view") };
}
export const dreadAt = ({ desk }) => desk.played.state.public.dread;
