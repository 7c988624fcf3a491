import { useMemo, useState } from "preact/hooks";
import { type Mapping, same } from "../../rules/json";
import { nameKey } from "../../rules/words";
import type { Form } from "../../store/form/fields";
import { libraryIn } from "../../store/library/kinds";
import { shelfOf } from "../../store/library/shelf";
import { draftOf, written } from "../../store/library/writing";
import { useStorage } from "../../store/records";
import { siteUrl } from "../../store/site";
import { storage } from "../../store/storage";
import { Button } from "../Button";
import { save } from "./save";
import { fetchParts, NOT_LOADED } from "./useShelf";

interface Props {
  form: Form;
  collection: string;
  /** Some of an item's keys. */
  value: Mapping;
  /** Wraps what may happen only once the form has no mistakes. */
  attempt: (action: () => unknown) => () => unknown;
}

/** It keeps a copy. One that the user has by that name already is brought up to date. */
export function KeepInLibrary({ form, collection, value, attempt }: Props) {
  const { records } = useStorage();
  const [refusal, setRefusal] = useState("");
  const current = () => libraryIn(storage.records, form.game.id, form.root);
  const namesake = ({ items }: ReturnType<typeof current>) =>
    items.find(
      ({ value: { item, ...kept } }) =>
        kept.collection === collection &&
        !kept.retiredFrom &&
        nameKey(item.name) === nameKey(`${value.name}`),
    );
  const had = namesake(useMemo(current, [records]))?.value.item;
  const isKept = had && same({ ...had, ...value }, had);

  const keep = async () => {
    const [built] = await fetchParts(form.game.id);
    const shelf = shelfOf(built, current(), form.forms);
    const old = namesake(shelf.library);
    const draft = { ...(old?.value.item ?? draftOf(collection, form)), ...value };
    // What names a secret is one.
    const tries = [draft, { ...draft, secret: true }].map((each) =>
      written(collection, each, shelf, old?.id),
    );
    const sound = tries.find(({ mistakes }) => mistakes.length === 0);
    setRefusal(sound ? "" : `Not kept. ${tries[0]?.mistakes[0]?.message}`);
    if (sound) save(sound);
  };
  return (
    <>
      <Button off={isKept} onClick={attempt(() => keep().catch(() => setRefusal(NOT_LOADED)))}>
        {had && !isKept ? "Update in my library" : "Keep in my library"}
      </Button>
      <p class={refusal ? "problem" : "muted form__kept"} aria-live="polite">
        {refusal ||
          (isKept && (
            <>
              {had.name} is in{" "}
              <a href={siteUrl(`${form.game.id}/library/#item=${had.id}`)}>your library</a>.
            </>
          ))}
      </p>
    </>
  );
}
