import { readFileSync } from "node:fs";
import { blankCharacter, checkDraft } from "@common/store/character/character";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { boundSpells } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/agent";
import { surprise } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/builder/creation";
import { trigger } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/effects";
import {
  departures,
  unfinishedSteps,
  warnings,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/checks";
import {
  dyingRoll,
  injure,
  setFatigue,
  suffer,
  tire,
  treat,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/harm";
import {
  setBound,
  strays,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/mantle";
import {
  buy,
  mayBuy,
  newMission,
  newRound,
  newScene,
  spendUse,
  usesLeft,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/play";
import { plainText } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/text";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const game = json("build/api/v1/achtung-cthulhu.json");
const { rules, spends } = game;
const format = { game, schema: json("build/schema/achtung-cthulhu-character.json") };
const blank = blankCharacter(format);
const agent = { ...blank, attributes: { brawn: 10 }, skills: { resilience: 2 } };
const blow = (stress, effects = {}, rolled = 0) => ({
  type: "physical",
  stress,
  triggered: trigger(rules, effects, rolled),
});
const faults = (book, who) => [
  ...unfinishedSteps(book, who),
  ...departures(book, who),
  ...warnings(book, who),
];

describe("creation", () => {
  const bare = {
    ...game,
    builds: {},
    weapons: {},
    talents: {},
    spells: {},
    armour: {},
    tables: {},
  };
  test.each([
    ["with", game],
    ["without", bare],
  ])("Surprise me is whole and legal %s house content", (_, book) => {
    const draws = fc.infiniteStream(fc.noBias(fc.nat(2 ** 31)));
    const random = vi.spyOn(crypto, "getRandomValues");
    onTestFinished(() => random.mockRestore());
    const legal = fc.property(draws, (stream) => {
      random.mockImplementation(() => [stream.next().value]);
      const who = surprise(book, blank);
      expect(faults(book, who)).toEqual([]);
      expect(checkDraft(who, format)).toEqual(who);
    });
    fc.assert(legal, { seed: 1940, numRuns: 300 });
  });

  test("Surprise me says so when its ratings come from no build", () => {
    expect(surprise(bare, blank).notes).toMatch(/our own invention/);
    expect(surprise(game, blank).notes).toBe("");
  });

  test("every ready agent follows the quick build", () => {
    const found = Object.values(game.characters).map(({ character }) => faults(game, character));
    expect(found).toEqual([[], [], [], [], [], []]);
  });

  test("a caster with two weapons, an unrated focus and a full mantle is told of each", () => {
    const hester = game.characters["hester-oakshott"].character;
    const bent = {
      ...hester,
      weapons: ["cosh", "fire-axe"],
      skills: { ...hester.skills, observation: 0, tactics: 2 },
      mantle: hester.spells,
    };
    expect(faults(game, bent).map(({ text }) => text)).toEqual([
      "Quick build gives a caster 1 weapon, and you have 2.",
      "Sensing the Uncanny needs a rating in Observation.",
      "With Power 2, your mantle holds 2 spells, but 3 are bound.",
    ]);
  });

  test("a mantle tells apart spells of any name, and keeps one from a missing pack", () => {
    const spells = ["Зов", "Эхо", "Fire/Ice"].map((name) => ({ name }));
    const caster = { ...agent, spells: [...spells, "moon-ladder"], mantle: ["Moon Ladder"] };
    const bound = [spells[0], spells[2]].reduce(
      (who, spell) => setBound(game, who, spell, true),
      caster,
    );
    expect(boundSpells(game, bound)).toEqual([spells[0], spells[2]]);
    expect(strays(game, bound)).toEqual([]);
  });

  test("plain text keeps what a missing pack would have explained", () => {
    expect(plainText(game, { ...agent, weapons: ["harpoon", "cosh"] })).toContain(
      "Weapons: harpoon; Cosh (3 CD, Melee attack, Stun)",
    );
  });
});

describe("harm", () => {
  const dying = injure(game, agent, "physical", 3);
  const defeated = injure(game, injure(game, agent, "mental", 2), "physical");

  test("a track at 8 of 12 that takes 6 is full, with two injuries, or three if Intense", () => {
    const hurt = (hit) => suffer(game, { ...agent, stress: 8 }, hit);
    expect(hurt(blow(6))).toMatchObject({
      stress: 12,
      condition: "active",
      injuries: { length: 2 },
    });
    expect(hurt(blow(6, { intense: 1 }, 1)).condition).toBe("dying");
  });

  test("only two effects on one roll kill", () => {
    const twice = dyingRoll(game, dyingRoll(game, dying, [6]), [5, 1]);
    expect(twice).toMatchObject({ condition: "dying", dying_turns: 2 });
    expect(dyingRoll(game, twice, [5, 6, 1]).condition).toBe("dead");
  });

  test("treatment raises the defeated but not the dying, until the next injury", () => {
    expect(treat(dying, 0).condition).toBe("dying");
    const up = treat(defeated, 0);
    expect(suffer(game, up, blow(1)).condition).toBe("active");
    expect(suffer(game, up, blow(5)).condition).toBe("defeated");
  });

  test("Fatigue clamps stress, then fells and empties the mantle, and only then kills", () => {
    const spent = tire(game, { ...agent, stress: 9, mantle: ["Salt Circle"] }, 12);
    expect(spent).toMatchObject({ stress: 0, injuries: [], condition: "active" });
    const out = tire(game, spent, 5);
    expect(out).toMatchObject({ condition: "unconscious", mantle: [] });
    expect(tire(game, out, 1).condition).toBe("dead");
    expect(tire(game, buy(game, out, spends["avoid-defeat"]), 1).condition).toBe("unconscious");
    expect(setFatigue(game, out, 13).condition).toBe("unconscious");
    expect(setFatigue(game, out, 12).condition).toBe("active");
  });

  test("Persistent does not stack", () => {
    const burning = suffer(game, agent, blow(0, { persistent: 3 }, 2));
    expect(suffer(game, burning, blow(0, { persistent: 2 }, 1)).ongoing).toEqual(burning.ongoing);
  });

  test("a new scene clears stress only for those who are up, and have rested", () => {
    const stressAfter = (who, rested) => newScene(game, { ...who, stress: 7 }, rested).stress;
    expect([stressAfter(agent), stressAfter(agent, false), stressAfter(defeated)]).toEqual([
      0, 7, 7,
    ]);
  });

  test("a new mission heals treated injuries, and nothing else", () => {
    const next = newMission(game, {
      ...treat(dying, 0),
      fatigue: 2,
      fortune: 5,
      ammo: 0,
      stress: 4,
    });
    expect(next).toMatchObject({
      injuries: { length: 2 },
      condition: "active",
      fatigue: 2,
      fortune: null,
      ammo: null,
      stress: 0,
    });
  });
});

describe("limits", () => {
  test("Fortune goes once a round, and buys an action once a scene", () => {
    const [action, reroll] = [spends["additional-major-action"], spends.reroll];
    const acted = buy(game, newRound(game, agent), action);
    const offered = (who) => [mayBuy(game, who, action), mayBuy(game, who, reroll)];
    expect([acted, newRound(game, acted), newScene(game, acted)].map(offered)).toEqual([
      [false, false],
      [false, true],
      [true, true],
    ]);
  });

  test("each talent comes back in its own time, whatever it is called", () => {
    const talents = [
      ["Зов", "round"],
      ["Эхо", "scene"],
      ["Luck", "mission"],
    ].map(([name, per]) => ({ name, per, uses: 1 }));
    const used = talents.reduce(spendUse, { ...agent, talents });
    const left = (who) => talents.map((talent) => usesLeft(who, talent)).join("");
    expect(
      [used, newRound(game, used), newScene(game, used), newMission(game, used)].map(left),
    ).toEqual(["000", "100", "110", "111"]);
  });
});
