// A character between devices. Under `library`, its link or file holds the items that it needs.
import { isMapping } from "../../rules/json";
import { readCharacter, tidied, usedItems } from "../../store/character/character";
import type { Character, CharacterFormat, GameData, Problem } from "../../store/character/schema";
import { perform } from "../../store/history";
import { isFromLibrary } from "../../store/library/signal";
import { storage } from "../../store/storage";

export async function toSend(character: Character, format: CharacterFormat): Promise<object> {
  const [{ game }, tidy] = [format, tidied(character, format)];
  const ids = usedItems(character, format).flatMap(({ id }) => (isFromLibrary(game, id) ? id : []));
  if (ids.length === 0) return tidy;
  const { toCarry } = await import("../../store/library/carrying");
  return { ...tidy, library: await toCarry(game.id, ids) };
}

/** As `readCharacter`. Adds to `doubts` each item that this device has in another version. */
export async function readSent(value: unknown, format: CharacterFormat, doubts: Problem[] = []) {
  if (!isMapping(value) || !value.library || value.game !== format.game.id)
    return readCharacter(value, format);
  const { library, ...rest } = value;
  const { toKeep } = await import("../../store/library/carrying");
  const { game, edits, clashes } = await toKeep<GameData>(format.game.id, library, storage.records);
  const character = readCharacter(rest, { ...format, game });
  perform("Keep a character's items", edits);
  doubts.push(...clashes.map((message) => ({ message })));
  return character;
}
