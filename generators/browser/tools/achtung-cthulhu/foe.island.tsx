import { writtenOut } from "../../rules/achtung-cthulhu/agent";
import type { AchtungCthulhu } from "../../types/achtung-cthulhu";
import { AttackRoller } from "./rollers/AttackRoller";
import { CounterspellRoller } from "./rollers/CounterspellRoller";
import { foeActor } from "./rollers/foes";
import { type Offer, Rollers } from "./rollers/Rollers";
import { SpellRoller } from "./rollers/SpellRoller";
import { TestRoller } from "./rollers/TestRoller";

/** A foe's weapons, spells and tests, with its own ratings. */
export default function FoeCard({ game, slug }: { game: AchtungCthulhu; slug: string }) {
  const foe = game.foes[slug];
  if (!foe) return null;
  const common = { game, actor: foeActor(game, foe) };
  const offers: Offer[] = [
    ...writtenOut(foe.weapons, game.weapons).map(
      (weapon): Offer => [
        weapon.name,
        (log) => <AttackRoller {...common} log={log} weapon={weapon} />,
      ],
    ),
    ...writtenOut(foe.spells, game.spells).map(
      (spell): Offer => [spell.name, (log) => <SpellRoller {...common} log={log} spell={spell} />],
    ),
    ["Test", (log) => <TestRoller {...common} log={log} />],
  ];
  if (foe.caster)
    offers.push(["Counterspell", (log) => <CounterspellRoller {...common} log={log} />]);
  return <Rollers offers={offers} />;
}
