// A character's filled record, made from the site's blank one.
import { type Figure, libraryRules } from "../rules/figures";
import { FALLBACK_FONT } from "./blanks";
import { fill } from "./fill";
import type { FieldEntry } from "./layout";

export interface Game {
  id: string;
  about: { name: string };
  packs: { name: string; installed?: boolean }[];
  figures?: Figure[];
}

export interface Character {
  name?: string;
}

/** A game's `pdf/entries.ts`. Python's `Printing` mirrors this. */
export interface RecordWriter {
  BLANK: string;
  recordOf?(game: Game, character: Character): string;
  entries(game: Game, character: Character): Iterable<FieldEntry>;
}

const NO_PDFS =
  "This copy of the site was built without its PDFs, so there is no record to fill. " +
  "Export the character instead, and run “rulebook sheet” on the file.";

/** `read` gives a file by its path from the site's root. Throws a sentence for the player. */
export async function filledRecord(
  writer: RecordWriter,
  game: Game,
  character: Character,
  paper: string,
  read: (path: string) => Promise<Uint8Array>,
) {
  const index = JSON.parse(new TextDecoder().decode(await read("print/records.json")));
  const records: Record<string, string> | undefined = index[game.id];
  if (!records) throw new Error(NO_PDFS);
  const blank = (name: string) => read(`print/${game.id}-${name}-${paper}.pdf`);
  const [record, continuation] = await Promise.all([
    blank(records[writer.recordOf?.(game, character) ?? ""] ?? writer.BLANK),
    blank("continuation"),
  ]);
  const title = `${character.name || "Unnamed"} · ${game.about.name}`;
  const fallback = () => read(FALLBACK_FONT);
  const entries = [...writer.entries(game, character), ...unprintedRules(game)];
  return fill(title, entries, record, continuation, fallback);
}

/** A record's printed text knows only the house rules that the site was built with. */
function unprintedRules(game: Game): FieldEntry[] {
  const said = libraryRules(game)
    .filter(({ value, printed }) => value !== printed)
    .map(({ label, value }) => `${label} is ${value}`);
  return said.length > 0 ? [["notes", `House rules: ${said.join("; ")}.`]] : [];
}
