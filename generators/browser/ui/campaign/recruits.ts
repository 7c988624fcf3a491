// Reading characters for the roster, from a file or from a message that holds their links.
import { isBackup } from "../../store/backup";
import type { Character, CharacterFormat, Problem } from "../../store/character/schema";
import { decodeFragment } from "../../store/fragment";
import { linksIn, type PastedLink } from "../../store/pasted-link";
import { readyCharacter } from "../characters/arrivals";
import { isTyped, loadTyped } from "../characters/imports";
import { readSent } from "../characters/sent";

/** Throws the cause. Adds to `doubts` the lines of a file that may have been meant otherwise. */
export async function charactersIn(text: string, format: CharacterFormat, doubts: Problem[]) {
  if (isBackup(text))
    throw new Error("This is a backup or a campaign. Open it from the list of campaigns.");
  const links = isTyped(text) ? [] : await linksIn(text);
  if (links.length === 0) return [await loadTyped(text, format, doubts)];
  return Promise.all(links.map((link) => linked(link, format, doubts)));
}

async function linked(
  { fragment }: PastedLink,
  format: CharacterFormat,
  doubts: Problem[],
): Promise<Character> {
  const [place, data = ""] = fragment.split("=");
  if (place === "ready") return readyCharacter(data, format);
  if (place === "share") return readSent(await decodeFragment(data), format, doubts);
  throw new Error("This link does not hold a character. On a sheet, tap Share link for one.");
}
