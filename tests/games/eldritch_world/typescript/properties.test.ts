import fc from "fast-check";
import { expect, test } from "vitest";
import { fillIn } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/record";
import { holdsInAnyPlay } from "../../../typescript/play-properties";
import { game, kind, making, seat } from "./seat";

const MOVES = ["first-aid", "crack-shot", "its-just-a-scratch", "heal-thyself"];
const ROLLED = ["shoot", "shoot", "first-aid", "fight", "keep-it-together"];
const weapons = [{ weapon: "revolver", ammo: 3, spares: 2, damage: null }];
const start = seat({ packs: ["house"], moves: MOVES, weapons, supplies: 3, health: 15 }).sheet();
const INSTEAD = [null, null, ...Object.values(game.keeper_moves).map(({ id }) => id)];

function command(sheet, pick) {
  const one = (list) => list[pick(list.length || 1)];
  const faces = [pick(6) + 1, pick(4) + 1];
  const { rolls } = sheet.play;
  const waiting = rolls.filter(({ status }) => status === "waiting");
  const roll = one(pick(5) ? waiting : rolls)?.id;
  if (!roll || pick(5) === 0) return making(sheet, one(ROLLED), faces, { penalty: pick(2) });
  const escalated = { take: pick(30), lose_sanity: pick(30) };
  const choices = {
    picks: [pick(2)],
    instead: one(INSTEAD),
    ignoring: one([null, MOVES[2]]),
    escalated,
  };
  return one([
    ...Array(3).fill({ type: "apply-roll", roll }),
    ...Array(3).fill({ type: "choose-result", roll, choices }),
    { type: "drop-roll", roll },
    { type: "re-roll", roll, by: "crack-shot", faces, real: true },
    { type: "correct-roll", roll, faces, setup: { weapon: null, circumstance: pick(3) } },
    { type: "give-figure", roll, figure: one(["threat", "terror"]), to: pick(9) },
    { type: "move-track", track: one(["health", "sanity"]), by: pick(21) - 8 },
    { type: "reload", weapon: "revolver-1" },
    making(sheet, "heal-thyself", []),
  ]);
}

/** Nothing if it is refused, as it may be only for these reasons. */
function run(sheet, made) {
  try {
    return kind.reducer.commands[made.type](sheet, made, { game, id: made.sent })?.state;
  } catch (error) {
    expect(error.message).toMatch(/ first|not yet applied|too little|too few|no uses|no Moves/);
  }
}

const total = (list, figure) => list.reduce((sum, each) => sum + figure(each), 0);

function check({ character: who, play: { rolls } }, commands) {
  const record = fillIn(game, who);
  for (const track of ["health", "sanity"]) {
    expect(who[track] ?? 0).toBeGreaterThanOrEqual(0);
    expect(who[track] ?? 0).toBeLessThan(record[`max_${track}`]);
  }
  const made = commands.filter(({ type }) => type === "make-move");
  expect(rolls.map(({ id }) => id).sort(), "no roll is lost").toEqual(
    made.map(({ sent }) => sent).sort(),
  );

  // The prices as the rules give them, worked out here from what each roll came to.
  const picked = ({ report }, words) =>
    Number(Boolean(report?.keeper.picks.join().includes(words)));
  const of = (move) => rolls.filter((each) => each.move === move);
  const shots = total(of("shoot"), (each) => 1 + picked(each, "more Ammo"));
  const taken = of("shoot").filter(({ report }) => report?.keeper.instead?.endsWith("resources"));
  const [{ ammo, spares }] = record.weapons;
  // The Keeper takes a round only if there is one.
  expect(5 - ammo - spares).toBe(shots + total(taken, ({ paid }) => paid.ammo - 1));
  expect(Math.min(ammo, spares, record.supplies)).toBeGreaterThanOrEqual(0);
  const dressings = total(of("first-aid"), (each) => 1 + picked(each, "more use"));
  expect(3 - record.supplies).toBe(dressings + of("heal-thyself").length);
  const uses = [
    rolls.filter(({ rerolled }) => rerolled).length,
    rolls.filter(({ report }) => report?.own.includes("ignore the damage")).length,
    of("heal-thyself").length,
  ];
  expect(MOVES.slice(1).map((slug) => who.used[slug] ?? 0)).toEqual(uses);
  expect(Math.max(...uses)).toBeLessThanOrEqual(1);
}

test("in any play, tracks stay in bounds, and each cost is paid exactly once", () => {
  const played = (picks) => {
    const pick = (below) => picks.next().value % below;
    const commands = [];
    let sheet = start;
    for (let step = 0; step < 60 && sheet.play.rolls.length < 10; step++) {
      const made = { ...command(sheet, pick), sent: `c${step}` };
      const after = run(sheet, made);
      if (!after) continue;
      const closed = sheet.play.rolls.filter(({ status }) => status !== "waiting");
      expect(after.play.rolls, "a closed roll never changes").toEqual(
        expect.arrayContaining(closed),
      );
      commands.push(made);
      sheet = after;
    }
    check(sheet, commands);
  };
  fc.assert(fc.property(fc.infiniteStream(fc.noBias(fc.nat())), played), { seed: 1, numRuns: 120 });
});

test("in two tabs, with reloads, the same holds and Undo is exact", () =>
  holdsInAnyPlay({ kind, start, command, check, runs: 2 }));
