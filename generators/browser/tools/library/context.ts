import { useLayoutEffect, useState } from "preact/hooks";
import type { RecordWriter } from "../../pdf/record";
import type { Shelf } from "../../store/library/shelf";
import type { FormKit } from "../../ui/form/props";
import type { Faces } from "../../ui/library/Card";
import type { UndoScope } from "../../ui/Undo";

/** What a game gives to its library's page. */
export interface LibraryKit extends FormKit {
  faces: Faces;
  /** For each collection whose items have a record of their own: what writes it on the blank one. */
  records?: Record<string, () => Promise<RecordWriter>>;
}

export interface PageProps {
  shelf: Shelf;
  kit: LibraryKit;
  /** For a `ToolHead`. */
  head: UndoScope & { back: { label: string; onClick: () => void } };
}

/** `item=<id>`, `new=<collection>`, `edit=<id>`, `pack=<record>` or `rules`. Nothing is the shelf. */
const ROUTE = /^$|^#(rules$|(item|new|edit|pack)=)/;

export function useRoute(): URLSearchParams {
  const [hash, setHash] = useState(ROUTE.test(location.hash) ? location.hash : "");
  useLayoutEffect(() => {
    // The skip link's fragment should not close a form.
    const follow = () => ROUTE.test(location.hash) && setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return new URLSearchParams(hash.slice(1));
}
