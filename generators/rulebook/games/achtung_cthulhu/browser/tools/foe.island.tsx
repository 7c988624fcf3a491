import { foeActor, foeSubjects } from "../rules/roll/foes";
import type { AchtungCthulhu } from "../types";
import { LooseRollers } from "./rollers/LooseRollers";

export default function FoeCard({ game, slug }: { game: AchtungCthulhu; slug: string }) {
  const foe = game.foes[slug];
  if (!foe) return null;
  return (
    <LooseRollers
      game={game}
      place={`foe/${slug}`}
      subjects={foeSubjects(game, foe)}
      actor={foeActor(game, foe)}
    />
  );
}
