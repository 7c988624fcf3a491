import { checkDraft } from "@common/store/character/character";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { moveCost } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/advancement";
import { movesKnown } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/moves";
import { fillIn } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/record";
import {
  unfinishedSteps,
  warnings,
} from "../../../../generators/rulebook/games/eldritch_world/browser/rules/sheet/checks";
import {
  claim,
  raiseSkill,
} from "../../../../generators/rulebook/games/eldritch_world/browser/rules/sheet/commands/growth";
import {
  chooseGear,
  chooseProfession,
  placeSkill,
  surprise,
} from "../../../../generators/rulebook/games/eldritch_world/browser/rules/sheet/creation";
import {
  changeWeapon,
  dropWeapon,
  loseGear,
  pickUp,
} from "../../../../generators/rulebook/games/eldritch_world/browser/rules/sheet/gear";
import {
  endSpan,
  moveTrack,
} from "../../../../generators/rulebook/games/eldritch_world/browser/rules/sheet/play";
import { blank, format, game } from "./seat";

const detective = {
  ...blank,
  profession: "detective",
  drive: "bad-luck",
  skills: { strength: 0, agility: -1, wits: 2, will: 1 },
  moves: ["interrogate"],
};
const SEEDED = { seed: 1, numRuns: 300 };
const weapons = (who) => fillIn(game, who).weapons.map((w) => `${w.name} ${w.ammo}+${w.spares}`);

describe("Surprise me", () => {
  const printed = {
    ...game,
    generators: {},
    professions: { detective: game.professions.detective },
  };
  const draws = fc.infiniteStream(fc.noBias(fc.nat(2 ** 31 - 1)));

  test.each([
    ["with house content", game],
    ["without it", printed],
  ])("is always whole and legal, %s", (_, book) => {
    const firstMoves = new Set();
    const legal = (stream) => {
      const who = surprise(book, blank, () => stream.next().value);
      const own = book.professions[who.profession];
      expect([...unfinishedSteps(book, who), ...warnings(book, who)]).toEqual([]);
      expect(checkDraft(who, format)).toEqual(who);
      expect(Object.values(who.skills).sort()).toEqual([-1, 0, 1, 2]);
      expect(who.moves.map((slug) => book.moves[slug].type)).toEqual(["basic"]);
      expect(own.drives).toContain(who.drive);
      firstMoves.add(who.moves[0]);
    };
    fc.assert(fc.property(draws, legal), SEEDED);
    const offered = Object.values(book.professions).flatMap(({ moves }) => moves);
    expect(firstMoves).toEqual(
      new Set(offered.filter((slug) => book.moves[slug].type === "basic")),
    );
  });
});

describe("the builder", () => {
  test("never places a value twice", () => {
    const tap = fc.tuple(
      fc.constantFrom(...Object.keys(blank.skills)),
      fc.integer({ min: -1, max: 2 }),
    );
    const distinct = (taps) => {
      let skills = blank.skills;
      for (const [skill, value] of taps) {
        skills = placeSkill(game.rules, skills, skill, value);
        const placed = Object.values(skills).filter((each) => each !== null);
        expect([skills[skill], new Set(placed).size]).toEqual([value, placed.length]);
      }
    };
    fc.assert(fc.property(fc.array(tap), distinct), SEEDED);
  });

  test("a new Profession keeps only what it also offers", () => {
    const medic = changeWeapon(game, { ...detective, moves: ["first-aid"] }, 0, { ammo: 1 });
    const doctor = chooseProfession(game, medic, "doctor");
    expect([doctor.moves, weapons(doctor)]).toEqual([["first-aid"], ["Scalpel 0+0"]]);
    expect(chooseProfession(game, detective, "doctor").moves).toEqual([]);
  });

  test("a kit adds to supplies that are already counted", () => {
    expect(chooseGear(game, { ...detective, supplies: 1 }, "First aid kit").supplies).toBe(3);
  });

  test.each([
    [{ drive: "avarice" }, "Avarice is not one of the Detective's Drives."],
    [{ moves: ["cram"] }, "Cram is not one of the Detective's Moves."],
    [{ moves: ["improved-first-aid"] }, "Improved First Aid needs First Aid."],
    [{ skills: { strength: 3, agility: 3, wits: 0, will: 0 } }, "Only 1 Skill may reach 3."],
    [{ skills: { strength: 4, agility: 1, wits: 0, will: 0 } }, "No Skill may be above 3."],
    [{ skills: { strength: 0, agility: 0, wits: 0, will: 0 } }, "Yours are lower."],
    [{ gear_choice: "A yacht" }, "A yacht is not on the Detective's list of gear."],
    [{ bonds: ["I owe ___."] }, "blank"],
  ])("explains %j", (change, reason) => {
    expect(warnings(game, detective)).toEqual([]);
    expect(warnings(game, { ...detective, ...change })[0].text).toContain(reason);
  });
});

describe("in play", () => {
  test("two of a kind keep their own Ammo, and spares go with their weapon", () => {
    const two = pickUp(game, { ...detective, gear_choice: "6 spare rounds" }, "revolver");
    const fired = changeWeapon(game, two, 1, { ammo: 2 });
    expect(weapons(fired)).toEqual(["Revolver 6+6", "Revolver 2+0"]);
    expect(weapons(dropWeapon(game, fired, 0))).toEqual(["Revolver 2+0"]);
    expect(weapons(dropWeapon(game, fired, 1))).toEqual(["Revolver 6+6"]);
  });

  test("a lost kit takes its uses with it", () => {
    const kit = game.professions.detective.gear_choices.at(-1);
    const who = { ...detective, gear_choice: kit.name };
    expect(fillIn(game, loseGear(who, kit)).supplies).toBe(0);
    expect(fillIn(game, loseGear({ ...who, supplies: 3 }, kit)).supplies).toBe(1);
  });

  test("infection ends at full Health, and the dead stay dead", () => {
    const ill = { ...detective, health: 17, infected: true, healing_due: 2 };
    expect(moveTrack(game, ill, "health", 1).infected).toBe(true);
    expect(endSpan(game, ill, "conflict").health).toBe(17);
    expect(endSpan(game, ill, "scene")).toMatchObject({ health: null, infected: false });
    expect(endSpan(game, moveTrack(game, ill, "health", -30), "scene").health).toBe(0);
  });

  test("an award pays once however often it is claimed, and spent Experience stays spent", () => {
    const once = claim(game, detective, "drive", 1);
    expect(claim(game, once, "drive", 1).experience).toBe(1);
    expect(claim(game, once, "drive", 0).experience).toBe(0);
    expect(() => claim(game, { ...once, experience: 0 }, "drive", 0)).toThrow("you have 0");
    expect(claim(game, endSpan(game, once, "act"), "drive", 1).experience).toBe(2);
  });

  test("a Skill from -1 to 3 costs 21, and Health rises with its maximum", () => {
    const raised = raiseSkill(game, { ...detective, health: 10, experience: 22 }, "agility", 3);
    expect([raised.experience, raised.health]).toEqual([1, 14]);
  });
});

test("a Move that a Profession gives is known, is not sold, and leaves the first pick free", () => {
  const detective = { ...game.professions.detective, gives: ["first-aid"] };
  const giving = { ...game, professions: { detective } };
  const who = surprise(giving, blank);
  expect(movesKnown(giving, who)).toEqual(["first-aid", who.moves[0]]);
  expect([unfinishedSteps(giving, who), warnings(giving, who)]).toEqual([[], []]);
  expect(() => moveCost(giving, "detective", [], "first-aid")).toThrow("only once");
  expect(moveCost(giving, "detective", [], "improved-first-aid")).toBeGreaterThan(0);
});
