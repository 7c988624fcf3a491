import { useState } from "preact/hooks";
import { OWN_RELAY } from "../../live/invitation";
import type { Link } from "../../live/standing";
import { isTablePack } from "../../rules/campaign/packs";
import { type Campaign, nameOf } from "../../rules/campaign/state";
import { withId } from "../../rules/commands";
import type { Posting } from "../../rules/post/post";
import { joined } from "../../rules/words";
import { missingPacks } from "../../store/character/catalogue";
import type { Character, GameData } from "../../store/character/schema";
import { siteUrl } from "../../store/site";
import { Button } from "../Button";
import { Problem } from "../Problem";
import { Confirm } from "./Confirm";
import { Invite } from "./Invite";
import { RelayForm } from "./RelayForm";

interface Props {
  game: GameData;
  id: string;
  played: Posting<Campaign>;
  link: Link;
  invite: (relay: string) => void;
  enterRelay: (relay: string) => void;
  unseat: (seat: string) => void;
  close: () => void;
  hide: () => void;
}

export function DeskPanel({ game, id, played: { state, post }, link, ...act }: Props) {
  const { invitation } = post;
  const { relay } = invitation;
  const connection = typeof link === "object" ? link : undefined;
  const present = connection?.present() ?? [];
  // Undo reaches none of these, so each asks first.
  const [asking, ask] = useState<{ text: string; yes: string; act: () => void }>();
  const asker = (yes: string, text: string, act: () => void) => () => ask({ yes, text, act });
  const seats = Object.entries(post.peers).map(([seat, { place, out }]) => {
    const character = withId(state.roster, place)?.character as Character | undefined;
    const name = nameOf(character ?? { name: "" }, "character");
    const lacking = missingPacks(game, character?.packs ?? [])
      .filter((pack) => !isTablePack(pack))
      .join(", ");
    const text = `${name} stays in the roster. Make a new invitation too, if they must not come back.`;
    return (
      <div class="play-line" key={seat}>
        <span>
          <strong>{name}</strong>
          <small>
            {joined([
              present.includes(seat) ? "Connected" : "Away",
              out.length && `${out.length} pending`,
              lacking && `Uses packs that your Library lacks: ${lacking}`,
            ])}
          </small>
        </span>
        <Button
          look="quiet"
          label={`Unseat ${name}`}
          onClick={asker("Remove the seat", text, () => act.unseat(seat))}
        >
          Unseat
        </Button>
      </div>
    );
  });
  const renewing = "The old link will stop working, and every player must open the new one.";
  const silent = relay && connection?.settled() && connection.relay() === "off";
  const closing = "Every seat ends. To play on next week, just leave the table open.";
  return (
    <section class="live panel stack" aria-label="Live table">
      <div class="play-line">
        <h3>The table is open</h3>
        <Button label="Hide the invitation" onClick={act.hide}>
          Hide
        </Button>
      </div>
      <div class="live__view">
        <Invite game={game.id} invitation={invitation} />
        <div class="stack">
          {silent && (
            <Problem text="The relay is not answering. Play on: the desk keeps trying, and will catch up." />
          )}
          {!relay && <RelayForm relay={relay} onDone={act.enterRelay} />}
          <section aria-label="Seats">
            {seats.length > 0 ? seats : <p class="muted">Nobody is seated yet.</p>}
          </section>
          {asking && <Confirm {...asking} onDone={() => ask(undefined)} />}
          <div class="row row--even">
            <a
              class="button"
              target="_blank"
              href={siteUrl(`${game.id}/table/#watch=${id}`)}
              rel="noopener"
            >
              Players’ view, for a television
            </a>
            <Button onClick={asker("Make a new one", renewing, () => act.invite(relay))}>
              New invitation
            </Button>
            <Button look="danger" onClick={asker("Close it", closing, act.close)}>
              Close the table
            </Button>
          </div>
          {relay && (
            <details>
              <summary>Use another relay</summary>
              <RelayForm relay={relay === OWN_RELAY ? "" : relay} onDone={act.enterRelay} />
            </details>
          )}
        </div>
      </div>
    </section>
  );
}
