import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { sheetKind } from "../../store/character/saved";
import type { Character, CharacterFormat, GameData } from "../../store/character/schema";
import { usePlays } from "../../store/plays";
import { Backup } from "../Backup";
import { TablePage } from "../live/TablePage";
import { type BaseFigures, baseFigures, useTableRules } from "../live/use-table-rules";
import { oneTap } from "../one-tap";
import { StorageWarnings } from "../StorageWarnings";
import { say } from "../say";
import { closeMenu } from "../ToolMenu";
import { type Arrival, fromLink, fromReady } from "./arrivals";
import { CharacterList } from "./CharacterList";
import { Import, type ImportProps } from "./Import";
import { fromFile, fromText } from "./imports";
import type { CharacterKit } from "./kit";
import { News } from "./News";
import { Offers } from "./Offers";
import { OpenCharacter } from "./OpenCharacter";
import { type Failure, Refused } from "./Refused";
import { type Go, useRoute } from "./route";
import { WithFormat } from "./WithFormat";

/** A game's whole characters page, around its builder and sheet. */
export function Characters<G extends GameData, C extends Character, P, K, B>(props: {
  game: G;
  kit: CharacterKit<G, C, P, K, B>;
  /** The live table's page, which shares this script, so that a new seat's sheet is at hand. */
  table?: boolean;
}) {
  // The schema guarantees what the types cannot: every character read by it is a C.
  const kit = props.kit as unknown as CharacterKit;
  const Shown = props.table ? TablePage : Page;
  return (
    <WithFormat game={props.game} also={() => baseFigures(props.game)}>
      {(format, figures) => <Shown {...{ format, kit, figures }} />}
    </WithFormat>
  );
}

function Page(props: { format: CharacterFormat; kit: CharacterKit; figures: BaseFigures }) {
  const [{ kit }, [format, playBy]] = [props, useTableRules(props.format, props.figures)];
  const records = usePlays(useMemo(() => sheetKind(format, kit), [format, kit]));
  const context = { kit, format, records, playBy };
  const [route, navigate] = useRoute();
  const [news, setNews] = useState<Arrival>();
  const [failure, setFailure] = useState<Failure>();
  const view = route.place === "sheet" || route.place === "build" ? route.place : undefined;
  const open = view && records.all.find(({ id }) => id === route.id);

  const go: Go = (...where) => {
    setNews(undefined);
    setFailure(undefined);
    closeMenu();
    navigate(...where);
  };
  const receive = async (arriving: Promise<Arrival>, what: string, byLink = false) => {
    try {
      const arrival = await arriving;
      if (arrival.elsewhere) location.assign(arrival.elsewhere);
      else go(arrival.id ? "sheet" : "list", arrival.id, byLink || !arrival.id);
      setNews(arrival);
      say(arrival.news);
      return true;
    } catch (error) {
      if (byLink) go("list", "", true);
      setNews(undefined);
      closeMenu();
      setFailure({ what: `${what} was not opened`, error });
      return false;
    }
  };
  const imports: ImportProps = {
    onFile: (file) => receive(fromFile(file, context), file.name),
    onText: (text) => receive(fromText(text, context), "What you pasted"),
  };
  useLayoutEffect(() => {
    if (route.place === "ready") void receive(fromReady(route.id, context), "The link", true);
    if (route.place === "share") void receive(fromLink(route.id, context), "The link", true);
  }, [route.place, route.id]);

  // A new screen starts at its top, and takes the focus from the button that has just gone.
  const root = useRef<HTMLDivElement>(null);
  const screen = open ? `${view} ${open.id}` : "list";
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    setFailure((old) => (open ? undefined : old));
    if (!root.current?.contains(document.activeElement))
      root.current?.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);

  const notices = (
    <>
      <StorageWarnings records={records} />
      {failure && <Refused {...failure} />}
      {news && news.id === open?.id && (
        <>
          <News {...news} />
          <Offers
            context={context}
            arrival={news}
            onAnswer={(answer) => receive(Promise.resolve(answer), "", true)}
          />
        </>
      )}
    </>
  );
  return (
    <div class="characters stack" ref={root} onClickCapture={oneTap}>
      {open ? (
        <OpenCharacter
          key={open.id}
          context={context}
          id={open.id}
          played={open.value}
          view={view}
          go={go}
          onFailure={setFailure}
          keeping={
            <Backup>
              <Import {...imports} />
            </Backup>
          }
        >
          {notices}
        </OpenCharacter>
      ) : (
        <>
          {notices}
          {view && (
            <p class="notice" role="alert">
              That character has been deleted, or is saved on another device. Share link and Export
              move one between devices.
            </p>
          )}
          {route.place !== "ready" && (
            <>
              <CharacterList context={context} go={go} {...imports} />
              <Backup />
            </>
          )}
        </>
      )}
    </div>
  );
}
