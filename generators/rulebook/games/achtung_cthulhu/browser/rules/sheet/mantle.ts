import { slugOf } from "@common/rules/words";
import type { Agent, AchtungCthulhu as Game, SpellStats } from "../../types";
import { boundSpells, spellKey } from "../agent";

const namedBy = (game: Game, who: Agent, entry: string): SpellStats[] =>
  boundSpells(game, { spells: who.spells, mantle: [entry] });

/** A slash would make the entry read as an id. */
const entryFor = ({ name }: SpellStats): string => name.replaceAll("/", " ");

/** The mantle's entries that name no known spell, not even one from a pack that is missing. */
export function strays(game: Game, who: Agent): string[] {
  const slugs = who.spells.flatMap((id) =>
    typeof id === "string" ? spellKey(slugOf({ id })) : [],
  );
  return who.mantle.filter(
    (entry) => namedBy(game, who, entry).length === 0 && !slugs.includes(spellKey(entry)),
  );
}

export function setBound(game: Game, who: Agent, spell: SpellStats, bound: boolean): Agent {
  const others = who.mantle.filter(
    (entry) => !namedBy(game, who, entry).some(({ name }) => name === spell.name),
  );
  return { ...who, mantle: bound ? [...others, entryFor(spell)] : others };
}

/** Changes the spells known. A bound spell that is renamed stays bound, and one removed leaves. */
export function withSpells(game: Game, who: Agent, spells: Agent["spells"]): Agent {
  const after = { ...who, spells };
  const mantle = who.mantle.flatMap((entry) => {
    const [was] = namedBy(game, who, entry);
    if (!was || namedBy(game, after, entry).length > 0) return entry;
    const now = spells.length === who.spells.length && spells[who.spells.indexOf(was)];
    return typeof now === "object" ? entryFor(now) : [];
  });
  return { ...after, mantle };
}
