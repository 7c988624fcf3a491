import { OWN_SPELL, OWN_WEAPON } from "../rules/forms";
import { foeActor, foeSubjects } from "../rules/roll/foes";
import {
  attackWith,
  CHALLENGE,
  COUNTERSPELL,
  castingOf,
  labelOf,
  stressOf,
  testOf,
} from "../rules/roll/subjects";
import type { AchtungCthulhu } from "../types";
import { LooseRollers } from "./rollers/LooseRollers";

interface Props {
  game: AchtungCthulhu;
  /** The rollers that a chapter teaches. Left out, it has all, and a link like `#attack` opens one. */
  only?: string[];
  /** The item whose card it is on, such as `foe/ghoul`. */
  card?: string;
}

function onCard(game: AchtungCthulhu, card: string) {
  const [kind, slug = ""] = card.split("/");
  const [foe, weapon, spell] = [game.foes[slug], game.weapons[slug], game.spells[slug]];
  if (kind === "foe" && foe)
    return { subjects: foeSubjects(game, foe), actor: foeActor(game, foe) };
  if (kind === "weapon" && weapon)
    return { subjects: [attackWith(weapon), stressOf(game, weapon, "Stress only")] };
  return { subjects: kind === "spell" && spell ? [castingOf(spell)] : [] };
}

export default function Dice({ game, only, card }: Props) {
  if (card) return <LooseRollers game={game} place={card} {...onCard(game, card)} />;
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
