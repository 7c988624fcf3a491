import { useMemo, useRef, useState } from "preact/hooks";
import { isMapping, type Mapping } from "../../rules/json";
import { slugOf } from "../../rules/words";
import { itemsOfKind, nounOf } from "../../store/form/fields";
import type { Entry } from "../../store/library/entries";
import { published } from "../../store/library/merge";
import { OWN } from "../../store/library/signal";
import { draftOf, modelOf, written } from "../../store/library/writing";
import { siteUrl } from "../../store/site";
import { dropWebStorage, readWebStorage, writeWebStorage } from "../../store/web-storage";
import { Button } from "../../ui/Button";
import { Fields } from "../../ui/form/Fields";
import { Mistakes, useTried } from "../../ui/form/Mistakes";
import { bySource, offered } from "../../ui/form/offered";
import { pictureOf } from "../../ui/form/PictureField";
import { Card, type CardItem } from "../../ui/library/Card";
import { save } from "../../ui/library/save";
import { Menu } from "../../ui/Menu";
import { ToolHead } from "../../ui/ToolHead";
import type { PageProps } from "./context";

interface Props extends PageProps {
  collection: string;
  editing?: Entry;
  /** The slug of the item that it starts as a copy of. */
  from: string | null;
}

export function Editor({ shelf, kit, head, collection, editing, from }: Props) {
  const { form } = shelf;
  const schema = modelOf(collection, form);
  const [noun, kind] = [nounOf(schema, form), schema["x-kind"] ?? ""];
  const first = useMemo(() => {
    const original = from ? itemsOfKind(kind, form)[from] : undefined;
    if (!original) return editing?.item ?? draftOf(collection, form);
    const copy = {
      ...original,
      name: `${original.name} (copy)`,
      secret: form.isSecret(original.id),
    };
    return draftOf(collection, form, copy);
  }, [editing?.item]);

  // What is typed outlives a reload and the Back button.
  const name = useMemo(() => `draft ${form.game.id}${location.hash}`, []);
  const kept = useMemo(() => readWebStorage("sessionStorage", name), []);
  const [typed, setTyped] = useState(isMapping(kept) ? { ...first, ...kept } : undefined);
  const change = (next?: Mapping) => {
    if (next) writeWebStorage("sessionStorage", name, next);
    else dropWebStorage("sessionStorage", name);
    setTyped(next);
  };
  const draft = typed ?? first;
  const result = useMemo(() => written(collection, draft, shelf, editing?.record), [draft, shelf]);
  const item = result.items[0]?.value.item as Entry["item"];
  const { game } = result.shelf.form;
  const shown =
    itemsOfKind(kind, result.shelf.form)[slugOf(item)] ?? published({ item, source: OWN });

  const root = useRef<HTMLDivElement>(null);
  const [mistakes, attempt] = useTried(result.mistakes, root);
  const saving = useRef(false);
  const keep = attempt(async () => {
    if (saving.current) return;
    saving.current = true;
    save(written(collection, await withPictureData(draft), shelf, editing?.record));
    dropWebStorage("sessionStorage", name);
    location.replace(`#item=${item.id}`);
  });
  const originals = editing ? [] : offered(kind, { label: "" }, form);
  return (
    <>
      <ToolHead
        {...head}
        // Undo would take back an earlier save, where a user expects it to take back their typing.
        id="draft"
        title={editing ? `Edit ${editing.item.name}` : `New ${noun}`}
        latest={typed ? "Not saved yet" : ""}
      >
        <div class="row row--even">
          <Button look="primary" onClick={keep}>
            Save
          </Button>
          <Button onClick={() => root.current?.querySelector(".card")?.scrollIntoView()}>
            See its card
          </Button>
        </div>
      </ToolHead>
      <div class="library__columns" ref={root}>
        <div class="stack">
          <Mistakes mistakes={mistakes} />
          {originals.length > 0 && (
            <Menu
              label="Start from a copy, if you like"
              groups={bySource(originals)}
              // It stays, so that the form does not jump under the first letter.
              disabled={Boolean(typed)}
              onChange={(slug) => slug && location.replace(`#new=${collection}&from=${slug}`)}
            />
          )}
          <Fields form={form} schema={schema} value={draft} onChange={change} mistakes={mistakes} />
          {typed && (
            <Button look="quiet" onClick={() => change()}>
              Discard what is not saved
            </Button>
          )}
        </div>
        <div class="library__card">
          <Card
            game={game as never}
            collection={collection}
            item={{ ...(shown as CardItem), name: item.name || `New ${noun}` }}
            faces={kit.faces}
          />
        </div>
      </div>
    </>
  );
}

/** A copy of one of the site's items has only its picture's address, which no file could take along. */
async function withPictureData(draft: Mapping): Promise<Mapping> {
  const { src = "", alt = "" } = (draft.picture ?? {}) as Record<string, string>;
  if (!src.startsWith("pictures/")) return draft;
  const reading = fetch(siteUrl(src)).then(async (file) => pictureOf(await file.blob(), alt));
  return { ...draft, picture: await reading.catch(() => null) };
}
