import { useMemo, useState } from "preact/hooks";
import { messageOf } from "../../rules/json";
import { counted, joined } from "../../rules/words";
import { perform } from "../../store/history";
import { type Bundle, readBundle } from "../../store/library/bundle";
import { installing } from "../../store/library/changes";
import type { Entry } from "../../store/library/entries";
import { preview, setBy } from "../../store/library/preview";
import type { Shelf } from "../../store/library/shelf";
import { storage } from "../../store/storage";
import { readFile } from "../../store/text";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Words } from "../../ui/library/Card";
import { RuleList } from "./HouseRules";
import { kindOfEntry } from "./ItemList";

const NAMED = 8;

export function Install({ shelf }: { shelf: Shelf }) {
  const { game, schema } = shelf.library;
  const [offer, setOffer] = useState<Bundle>();
  const [refusal, setRefusal] = useState("");
  const read = async (file: File) => {
    setOffer(undefined);
    setRefusal("");
    try {
      setOffer(readBundle(await readFile(file, schema["x-max-bytes"]), game, schema));
    } catch (error) {
      setRefusal(`${file.name} was not installed. ${messageOf(error)} Nothing was changed.`);
    }
  };
  return (
    <>
      <FileButton label="Install a pack" onFile={read} />
      {refusal && (
        <p class="problem refused" role="alert">
          {refusal}
        </p>
      )}
      {offer && <Offer shelf={shelf} bundle={offer} onDone={() => setOffer(undefined)} />}
    </>
  );
}

function Offer({ shelf, bundle, onDone }: { shelf: Shelf; bundle: Bundle; onDone: () => void }) {
  const { name, author, text } = bundle.pack;
  const { updates, added, changed, dropped, leftOut, clashes } = useMemo(
    () => preview(shelf, bundle),
    [shelf, bundle],
  );
  const rules = setBy(shelf.built.open.figures, bundle.rules);
  const verb = updates ? "Update" : "Install";
  const install = () => {
    perform(`${verb} ${name}`, installing(storage.records, shelf.library, bundle));
    onDone();
  };
  const listed = (heading: string, entries: Entry[]) => {
    const kinds = [...new Set(entries.map((each) => kindOfEntry(each, shelf)))];
    return (
      entries.length > 0 && (
        <div>
          <h4>{`${heading} ${counted(entries.length, "item")}`}</h4>
          <ul>
            {kinds.map((kind) => (
              <li key={kind}>
                <strong>{kind}:</strong>{" "}
                {namesOf(entries.filter((each) => kindOfEntry(each, shelf) === kind))}
              </li>
            ))}
          </ul>
        </div>
      )
    );
  };
  const troubles = [
    ...leftOut.map(([{ item }, why]) =>
      item.secret
        ? "A secret item is left out: its id is taken, or it needs something that is not here."
        : `${item.name} is left out. ${why}`,
    ),
    ...clashes,
  ];
  return (
    <section
      class="panel stack refused"
      aria-label={`What ${name} would do`}
      tabIndex={-1}
      ref={show}
    >
      <h3>{joined([name, author && `by ${author}`], ", ")}</h3>
      <Words text={text} />
      {listed("Adds", added)}
      {listed("Changes", changed)}
      {listed("Takes away", dropped)}
      {dropped.length > 0 && <p class="muted">A character who has one of these keeps it.</p>}
      {updates && added.length + changed.length + dropped.length === 0 && (
        <p>Its items are the same as those that you have.</p>
      )}
      {bundle.pages.length > 0 && <p>It has {counted(bundle.pages.length, "page")} to read.</p>}
      {rules.length > 0 && (
        <div>
          <h4>House rules</h4>
          <RuleList figures={rules} />
        </div>
      )}
      {troubles.length > 0 && (
        <div class="notice">
          {troubles.slice(0, NAMED).map((each, at) => (
            <p key={at}>{each}</p>
          ))}
          {troubles.length > NAMED && <p>And {troubles.length - NAMED} more.</p>}
        </div>
      )}
      <div class="row row--even">
        <Button look="primary" onClick={install}>
          {verb}
        </Button>
        <Button onClick={onDone}>Cancel</Button>
      </div>
    </section>
  );
}

function show(place: HTMLElement | null): void {
  place?.focus({ preventScroll: true });
  place?.scrollIntoView();
}

/** A player may be the one who installs it, so a secret is only counted. */
function namesOf(entries: Entry[]): string {
  const open = entries.filter(({ item }) => !item.secret).map(({ item }) => item.name);
  const [more, secret] = [open.length - NAMED, entries.length - open.length];
  return joined(
    [...open.slice(0, NAMED), more > 0 && `${more} more`, secret > 0 && `${secret} secret`],
    ", ",
  );
}
