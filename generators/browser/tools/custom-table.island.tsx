import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../rules/json";
import { MAX_CHARACTERS, readTable } from "../rules/paste";
import { OWN_TABLES, sharedTable, shareFragment } from "../store/own-tables";
import type { Versioned } from "../store/record";
import { useRecords } from "../store/records";
import { Backup } from "../ui/Backup";
import { Problem } from "../ui/Problem";
import { StorageWarnings } from "../ui/StorageWarnings";
import { KeepRow } from "./tables/KeepRow";
import { KeptTables } from "./tables/KeptTables";
import { PasteBox } from "./tables/PasteBox";
import { Understood } from "./tables/Understood";
import { BLANK, type EditedTable, sameText } from "./tables/useDraft";
import { opened, useEditor } from "./tables/useEditor";

const keptAs = ({ value, format }: Versioned) => OWN_TABLES.read(value, format);

/** These two serve the library's page, and throw the cause if a table cannot be opened. */
export const linkTo = (kept: Versioned) => shareFragment(keptAs(kept));
export function readKept(kept: Versioned) {
  const { text, name, choices } = keptAs(kept);
  return readTable(text, name, choices);
}

export default function CustomTable() {
  const kept = useRecords(OWN_TABLES);
  const editor = useEditor(kept);
  const { draft, reading } = editor;
  const [problem, setProblem] = useState("");
  const linked = useRef<EditedTable | undefined>(undefined);
  const latest = useRef(editor);
  latest.current = editor;

  const openFrom = async (source: Promise<EditedTable | undefined>) => {
    try {
      const next = await source;
      if (next) latest.current.open(next);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  useEffect(() => {
    const openLink = async () => {
      linked.current = undefined;
      const table = sharedTable(location.hash);
      linked.current = await table.catch(() => BLANK);
      await openFrom(table);
    };
    void openLink();
    addEventListener("hashchange", openLink);
    return () => removeEventListener("hashchange", openLink);
  }, []);
  useLayoutEffect(() => {
    setProblem("");
    // A reload must not put a link's table back over what has taken its place.
    const link = linked.current;
    if (link && !(sameText(link, draft) && link.name === draft.name))
      history.replaceState(history.state, "", location.pathname);
  }, [draft]);

  return (
    <div class="stack">
      <StorageWarnings records={kept} />
      <div class="own-table">
        <div class="stack">
          <PasteBox editor={editor} onFile={openFrom} />
          <Problem text={problem} />
          {reading && !reading.several && draft.text.length <= MAX_CHARACTERS && (
            <KeepRow editor={editor} title={reading.table.name} />
          )}
        </div>
        {reading && <Understood reading={reading} editor={editor} />}
      </div>
      <KeptTables kept={kept} current={draft.id} onOpen={(each) => editor.open(opened(each))} />
      <Backup />
    </div>
  );
}
