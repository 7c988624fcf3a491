import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Forms } from "../../rules/hints";
import { builtGame } from "../../store/game";
import { type Library, libraryIn } from "../../store/library/kinds";
import type { MergeGame } from "../../store/library/merge";
import type { TidySchema } from "../../store/library/schema";
import { type Built, type Shelf, shelfOf } from "../../store/library/shelf";
import { useStorage } from "../../store/records";
import { siteJson } from "../../store/site";

export async function fetchParts(id: string): Promise<[Built, TidySchema]> {
  const [open, whole, schema] = await Promise.all([
    builtGame<MergeGame>(id),
    builtGame<MergeGame>(id, { secrets: true }),
    siteJson<TidySchema>(`schema/${id}-bundle.json`),
  ]);
  return [{ open, whole }, schema];
}

const valuesIn = ({ packs, items, rules }: Library) =>
  [...packs, ...items, ...rules].map(({ value }) => value);

/** A game's library as this page has it, at once after any change. Nothing while it loads. */
export function useShelf(id: string, forms: Forms): Shelf | "failed" | undefined {
  const { ready, records } = useStorage();
  const [parts, setParts] = useState<[Built, TidySchema] | "failed">();
  useLayoutEffect(() => void fetchParts(id).then(setParts, () => setParts("failed")), [id]);
  const last = useRef<Shelf | undefined>(undefined);
  return useMemo(() => {
    if (!ready || typeof parts !== "object") return parts === "failed" ? parts : undefined;
    const library = libraryIn(records, id, parts[1]);
    // A sheet saves at every keystroke, which is no reason to shelve everything again.
    const [now, before] = [valuesIn(library), last.current && valuesIn(last.current.library)];
    if (now.length !== before?.length || now.some((value, at) => value !== before[at]))
      last.current = shelfOf(parts[0], library, forms);
    return last.current;
  }, [ready, records, parts]);
}

export const NOT_LOADED =
  "This did not load. What you saved is safe: check your connection, then reload.";
