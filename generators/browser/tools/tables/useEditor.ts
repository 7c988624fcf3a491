// The table in the editor, and how it stands to the kept ones. No step here loses unkept text.
import { useLayoutEffect, useState } from "preact/hooks";
import { same } from "../../rules/json";
import { readTable } from "../../rules/paste";
import type { OwnTable } from "../../store/own-tables";
import type { Records, Saved } from "../../store/records";
import { BLANK, type EditedTable, isAnother, sameText, useDisplaced, useDraft } from "./useDraft";

const MAX_DISPLACED = 10;

const titleOf = ({ name, text, choices }: OwnTable) => readTable(text, name, choices).table.name;

/** A name that only repeats the text's title is left out, so that it follows the text. */
export function opened({ id, value }: Saved<OwnTable>): EditedTable {
  const name = titleOf({ ...value, name: "" }) === value.name ? "" : value.name;
  return { id, base: value, name, text: value.text, choices: value.choices };
}

export type Editor = ReturnType<typeof useEditor>;

export function useEditor(kept: Records<OwnTable>) {
  const [draft, setDraft, reading] = useDraft();
  const [stashed, setStashed] = useDisplaced();
  /** Counts the tables that have arrived, so that one never inherits another's modifier. */
  const [arrival, setArrival] = useState(0);
  const twinOf = (table: OwnTable) => kept.all.find(({ value }) => sameText(value, table));
  const saved = kept.all.find(({ id }) => id === draft.id);
  const matches = (value: OwnTable) =>
    sameText(value, draft) && value.name === (draft.name.trim() || reading?.table.name);
  const isKept = Boolean(saved && matches(saved.value));
  const unkept = draft.text.trim() && !twinOf(draft) ? [draft] : [];
  const displaced = stashed.filter((each) => !twinOf(each) && each.text !== draft.text);

  useLayoutEffect(() => {
    // With no edits of its own, it follows an undo or another tab.
    const follows =
      saved && draft.base && !same(saved.value, draft.base) && (isKept || matches(draft.base));
    const twin = saved && sameText(saved.value, draft) ? undefined : twinOf(draft);
    if (follows) setDraft(opened(saved));
    else if (twin) setDraft(opened(twin));
  }, [kept.all, draft.text, draft.choices, draft.id]);

  /** Sets unkept text aside, to be brought back. */
  const displace = (next: string) => {
    setStashed([...displaced, ...(draft.text === next ? [] : unkept)].slice(-MAX_DISPLACED));
  };
  const arrive = (next: EditedTable) => {
    setArrival(arrival + 1);
    setDraft(next);
  };
  const type = (text: string) =>
    isAnother(draft.text, text)
      ? arrive({ ...draft, ...BLANK, text })
      : setDraft({ ...draft, text });
  const asKept = (table: OwnTable): OwnTable => ({
    name: titleOf(table),
    text: table.text,
    choices: table.choices,
  });

  /** Keeps each as a new table, under a name that no other has. */
  const add = (tables: OwnTable[]): Saved<OwnTable>[] => {
    const taken = new Set(kept.all.map(({ value }) => value.name));
    return tables.map(asKept).map((table) => {
      let name = table.name;
      for (let count = 2; taken.has(name); count++) name = `${table.name} ${count}`;
      taken.add(name);
      const value = { ...table, name };
      return { id: kept.add(`Keep ${name}`, value), value, saved: 0 };
    });
  };
  const keepAsNew = () => {
    const name =
      draft.name === draft.base?.name &&
      titleOf({ ...draft, name: "" }) !== titleOf({ ...draft.base, name: "" })
        ? ""
        : draft.name;
    setDraft(opened(add([{ ...draft, name }])[0] as Saved<OwnTable>));
  };
  const keepOver = ({ id, value: seen }: Saved<OwnTable>) => {
    const value = asKept(draft);
    kept.replace(id, `Change ${seen.name}`, value);
    setDraft(opened({ id, value: { ...seen, ...value }, saved: 0 }));
  };
  return {
    draft,
    reading,
    arrival,
    saved,
    isKept,
    /** Another tab has changed the kept table that this one is editing. */
    clashes: Boolean(saved && !isKept && draft.base && !same(saved.value, draft.base)),
    displaced: displaced.at(-1),
    twinOf,
    type,
    displace,
    change: (change: Partial<OwnTable>) => setDraft({ ...draft, ...change }),
    open(next: EditedTable) {
      displace(next.text);
      arrive(next);
    },
    bringBack(next: EditedTable) {
      // What it displaces goes to the back, so that each text comes round in turn.
      setStashed([...unkept, ...displaced.filter((each) => each !== next)]);
      arrive(next);
    },
    add,
    keepAsNew,
    keepOver,
  };
}
