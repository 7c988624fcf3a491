// What Import is given, as a file or pasted: a backup, a character or a link.
import { repeatedKey } from "../../rules/json";
import { isBackup, MAX_BACKUP_BYTES } from "../../store/backup";
import { type CharacterFormat, isOtherGame, type Problem } from "../../store/character/schema";
import { linksIn, type PastedLink } from "../../store/pasted-link";
import { siteUrl } from "../../store/site";
import { MAX_FILE_BYTES, readFile } from "../../store/text";
import { restoreBackup } from "../restore";
import { type Arrival, fromLink, fromReady, welcome } from "./arrivals";
import type { CharacterContext } from "./kit";
import { readSent } from "./sent";

const MAX_DOUBTS = 20;

export async function fromFile(file: File, context: CharacterContext): Promise<Arrival> {
  // Without its zero bytes, UTF-16 is as good as UTF-8 for this.
  const backup = isBackup((await file.slice(0, 200).text()).replaceAll("\0", ""));
  const text = await readFile(file, backup ? MAX_BACKUP_BYTES : MAX_FILE_BYTES);
  return (await fromAnyText(text, context)) ?? fromTyped(text, context);
}

export async function fromText(text: string, context: CharacterContext): Promise<Arrival> {
  const arrival = await fromAnyText(text, context);
  if (arrival) return arrival;
  throw new Error("There is no share link in it. On a character’s sheet, tap Share link for one.");
}

/** A backup, a character or a link, or nothing if it is plainly none of them. */
async function fromAnyText(text: string, context: CharacterContext): Promise<Arrival | undefined> {
  if (isBackup(text)) return restoreBackup(text);
  if (isTyped(text)) return fromTyped(text, context);
  const [link, ...others] = await linksIn(text);
  if (others.length > 0)
    throw new Error(`It holds ${others.length + 1} links. Take one at a time.`);
  return link && fromPasted(link, context);
}

/** Ask this before looking for links, since a character's notes may hold one. */
export const isTyped = (text: string): boolean => /\bformat"? *: *"?\d/i.test(text);

/** Only Export writes a file that holds library items, so that is always JSON. */
function withItems(text: string): unknown {
  try {
    const value = JSON.parse(text);
    return value.library && !repeatedKey(text) && value;
  } catch {
    return undefined;
  }
}

export async function loadTyped(text: string, format: CharacterFormat, doubts?: Problem[]) {
  const carrying = withItems(text);
  if (carrying) return readSent(carrying, format, doubts);
  const { loadCharacter } = await import("../../store/character/file").catch(() => {
    throw new Error("The file reader did not load. Check your connection, then reload the page.");
  });
  return loadCharacter(text, format, doubts);
}

async function fromTyped(text: string, context: CharacterContext): Promise<Arrival> {
  const doubts: Problem[] = [];
  const character = await loadTyped(text, context.format, doubts);
  return { ...welcome(character, context), doubts: doubts.slice(0, MAX_DOUBTS) };
}

/** Whatever address it was made at, it opens on this site's own page for it. */
async function fromPasted({ page, fragment }: PastedLink, context: CharacterContext) {
  const { game, schema } = context.format;
  const [[top = game.id], [place, id = ""]] = [page.match(/^[^/]+/) ?? [], fragment.split("=")];
  const at = (address: string) => ({ news: "Opening it.", routine: true, elsewhere: address });
  if (top !== "tables" && !schema["x-games"]?.includes(top))
    throw new Error(`This link is for '${top}', a game that this site does not have.`);
  if (page && page !== `${game.id}/characters`) return at(siteUrl(`${page}/#${fragment}`));
  if (place === "ready") return fromReady(id, context);
  if (place === "share")
    return fromLink(id, context).catch((error) => {
      if (isOtherGame(error)) return at(siteUrl(`${error.game}/characters/#${fragment}`));
      throw error;
    });
  if (context.records.all.some((saved) => saved.id === id))
    return { id, news: "That character was already here." };
  throw new Error(
    "This address works only in the browser that it came from. There, tap Share link for one that holds the character.",
  );
}
