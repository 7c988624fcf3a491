import { Button } from "@common/ui/Button";
import { askForStep } from "@common/ui/Steps";
import { boundSpells, derive, writtenOut } from "../../rules/agent";
import { OWN_WEAPON } from "../../rules/forms";
import {
  attackWith,
  COUNTERSPELL,
  castingOf,
  pairing,
  stressOf,
  testOf,
} from "../../rules/roll/subjects";
import { weaponFigures } from "../../rules/sheet/text";
import { Mantle } from "./Mantle";
import { Counter, type Offer, type OfferProps, Tiles } from "./parts";

export function Attacks(props: OfferProps) {
  const { game, character: who, open, show } = props;
  const changeKit = () => {
    askForStep("Kit");
    show("build");
  };
  const carried = writtenOut(who.weapons, game.weapons);
  const weapons = carried.map((weapon) => ({
    name: weapon.name,
    figures: weaponFigures(game, weapon),
    subject: attackWith(weapon),
  }));
  const borrowed = {
    name: "Another weapon",
    figures: "Picked up or improvised",
    subject: attackWith(Object.values(game.weapons)[0] ?? OWN_WEAPON, true),
  };
  const defences = Object.values(game.attacks).flatMap(
    ({ name: kind, defence: test }): Offer | [] => {
      if (!test) return [];
      const name = `Resist a ${kind.toLowerCase()}`;
      const { difficulty } = game.rules.combat;
      return {
        name,
        figures: pairing(game, test),
        about: "An opposed test: the GM compares your roll with the attacker's.",
        subject: testOf(game, { name, test, difficulty, purpose: "defence" }),
      };
    },
  );
  const ripostes = carried
    .filter(({ type }) => type === "melee")
    .map((weapon) => ({
      name: "Strike back",
      figures: `${weapon.name}, after a won defence`,
      about: "Inflict your weapon's stress with no test, or else move within Close range.",
      subject: stressOf(game, weapon, `Strike back: ${weapon.name}`),
    }));
  return (
    <>
      <Tiles open={open} offers={[...weapons, borrowed, ...defences, ...ripostes]} />
      <div class="play-pair">
        <Counter {...props} count="ammo" />
        <Button onClick={changeKit}>Change your kit</Button>
      </div>
    </>
  );
}

export function Magic(props: OfferProps) {
  const { game, character: who, open } = props;
  const bound = boundSpells(game, who);
  const spells = writtenOut(who.spells, game.spells).map((spell) => ({
    name: spell.name,
    figures: bound.includes(spell)
      ? `Difficulty ${spell.difficulty}, cost ${spell.cost} CD`
      : "Not bound",
    subject: castingOf(spell),
  }));
  const counter = {
    name: "Counterspell",
    figures: `Power ${derive(game, who).power} CD`,
    about: "Once a round, against a caster whom you can see.",
    subject: COUNTERSPELL,
  };
  return (
    <>
      <Tiles open={open} offers={[...spells, counter]} />
      <Mantle {...props} />
    </>
  );
}
