// Every gain and spend of Dread but an enemy's price.
import { type Clue, withGm, withPublic } from "@common/rules/campaign/state";
import { changed, refuse, withId } from "@common/rules/commands";
import type { Investigator, Rules } from "../../types";
import { afterClues, escalate, openingPool, spend } from "../dread";
import { fillIn } from "../record";
import { setTrack, TRACKS, type TrackName } from "../sheet/play";
import type { Does } from "./conflict";
import type { Desk } from "./state";

export const trackName = (track: TrackName) => TRACKS.find(([id]) => id === track)?.[1];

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

const countPlayers: Does<{ players: number }> = (desk, { players }) => ({
  state: withPublic(desk, { players }),
  label: "Count the players",
  line: false,
});

const openPool: Does = (desk, _, { game }) => {
  if (desk.public.open) return undefined;
  const state = withPublic(desk, { open: true, dread: opening(game.rules, desk) });
  return { state, label: `Open Chapter ${desk.public.chapter}` };
};

/** A spend that the pool cannot cover is refused. */
const dread: Does<{ why: string; cost?: number; gain?: number }> = (desk, args) => ({
  state: withPublic(desk, { dread: spend(desk.public.dread, args.cost ?? 0) + (args.gain ?? 0) }),
  label: args.why,
});

/** Keeps the desk's copy of a track in step with the Actor's sheet. It also mends a slip, even at 0. */
const track: Does<{ entryId: string; track: TrackName; by: number }> = (desk, args, { game }) => {
  const who = withId(desk.roster, args.entryId)?.character;
  if (!who) return undefined;
  const character: Investigator = setTrack(
    game,
    who,
    args.track,
    fillIn(game, who)[args.track] + args.by,
  );
  return {
    state: { ...desk, roster: changed(desk.roster, args.entryId, { character }) },
    label: `${who.name}: ${trackName(args.track)} ${fillIn(game, character)[args.track]}`,
    line: false,
  };
};

/** The loser is one of the roster, or else someone whose figure the Keeper has asked for. */
type Escalation = { track: TrackName; base: number; spent: number; entryId: string; now: number };

const escalateLoss: Does<Escalation> = (desk, { entryId, now, ...loss }, context) => {
  if (desk.public.loss) refuse("That loss is already Escalated.");
  const { game } = context;
  const who = withId(desk.roster, entryId)?.character;
  const current = who ? fillIn(game, who)[loss.track] : now;
  const whole = escalate(game.rules, current, loss.base, loss.spent);
  const paid = withPublic(desk, {
    dread: spend(desk.public.dread, loss.spent),
    loss: { ...loss, who: who?.name ?? "" },
  });
  const state = track(paid, { entryId, track: loss.track, by: -whole }, context)?.state ?? paid;
  return { state, label: `Escalate to ${whole} ${trackName(loss.track)}` };
};

const told: Does = (desk) => ({
  state: withPublic(desk, { loss: null }),
  label: "Go on to another loss",
  line: false,
});

export const POOL = {
  "count-players": countPlayers,
  "open-pool": openPool,
  dread,
  track,
  escalate: escalateLoss,
  told,
};
