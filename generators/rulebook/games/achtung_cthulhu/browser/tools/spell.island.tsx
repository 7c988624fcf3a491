import { castingOf } from "../rules/roll/subjects";
import type { AchtungCthulhu } from "../types";
import { LooseRollers } from "./rollers/LooseRollers";

export default function SpellCard({ game, slug }: { game: AchtungCthulhu; slug: string }) {
  const spell = game.spells[slug];
  return (
    spell && <LooseRollers game={game} place={`spell/${slug}`} subjects={[castingOf(spell)]} />
  );
}
