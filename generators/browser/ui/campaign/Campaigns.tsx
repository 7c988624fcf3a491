import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { applying } from "../../rules/campaign/packs";
import type { Parts } from "../../rules/campaign/state";
import { same } from "../../rules/json";
import { campaignKind } from "../../store/campaign/kind";
import { lastUsed } from "../../store/campaign/last-used";
import { gameWithSecrets } from "../../store/game";
import { usePlays } from "../../store/plays";
import { newId } from "../../store/record";
import { WithFormat } from "../characters/WithFormat";
import { EndedTables } from "../live/EndedTables";
import { oneTap } from "../one-tap";
import { CampaignList } from "./CampaignList";
import type { PageContext } from "./context";
import type { CampaignKit, DeskGame } from "./kit";
import { OpenCampaign } from "./OpenCampaign";
import { LIST, useFragment } from "./route";
import { useChosenGame } from "./useChosenGame";

/** A game's whole GM's page, around its desk. */
export function Campaigns<G extends DeskGame, T extends Parts, K>(props: {
  game: G;
  kit: CampaignKit<G, T, K>;
}) {
  // The kit's schemas guarantee what the types cannot: every campaign read by them is its own.
  const kit = props.kit as unknown as CampaignKit;
  return (
    <WithFormat game={props.game} also={gameWithSecrets<DeskGame>}>
      {(format, game) => <Page game={game} published={props.game} kit={kit} format={format} />}
    </WithFormat>
  );
}

function Page(props: Omit<PageContext, "plays" | "go" | "packs">) {
  const { kit } = props;
  const packs = props.game.packs.flatMap(({ name, installed }) => (installed ? name : []));
  // Campaigns are read with a game, and the open one then says which packs that game should have.
  const [only, setOnly] = useState<string[]>();
  const { game, published, ready } = useChosenGame(props, only);
  const format = useMemo(() => ({ ...props.format, game: published }), [props.format, published]);
  const kind = useMemo(() => campaignKind(game, kit, format), [game, kit, format]);
  const [fragment, go] = useFragment();
  const context: PageContext = { game, published, packs, kit, format, plays: usePlays(kind), go };
  const { all } = context.plays;

  // With no id in the address, this tab stays with one campaign, whatever other tabs open.
  const [shown, unsaved] = [useRef(""), useMemo(newId, [fragment === LIST])];
  const asked = new URLSearchParams(fragment).get("campaign");
  const saved = all.find(({ id }) => id === (asked ?? shown.current));
  const open = saved ?? (asked === null ? lastUsed(game.id, all) : undefined);
  const listed = fragment === LIST || (asked !== null && asked !== unsaved && !open);
  const id = listed ? "" : (open?.id ?? unsaved);

  const chosen = applying((!listed && open?.value.state) || {}, packs);
  const wanted = chosen.length < packs.length ? chosen : undefined;
  useLayoutEffect(() => setOnly(wanted), [JSON.stringify(wanted)]);
  // A desk never opens with another campaign's house rules.
  const opened = useRef<string | undefined>(undefined);
  if (ready && same(only, wanted)) opened.current = id;

  // A new screen starts at its top, and takes the focus from the button that has just gone.
  const root = useRef<HTMLDivElement>(null);
  const first = useRef(true);
  useLayoutEffect(() => {
    shown.current = id;
    if (opened.current !== id) return;
    if (!first.current) {
      root.current?.querySelector("h2")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    first.current = false;
  }, [id, opened.current]);

  return (
    <div class="desk play stack" ref={root} onClickCapture={oneTap}>
      <EndedTables {...context} />
      {opened.current !== id ? (
        <div aria-busy="true" />
      ) : listed ? (
        <CampaignList context={context} missing={asked !== null} />
      ) : (
        <OpenCampaign key={id} context={context} id={id} saved={open?.value} fragment={fragment} />
      )}
    </div>
  );
}
