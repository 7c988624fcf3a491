import { changed, type Handler, withId } from "@common/rules/commands";
import { capitalised } from "@common/rules/words";
import type { EldritchWorld } from "../../types";
import { fillIn } from "../record";
import { setTrack, type TrackName } from "../sheet/play";
import type { Desk } from "./state";

type Change = { entryId: string; track: TrackName; by: number };

/** Keeps the desk's copy of a track in step with the Actor's sheet. It also mends a slip, even at 0. */
export const track: Handler<EldritchWorld, Desk, Change> = (desk, args, { game }) => {
  const { entryId, track, by } = args;
  const who = withId(desk.roster, entryId)?.character;
  if (!who) return undefined;
  const character = setTrack(game, who, track, fillIn(game, who)[track] + by);
  return {
    state: { ...desk, roster: changed(desk.roster, entryId, { character }) },
    label: `${who.name}: ${capitalised(track)} ${fillIn(game, character)[track]}`,
    line: false,
  };
};
