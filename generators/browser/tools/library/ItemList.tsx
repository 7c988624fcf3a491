import { useMemo, useState } from "preact/hooks";
import { capitalised, counted, fold, grouped, joined } from "../../rules/words";
import { nounOf } from "../../store/form/fields";
import type { Entry } from "../../store/library/entries";
import type { Shelf } from "../../store/library/shelf";
import { modelOf } from "../../store/library/writing";
import { Button } from "../../ui/Button";
import { Tick } from "../../ui/Choice";
import { Field } from "../../ui/Field";

const AT_A_TIME = 30;
/** A shorter list is read faster than it is searched. */
const WORTH_SEARCHING = 10;

export const kindOfEntry = ({ collection }: Entry, { form }: Shelf): string =>
  capitalised(nounOf(modelOf(collection, form), form));

/** Someone else's secrets are left out until they are asked for. */
export function ItemList({ shelf, entries }: { shelf: Shelf; entries: Entry[] }) {
  const [words, setWords] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  const [spoil, setSpoil] = useState(false);
  const isHidden = ({ own, item }: Entry) => item.secret && !own;
  const texts = useMemo(
    () =>
      entries.map((each) =>
        fold(`${each.item.name} ${kindOfEntry(each, shelf)} ${each.item.aliases}`),
      ),
    [shelf],
  );
  const wanted = fold(words).split(/\s+/);
  const found = entries.filter(
    (each, at) => (spoil || !isHidden(each)) && wanted.every((word) => texts[at]?.includes(word)),
  );
  const hidden = entries.filter(isHidden).length;
  return (
    <>
      {(entries.length > WORTH_SEARCHING || words) && (
        <Field label="Find by name or kind" value={words} onChange={setWords} />
      )}
      {hidden > 0 && (
        <Tick value={spoil} onChange={setSpoil}>
          I am the GM: show {counted(hidden, "secret")}
        </Tick>
      )}
      {words && (
        <p class="muted" role="status">
          {grouped(found.length)} found.
        </p>
      )}
      <ul class="roster library__items">
        {found.slice(0, most).map((entry) => (
          <li key={entry.record + entry.item.id}>
            <a href={`#item=${entry.item.id}`}>
              <strong>{entry.item.name}</strong>{" "}
              <span class="muted">
                {joined([kindOfEntry(entry, shelf), entry.item.secret && "Secret"])}
              </span>
            </a>
          </li>
        ))}
      </ul>
      {found.length > most && (
        <Button onClick={() => setMost(most * 3)}>Show more of the {grouped(found.length)}</Button>
      )}
    </>
  );
}
