// A seated agent's own commands, with what the desk hears of each.
import { type Context, refuse, withId } from "@common/rules/commands";
import { same } from "@common/rules/json";
import { joined, slugOf } from "@common/rules/words";
import type { AchtungCthulhu as Game, SkillTest } from "../../types";
import { readRoll } from "../roll/reading";
import type { Roll } from "../roll/record";
import { resultOf } from "../roll/result";
import { checkFaces } from "../roll/steps";
import { HEALING, isTreatment, pairing, purposeOf, titleOf } from "../roll/subjects";
import { countsOf } from "../sheet/commands";
import { untreated } from "../sheet/harm";
import { HARM_COMMANDS } from "../sheet/harm-commands";
import { ROLL_COMMANDS } from "../sheet/roll-commands";
import { type AgentSheet, withAgent } from "../sheet/state";
import { complicationRange } from "../skill-tests";
import { announced } from "./announced";
import type { Board } from "./board";
import { type ToDesk, toTheDesk } from "./letters";
import { answerOf, briefly, callOf } from "./opposed";
import { outcomeWords } from "./outcome";

/** Only a roll that was begun at the table is the desk's business. */
function telling({ play }: AgentSheet, id: string, letter: (roll: Roll) => ToDesk | false) {
  const roll = withId(play.rolls, id);
  const command = roll && roll.order.pool !== null && letter(roll);
  return command && { tell: toTheDesk(command) };
}

function closing(game: Game, roll: Roll): ToDesk {
  const { subject, pool, byThreat, against } = roll.order;
  const { pools, hit, passed } = resultOf(game, roll);
  const { active, against: opponent } = readRoll(game, roll);
  const applied = roll.status === "applied";
  const faces = roll.dice.active?.faces.join(", ");
  const left = Math.max((pool ?? 0) - pools.price, 0);
  const action = Object.values(game.actions).find(({ name }) => name === titleOf(game, subject));
  const major = ["attack", "spell"].includes(subject.kind) || purposeOf(subject) === "break-free";
  return {
    type: "agent-closes",
    name: briefly(titleOf(game, subject)),
    outcome: briefly(
      joined([outcomeWords(game, roll) || "dropped", faces && `(rolled ${faces})`], " "),
    ),
    price: pools.owed,
    fromPool: byThreat ? 0 : Math.min(pools.owed, left),
    momentum: pools.momentum,
    threat: pools.threat,
    lost: applied && opponent ? pools.opponent.momentum : 0,
    against,
    hit,
    acts: applied && (major || Boolean(action)),
    saves: passed && action && slugOf(action) === "stabilise",
    treats: passed && isTreatment(subject),
    heals: titleOf(game, subject) === HEALING ? active?.difficulty : undefined,
    answer: answerOf(game, roll),
  };
}

const close = (type: "apply-roll" | "drop-roll") =>
  announced(ROLL_COMMANDS[type], (sheet, args, { game }) =>
    telling(sheet, args.roll, (roll) => closing(game, roll)),
  );

export const TELLING_COMMANDS = {
  "start-roll": announced(ROLL_COMMANDS["start-roll"], (sheet, _, { game, id }) =>
    telling(sheet, id, (roll) => {
      const { subject, pool, byThreat } = roll.order;
      const [{ price }, call] = [readRoll(game, roll).paid, callOf(game, roll)];
      const fromPool = byThreat ? 0 : Math.min(price, pool ?? 0);
      const name = briefly(titleOf(game, subject));
      return Boolean(price || call) && { type: "agent-rolls", name, price, fromPool, call };
    }),
  ),
  "correct-roll": announced(ROLL_COMMANDS["correct-roll"], (sheet, args, { game }, before) =>
    telling(sheet, args.roll, (roll) => {
      const [was, call] = [withId(before.play.rolls, roll.id), callOf(game, roll)];
      return !same(was && callOf(game, was), call) && { type: "agent-aims", call };
    }),
  ),
  "apply-roll": close("apply-roll"),
  "drop-roll": close("drop-roll"),
  /** It ends the turn, and the whole table waits on it. */
  "dying-roll": announced(HARM_COMMANDS["dying-roll"], ({ character }: AgentSheet, { faces }) => ({
    tell: toTheDesk({
      type: "agent-closes",
      name: "dying roll",
      outcome: `${character.condition === "dead" ? "dies" : "holds on"} (rolled ${faces.join(", ")})`,
      ...{ price: 0, fromPool: 0, momentum: 0, threat: 0, lost: 0 },
      ...{ against: "", hit: null, acts: true, answer: null },
    }),
  })),
  /** `cost` is a place among the spend's prices. */
  "spend-momentum"(
    sheet: AgentSheet,
    args: { spend: string; cost: number; fromPool: number },
    { game }: Context<Game>,
  ) {
    const spend = game.spends[args.spend];
    const cost = spend?.costs[args.cost];
    if (!spend || !cost) return undefined;
    const [, dice, most] = countsOf(game, sheet.character).morale_dice;
    const bolder = args.spend === "confidence";
    if (bolder && dice >= most) refuse(`${spend.name} gives at most ${most} CD.`);
    const name = joined([spend.name, cost.label], ", ");
    return {
      state: bolder ? withAgent(sheet, { morale_dice: dice + 1 }) : sheet,
      label: name,
      tell: toTheDesk({ type: "agent-spends", name, price: cost.amount, fromPool: args.fromPool }),
    };
  },
  "lend-die"(
    sheet: AgentSheet,
    args: { leader: string; test: SkillTest; focus: boolean; faces: number[] },
    { game }: Context<Game>,
  ) {
    const [who, { leader, test, focus, faces }] = [sheet.character, args];
    checkFaces(faces, game.rules.tests.helper_dice, game.rules.tests.sides);
    const die = {
      attribute: who.attributes[test.attribute] ?? 0,
      skill: who.skills[test.skill] ?? 0,
      range: complicationRange(game.rules, 0, untreated(who)),
      focus,
      faces,
    };
    const label = `Help with ${pairing(game, test)}`;
    const line = `${label}: rolled ${faces.join(", ")}.`;
    return { state: sheet, label, line, tell: toTheDesk({ type: "agent-helps", leader, die }) };
  },
  "move-me": (sheet: AgentSheet, { id, text, cover }: Board["zones"][number]) => ({
    state: withAgent(sheet, { cover }),
    label: `Move to ${text}`,
    tell: toTheDesk({ type: "agent-moves", zone: id }),
  }),
  "end-my-turn": (sheet: AgentSheet, { round }: { round: number }) => ({
    state: sheet,
    label: "End my turn",
    tell: toTheDesk({ type: "agent-ends-turn", round }),
  }),
};
