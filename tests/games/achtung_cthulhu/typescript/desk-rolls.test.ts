import { expect, test } from "vitest";
import { blankFoe } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/foes";
import { targetOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/rolls";
import {
  attackWith,
  COUNTERSPELL,
  castingOf,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/subjects";
import { agent, game, skirmish } from "./desk-support";

const [ONE, TWO] = ["Garrison Sentry 1", "Garrison Sentry 2"];
const { id, source, aliases, ...rifle } = game.weapons["service-rifle"];
const STUNNING = { ...rifle, stress: 3, effects: [{ effect: "stun", rating: 1 }] };

function shoot(desk, victim, plan = {}, faces = [5, 19]) {
  const figure = desk.figure(victim);
  const target = targetOf(game, desk.state, figure);
  return desk.roll(ONE, { subject: attackWith(STUNNING), against: figure.id, target, plan }, faces);
}

function withWitch() {
  const desk = skirmish();
  const foe = { ...blankFoe(game), name: "Witch", caster: "traditional" };
  desk.send("add-foes", { kind: desk.send("keep-foe", { foe }), count: 1, zone: "" });
  return desk;
}

test.each([
  ["not known", undefined, [5, 5, 5], false],
  ["3", 3, [5, 1, 1], false],
  ["3", 3, [5, 5, 5], true],
])(
  "an agent whose Resilience is %s (%s), hit by %j: stunned is %s",
  (_, resilience, faces, stunned) => {
    const desk = skirmish();
    if (resilience)
      desk.send("enrol", { character: agent({ name: "Wanda", skills: { resilience } }) });
    const roll = shoot(desk, "Wanda");
    desk.send("roll-stress", { roll, pool: "stress", faces });
    desk.send("apply-roll", { roll });
    expect(desk.figure("Wanda").ongoing.stunned).toBe(stunned);
    expect(desk.state.public.turns).toMatchObject([{ figure: desk.figure(ONE).id }]);
  },
);

test("bought dice are paid for once as they fall, and never on credit", () => {
  const desk = skirmish();
  const roll = shoot(desk, "Tom", { bought: 2 }, [19, 19, 19, 19]);
  expect(desk.state.public.threat).toBe(1);
  for (const type of ["drop-roll", "apply-roll"]) desk.send(type, { roll });
  expect(desk.state.public.threat).toBe(1);
  expect(() => shoot(desk, "Tom", { bought: 2 }, [19, 19, 19, 19])).toThrow("costs 3 Threat");
});

test("a spell's cost waits through another foe's roll, and its caster cannot leave first", () => {
  const desk = withWitch();
  const roll = desk.roll("Witch", { subject: castingOf(game.spells["salt-circle"]) }, [19, 19]);
  desk.send("roll-stress", { roll, pool: "cost", faces: [2, 2] });
  desk.send("apply-roll", { roll: desk.roll(TWO, { subject: attackWith(rifle) }, [19, 19]) });
  for (const type of ["end-scene", "remove-figure", "end-mission"])
    expect(() => desk.send(type, { scene: 1, figure: "Witch" })).toThrow(
      "Witch has a roll waiting",
    );
  desk.send("drop-roll", { roll });
  expect(desk.figure("Witch").stress).toBe(4);
});

test("Undo takes back all that applying did, and the roll waits again", () => {
  const desk = skirmish();
  const roll = shoot(desk, "Tom", {}, [1, 19]);
  desk.send("roll-stress", { roll, pool: "stress", faces: [2, 2, 2] });
  const before = desk.state;
  const applied = desk.send("apply-roll", { roll });
  expect(desk.state.public.threat).toBe(5);
  desk.send("undo", { of: applied });
  expect(desk.state).toEqual(before);
  expect(desk.state.gm.rolls).toMatchObject([{ status: "waiting" }]);
});

test("a Counterspell is once a round, and is remembered until the caster's next turn ends", () => {
  const desk = withWitch();
  const counter = () => desk.roll("Witch", { subject: COUNTERSPELL }, [5, 1]);
  desk.send("end-turn", { figure: "Witch", round: 1, taken: 0 });
  desk.send("apply-roll", { roll: counter() });
  expect(counter).toThrow("this round's Counterspell");
  desk.send("end-round", { round: 1 });
  expect(desk.figure("Witch").countered).toBe(true);
  desk.send("end-turn", { figure: "Witch", round: 2, taken: 0 });
  expect(desk.figure("Witch").countered).toBe(false);
});
