// The ways a character comes in from outside. None of them ever replaces one that is here.
import { readCharacter, tidied, withPacks } from "../../store/character/character";
import type { Character, CharacterFormat, Problem } from "../../store/character/schema";
import { hint } from "../../store/character/words";
import { decodeFragment } from "../../store/fragment";
import { same } from "../../store/json";
import { addCharacter, type CharacterContext, nameOf, savedCharacters } from "./kit";

export interface Arrival {
  /** The character to open. */
  id?: string;
  news: string;
  /** Whether the news is only that it worked. */
  routine?: boolean;
  /** Whether some of a backup was left out. */
  partial?: boolean;
  /** Lines of a typed file that may have been meant otherwise. */
  doubts?: Problem[];
  /** The address of the page that it belongs on, if that is another. */
  elsewhere?: string;
}

export function welcome(incoming: Character, context: CharacterContext): Arrival {
  const { kit, format } = context;
  const character = withPacks(incoming, format);
  const name = nameOf(character, kit);
  const namesakes = savedCharacters(context).filter(({ value }) => value.name === character.name);
  const twin = namesakes.find(({ value }) => same(tidied(value, format), character));
  if (twin) return { id: twin.id, news: `${name} was already here, exactly the same.` };
  const id = addCharacter(context, `Add ${name}`, character);
  const both = namesakes.length > 0 ? " You already had one of that name, and both are kept." : "";
  return { id, news: `Added ${name}.${both}`, routine: !both };
}

export const fromLink = async (data: string, context: CharacterContext): Promise<Arrival> =>
  welcome(readCharacter(await decodeFragment(data), context.format), context);

export function readyCharacter(slug: string, format: CharacterFormat): Character {
  const ready = new Map(Object.entries(format.game.characters));
  const character = ready.get(slug)?.character;
  if (!character)
    throw new Error(`There is no ready character '${slug}'. ${hint(slug, ready.keys())}`);
  return readCharacter(character, format);
}

export const fromReady = async (slug: string, context: CharacterContext): Promise<Arrival> =>
  welcome(readyCharacter(slug, context.format), context);
