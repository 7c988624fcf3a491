// What a sheet does for the desk, and how its player answers.
import { type Context, refuse, withId, without } from "@common/rules/commands";
import { entriesOf } from "@common/rules/sheet";
import type { AchtungCthulhu as Game } from "../../types";
import { hitWords } from "../roll/hit-words";
import { readRoll } from "../roll/reading";
import { waitingRoll } from "../roll/record";
import { successes } from "../roll/words";
import { CARE_COMMANDS } from "../sheet/care-commands";
import { HARM_COMMANDS } from "../sheet/harm-commands";
import { SELF } from "../sheet/roll-commands";
import { type AgentSheet, withAgent } from "../sheet/state";
import { timePasses } from "../sheet/time-commands";
import type { Heard } from "./letters";
import { answered } from "./opposed";

type Given = Context<Game>;

const MOST_WAITING = 20;

function room<T>(waiting: T[], one: T): T[] {
  if (waiting.length >= MOST_WAITING) refuse(`That sheet has ${MOST_WAITING} waiting already.`);
  return [...waiting, one];
}

export const HEARD_COMMANDS = {
  "offer-hit": (
    sheet: AgentSheet,
    { name, hit, cover, morale }: Heard<"offer-hit">,
    { game, id }: Given,
  ) => ({
    state: withAgent(sheet, {}, { hits: room(sheet.play.hits, { id, name, hit, cover, morale }) }),
    label: "Be hit",
    line: `${name}: hit for ${hitWords(game, hit)}.`,
  }),
  "shelter-from-hit"(sheet: AgentSheet, args: { id: string; key: "cover" | "morale"; to: number }) {
    const hits = sheet.play.hits.map((each) =>
      each.id === args.id ? { ...each, [args.key]: args.to } : each,
    );
    return { state: withAgent(sheet, {}, { hits }), label: "Correct a hit", line: false as const };
  },
  /** `faces` are the Morale dice. */
  "accept-hit"(sheet: AgentSheet, { id, faces }: { id: string; faces: number[] }, given: Given) {
    const offer = withId(sheet.play.hits, id);
    if (!offer) return undefined;
    const { hit, cover, morale } = offer;
    const sheltered = withAgent(sheet, { cover, morale }, { hits: without(sheet.play.hits, id) });
    return HARM_COMMANDS["take-hit"](sheltered, { hit, morale: faces }, given);
  },
  /** A hit or a helper's die. */
  dismiss: (sheet: AgentSheet, { id }: { id: string }) => ({
    state: withAgent(
      sheet,
      {},
      { hits: without(sheet.play.hits, id), help: without(sheet.play.help, id) },
    ),
    label: withId(sheet.play.hits, id) ? "Dismiss a hit" : "Dismiss help",
  }),
  "answer-roll": (sheet: AgentSheet, answer: Heard<"answer-roll">, { game }: Given) => ({
    state: withAgent(sheet, {}, { rolls: answered(game, sheet.play.rolls, answer) }),
    label: `They score ${successes(answer.successes)}`,
  }),
  /** It joins a test whose d20s can still change, or else waits for the next. */
  "receive-help"(sheet: AgentSheet, { die }: Heard<"receive-help">, { game, id }: Given) {
    const [{ rolls, help }, label] = [sheet.play, `${die.name} helps`];
    const roll = waitingRoll(rolls, SELF);
    if (!roll || !readRoll(game, roll).active || roll.dice.stress || roll.dice.cost)
      return { state: withAgent(sheet, {}, { help: room(help, { ...die, id }) }), label };
    const plan = { ...roll.order.plan, lent: room(roll.order.plan.lent, { ...die, id }) };
    const helped = { ...roll, order: { ...roll.order, plan } };
    return {
      state: withAgent(sheet, {}, { rolls: rolls.map((each) => (each === roll ? helped : each)) }),
      label,
    };
  },
  "be-treated"(sheet: AgentSheet, { heals }: Heard<"be-treated">) {
    const noted = (line: string, state = sheet) => ({ state, label: "Be treated", line });
    if (sheet.play.tended) return noted("Not treated: you have had this scene's Medicine test.");
    if (heals === 0) return noted("Not healed: a test at difficulty 0 wins no dice.");
    if (heals)
      return noted(
        `You are healed by ${heals} CD.`,
        withAgent(sheet, {}, { healing: heals, tended: "stress" }),
      );
    const at = sheet.character.injuries.findIndex(({ treated }) => !treated);
    const injury = entriesOf(sheet, "injuries")[at];
    const outcome = injury && CARE_COMMANDS["treat-injury"](sheet, injury);
    return outcome
      ? { ...outcome, line: `Injury ${at + 1} is treated.` }
      : noted("Not treated: no injury needs it.");
  },
  /** The test was counted as it arrived, and the GM may have called a new scene since. */
  "accept-healing"(sheet: AgentSheet, args: { faces: number[] }, given: Given) {
    const { healing, tended } = sheet.play;
    if (!healing) return undefined;
    const outcome = CARE_COMMANDS.heal(withAgent(sheet, {}, { tended: "" }), args, given);
    return { ...outcome, state: withAgent(outcome.state, {}, { healing: 0, tended }) };
  },
  "call-time": (sheet: AgentSheet, { span }: Heard<"call-time">, { game }: Given) =>
    timePasses(game, sheet, span),
};
