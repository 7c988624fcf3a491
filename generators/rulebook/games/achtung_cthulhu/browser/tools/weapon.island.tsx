import { attackWith, stressOf } from "../rules/roll/subjects";
import type { AchtungCthulhu } from "../types";
import { LooseRollers } from "./rollers/LooseRollers";

export default function WeaponCard({ game, slug }: { game: AchtungCthulhu; slug: string }) {
  const weapon = game.weapons[slug];
  if (!weapon) return null;
  const subjects = [attackWith(weapon), stressOf(game, weapon, "Stress only")];
  return <LooseRollers game={game} place={`weapon/${slug}`} subjects={subjects} />;
}
