// Every gain and spend of Dread but an enemy's price.
import { type Clue, withGm, withPublic } from "@common/rules/campaign/state";
import { type Commands, refuse, withId } from "@common/rules/commands";
import { capitalised } from "@common/rules/words";
import type { EldritchWorld, Rules } from "../../types";
import { track } from "../campaign/roster";
import type { Desk } from "../campaign/state";
import { afterClues, escalate, openingPool, spend } from "../dread";
import { fillIn } from "../record";
import type { TrackName } from "../sheet/play";

/** Clues that were found before it was opened count too. */
export const opening = (rules: Rules, desk: Desk): number =>
  afterClues(rules, openingPool(rules, desk.public.players), desk.gm.paid.length);

/** Unticking a Clue takes its Dread back. If that is spent, the Clue stays paid, and pays no more. */
export function payClue(rules: Rules, desk: Desk, { id, found }: Clue): Desk {
  const dread = afterClues(rules, desk.public.dread, found ? 1 : -1);
  if (desk.gm.paid.includes(id) === found || dread < 0) return desk;
  const paid = found ? [...desk.gm.paid, id] : desk.gm.paid.filter((each) => each !== id);
  return withPublic(withGm(desk, { paid }), { dread });
}

/** The loser is one of the roster, or else someone whose figure the Keeper has asked for. */
type Escalation = { track: TrackName; base: number; spent: number; entryId: string; now: number };

export const POOL = {
  "count-players": (desk, { players }: { players: number }) => ({
    state: withPublic(desk, { players }),
    label: "Count the players",
    line: false,
  }),
  "open-pool": (desk, _: object, { game }) => {
    if (desk.public.open) return undefined;
    const state = withPublic(desk, { open: true, dread: opening(game.rules, desk) });
    return { state, label: `Open Chapter ${desk.public.chapter}` };
  },
  /** A spend that the pool cannot cover is refused. */
  dread: (desk, args: { why: string; cost?: number; gain?: number }) => ({
    state: withPublic(desk, { dread: spend(desk.public.dread, args.cost ?? 0) + (args.gain ?? 0) }),
    label: args.why,
  }),
  escalate: (desk, args: Escalation, context) => {
    if (desk.public.loss) refuse("That loss is already Escalated.");
    const [{ game }, { entryId, base, spent }] = [context, args];
    const who = withId(desk.roster, entryId)?.character;
    const current = who ? fillIn(game, who)[args.track] : args.now;
    const whole = escalate(game.rules, current, base, spent);
    const paid = withPublic(desk, {
      dread: spend(desk.public.dread, spent),
      loss: { who: who?.name ?? "", track: args.track, base, spent },
    });
    const state = track(paid, { entryId, track: args.track, by: -whole }, context)?.state ?? paid;
    return { state, label: `Escalate to ${whole} ${capitalised(args.track)}` };
  },
  told: (desk) => ({
    state: withPublic(desk, { loss: null }),
    label: "Go on to another loss",
    line: false,
  }),
} satisfies Commands<EldritchWorld, Desk>;
