import { counted, joined } from "../../rules/words";
import { perform } from "../../store/history";
import { edit, removingPack } from "../../store/library/changes";
import { type InstalledPack, libraryKinds } from "../../store/library/kinds";
import { pageRoute, titleOf } from "../../store/library/pages";
import { clashesIn, setBy } from "../../store/library/preview";
import type { Shelf } from "../../store/library/shelf";
import type { Saved } from "../../store/records";
import { storage } from "../../store/storage";
import { Button } from "../../ui/Button";
import { Tick } from "../../ui/Choice";
import { Words } from "../../ui/library/Card";
import { ToolHead } from "../../ui/ToolHead";
import type { PageProps } from "./context";
import { downloadBundle } from "./Export";
import { RuleList } from "./HouseRules";
import { ItemList } from "./ItemList";

function Switch({
  shelf: { library },
  pack: { id, value },
}: {
  shelf: Shelf;
  pack: Saved<InstalledPack>;
}) {
  const { pack, items } = value.bundle;
  const kind = libraryKinds(library.game, library.schema).packs;
  const turn = (on: boolean) =>
    perform(`Switch ${on ? "on" : "off"} ${pack.name}`, [
      edit(storage.records, kind, id, { ...value, on }),
    ]);
  const about = [
    value.on ? "On" : "Off",
    counted(Object.values(items).flat().length, "item"),
    pack.author,
  ];
  return (
    <Tick value={value.on} onChange={turn}>
      <strong>{pack.name}</strong> <small class="muted">{joined(about)}</small>
    </Tick>
  );
}

export function Packs({ shelf }: { shelf: Shelf }) {
  const { library, built } = shelf;
  if (library.packs.length === 0)
    return (
      <p class="muted">
        A pack is one file, from another device's Export or from the rulebook command.
      </p>
    );
  return (
    <div>
      {library.packs.map((pack) => (
        <div key={pack.id} class="play-line library__pack">
          <Switch shelf={shelf} pack={pack} />
          <a
            class="button"
            href={`#pack=${pack.id}`}
            aria-label={`Open ${pack.value.bundle.pack.name}`}
          >
            Open
          </a>
        </div>
      ))}
      {clashesIn(library, built.open.figures).map((clash) => (
        <p key={clash} class="notice">
          {clash}
        </p>
      ))}
    </div>
  );
}

export function PackPage({ shelf, head, pack }: PageProps & { pack: Saved<InstalledPack> }) {
  const { bundle } = pack.value;
  const { name, text } = bundle.pack;
  const rules = setBy(shelf.built.open.figures, bundle.rules);
  const remove = () => {
    location.replace("#");
    perform(`Remove ${name}`, removingPack(storage.records, shelf.library, pack.id));
  };
  return (
    <>
      <ToolHead {...head} title={name} />
      <div class="library__pack">
        <Switch shelf={shelf} pack={pack} />
      </div>
      <Words text={text} />
      <div class="row row--even">
        <Button onClick={() => downloadBundle(bundle)}>Export this pack</Button>
        <Button look="danger" onClick={remove}>
          Remove this pack
        </Button>
      </div>
      <p class="muted">
        To update it, install its newer file. A character keeps what they have of a pack that is off
        or removed.
      </p>
      {rules.length > 0 && <RuleList figures={rules} />}
      {bundle.pages.length > 0 && (
        <ul class="roster library__items">
          {bundle.pages.map((page) => (
            <li key={page.path}>
              <a href={pageRoute(pack.id, page)}>
                <strong>{titleOf(page)}</strong> <span class="muted">Page</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <ItemList shelf={shelf} entries={shelf.entries.filter(({ record }) => record === pack.id)} />
    </>
  );
}
