// A library Profession's record, for a player to fill in by hand.
import type { FieldEntry } from "@common/pdf/layout";
import type { EldritchWorld, Profession } from "../types";
import { moveText, stillToChoose } from "./written-out";

export { BLANK } from "./entries";

export function* entries(game: EldritchWorld, profession: Profession): Generator<FieldEntry> {
  for (const slug of profession.gives)
    if (game.moves[slug]) yield ["moves", moveText(game, game.moves[slug], true)];
  for (const { name } of profession.gear) yield ["gear", name];
  yield* stillToChoose(game, profession, { moves: profession.gives });
}
