import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { same } from "../../rules/json";
import { MAX_CHARACTERS, type PastedTable, readTable } from "../../rules/paste";
import { OWN_TABLES, type OwnTable } from "../../store/own-tables";
import { readWebStorage, writeWebStorage } from "../../store/web-storage";

/** The table in the editor, and the kept table that it came from. */
export interface EditedTable extends OwnTable {
  id?: string;
  /** The kept table as this tab last saw it, which shows whether another has changed it since. */
  base?: OwnTable;
}

export const BLANK: EditedTable = { name: "", text: "", choices: {} };
/** Longer text is read at a pause in typing, not at each key. */
const LONG = 20_000;
const PAUSE_MS = 250;

export const sameText = (one: OwnTable, other: OwnTable): boolean =>
  one.text === other.text && same(one.choices, other.choices);

/** Whether a text was put in place of another, rather than edited from it. */
export function isAnother(before: string, after: string): boolean {
  const words = (text: string) => text.slice(0, 5000).match(/\p{L}{2,}/gu) ?? [];
  const [old, now] = [words(before), new Set(words(after))];
  const edited = after !== "" && (after.includes(before) || before.slice(0, -1) === after);
  return !edited && old.filter((word) => now.has(word)).length * 2 < Math.max(old.length, 1);
}

/** The drafts that this tab holds under a name. */
function restored(name: string): EditedTable[] {
  try {
    const stored = [readWebStorage("sessionStorage", name)].flat();
    return stored.map((each) => OWN_TABLES.read(each, OWN_TABLES.format));
  } catch {
    return [];
  }
}

/** Texts that made way for another table, oldest first. They survive a reload. */
export function useDisplaced(): [EditedTable[], (all: EditedTable[]) => void] {
  const [all, setAll] = useState(() => restored("table-displaced"));
  useLayoutEffect(() => void writeWebStorage("sessionStorage", "table-displaced", all), [all]);
  return [all, setAll];
}

/** The editor's contents, which survive a reload, and their reading unless they are empty. */
export function useDraft(): [EditedTable, (draft: EditedTable) => void, PastedTable | undefined] {
  const [draft, setDraft] = useState(() => restored("table-draft")[0] ?? BLANK);
  const [paused, setPaused] = useState(draft);
  useLayoutEffect(() => {
    const settle = () => {
      setPaused(draft);
      if (draft.text.length <= MAX_CHARACTERS)
        writeWebStorage("sessionStorage", "table-draft", draft);
    };
    if (draft.text.length <= LONG) return settle();
    const timer = setTimeout(settle, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  const { text, choices } = draft.text.length > LONG ? paused : draft;
  const reading = useMemo(
    () => (text.trim() ? readTable(text, "", choices) : undefined),
    [text, choices],
  );
  return [draft, setDraft, reading];
}
