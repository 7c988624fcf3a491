// What the desk does with a seat's letters.
import { withPublic } from "@common/rules/campaign/state";
import type { Commands, Context } from "@common/rules/commands";
import { joined } from "@common/rules/words";
import type { EldritchWorld } from "../../types";
import type { Desk } from "../campaign/state";
import { CONFLICT } from "../desk/conflict";
import { lose } from "../harm";
import { atDesk, nameAt, otherRolls, tell } from "./desk";
import type { Heard } from "./letters";

const MOST_OPEN = 24;

/** Nothing unless the enemy that they aimed at is still fighting. */
function struck(desk: Desk, { enemy, damage }: Heard<"applied">, context: Context<EldritchWorld>) {
  const [first] = desk.gm.fighting;
  if (!first || (enemy ?? first.id) !== first.id) return undefined;
  const by = lose(damage, desk.gm.shift.shrugs);
  return CONFLICT.wound(desk, { by }, context) ?? { state: desk, line: "" };
}

export const FROM_SEATS = {
  rolled: (desk, { from, roll, fell, penalty }: Heard<"rolled">) => {
    const { penalties, rolls: old } = desk.gm.table;
    const at = old.findIndex((each) => each.from === from && each.roll.id === roll.id);
    const rolls = otherRolls(desk, from, roll.id);
    rolls.splice(at < 0 ? rolls.length : at, 0, { from, roll });
    const line = `${nameAt(desk, from)} rolls ${roll.working}`;
    const state = atDesk(desk, {
      rolls: rolls.slice(-MOST_OPEN),
      penalties: { ...penalties, [from]: lose(penalties[from] ?? 0, penalty) },
    });
    return { state, label: line, line: fell && line, feed: fell ? line : undefined };
  },

  applied: (desk, letter: Heard<"applied">, context) => {
    const { from, damage, take, lose_sanity, escalated } = letter;
    const [who, hit] = [nameAt(desk, from), damage > 0 ? struck(desk, letter, context) : undefined];
    const dread = lose(desk.public.dread + letter.dread, escalated);
    const rolls = otherRolls(desk, from, letter.roll);
    const missed = damage > 0 && !hit ? "The desk has no such enemy, so it counted no wounds." : "";
    const deeds = [
      damage && `deals ${damage} damage`,
      take && `takes ${take} damage`,
      lose_sanity && `loses ${lose_sanity} Sanity`,
    ];
    const told = joined(deeds, " and ") || (letter.roll ? "" : `uses ${letter.name}`);
    return {
      state: atDesk(withPublic(hit?.state ?? desk, { dread }), { rolls }),
      label: `${who}: ${letter.name}`,
      line: joined([`${who}: ${letter.words}`, hit?.line && `${hit.line}.`, missed], " "),
      feed: told ? `${who} ${told}` : undefined,
      reply: missed || undefined,
    };
  },

  aid: (desk, { from, to, aid }: Heard<"aid">) => {
    const [helper, helped] = [nameAt(desk, from), nameAt(desk, to)];
    const label = `${helper} uses ${aid.why} on ${helped}`;
    const why = `${helper}'s ${aid.why}`.slice(0, 200);
    const letter = tell(to, { type: "aided", aid: { ...aid, why } });
    return { state: desk, label, line: label, feed: label, tell: letter };
  },
} satisfies Commands<EldritchWorld, Desk>;
