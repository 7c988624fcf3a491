// What the Keeper sends to the seats.
import { nameOf, withGm, withPublic } from "@common/rules/campaign/state";
import { type Commands, refuse, withId } from "@common/rules/commands";
import { capitalised, signed } from "@common/rules/words";
import type { EldritchWorld } from "../../types";
import type { Desk } from "../campaign/state";
import { penalty, spend } from "../dread";
import { fillIn } from "../record";
import { roomToEscalate, whole } from "./harm";
import type { Harm, Ruling, ToSeat } from "./letters";
import type { AtDesk } from "./state";

export const atDesk = (desk: Desk, change: Partial<AtDesk>): Desk =>
  withGm(desk, { table: { ...desk.gm.table, ...change } });

export const otherRolls = ({ gm }: Desk, seat: string, id: string) =>
  gm.table.rolls.filter(({ from, roll }) => from !== seat || roll.id !== id);

const characterAt = ({ roster }: Desk, place: string) =>
  withId(roster, place)?.character ?? refuse("They are no longer on the roster.");

export const nameAt = (desk: Desk, place: string) =>
  nameOf(characterAt(desk, place), "Investigator");

export const tell = (to: string | undefined, command: ToSeat) => [{ to, command }];

const paying = (desk: Desk, cost: number) =>
  withPublic(desk, { dread: spend(desk.public.dread, cost) });

export const TO_SEATS = {
  penalise: (desk, { to, dread }: { to: string; dread: number }, { game }) => {
    const { penalties } = desk.gm.table;
    const total = (penalties[to] ?? 0) + dread;
    const label = `${nameAt(desk, to)} has ${signed(penalty(game.rules, total))} on the next roll`;
    const state = atDesk(paying(desk, dread), { penalties: { ...penalties, [to]: total } });
    return { state, label, feed: label, tell: tell(to, { type: "penalised", dread }) };
  },
  /** The pool gains or pays for a ruling only when the roll is applied, since a re-roll voids it. */
  rule: (desk, { to, roll, ruling }: { to: string; roll: string; ruling: Ruling }) => ({
    state: desk,
    label: `Answer ${nameAt(desk, to)}'s roll`,
    line: false,
    tell: tell(to, { type: "ruled", roll, ruling }),
  }),
  "pass-over": (desk, { to, roll }: { to: string; roll: string }) => ({
    state: atDesk(desk, { rolls: otherRolls(desk, to, roll) }),
    label: "Put a roll away",
    line: false,
  }),
  harm: (desk, { to, harm }: { to: string; harm: Harm }, { game }) => {
    const now = fillIn(game, characterAt(desk, to))[harm.track];
    const room = roomToEscalate(game.rules, now, harm.base);
    if (harm.spent > room) refuse(`This loss can be Escalated with at most ${room} Dread.`);
    const label = `${nameAt(desk, to)} is to lose ${whole(game.rules, harm)} ${capitalised(harm.track)}`;
    const state = paying(desk, harm.spent);
    return { state, label, line: label, feed: label, tell: tell(to, { type: "harmed", harm }) };
  },
  reveal: (desk, { shown }: Pick<AtDesk, "shown">) => ({
    state: atDesk(desk, { shown }),
    label: shown === "nothing" ? "Hide the enemy" : `Show the enemy's ${shown}`,
  }),
} satisfies Commands<EldritchWorld, Desk>;

/** Whether nobody is left who must be told things aloud. */
export const allSeated = ({ campaign, seated }: { campaign: Desk; seated: string[] }): boolean =>
  seated.length >= Math.max(1, campaign.roster.length, campaign.public.players - 1);
