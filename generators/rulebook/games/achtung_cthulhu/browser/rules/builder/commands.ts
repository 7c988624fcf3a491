// The builder's choices that do more than set one value.

import { type CommandOf, type Commands, changed, withId, without } from "@common/rules/commands";
import { entriesOf, withEntries } from "@common/rules/sheet";
import { nameIn } from "@common/rules/words";
import type { Agent, AchtungCthulhu as Game } from "../../types";
import { buildOf } from "../sheet/checks";
import { withSpells } from "../sheet/mantle";
import { type AgentSheet, done, withAgent } from "../sheet/state";
import { bonusesOffered, placed, type Rated, totals, withBonuses } from "./bonuses";
import { placeRating } from "./creation";
import { redescribe } from "./describe";

export type ItemList = "weapons" | "talents" | "spells" | "armour";
type Listed = { label: string; list: ItemList };
type Rating = { kind: Rated; slug: string; rating: number };
type Item = { id: string; entry: string | object };

/** A builder's choices are for Undo, and not for the log of play. */
const chose = (sheet: AgentSheet, label: string, values: Partial<Agent> = {}) => ({
  ...done(sheet, label, values),
  line: false as const,
});

/** The mantle keeps up with the spells. */
function withItems(game: Game, sheet: AgentSheet, list: ItemList, items: Item[]): AgentSheet {
  const after = withEntries(sheet, list, items);
  const { mantle } = withSpells(game, sheet.character, after.character.spells);
  return withAgent(after, { mantle });
}

function withFocuses({ focuses }: Agent, skill: string, names: string[]): Partial<Agent> {
  const all = Object.entries({ ...focuses, [skill]: names });
  return { focuses: Object.fromEntries(all.filter(([, each]) => each.length > 0)) };
}

export const BUILDER_COMMANDS = {
  describe: (sheet, { label, values }: { label: string; values: Partial<Agent> }, { game }) =>
    chose(sheet, label, redescribe(game, sheet.character, values)),
  /** A build has one of each attribute rating, so taking one swaps it. Skills are only counted. */
  rate: (sheet, { kind, slug, rating }: Rating, { game }) => {
    const who = sheet.character;
    const [build, label] = [buildOf(game, who), `Set ${nameIn(game[kind], slug)} to ${rating}`];
    if (!build) return chose(sheet, label, { [kind]: { ...who[kind], [slug]: rating } });
    const old = placed(who, kind);
    const base =
      kind === "attributes"
        ? placeRating(old, build.attributes, slug, rating)
        : { ...old, [slug]: rating };
    return chose(sheet, label, { [kind]: totals(game, who, kind, base) });
  },
  "take-bonuses": (sheet, { name, has }: { name: string; has: boolean }, { game }) => {
    const who = sheet.character;
    const others = who.bonuses.filter((each) => each.name !== name);
    const added = bonusesOffered(game, who).filter((each) => has && each.name === name);
    if (has === who.bonuses.some((each) => each.name === name)) return;
    const label = `${has ? "Add" : "Remove"} the bonuses of ${name}`;
    return chose(sheet, label, withBonuses(game, who, [...others, ...added]));
  },
  "choose-focus": (sheet, { skill, name, has }: { skill: string; name: string; has: boolean }) => {
    const others = (sheet.character.focuses[skill] ?? []).filter((each) => each !== name);
    const values = withFocuses(sheet.character, skill, has ? [...others, name] : others);
    return chose(sheet, `${has ? "Add" : "Remove"} ${name}`, values);
  },
  /** `at` is its place among the skill's focuses, and a new one's is the end. */
  "write-focus": (sheet, { skill, at, name }: { skill: string; at: number; name: string }) => {
    const names = [...(sheet.character.focuses[skill] ?? [])];
    names.splice(at, 1, name);
    return chose(sheet, "Write a focus", withFocuses(sheet.character, skill, names));
  },
  /** A build's free weapons come with the first that is chosen. */
  "add-item": (sheet, { label, list, entry }: Listed & Pick<Item, "entry">, { game, id }) => {
    const items: Item[] = entriesOf<Agent, ItemList>(sheet, list);
    if (items.some((each) => each.entry === entry)) return;
    const first = list === "weapons" && items.length === 0;
    const free = ((first && buildOf(game, sheet.character)?.free_weapons) || [])
      .filter((slug) => slug !== entry)
      .map((slug) => ({ id: `${id}-${slug}`, entry: slug }));
    return chose(withItems(game, sheet, list, [...items, { id, entry }, ...free]), label);
  },
  "change-item": (sheet, args: Listed & { id: string; changes: object }, { game }) => {
    const { label, list, id, changes } = args;
    const items: Item[] = entriesOf<Agent, ItemList>(sheet, list);
    const old = withId(items, id)?.entry;
    if (typeof old !== "object") return;
    const entry = { ...old, ...changes };
    return chose(withItems(game, sheet, list, changed(items, id, { entry })), label);
  },
  "remove-item": (sheet, { label, list, id }: Listed & { id: string }, { game }) => {
    const items: Item[] = entriesOf<Agent, ItemList>(sheet, list);
    return chose(withItems(game, sheet, list, without(items, id)), label);
  },
} satisfies Commands<Game, AgentSheet>;

export type BuilderCommand = CommandOf<typeof BUILDER_COMMANDS>;
