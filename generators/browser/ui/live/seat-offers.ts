// Who a device could play at a table: its own characters, the roster's, and the ready ones.

import type { Invitation } from "../../live/invitation";
import { readMail, unnoted } from "../../live/mail";
import type { Room } from "../../live/room";
import type { View } from "../../live/view";
import { sameName } from "../../rules/campaign/keeping";
import { same } from "../../rules/json";
import type { Post } from "../../rules/post/post";
import { checkDraft } from "../../store/character/character";
import type { Character, CharacterFormat } from "../../store/character/schema";
import { readyCharacter } from "../characters/arrivals";
import type { CharacterContext } from "../characters/kit";

export interface Offer {
  character: Character;
  /** Its record, if it is on this device. */
  id?: string;
  /** Whether it has a seat here already. */
  mine?: boolean;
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

/** The seat that a record has here: asked for, granted, or kept from an earlier invitation. */
export function seatOf(post: Post | undefined, room: Room, invitation: Invitation) {
  const mail = post && readMail(room, `to ${post.me}`);
  const holds = mail ? mail.place !== null : post?.invitation.room === invitation.room;
  return holds ? { me: post?.me, place: mail?.place } : undefined;
}

export function seatOffers(
  { format, records }: CharacterContext,
  invitation: Invitation,
  room: Room,
  view: View,
) {
  const namesake = (character: Character) => {
    const all = view.roster.filter((entry) => sameName(entry, character));
    return all.find(({ seated }) => !seated) ?? all[0];
  };
  const own = [...records.all]
    .sort((one, other) => other.saved - one.saved)
    .map(({ id, value: { state, post } }): Offer => {
      const { character } = state;
      const seat = seatOf(post, room, invitation);
      const entry = view.roster.find((each) => each.id === (seat?.place ?? post?.claim));
      return { id, character, mine: Boolean(seat), entry: seat ? entry : namesake(character) };
    });
  const roster = view.roster.flatMap((entry): Offer[] => {
    const character = rostered(room, entry.id, format);
    const here = (offer: Offer) =>
      offer.entry === entry &&
      (offer.mine || same(unnoted(offer.character), unnoted(character as Character)));
    return character && !own.some(here) ? [{ character, entry }] : [];
  });
  const ready = Object.keys(format.game.characters)
    .map((slug): Offer => ({ character: readyCharacter(slug, format) }))
    .filter(({ character }) => !namesake(character));
  return { own: own.sort((one, other) => Number(other.mine) - Number(one.mine)), roster, ready };
}
