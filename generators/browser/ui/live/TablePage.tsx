import { useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import { type Invitation, readInvitation, writeInvitation } from "../../live/invitation";
import { isSecure } from "../../live/relays";
import { asEnding, faultOf, roomOf, STANDINGS, standingOf } from "../../live/standing";
import { useConnection } from "../../live/use-table";
import { nameOf } from "../../rules/campaign/state";
import { sheetKind } from "../../store/character/saved";
import { usePlays } from "../../store/plays";
import { useTabState } from "../../store/tab-state";
import { Button } from "../Button";
import type { CharacterContext } from "../characters/kit";
import { oneTap } from "../one-tap";
import { StorageWarnings } from "../StorageWarnings";
import { AddressForm } from "./AddressForm";
import { Cautions } from "./Cautions";
import { PlayersView } from "./PlayersView";
import { Seating } from "./Seating";
import { useInvitation } from "./use-invitation";
import { useReceiving } from "./use-receiving";
import { useView } from "./use-view";

const ENDINGS = {
  closed: "The GM has closed this table.",
  replaced: "The GM has replaced this invitation. Ask for the new one.",
};
const SILENCES = {
  live: "Connecting…",
  connecting: "Connecting…",
  away: "The GM’s desk is not at this table. Ask them to open it, or for a new invitation.",
  cut: "The table cannot be reached. Check that you are on the same wifi, and that the GM’s desk is open.",
};

/** `<game>/table/`, where invitations lead. */
export function TablePage({ format, kit }: Omit<CharacterContext, "records">) {
  const records = usePlays(useMemo(() => sheetKind(format, kit), [format, kit]));
  const { invitation, trusted, trust, watching, problem } = useInvitation(format.game.id);
  const context = { kit, format, records };
  return (
    <div class="live live--page play" onClickCapture={oneTap}>
      <StorageWarnings records={records} />
      {!invitation ? (
        <Uninvited problem={problem ?? (watching ? "The table is not open." : undefined)} />
      ) : trusted ? (
        <Joined key={invitation.room} {...{ context, invitation, watching }} />
      ) : (
        <div class="notice stack" role="alert">
          <p>
            This invitation uses a relay at <strong>{new URL(invitation.relay).host}</strong>, which
            is not part of this site. It will see your device’s address, but cannot read the game.
          </p>
          <div class="row row--even">
            <Button look="primary" onClick={() => trust?.()}>
              Connect
            </Button>
            <a class="button" href="../">
              Not now
            </a>
          </div>
        </div>
      )}
    </div>
  );
}

/** A Home Screen app is never sent a link, so one can be pasted. */
function Uninvited({ problem }: { problem?: string }) {
  const open = (typed: string) => {
    location.hash = writeInvitation(readInvitation(typed, isSecure()));
  };
  return (
    <>
      <Cautions of={[problem]} />
      <p>
        To join a game, scan the GM’s code or paste its link here. To run one, tap{" "}
        <strong>Open the table</strong> on <a href="../gm/">your desk</a>.
      </p>
      <AddressForm label="Paste an invitation" button="Join" onEnter={open} />
    </>
  );
}

function Joined(props: { context: CharacterContext; invitation: Invitation; watching?: boolean }) {
  const { context, invitation, watching } = props;
  const [{ game }, kit] = [context.format, context.kit.table];
  const link = useConnection(invitation, "");
  const [room, standing] = [roomOf(link), standingOf(link)];
  const ending = asEnding(room?.get("ended"));
  const { view, skew, lacking } = useView(room?.get("view"), room, kit, game);
  const unkept = useReceiving(watching ? undefined : room, view, game.id);
  const [spectator, setSpectator] = useTabState("Watching", v.boolean(), false);
  const seats = useRef<HTMLDivElement>(null);
  const faults = <Cautions of={[faultOf(link), skew, lacking, unkept]} />;
  if (ending) return <Uninvited problem={ENDINGS[ending]} />;
  if (!view || !room)
    return (
      <>
        {faults}
        {!skew && <p role="status">{SILENCES[standing]}</p>}
        {["away", "cut"].includes(standing) && !watching && <Uninvited />}
      </>
    );
  const choose = () => {
    setSpectator(false);
    requestAnimationFrame(() => seats.current?.scrollIntoView({ block: "start" }));
  };
  return (
    <>
      <div class="play-line live__title">
        <div>
          <h2>{nameOf(view, "campaign")}</h2>
          <p class="muted" role="status" data-standing={standing}>
            {STANDINGS[standing]}
          </p>
        </div>
        {!watching && <Button onClick={choose}>Take a seat</Button>}
      </div>
      {faults}
      <PlayersView game={game} kit={kit} view={view}>
        {!watching && !spectator && (
          <div ref={seats}>
            <Seating {...{ context, invitation, room, view }} onWatch={() => setSpectator(true)} />
          </div>
        )}
      </PlayersView>
    </>
  );
}
