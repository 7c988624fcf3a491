import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Parts } from "../../rules/campaign/state";
import { campaignKind } from "../../store/campaign/kind";
import { lastUsed } from "../../store/campaign/last-used";
import { gameWithSecrets } from "../../store/game";
import { usePlays } from "../../store/plays";
import { newId } from "../../store/record";
import { WithFormat } from "../characters/WithFormat";
import { oneTap } from "../one-tap";
import { CampaignList } from "./CampaignList";
import type { PageContext } from "./context";
import type { CampaignKit, DeskGame } from "./kit";
import { OpenCampaign } from "./OpenCampaign";
import { LIST, useFragment } from "./route";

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

function Page(props: Omit<PageContext, "plays" | "go">) {
  const { game, kit, format } = props;
  const kind = useMemo(() => campaignKind(game, kit, format), [game, kit, format]);
  const [fragment, go] = useFragment();
  const context: PageContext = { ...props, plays: usePlays(kind), go };
  const { all } = context.plays;

  // With no id in the address, this tab stays with one campaign, whatever other tabs open.
  const [shown, unsaved] = [useRef(""), useMemo(newId, [fragment === LIST])];
  const asked = new URLSearchParams(fragment).get("campaign");
  const saved = all.find(({ id }) => id === (asked ?? shown.current));
  const open = saved ?? (asked === null ? lastUsed(game.id, all) : undefined);
  const listed = fragment === LIST || (asked !== null && asked !== unsaved && !open);
  const id = listed ? "" : (open?.id ?? unsaved);

  // A new screen starts at its top, and takes the focus from the button that has just gone.
  const root = useRef<HTMLDivElement>(null);
  const first = useRef(true);
  useLayoutEffect(() => {
    shown.current = id;
    if (!first.current) {
      root.current?.querySelector("h2")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    first.current = false;
  }, [id]);

  return (
    <div class="desk play stack" ref={root} onClickCapture={oneTap}>
      {listed ? (
        <CampaignList context={context} missing={asked !== null} />
      ) : (
        <OpenCampaign key={id} context={context} id={id} saved={open?.value} fragment={fragment} />
      )}
    </div>
  );
}
