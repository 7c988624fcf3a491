// The scene's truths and zones.
import { withPublic } from "@common/rules/campaign/state";
import { type Commands, changed, type Named, withId, without } from "@common/rules/commands";
import type { AchtungCthulhu as Game } from "../../types";
import { figuresOf, inZone, withFigures } from "./figures";
import type { Desk } from "./state";

export type Ground = "truths" | "zones";
const NOUNS = { truths: "truth", zones: "zone" };

/** Those in a zone that has gone, or whose Cover has changed, enter it afresh. */
function reenter(desk: Desk, zone: string): Desk {
  const figures = figuresOf(desk).map((each) =>
    each.zone === zone ? inZone(desk, each, zone) : each,
  );
  return withFigures(desk, figures);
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
    const gone = withId<Named>(desk.public[list], id);
    const state = reenter(withPublic(desk, { [list]: without<Named>(desk.public[list], id) }), id);
    return gone && { state, label: `Remove ${gone.text || `a ${NOUNS[list]}`}` };
  },
  "set-cover": (desk, { id, cover }: { id: string; cover: number }) => {
    const zone = withId(desk.public.zones, id);
    const after = withPublic(desk, { zones: changed(desk.public.zones, id, { cover }) });
    return zone && { state: reenter(after, id), label: `${zone.text}: Cover ${cover}` };
  },
} satisfies Commands<Game, Desk>;
