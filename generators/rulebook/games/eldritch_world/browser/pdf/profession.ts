// A library Profession's record, for a player to fill in by hand.
import type { FieldEntry } from "@common/pdf/layout";
import { slugOf } from "@common/rules/words";
import { fillIn } from "../rules/record";
import type { EldritchWorld, Profession } from "../types";
import { weaponEntry } from "./entries";
import { moveText, stillToChoose } from "./written-out";

export { BLANK } from "./entries";

export function* entries(game: EldritchWorld, profession: Profession): Generator<FieldEntry> {
  for (const slug of profession.gives)
    if (game.moves[slug]) yield ["moves", moveText(game, game.moves[slug], true)];
  const { weapons, gear, supplies } = fillIn(game, { profession: slugOf(profession) });
  yield* weapons.map((weapon, index) => weaponEntry(game, index + 1, weapon));
  yield ["supplies", supplies || ""];
  for (const name of gear) yield ["gear", name];
  yield* stillToChoose(game, profession, { moves: profession.gives });
}
