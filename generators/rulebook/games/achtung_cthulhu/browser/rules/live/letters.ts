// Everything that a sheet and the desk may say to each other. Whatever else arrives is refused.
import { refuse } from "@common/rules/commands";
import * as v from "valibot";
import { lentDie, MOST_DICE, stressType } from "../roll/record";

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const small = upTo(99);
/** The longest id, name or line. */
export const LONGEST = 400;
const words = v.pipe(v.string(), v.maxLength(LONGEST));

/** Stress before resistance. */
export const hit = v.object({
  type: stressType,
  stress: upTo(999),
  effects: small,
  weapon: v.pipe(v.array(v.object({ effect: words, rating: small })), v.maxLength(20)),
});

/** An opposed test that waits for the other side's roll. */
export const call = v.object({
  roll: words,
  /** Two figures' ids. */
  by: words,
  against: words,
  name: words,
  /** Null where the GM names it. */
  test: v.nullable(v.object({ attribute: words, skill: words })),
  difficulty: small,
});
const answer = v.object({ roll: words, successes: small, difficulty: small });

/** A hit that waits on a sheet, with the shelter that the desk has its victim in. */
export const offer = v.object({ name: words, hit, cover: small, morale: small });

const of = <T extends string, E extends v.ObjectEntries>(type: T, entries: E) =>
  v.object({ type: v.literal(type), ...entries });
const payment = {
  price: small,
  /** What the player meant to take from the pool. The rest is added as Threat. */
  fromPool: small,
};

const toDesk = v.variant("type", [
  of("agent-rolls", {
    name: words,
    ...payment,
    call: v.nullable(v.omit(call, ["by"])),
  }),
  of("agent-aims", { call: v.nullable(v.omit(call, ["by"])) }),
  of("agent-closes", {
    name: words,
    outcome: words,
    ...payment,
    momentum: small,
    threat: small,
    /** The Momentum of an opponent who won. */
    lost: small,
    against: words,
    hit: v.nullable(hit),
    acts: v.boolean(),
    /** Whether it is a passed Stabilise. */
    saves: v.optional(v.boolean()),
    /** Whether it is a passed treatment, of the agent whom it is `against`. */
    treats: v.optional(v.boolean()),
    /** The Challenge Dice that it heals, if it is for stress and not an injury. */
    heals: v.optional(upTo(MOST_DICE)),
    answer: v.nullable(answer),
  }),
  of("agent-spends", { name: words, ...payment }),
  of("agent-helps", { leader: words, die: v.omit(lentDie, ["id", "name"]) }),
  of("agent-moves", { zone: words }),
  of("agent-ends-turn", { round: upTo(9999) }),
]);

const toSheet = v.variant("type", [
  of("offer-hit", offer.entries),
  of("answer-roll", answer.entries),
  of("receive-help", { die: v.omit(lentDie, ["id"]) }),
  of("stabilise", {}),
  of("be-treated", { heals: v.optional(upTo(MOST_DICE)) }),
  of("call-time", { span: v.picklist(["round", "scene", "mission"]) }),
]);

export type Call = v.InferOutput<typeof call>;
export type Answer = v.InferOutput<typeof answer>;
export type ToDesk = v.InferOutput<typeof toDesk>;
export type ToSheet = v.InferOutput<typeof toSheet>;
/** As its handler gets it. `from` is a seat's id in the roster. */
export type Heard<T extends (ToDesk | ToSheet)["type"]> = Extract<ToDesk | ToSheet, { type: T }> & {
  from: string;
};

const hearing = (schema: typeof toDesk | typeof toSheet) => (command: unknown) => {
  const { success, output } = v.safeParse(schema, command);
  return success ? output : refuse("It could not be read. Reload both devices.");
};
export const [deskHears, sheetHears] = [hearing(toDesk), hearing(toSheet)];

export const toTheDesk = (command: ToDesk) => [{ command }];
/** Without `to`, it goes to every seat. */
export const toSeat = (to: string | undefined, command: ToSheet) => [{ to, command }];
