// The scene's truths and zones.
import { withPublic } from "@common/rules/campaign/state";
import { type Commands, changed, type Named, withId, without } from "@common/rules/commands";
import type { AchtungCthulhu as Game } from "../../types";
import { figuresOf, inZone, withFigures } from "./figures";
import type { Desk, PublicDesk } from "./state";

export type Ground = "truths" | "zones";
const NOUNS = { truths: "truth", zones: "zone" };

/** Those in a zone that has gone, or whose Cover has changed, enter it afresh. */
function withZones(desk: Desk, zones: PublicDesk["zones"], id: string): Desk {
  const after = withPublic(desk, { zones });
  return withFigures(
    after,
    figuresOf(after).map((each) => (each.zone === id ? inZone(after, each, id) : each)),
  );
}

export const GROUND_COMMANDS = {
  "add-ground": (desk, { list, text }: { list: Ground; text: string }, { id }) => {
    const entry = list === "zones" ? { id, text, cover: 0 } : { id, text };
    const state = withPublic(desk, { [list]: [...desk.public[list], entry] });
    return { state, label: `New ${NOUNS[list]}` };
  },
  "reword-ground": (desk, { list, id, text }: { list: Ground; id: string; text: string }) => {
    const state = withPublic(desk, { [list]: changed<Named>(desk.public[list], id, { text }) });
    return { state, label: `Reword a ${NOUNS[list]}` };
  },
  "drop-ground": (desk, { list, id }: { list: Ground; id: string }) => {
    const [{ truths, zones }, gone] = [desk.public, withId<Named>(desk.public[list], id)];
    const state = withZones(
      withPublic(desk, { truths: without(truths, id) }),
      without(zones, id),
      id,
    );
    return gone && { state, label: `Remove ${gone.text || `a ${NOUNS[list]}`}` };
  },
  "set-cover": (desk, { id, cover }: { id: string; cover: number }) => {
    const zone = withId(desk.public.zones, id);
    const state = withZones(desk, changed(desk.public.zones, id, { cover }), id);
    return zone && { state, label: `${zone.text}: Cover ${cover}` };
  },
} satisfies Commands<Game, Desk>;
