// The desk's own commands, with what the players hear of each.
import { sceneCommands } from "@common/rules/campaign/scenes";
import { withId } from "@common/rules/commands";
import { joined } from "@common/rules/words";
import type { AchtungCthulhu as Game } from "../../types";
import { startScene } from "../campaign/prepared";
import { figureOf, nameOf } from "../desk/figures";
import { MUSTER_COMMANDS } from "../desk/muster";
import { POOL_COMMANDS, poolsMoved } from "../desk/pools";
import { ROLL_COMMANDS } from "../desk/rolls";
import { playersOf, SCENE_COMMANDS } from "../desk/scenes";
import type { Desk, DeskParts, Figure } from "../desk/state";
import { STRAY_COMMANDS } from "../desk/stray-commands";
import { TURN_COMMANDS } from "../desk/turns";
import type { Roll } from "../roll/record";
import { resultOf } from "../roll/result";
import type { RolledHit } from "../roll/strike";
import { titleOf } from "../roll/subjects";
import { announced, type News } from "./announced";
import { toSeat } from "./letters";
import { answerOf, briefly } from "./opposed";
import { outcomeWords } from "./outcome";

/** A sheet belongs to its player, so a hit is only offered to it. */
const offering = (victim: Figure | undefined, name: string, hit: RolledHit | null) =>
  hit && victim?.side === "agents" && victim.kind
    ? toSeat(victim.kind, {
        type: "offer-hit",
        name: briefly(name),
        hit,
        cover: victim.cover,
        morale: victim.morale,
      })
    : undefined;

export const stabilising = (patient?: Figure) =>
  patient?.side === "agents" && patient.kind && patient.condition === "dying"
    ? toSeat(patient.kind, { type: "stabilise" })
    : undefined;

/** Of a secret roll or a hidden foe's, only what must reach one sheet is told. */
function newsOf(game: Game, desk: Desk, before: Desk, roll: Roll): News<Desk> {
  const { secret, subject, against } = roll.order;
  const foe = !secret && withId(desk.public.figures, roll.by);
  const name = foe ? `${nameOf(foe)}, ${titleOf(game, subject)}` : "Something unseen";
  const [victim, answer] = [figureOf(desk, against), answerOf(game, roll)];
  const asker = before.gm.calls.find((call) => call.roll === answer?.roll);
  const place = asker && figureOf(desk, asker.by)?.kind;
  const whom = victim && !victim.hidden && `against ${nameOf(victim)}`;
  return {
    feed: foe ? `${joined([name, whom], " ")}: ${outcomeWords(game, roll)}.` : undefined,
    tell:
      answer && place
        ? toSeat(place, { type: "answer-roll", ...answer })
        : offering(victim, name, resultOf(game, roll).hit),
  };
}

const newScene = (after: Desk, _: object, __: object, before: Desk): News<Desk> =>
  after.public.scene > before.public.scene && {
    feed: `Scene ${after.public.scene} opens.`,
    tell: toSeat(undefined, { type: "call-time", span: "scene" }),
  };

const PREPARED_COMMANDS = sceneCommands<Game, DeskParts>({ players: playersOf, startScene });

export const TOLD_COMMANDS = {
  "apply-roll": announced(ROLL_COMMANDS["apply-roll"], (desk, { roll }, { game }, before) => {
    const closed = withId(desk.gm.rolls, roll);
    return closed && newsOf(game, desk, before, closed);
  }),
  "take-hit": announced(ROLL_COMMANDS["take-hit"], (desk: Desk, { figure, hit }) => ({
    tell: offering(figureOf(desk, figure), "From the GM", hit),
  })),
  "place-hit": announced(STRAY_COMMANDS["place-hit"], (_, args, __, before) => {
    const [stray, victim] = [withId(before.gm.strays, args.stray), figureOf(before, args.figure)];
    return stray && { tell: offering(victim, "From the GM", stray.hit) };
  }),
  "set-condition": announced(MUSTER_COMMANDS["set-condition"], (_: Desk, args, __, before) => {
    const patient = figureOf(before, args.figure);
    return args.condition === "defeated" && { tell: stabilising(patient) };
  }),
  spend: announced(POOL_COMMANDS.spend, (after, { name, payer }, _, before) => ({
    feed: `${payer === "npc" ? "The GM spends Threat" : name}: ${poolsMoved(before, after)}.`,
  })),
  "end-round": announced(TURN_COMMANDS["end-round"], (desk: Desk) => ({
    feed: `Round ${desk.public.round} begins.`,
    tell: toSeat(undefined, { type: "call-time", span: "round" }),
  })),
  "start-scene": announced(PREPARED_COMMANDS["start-scene"], newScene),
  "end-scene": announced(SCENE_COMMANDS["end-scene"], newScene),
  "end-mission": announced(SCENE_COMMANDS["end-mission"], () => ({
    feed: "The mission is over.",
    tell: toSeat(undefined, { type: "call-time", span: "mission" }),
  })),
};
