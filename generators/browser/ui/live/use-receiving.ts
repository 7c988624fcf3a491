// Keeps what a table sends of its GM's library, as a pack in this device's own.
import { useEffect, useState } from "preact/hooks";
import { ITEM_HOLES } from "../../live/parcels";
import type { Room } from "../../live/room";
import type { View } from "../../live/view";
import { nameOf } from "../../rules/campaign/state";
import { messageOf } from "../../rules/json";
import { libraryStamp } from "../../store/library/signal";
import { commit, notify, storage } from "../../store/storage";

/** Says why, if it was not kept. */
export function useReceiving(room: Room | undefined, view: View | undefined, game: string) {
  const [fault, setFault] = useState<string>();
  const parcels = ITEM_HOLES.map((name) => room?.get(name));
  useEffect(() => {
    if (!view || !parcels.every(Array.isArray)) return;
    const { id, rules } = view;
    const empty = parcels.flat().length + Object.keys(rules).length === 0;
    if (empty && libraryStamp(game) === undefined) return;
    let wanted = true;
    import("../../store/library/at-table")
      .then(({ receiver }) => receiver(game))
      .then((receive) => {
        if (!wanted) return;
        const arrival = { id, name: nameOf(view, "campaign"), parcels, rules };
        for (const edit of receive(storage.records, arrival)) commit(edit);
        notify();
        setFault(undefined);
      })
      .catch((error) => setFault(`The GM’s own items were not kept here. ${messageOf(error)}`));
    return () => {
      wanted = false;
    };
  }, [...parcels, view?.id, JSON.stringify(view?.rules)]);
  return fault;
}
