// Who a device could play at a table: its own characters, the roster's, and the ready ones.
import { readMail, unnoted } from "../../live/mail";
import type { Room } from "../../live/room";
import type { View } from "../../live/view";
import { sameName } from "../../rules/campaign/keeping";
import { same } from "../../rules/json";
import { checkDraft } from "../../store/character/character";
import type { Character, CharacterFormat } from "../../store/character/schema";
import { readyCharacter } from "../characters/arrivals";
import type { CharacterContext } from "../characters/kit";

export interface Offer {
  character: Character;
  /** Its record, if it is on this device. */
  id?: string;
  /** The seat that it already has here, perhaps from an earlier invitation. */
  me?: string;
  /** Its entry in the roster. */
  entry?: View["roster"][number];
}

function rostered(room: Room, id: string, format: CharacterFormat): Character | undefined {
  try {
    return checkDraft(room.get(`character ${id}`), format);
  } catch {
    // It is damaged, or from another build, of which the page already warns.
    return undefined;
  }
}

export function seatOffers({ format, records }: CharacterContext, room: Room, view: View) {
  const namesake = (character: Character) => {
    const all = view.roster.filter((entry) => sameName(entry, character));
    return all.find(({ seated }) => !seated) ?? all[0];
  };
  const own = [...records.all]
    .sort((one, other) => other.saved - one.saved)
    .map(({ id, value: { state, post } }): Offer => {
      const { character } = state;
      const place = post && readMail(room, `to ${post.me}`)?.place;
      const entry = view.roster.find((each) => each.id === place);
      return entry
        ? { id, character, entry, me: post?.me }
        : { id, character, entry: namesake(character) };
    });
  const roster = view.roster.flatMap((entry): Offer[] => {
    const character = rostered(room, entry.id, format);
    const here = (offer: Offer) =>
      offer.entry === entry &&
      (offer.me || same(unnoted(offer.character), unnoted(character as Character)));
    return character && !own.some(here) ? [{ character, entry }] : [];
  });
  const ready = Object.keys(format.game.characters)
    .map((slug): Offer => ({ character: readyCharacter(slug, format) }))
    .filter(({ character }) => !namesake(character));
  return { own: [...own.filter(({ me }) => me), ...own.filter(({ me }) => !me)], roster, ready };
}
