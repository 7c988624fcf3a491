// A sheet at a live table: what it does with the desk's letters, and what waits for the player.
import {
  type CommandOf,
  type Commands,
  type Context,
  type Handler,
  refuse,
  withId,
  without,
} from "@common/rules/commands";
import { capitalised, signed, slugOf } from "@common/rules/words";
import type { EldritchWorld } from "../../types";
import { penalty, penaltyLimit } from "../dread";
import { fillIn } from "../record";
import { total } from "../results";
import { charge } from "../roll/settle";
import { COMMANDS } from "../sheet/commands";
import type { InvestigatorSheet as Sheet } from "../sheet/commands/change";
import { PLAY_COMMANDS } from "../sheet/commands/play";
import { endSpan, moveTrack, undergo } from "../sheet/play";
import { FAVOURS, favoured, saving } from "./favours";
import { suffered } from "./harm";
import { withLent } from "./lent";
import type { Heard, ToDesk } from "./letters";
import { atSeat, relayed, SEATED_ROLLS, waiting } from "./seat-rolls";
import type { AtSeat } from "./state";

type Offer = AtSeat["offers"][number];

const offered = (sheet: Sheet, offer: Offer) =>
  atSeat(sheet, { offers: [...sheet.play.table.offers, offer] });

function ruled(sheet: Sheet, args: Heard<"ruled">, { game }: Context<EldritchWorld>) {
  const attempt = waiting(game, sheet, args.roll) ?? refuse("They have applied that roll.");
  const { lent: _, figures, ...chosen } = args.ruling;
  const anew = "instead" in chosen && { escalated: {}, ignoring: null };
  const escalated = { ...attempt.roll.choices.escalated, ...chosen.escalated };
  const choices = { ...attempt.roll.choices, ...chosen, escalated, ...anew, ruled: true };
  const foe = figures ? { ...attempt.roll.foe, monster: null, ...figures } : attempt.roll.foe;
  return {
    state: charge({ ...attempt, roll: { ...attempt.roll, choices, foe } }) as Sheet,
    label: "The Keeper answers",
    line: false as const,
  };
}

/** Runs a handler by the Moves that the sheet has been lent, and one that comes with a ruling. */
const lending =
  (handle: Handler<EldritchWorld, Sheet, never>): Handler<EldritchWorld, Sheet, never> =>
  (sheet, args, context) => {
    const [{ lent: had }, sent] = [sheet.play.table, (args as Heard<"ruled">).ruling?.lent];
    const lacked = sent && !context.game.moves[slugOf(sent)];
    const lent = lacked ? [...without(had, sent.id), sent] : had;
    const game = withLent(context.game, lent);
    return handle(lacked ? atSeat(sheet, { lent }) : sheet, args, { ...context, game });
  };

const FROM_DESK = {
  ruled: relayed(ruled),
  penalised: (sheet, { dread }: Heard<"penalised">, { game }) => {
    const spent = Math.min(sheet.play.table.penalty + dread, penaltyLimit(game.rules));
    const label = `The Keeper imposes ${signed(penalty(game.rules, spent))}`;
    return { state: atSeat(sheet, { penalty: spent }), label };
  },
  harmed: (sheet, { harm }: Heard<"harmed">, { id }) => ({
    state: offered(sheet, { id, harm }),
    label: "The Keeper deals a loss",
    line: false,
  }),
  aided: (sheet, { aid }: Heard<"aided">, { id }) => {
    const { why, helps, lets_reroll: _move, saves: _track, ...care } = aid;
    const helped = atSeat(favoured(sheet, id, aid), { help: sheet.play.table.help + helps });
    return {
      state: Object.values(care).some(Boolean) ? offered(helped, { id, aid }) : helped,
      label: why,
    };
  },
  /** An Act's end waits for the player, since beginning the next clears its checklist. */
  "time-passed": (sheet, { span }: Heard<"time-passed">, { game }) => {
    const long = span === "act" || span === "chapter";
    const character = endSpan(game, sheet.character, long ? "scene" : span);
    const change = {
      ...(long && { ended: span }),
      ...(span === "chapter" && { penalty: 0 }),
      help: 0,
      rerolls: [],
      saves: [],
    };
    const label = `The Keeper ends the ${capitalised(span)}`;
    return { state: atSeat({ ...sheet, character }, change), label, line: label };
  },
} satisfies Commands<EldritchWorld, Sheet>;

const OWN = {
  ...FAVOURS,
  "take-offer": (sheet, { offer: id, taken }: { offer: string; taken: boolean }, { game }) => {
    const [{ character: who, play }, offer] = [sheet, withId(sheet.play.table.offers, id)];
    if (!offer) return undefined;
    const state = atSeat(sheet, { offers: without(play.table.offers, id) });
    if (!taken)
      return { state, label: `Decline ${"aid" in offer ? offer.aid.why : "the Keeper's loss"}` };
    if ("aid" in offer) {
      const character = undergo(game, who, { ...total(game.rules, [], {}), ...offer.aid }, true);
      return { state: { ...state, character }, label: `Apply ${offer.aid.why}` };
    }
    const { track } = offer.harm;
    const lost = suffered(game.rules, fillIn(game, who)[track], offer.harm);
    const character = moveTrack(game, who, track, -lost);
    return { state: { ...state, character }, label: `Lose ${lost} ${capitalised(track)}` };
  },
  /** With nobody `to`, it was for someone who has no seat. */
  "give-aid": (sheet, { to }: { to?: string }) => {
    const aid = sheet.play.table.giving;
    const command: ToDesk | undefined = aid && to ? { type: "aid", to, aid } : undefined;
    return aid
      ? {
          state: atSeat(sheet, { giving: null }),
          label: `Pass on ${aid.why}`,
          tell: command && [{ command }],
        }
      : undefined;
  },
  "put-off-end": (sheet) => ({
    state: atSeat(sheet, { ended: null }),
    label: "Back to the sheet",
    line: false,
  }),
} satisfies Commands<EldritchWorld, Sheet>;

const endSpanToo: (typeof PLAY_COMMANDS)["end-span"] = (sheet, args, context) => {
  const done = PLAY_COMMANDS["end-span"](sheet, args, context);
  return done && { ...done, state: atSeat(done.state, { ended: null }) };
};

export type SeatCommand = CommandOf<typeof OWN>;
const ALL: Commands<EldritchWorld, Sheet> = {
  ...COMMANDS,
  ...SEATED_ROLLS,
  ...FROM_DESK,
  ...OWN,
  "end-span": endSpanToo,
};
export const SEATED: typeof ALL = Object.fromEntries(
  Object.entries(ALL).map(([type, each]) => [type, lending(saving(each))]),
);
