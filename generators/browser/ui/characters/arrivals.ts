// The ways a character comes in from outside. None of them replaces one that is here unasked.
import { sameName } from "../../rules/campaign/keeping";
import { same } from "../../rules/json";
import { readCharacter, tidied, withPacks } from "../../store/character/character";
import type { Character, CharacterFormat, Problem } from "../../store/character/schema";
import { hint } from "../../store/character/words";
import { decodeFragment } from "../../store/fragment";
import { addCharacter, type CharacterContext, nameOf, savedCharacters } from "./kit";
import { readSent } from "./sent";

export interface Arrival {
  /** The character to open. */
  id?: string;
  news: string;
  /** Whether the news is only that it worked. */
  routine?: boolean;
  /** Whether some of a backup was left out. */
  partial?: boolean;
  /** Lines of a typed file that may have been meant otherwise, and items that differ here. */
  doubts?: Problem[];
  /** The address of the page that it belongs on, if that is another. */
  elsewhere?: string;
  /** A character that somebody sent. */
  sent?: Character;
  /** Whether it waits to hear if it should replace the one that is opened. */
  waiting?: boolean;
}

export function add(character: Character, context: CharacterContext): Arrival {
  const name = nameOf(character, context.kit);
  const namesake = savedCharacters(context).some(({ value }) => sameName(value, character));
  const id = addCharacter(context, `Add ${name}`, character);
  const both = namesake ? " You already had one of that name, and both are kept." : "";
  return { id, news: `Added ${name}.${both}`, routine: !both };
}

/** A ready character is a fresh start, and so is never taken for news of one that is here. */
export function welcome(incoming: Character, context: CharacterContext, ready = false): Arrival {
  const { kit, format } = context;
  const character = withPacks(incoming, format);
  const [name, sent] = [nameOf(character, kit), ready ? undefined : character];
  const here = savedCharacters(context).sort((one, other) => other.saved - one.saved);
  const twin = here.find(({ value }) => same(tidied(value, format), character));
  if (twin) return { id: twin.id, sent, news: `${name} was already here, exactly the same.` };
  const old = sent && here.find(({ value }) => sameName(value, sent));
  if (old) return { id: old.id, sent, waiting: true, news: "", routine: true };
  return { ...add(character, context), sent };
}

export async function fromLink(data: string, context: CharacterContext): Promise<Arrival> {
  const doubts: Problem[] = [];
  const character = await readSent(await decodeFragment(data), context.format, doubts);
  return { ...welcome(character, context), doubts };
}

export function readyCharacter(slug: string, format: CharacterFormat): Character {
  const ready = new Map(Object.entries(format.game.characters));
  const character = ready.get(slug)?.character;
  if (!character)
    throw new Error(`There is no ready character '${slug}'. ${hint(slug, ready.keys())}`);
  return readCharacter(character, format);
}

export const fromReady = async (slug: string, context: CharacterContext): Promise<Arrival> =>
  welcome(readyCharacter(slug, context.format), context, true);
