import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { sameBuild } from "../../live/build";
import { EXHIBITS_HOLE } from "../../live/parcels";
import type { Room } from "../../live/room";
import { OTHER_BUILD } from "../../live/standing";
import { commonView, type View } from "../../live/view";
import { isMapping } from "../../rules/json";
import { missingPacks } from "../../store/character/catalogue";
import type { GameData } from "../../store/character/schema";
import type { TableKit } from "./kit";
import { useBuild } from "./use-build";

export interface Viewing {
  view?: View;
  /** Each says what to do: about another build, and about packs that this device lacks. */
  skew?: string;
  lacking?: string;
}

/** Checks a view that has arrived. */
export function useView(
  sent: unknown,
  room: Room | undefined,
  kit: TableKit,
  game: GameData,
): Viewing {
  const props = room?.get(EXHIBITS_HOLE);
  const build = useBuild(game.id, sent !== undefined, true);
  return useMemo(() => {
    if (sent === undefined) return {};
    const schema = v.object({ ...commonView.entries, board: kit.schema });
    const { success, output: view } = v.safeParse(schema, sent);
    if (!success) return { skew: OTHER_BUILD };
    const packs = missingPacks(game, view.packs).join(", ");
    return {
      view: isMapping(props) ? { ...view, props } : view,
      skew: build && !sameBuild(build, view.build) ? OTHER_BUILD : undefined,
      lacking:
        packs &&
        `The GM has packs that this device lacks: ${packs}. Ask for their files, and install them in the Library.`,
    };
  }, [sent, props, game, build]);
}
