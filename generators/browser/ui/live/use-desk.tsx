// A desk's live table: its button in the head, the news from seats, and its panel.
import { useState } from "preact/hooks";
import { deskTurn } from "../../live/desk";
import { postOf } from "../../live/hosted";
import { NO_RELAY, newInvitation } from "../../live/invitation";
import { findRelay } from "../../live/relays";
import { faultOf, roomOf } from "../../live/standing";
import { runQuietly, useTable } from "../../live/use-table";
import { seatedAt, viewOf } from "../../live/view";
import type { Campaign } from "../../rules/campaign/state";
import { asRules, libraryRules } from "../../rules/figures";
import type { Played } from "../../rules/play";
import { DESK } from "../../rules/post/post";
import { keyOf } from "../../store/record";
import { readWebStorage, writeWebStorage } from "../../store/web-storage";
import type { PageContext } from "../campaign/context";
import { Icon } from "../Icon";
import { Cautions } from "./Cautions";
import { DeskPanel } from "./DeskPanel";
import { PostNews } from "./PostNews";
import { useBuild } from "./use-build";
import { usePanel } from "./use-panel";
import { useSending } from "./use-sending";

const ENTERED = "relay";
const ICON = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3h-6z";

/** `save` makes sure that the campaign has a record. */
export function useDeskTable(
  { game, kit, plays }: PageContext,
  id: string,
  played: Played<Campaign>,
  save: () => void,
) {
  const [post, key] = [postOf(played), keyOf(plays.kind.name, id)];
  const build = useBuild(game.id, Boolean(post)) ?? "";
  const packs = game.packs.flatMap(({ name, installed }) => (installed ? [] : name));
  const site = { id, build, packs, rules: asRules(libraryRules(game)) };
  const link = useTable(plays.kind, id, build ? post : undefined, (room, device) =>
    deskTurn(room, device, (now) => viewOf(now, kit.viewOf(now.state, game), site)),
  );
  const unsent = useSending(roomOf(link), game, played.state);
  const [[shown, show], [finding, setFinding]] = [usePanel(), useState(false)];

  const invite = (relay: string) => {
    save();
    runQuietly(key, { type: "post-open", invitation: newInvitation(relay), me: DESK });
  };
  const open = async () => {
    if (!post?.invitation.relay) {
      setFinding(true);
      const entered = readWebStorage("localStorage", ENTERED);
      const relay = (await findRelay()) || (typeof entered === "string" ? entered : NO_RELAY);
      if (relay || !post) invite(relay);
      setFinding(false);
    }
    show(true);
  };
  const actions = {
    invite,
    enterRelay(relay: string) {
      writeWebStorage("localStorage", ENTERED, relay);
      invite(relay);
    },
    unseat: (peer: string) => runQuietly(key, { type: "post-bar", peer }),
    close() {
      runQuietly(key, { type: "post-close" });
      show(false);
    },
    hide: () => show(false),
  };

  const settled = typeof link === "object" && link.settled();
  const cut = settled && post?.invitation.relay && link.relay() !== "on";
  const words = cut ? "Cut off" : `${seatedAt(played).length} seated`;
  const expanded = Boolean(post) && shown;
  return {
    tool: !played.state.archived && (
      <button
        type="button"
        class="tool-button live__button"
        data-standing={cut ? "cut" : undefined}
        aria-label={post ? `Live table: ${words}` : "Open the table"}
        aria-expanded={expanded}
        aria-disabled={finding || undefined}
        onClick={() => finding || (expanded ? show(false) : open())}
      >
        <Icon path={ICON} />
        {post ? words : <span class="live__verb">table</span>}
      </button>
    ),
    news: post && <PostNews recordKey={key} news={post.news} />,
    panel: post && (
      <>
        <Cautions of={[faultOf(link), shown ? unsent : undefined]} />
        {shown && (
          <DeskPanel game={game} id={id} played={{ ...played, post }} link={link} {...actions} />
        )}
      </>
    ),
  };
}
