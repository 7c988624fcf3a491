import { isMapping } from "../../rules/json";
import { slugify } from "../../rules/words";
import { OWN } from "../library/signal";
import { type Item, missingPacks } from "./catalogue";
import { conform, type Walk } from "./conform";
import type { Mode } from "./scalars";
import { type Character, type CharacterFormat, OtherGame, Refusal } from "./schema";
import { hint, keyName, shown } from "./words";

function walkOver(value: unknown, format: CharacterFormat, mode: Mode, options?: Partial<Walk>) {
  const walk: Walk = {
    ...format,
    mode,
    keepUnknown: true,
    problems: [],
    used: new Set(),
    unknown: new Set(),
    ...options,
  };
  const character = conform(value, format.schema, [], walk) as Character;
  if (walk.problems.length > 0) throw new Refusal(walk.problems);
  return { character, ...walk };
}

/** A file's or a link's value as a character. Throws a Refusal, or OtherGame. */
export function readCharacter(
  value: unknown,
  format: CharacterFormat,
  joined?: Set<string>,
): Character {
  const { game, schema } = format;
  if (!isMapping(value))
    throw new Refusal([{ message: "this is not a character, which starts 'format: 1'." }]);
  const keyFor = (name: string) => Object.keys(value).find((key) => keyName(key) === name) ?? name;
  const refuse = (name: string, message: string) =>
    new Refusal([{ path: [keyFor(name)], message }]);

  const [version, written] = [value[keyFor("format")], value[keyFor("game")]];
  const newest = schema["x-format"] ?? 1;
  if (Number(version) > newest)
    throw refuse("format", `format ${version} is newer than this site reads (${newest}).`);
  const id = typeof written === "string" ? slugify(written) : "";
  const games = schema["x-games"] ?? [];
  if (id !== game.id) {
    if (games.includes(id)) throw new OtherGame(id, value);
    const cause = id ? `there is no game ${shown(written)}.` : "'game' is missing.";
    throw refuse("game", `${cause} ${hint(id, games)}`);
  }
  const packs = [value[keyFor("packs")]].flat().filter(Boolean).map(String);
  // Each device's own items go by the same name.
  const keepUnknown = missingPacks(game, packs).length > 0 || packs.includes(OWN);
  return walkOver(value, format, "file", { keepUnknown, joined }).character;
}

export const blankCharacter = (format: CharacterFormat): Character =>
  readCharacter({ format: format.schema["x-format"], game: format.game.id }, format);

/** A character as it is saved: text as typed, and ids kept even if their items have gone. */
export const checkDraft = (value: unknown, format: CharacterFormat): Character =>
  walkOver(value, format, "draft").character;

/** What it refers to that this site does not have. */
export const unknownParts = (character: Character, format: CharacterFormat): string[] => [
  ...walkOver(character, format, "draft").unknown,
];

export const usedItems = (character: Character, format: CharacterFormat): Item[] => [
  ...walkOver(character, format, "draft").used,
];

/** Lists the packs whose items it uses, and no longer any that only `previous` used. */
export function withPacks(
  character: Character,
  format: CharacterFormat,
  previous = character,
): Character {
  const usedBy = (someone: Character) => {
    const sources = usedItems(someone, format).map((item) => item.source);
    return format.game.packs.map((pack) => pack.name).filter((name) => sources.includes(name));
  };
  const has = (names: string[], name: string) => names.map(slugify).includes(slugify(name));
  const [now, before] = [usedBy(character), usedBy(previous)];
  const kept = character.packs.filter((name) => has(now, name) || !has(before, name));
  return { ...character, packs: [...kept, ...now.filter((name) => !has(kept, name))] };
}

/** The character as a file or a link holds it, without stray spaces or blank entries. */
export const tidied = (character: Character, format: CharacterFormat): Character =>
  walkOver(character, format, "export").character;

/** A tidied character, as JSON that a YAML reader also reads unchanged. */
export function characterFile(tidy: object): string {
  const json = JSON.stringify(tidy, null, 2);
  // YAML refuses or folds some of these.
  const risky = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;
  return `${json.replace(risky, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}
