import { expect, test } from "vitest";
import { figuresOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/figures";
import { newOrder } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/record";
import { testOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/subjects";
import { holdsInAnyPlay } from "../../../typescript/play-properties";
import { game, kind, skirmish } from "./desk-support";

const DICE_PRICES = [0, 1, 3, 6];
const subject = testOf(game, { test: { attribute: "agility", skill: "fighting" } });

function command(desk, pick) {
  const any = (all) => all[pick(all.length || 1)];
  const { round, scene, zones } = desk.public;
  const [figure, by] = [any(figuresOf(desk))?.id ?? "", any(figuresOf(desk, "foes"))?.id ?? ""];
  const [roll, zone, bought] = [any(desk.gm.rolls)?.id ?? "", any(zones)?.id ?? "", pick(3)];
  // Each roll has two successes against difficulty 1, and a complication.
  const faces = [1, 20, ...Array(bought).fill(15)];
  const start = { type: "start-roll", by, order: newOrder({ subject, plan: { bought } }), faces };
  const buyOff = { type: "correct-roll", roll, changes: { boughtOff: Math.min(pick(4), 1) } };
  const hit = { type: "physical", stress: pick(7), effects: 0, weapon: [] };
  return any([
    ...[start, start, start, buyOff, buyOff],
    ...["apply-roll", "apply-roll", "drop-roll"].map((type) => ({ type, roll })),
    { type: "nudge-pool", pool: "momentum", by: any([1, 1, -1]) },
    { type: "nudge-pool", pool: "threat", by: any([1, -1]) },
    { type: "gain-threat", name: "Peril", amount: 2 },
    { type: "spend", name: "Spend", amount: 1 + pick(3), payer: any(["pool", "threat", "npc"]) },
    {
      type: "add-foes",
      kind: "garrison-sentry",
      count: 2,
      zone,
      bought: !pick(2),
      hidden: !pick(3),
    },
    { type: "take-hit", figure: by, hit, morale: [] },
    { type: any(["end-turn", "reopen-turn"]), figure, round, taken: pick(2) },
    any([
      { type: "end-round", round },
      { type: "end-scene", scene },
      { type: "remove-figure", figure },
    ]),
    any([
      { type: "add-ground", list: "zones", text: "Quay" },
      { type: "drop-ground", list: "zones", id: zone },
      { type: "move-figure", figure, zone },
    ]),
  ]);
}

/** The pools by a count of its own, in which each cost is entered once. */
function ledger(commands) {
  const pools = { momentum: 5, threat: 4 };
  const boughtOff = {};
  for (const { type, ...args } of commands) {
    if (type === "nudge-pool") pools[args.pool] += args.by;
    if (type === "gain-threat") pools.threat += args.amount;
    if (type === "add-foes" && args.bought) pools.threat -= args.count;
    if (type === "start-roll") pools.threat -= DICE_PRICES[args.order.plan.bought];
    if (type === "correct-roll") boughtOff[args.roll] = args.changes.boughtOff;
    if (type === "apply-roll") pools.threat += 1;
    if (type === "apply-roll" || type === "drop-roll")
      pools.threat -= 2 * (boughtOff[args.roll] ?? 0);
    if (type !== "spend") continue;
    const paid = args.payer === "pool" ? Math.min(args.amount, pools.momentum) : 0;
    pools.momentum -= paid;
    pools.threat += args.payer === "npc" ? -args.amount : args.amount - paid;
  }
  return pools;
}

function check(desk, commands) {
  const { momentum, threat, zones } = desk.public;
  expect({ momentum, threat }).toEqual(ledger(commands));
  expect(Math.min(momentum, threat, 6 - momentum)).toBeGreaterThanOrEqual(0);
  const ids = figuresOf(desk).map(({ id }) => id);
  expect(new Set(ids).size).toBe(desk.gm.dossiers.length);
  for (const { zone } of figuresOf(desk))
    expect(["", ...zones.map(({ id }) => id)]).toContain(zone);
  for (const { sent } of commands.filter(({ type }) => type === "start-roll")) {
    const closed = commands.filter(({ type, roll }) => roll === sent && type !== "correct-roll");
    const waiting = desk.gm.rolls.filter(
      ({ id, status, by }) => id === sent && status === "waiting" && ids.includes(by),
    );
    expect(closed.length + waiting.length).toBe(1);
  }
}

test("in any play the pools keep their bounds, each cost is paid once, and Undo is exact", () => {
  const desk = skirmish();
  desk.send("nudge-pool", { pool: "momentum", by: 5 });
  return holdsInAnyPlay({ kind, start: desk.state, command, check });
});
