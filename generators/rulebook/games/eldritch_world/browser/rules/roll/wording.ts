// A roll and its result, in words.

import { capitalised, counted, joined } from "@common/rules/words";
import type { EldritchWorld } from "../../types";
import { moveOf } from "../moves";
import type { Result } from "../results";
import type { BandName } from "../rolls";
import type { ForKeeper, Report, RollRecord } from "./record";

export const bandLabel = (band: BandName): string => band.replace(/-(?=\d)/, "–");

const said = (...phrases: (string | 0 | false | null)[]): string[] =>
  phrases.filter((phrase) => typeof phrase === "string");

/** Such as "Threat 6, Terror 7", without any figure that nobody has given. */
export const enemyText = ({ threat = null, terror = null }: Partial<RollRecord["foe"]>): string =>
  said(threat !== null && `Threat ${threat}`, terror !== null && `Terror ${terror}`).join(", ");

/** What is still to come out of the gun and the kit. */
export const unpaid = ({ ammo, supplies }: Result, paid: RollRecord["paid"]): string[] =>
  said(
    ammo > paid.ammo && `${ammo - paid.ammo}${paid.ammo ? " more" : ""} Ammo`,
    supplies > paid.supplies &&
      `${counted(supplies - paid.supplies, paid.supplies ? "more use" : "use")} of supplies`,
  );

export const harm = (result: Result, untold?: { take: boolean; lose_sanity: boolean }) =>
  said(
    result.ignore_damage && "ignore the damage",
    untold?.take ? "take the Threat as damage" : result.take && `take ${result.take} damage`,
    result.lose_sanity &&
      `lose ${untold?.lose_sanity ? "the Terror in" : result.lose_sanity} Sanity`,
  );

export const treatment = (result: Result): string[] =>
  said(
    result.heal && `regain ${result.heal} Health`,
    result.heal_later && `regain ${result.heal_later} Health when the next Scene opens`,
    result.restore_sanity && `regain ${result.restore_sanity} Sanity`,
    result.hurt && `take ${result.hurt} damage`,
    result.infect && "gain an infection",
    result.cure && "end any infection",
  );

/** All that the Keeper must hear. A pick's first sentence says which it was. */
export function keeperWords(game: EldritchWorld, told: ForKeeper): string {
  const { total, band, damage, dread, penalty, escalated } = told;
  const moves = [...Object.values(game.keeper_moves), ...Object.values(game.moves)];
  const instead = told.instead && moves.find(({ id }) => id === told.instead)?.name;
  const spent = said(
    penalty && `${penalty} on the penalty`,
    escalated && `${escalated} to Escalate`,
  );
  const sentences = said(
    joined([band && `${total} (${bandLabel(band)})`, moveOf(game, told.move)?.name], " on "),
    instead ? `${instead} instead` : null,
    damage !== null && `the enemy takes ${damage || "no"} damage`,
    dread && `${dread > 0 ? "gain" : "lose"} ${Math.abs(dread)} Dread`,
    spent.length && `Dread spent: ${spent.join(", ")}`,
  );
  const picks = told.picks.map((text) => `“${text.replace(/([a-z]{2}\.) [A-Z].*/, "$1")}”`);
  return [...sentences.map((each) => `${capitalised(each)}.`), ...picks].join(" ");
}

/** One line for each person who has something to change or to hear. */
export function lines(game: EldritchWorld, { own, ally, keeper }: Report, live?: boolean) {
  const sentence = (phrases: string[]) => phrases.length > 0 && `${phrases.join("; ")}.`;
  return Object.entries({
    You: sentence(own),
    [live ? "Your patient" : "Tell your patient"]: sentence(ally),
    [live ? "To the desk" : "Tell the Keeper"]: keeperWords(game, keeper),
  }).filter(([, words]) => words);
}

export const logLine = (game: EldritchWorld, report: Report, live?: boolean): string =>
  joined([report.working, ...lines(game, report, live).map((line) => line.join(": "))], " ");
