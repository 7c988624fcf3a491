// The builder's choices that do more than set one value.

import { type CommandOf, type Context, changed, withId, without } from "@common/rules/commands";
import { entriesOf, type Sheet, withEntries } from "@common/rules/sheet";
import { nameIn } from "@common/rules/words";
import type { AchtungCthulhu, Agent } from "../../types";
import { buildOf } from "../sheet/checks";
import { placeRating } from "../sheet/creation";
import { withSpells } from "../sheet/mantle";
import { bonusesOffered, placed, totals, withBonuses } from "./bonuses";
import { redescribe } from "./describe";

type Game = AchtungCthulhu;
export type ItemList = "weapons" | "talents" | "spells" | "armour";
type Item = { id: string; entry: string | object };

/** A builder's choices are for Undo, and not for the log of play. */
const chose = <S extends Sheet<Agent>>(sheet: S, label: string, values: Partial<Agent> = {}) => ({
  state: { ...sheet, character: { ...sheet.character, ...values } },
  label,
  line: false as const,
});

/** The mantle keeps up with the spells. */
function withItems<S extends Sheet<Agent>>(game: Game, sheet: S, list: ItemList, items: Item[]): S {
  const after = withEntries(sheet, list, items);
  return { ...after, character: { ...after.character, mantle: mantleOf(game, sheet, after) } };
}

const mantleOf = (game: Game, before: Sheet<Agent>, after: Sheet<Agent>) =>
  withSpells(game, before.character, after.character.spells).mantle;

function withFocuses({ focuses }: Agent, skill: string, names: string[]): Partial<Agent> {
  const all = Object.entries({ ...focuses, [skill]: names });
  return { focuses: Object.fromEntries(all.filter(([, each]) => each.length > 0)) };
}

export const BUILDER_COMMANDS = {
  describe: <S extends Sheet<Agent>>(
    sheet: S,
    { label, values }: { label: string; values: Partial<Agent> },
    { game }: Context<Game>,
  ) => chose(sheet, label, redescribe(game, sheet.character, values)),
  /** A build has one of each attribute rating, so taking one swaps it. Skills are only counted. */
  rate: <S extends Sheet<Agent>>(
    sheet: S,
    { kind, slug, rating }: { kind: "attributes" | "skills"; slug: string; rating: number },
    { game }: Context<Game>,
  ) => {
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
  "take-bonuses": <S extends Sheet<Agent>>(
    sheet: S,
    { name, has }: { name: string; has: boolean },
    { game }: Context<Game>,
  ) => {
    const who = sheet.character;
    const others = who.bonuses.filter((each) => each.name !== name);
    const added = bonusesOffered(game, who).filter((each) => has && each.name === name);
    if (has === who.bonuses.some((each) => each.name === name)) return;
    const label = `${has ? "Add" : "Remove"} the bonuses of ${name}`;
    return chose(sheet, label, withBonuses(game, who, [...others, ...added]));
  },
  "choose-focus": <S extends Sheet<Agent>>(
    sheet: S,
    { skill, name, has }: { skill: string; name: string; has: boolean },
  ) => {
    const others = (sheet.character.focuses[skill] ?? []).filter((each) => each !== name);
    const values = withFocuses(sheet.character, skill, has ? [...others, name] : others);
    return chose(sheet, `${has ? "Add" : "Remove"} ${name}`, values);
  },
  /** `at` is its place among the skill's focuses, and a new one's is the end. */
  "write-focus": <S extends Sheet<Agent>>(
    sheet: S,
    { skill, at, name }: { skill: string; at: number; name: string },
  ) => {
    const names = [...(sheet.character.focuses[skill] ?? [])];
    names.splice(at, 1, name);
    return chose(sheet, "Write a focus", withFocuses(sheet.character, skill, names));
  },
  /** A build's free weapons come with the first that is chosen. */
  "add-item": <S extends Sheet<Agent>>(
    sheet: S,
    { label, list, entry }: { label: string; list: ItemList; entry: Item["entry"] },
    { game, id }: Context<Game>,
  ) => {
    const items: Item[] = entriesOf<Agent, ItemList>(sheet, list);
    if (items.some((each) => each.entry === entry)) return;
    const first = list === "weapons" && items.length === 0;
    const free = ((first && buildOf(game, sheet.character)?.free_weapons) || [])
      .filter((slug) => slug !== entry)
      .map((slug) => ({ id: `${id}-${slug}`, entry: slug }));
    return chose(withItems(game, sheet, list, [...items, { id, entry }, ...free]), label);
  },
  "change-item": <S extends Sheet<Agent>>(
    sheet: S,
    { label, list, id, changes }: { label: string; list: ItemList; id: string; changes: object },
    { game }: Context<Game>,
  ) => {
    const items: Item[] = entriesOf<Agent, ItemList>(sheet, list);
    const old = withId(items, id)?.entry;
    if (typeof old !== "object") return;
    const entry = { ...old, ...changes };
    return chose(withItems(game, sheet, list, changed(items, id, { entry })), label);
  },
  "remove-item": <S extends Sheet<Agent>>(
    sheet: S,
    { label, list, id }: { label: string; list: ItemList; id: string },
    { game }: Context<Game>,
  ) => {
    const items: Item[] = entriesOf<Agent, ItemList>(sheet, list);
    return chose(withItems(game, sheet, list, without(items, id)), label);
  },
};

export type BuilderCommand = CommandOf<typeof BUILDER_COMMANDS>;
