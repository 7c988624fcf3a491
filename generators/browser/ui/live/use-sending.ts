// Sends a campaign's public library items, and what is shown of an installed adventure.
import { useEffect, useState } from "preact/hooks";
import { EXHIBITS_HOLE, ITEM_HOLES, PARCEL_BYTES, shownProps } from "../../live/parcels";
import type { Room } from "../../live/room";
import { shownExhibits } from "../../live/view";
import { typesetOf } from "../../rules/adventure/typeset";
import type { Campaign } from "../../rules/campaign/state";
import { counted, grouped } from "../../rules/words";
import type { Shared } from "../../store/library/sharing";
import type { DeskGame } from "../campaign/kit";

const NOTHING: Shared = { parcels: ITEM_HOLES.map(() => []), unsent: 0, unpictured: false };
const ROOM = `A table carries ${grouped(ITEM_HOLES.length * PARCEL_BYTES)} bytes of your library`;
const ADVICE = "Untick a pack under Campaign, or give the players its file.";

/** Says what does not reach the seats, if anything. */
export function useSending(room: Room | undefined, game: DeskGame, campaign: Campaign): string {
  const [caution, setCaution] = useState("");
  useEffect(() => {
    if (!room) return;
    let wanted = true;
    const send = ({ parcels, unsent, unpictured }: Shared) => {
      if (!wanted || room.doc.isDestroyed) return;
      room.put(Object.fromEntries(ITEM_HOLES.map((name, at) => [name, parcels[at]])));
      const lost = [unpictured && "its pictures", unsent && counted(unsent, "item")].filter(
        Boolean,
      );
      setCaution(lost[0] ? `${ROOM}, so the seats lack ${lost.join(" and ")}. ${ADVICE}` : "");
    };
    const only = game.packs.flatMap(({ name, installed }) => (installed ? name : []));
    if (only.length === 0) send(NOTHING);
    else
      import("../../store/library/at-table")
        .then(({ toSend }) => toSend(game.id, only, campaign.roster))
        .then(send, () => setCaution("Your library could not be sent. Reload the page."));
    return () => {
      wanted = false;
    };
  }, [room, game, campaign.roster.length]);

  const [typeset, shown] = [typesetOf(game, campaign.plot?.adventure), shownExhibits(campaign)];
  useEffect(() => {
    room?.put({ [EXHIBITS_HOLE]: typeset ? shownProps(typeset, shown) : null });
  }, [room, typeset, JSON.stringify(shown)]);
  return caution;
}
