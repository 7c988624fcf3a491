import { OWN_SPELL, OWN_WEAPON } from "../rules/forms";
import {
  attackWith,
  CHALLENGE,
  COUNTERSPELL,
  castingOf,
  labelOf,
  testOf,
} from "../rules/roll/subjects";
import type { AchtungCthulhu } from "../types";
import { LooseRollers } from "./rollers/LooseRollers";

/** Every roller, or `only` those that a chapter teaches. A link like `#attack` opens one. */
export default function Dice({ game, only }: { game: AchtungCthulhu; only?: string[] }) {
  const subjects = [
    testOf(game),
    testOf(game, { name: "Opposed", purpose: "opposed" }),
    attackWith(Object.values(game.weapons)[0] ?? OWN_WEAPON, true),
    CHALLENGE,
    castingOf(Object.values(game.spells)[0] ?? OWN_SPELL, true),
    COUNTERSPELL,
  ].filter((subject) => only?.includes(labelOf(subject)) ?? true);
  const place = only ? `chapter/${only.join()}` : "dice";
  return (
    <LooseRollers game={game} place={place} subjects={subjects} first={location.hash.slice(1)} />
  );
}
