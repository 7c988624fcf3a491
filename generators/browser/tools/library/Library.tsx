import { useLayoutEffect, useRef } from "preact/hooks";
import { libraryKinds } from "../../store/library/kinds";
import type { Shelf } from "../../store/library/shelf";
import type { RecordKind } from "../../store/record";
import { useRecords } from "../../store/records";
import { NOT_LOADED, useShelf } from "../../ui/library/useShelf";
import { oneTap } from "../../ui/one-tap";
import { StorageWarnings } from "../../ui/StorageWarnings";
import { type LibraryKit, useRoute } from "./context";
import { Editor } from "./Editor";
import { Home } from "./Home";
import { HouseRulesPage } from "./HouseRules";
import { ItemPage } from "./ItemPage";
import { LoneCard } from "./LoneCard";
import { PackPage } from "./Packs";
import { Reading } from "./Reading";

type Props = { game: { id: string }; kit: LibraryKit };

/** A game's whole library page or, for a popover, the card of one item. */
export const Library = ({ card, game, kit }: Props & { card?: string }) =>
  card ? <LoneCard game={game} id={card} faces={kit.faces} /> : <Whole game={game} kit={kit} />;

function Whole({ game, kit }: Props) {
  const shelf = useShelf(game.id, kit);
  if (shelf === "failed")
    return (
      <p class="problem" role="alert">
        {NOT_LOADED}
      </p>
    );
  return shelf ? <Page shelf={shelf} kit={kit} /> : <div aria-busy="true" />;
}

function Page({ shelf, kit }: { shelf: Shelf; kit: LibraryKit }) {
  const { library, byId } = shelf;
  const kinds = libraryKinds(library.game, library.schema);
  const back = { label: "The whole library", onClick: () => location.assign("#") };
  const props = { shelf, kit, head: { kind: kinds.items, also: [kinds.packs, kinds.rules], back } };
  const route = useRoute();
  const [item, editing] = [route.get("item"), byId.get(route.get("edit") ?? "")];
  const pack = library.packs.find(({ id }) => id === route.get("pack"));
  const collection = kit.collections.find(
    (name) => name === (route.get("new") ?? editing?.collection),
  );

  // A new screen starts at its top, and takes the focus from the button that has just gone.
  const root = useRef<HTMLDivElement>(null);
  const shown = useRef(`${route}`);
  useLayoutEffect(() => {
    if (shown.current === `${route}`) return;
    shown.current = `${route}`;
    root.current?.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });

  const screen = () => {
    if (route.has("rules")) return <HouseRulesPage {...props} />;
    const page = pack?.value.bundle.pages.find(({ path }) => path === route.get("page"));
    if (pack && page)
      return <Reading {...props} pack={pack.id} page={page} part={Number(route.get("part"))} />;
    if (pack) return <PackPage {...props} pack={pack} />;
    if (item && byId.has(item)) return <ItemPage {...props} key={item} id={item} />;
    if (collection && (!editing || editing.own))
      return (
        <Editor
          {...props}
          key={`${route}`}
          collection={collection}
          editing={editing}
          from={route.get("from")}
        />
      );
    return <Home {...props} missing={`${route}` !== ""} />;
  };
  return (
    <div class="library stack" ref={root} onClickCapture={oneTap}>
      <Warnings kinds={Object.values(kinds)} />
      {screen()}
    </div>
  );
}

function Warnings({ kinds }: { kinds: RecordKind<unknown>[] }) {
  return kinds.map((kind, at) => <WarningsOf key={kind.name} kind={kind} quiet={at > 0} />);
}

const WarningsOf = ({ kind, quiet }: { kind: RecordKind<unknown>; quiet: boolean }) => (
  <StorageWarnings records={useRecords(kind)} onlyAside={quiet} />
);
