// Hits that wait for the GM to say whom they fall on: a hazard, Area, or a shot with no target.
import { withGm } from "@common/rules/campaign/state";
import { without } from "@common/rules/commands";
import type { AchtungCthulhu as Game } from "../../types";
import { trigger } from "../effects";
import type { RolledHit } from "../roll/strike";
import { ratings } from "../stress";
import { figuresOf, isOut } from "./figures";
import type { Desk, Figure, Stray } from "./state";

const MOST_WAITING = 20;

export const standing = (desk: Desk): Figure[] =>
  figuresOf(desk).filter((each) => !isOut(each) && !each.due);

/** One that has nobody left to fall on is gone. */
export function withStray(desk: Desk, stray: Stray): Desk {
  const live = stray.left > 0 && stray.among.length > 0;
  const strays = [...without(desk.gm.strays, stray.id), ...(live ? [stray] : [])];
  return withGm(desk, { strays: strays.slice(-MOST_WAITING) });
}

/** Keeps what an attack has yet to hit. `first` has taken it, and Area spreads within that zone. */
export function spread(
  game: Game,
  desk: Desk,
  { id, name, hit, by }: { id: string; name: string; hit: RolledHit | null; by?: Figure },
  first?: Figure,
): Desk {
  if (!hit) return desk;
  const { area_targets } = trigger(game.rules, ratings(hit.weapon), hit.effects);
  const among = standing(desk)
    .filter((each) =>
      first ? each.id !== first.id && each.zone === first.zone : each.side !== by?.side,
    )
    .flatMap((each) => (each.id === by?.id ? [] : each.id));
  return withStray(desk, { id, name, hit, among, left: area_targets + Number(!first) });
}
