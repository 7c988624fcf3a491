import { expect, test } from "vitest";
import {
  readRoll,
  strikeDice,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/reading";
import { waitingRoll } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/record";
import { COUNTERSPELL } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/subjects";
import { trackOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/harm";
import {
  ammoOf,
  fortuneOf,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/play";
import { holdsInAnyPlay } from "../../../typescript/play-properties";
import { attack, game, kind, sheetOf, spell, starting, trial } from "./seat";

// With no Courage and a long track, all the stress that she takes is what her spells cost.
const start = sheetOf({ overrides: { courage: 0, max_stress: 99 } }).state;

function command({ play }, pick) {
  const one = (list) => list[pick(list.length)];
  const dice = (count, sides) => Array.from({ length: count }, () => pick(sides) + 1);
  const waiting = waitingRoll(play.rolls, "");
  const anyTime = [
    { type: "new-round", clock: play.clock },
    { type: "spend-fortune", spend: "make-it-happen" },
    starting(attack("service-revolver"), dice(2, 12), { salvo: one(["", "vicious"]) }),
    starting(spell("salt-circle"), dice(2, 20)),
    starting(trial(), dice(1, 20), { plan: { critical: true } }),
    starting(COUNTERSPELL, dice(2, 6)),
  ];
  if (!waiting || pick(5) === 0) return one(anyTime);
  const [roll, reading] = [waiting.id, readRoll(game, waiting)];
  const pool = reading.due ?? "stress";
  const rerolls = waiting.dice.active?.rerolls;
  return one([
    ...Array(3).fill(
      reading.due
        ? { type: "roll-stress", roll, pool, faces: dice(strikeDice(reading[pool]), 2) }
        : { type: "apply-roll", roll },
    ),
    { type: "drop-roll", roll },
    { type: "reroll", roll, pool: "active", rerolls, places: [1], faces: dice(1, 20) },
    { type: "correct-roll", roll, changes: one([{ salvo: "" }, { prone: true }]) },
  ]);
}

// The prices as the rules give them, worked out here from the commands alone.
function check({ character: who, play }, commands) {
  const of = (...types) => commands.filter(({ type }) => types.includes(type));
  const lucky = ({ type, order }) =>
    type === "reroll" || type === "spend-fortune" || order?.plan.critical;
  expect(3 - fortuneOf(game, who)).toBe(commands.filter(lucky).length);
  expect(3 - ammoOf(game, who)).toBe(of("start-roll").filter(({ order }) => order.salvo).length);
  const round = commands.slice(commands.findLastIndex(({ type }) => type === "new-round") + 1);
  for (const once of [lucky, ({ order }) => order?.subject.kind === "counterspell"])
    expect(round.filter(once).length).toBeLessThanOrEqual(1);

  const closed = of("apply-roll", "drop-roll").map(({ roll }) => roll);
  const open = of("start-roll").filter(({ sent }) => !closed.includes(sent));
  expect(
    open.map(({ sent }) => sent),
    "no roll is lost",
  ).toEqual(play.rolls.filter(({ status }) => status === "waiting").map(({ id }) => id));
  const costs = of("roll-stress").filter(
    (each) => each.pool === "cost" && closed.includes(each.roll),
  );
  const cast = of("start-roll").filter(
    (each) => each.order.subject.kind === "spell" && closed.includes(each.sent),
  );
  expect(costs).toHaveLength(cast.length);
  expect(trackOf(game, who).track).toBe(
    costs.flatMap(({ faces }) => faces).reduce((a, b) => a + b, 0),
  );
}

test("in any play, each cost is paid once and within its limit, and Undo is exact", () =>
  holdsInAnyPlay({ kind, start, command, check, runs: 5 }));
