import { expect, test } from "vitest";
import { kind as campaigns } from "../keeper";
import { making, kind as sheets } from "../seat";
import { seated } from "./group";

test("time reaches every seat, and an Act waits for its Experience", () => {
  const { keeper, ida, sal } = seated();
  ida.act("move-track", { track: "health", by: -9 });
  ida.act("count", { what: "healing_due", by: 2 });
  keeper("end-scene", { scene: 1 });
  expect(ida.who().health).toBe(15);
  keeper("end-act", { act: 1 });
  ida.act("end-span", { span: "act", chapter: 1, act: 1 });
  expect([ida.inbox().ended, sal.inbox().ended]).toEqual([null, "act"]);
});

test("a late hit does not wound the next enemy, and the player is told", () => {
  const { keeper, face, ida, settle, view } = seated();
  face("ghoul");
  ida.cut();
  ida.roll("shoot", [6, 6]);
  ida.act("apply-roll");
  keeper("end-conflict");
  face("shoggoth");
  settle();
  expect(view().board.enemy.wounds).toBe(0);
  expect(ida.played.post.news[0].text).toContain("counted no wounds");
});

test("each side hears only the other's own commands, with figures in bounds", () => {
  const heard = ({ reducer }) => {
    const refusal = (type) => {
      try {
        return reducer.hear({ type, ...ARGUMENTS }) && type;
      } catch {
        return [];
      }
    };
    return Object.keys(reducer.commands).flatMap(refusal);
  };
  const aid = { why: "", heal: 1, heal_later: 0, restore_sanity: 0, hurt: 0, helps: 0 };
  const ARGUMENTS = {
    ...{ to: "a", roll: "a", name: "", words: "", enemy: null, span: "act", ruling: {} },
    ...{ damage: 1, dread: 1, escalated: 0, take: 0, lose_sanity: 0 },
    aid: { ...aid, infect: false, cure: false },
    harm: { track: "health", base: 1, spent: 0 },
  };
  expect(heard(campaigns)).toEqual(["applied", "aid"]);
  expect(heard(sheets)).toEqual(["ruled", "penalised", "harmed", "aided", "time-passed"]);
  for (const bad of [{ damage: -1 }, { dread: 1.5 }, { words: "x".repeat(601) }])
    expect(() => campaigns.reducer.hear({ ...ARGUMENTS, type: "applied", ...bad })).toThrow();
});

test.each([1, 2])("after bad wifi, each hit and each Dread has counted once, seed %i", (seed) => {
  const made = seated({ seed });
  const { desk, seats, pick, weather, settle, face, keeper } = made;
  face("ghoul");
  keeper("dread", { why: "Gain", gain: 94 });
  let [wounds, dread] = [0, 100];
  for (let step = 0; step < 24; step++) {
    const one = seats[pick(2)];
    if (pick(3) === 0) {
      desk.send({ type: "harm", to: one.me, harm: { track: "sanity", base: 0, spent: 1 } });
      dread--;
    } else {
      const seen = { enemy: null, foe: null };
      one.send({ type: "count-weapon", weapon: "revolver-1", what: "ammo", by: 1 });
      const roll = one.send({ ...making(one.played.state, "shoot", [6, 6]), seen });
      one.send({ type: "apply-roll", roll, seen });
      if (pick(4) === 0) one.undo();
      else wounds += 5;
      one.send({ type: "drop-roll", roll });
    }
    weather();
  }
  settle();
  expect(seats[1].room.get("view").board).toMatchObject({ dread, enemy: { wounds } });
  expect(seats.flatMap((each) => each.inbox().offers)).toHaveLength(100 - dread);
});
