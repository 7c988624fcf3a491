// A marker in every private field, and a search of all that a seat can read.
import { expect, test } from "vitest";
import { blankFoe } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/foes";
import { group } from "./group";
import { attack, game, trial } from "./seat";

const [WORD, NUMBER] = ["PLANTED", 731];

const planted = (value) =>
  typeof value === "string"
    ? WORD
    : Array.isArray(value)
      ? value.map(planted)
      : value && typeof value === "object"
        ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, planted(each)]))
        : value;

test("nothing of the GM's reaches a seat, and a player's notes reach nobody", () => {
  const {
    desk,
    seats: [ada, bea],
    settle,
    figure,
    foeRolls,
  } = group();
  const read = [];
  const look = () => {
    settle();
    read.push(
      ada.room.names("").map((name) => ada.room.get(name)),
      ada.played,
      desk.played.state.roster,
    );
  };
  const gm = (type, args = {}) => {
    const id = desk.send({ type, ...args });
    expect(id, `${type}: ${desk.refusal}`).toBeDefined();
    look();
    return id;
  };
  const lines = [{ label: WORD, entries: [WORD] }];
  const story = {
    plot: {
      link: WORD,
      name: WORD,
      lines,
      foes: [WORD],
      adventure: WORD,
      exhibits: [{ id: WORD, kind: "handout", name: WORD, notes: WORD }],
    },
    clues: [true, false].map((found) => ({
      id: found ? "clue" : WORD,
      text: found ? "A glove" : WORD,
      found,
      notes: WORD,
      scene: WORD,
      leads: [WORD],
    })),
    scenes: [],
  };
  const sceneId = gm("add-scene");
  gm("edit-scene", {
    sceneId,
    values: {
      name: WORD,
      text: WORD,
      notes: WORD,
      truths: [WORD],
      zones: [{ name: WORD, cover: NUMBER }],
    },
  });
  story.scenes = planted(desk.played.state.scenes);
  const date = "2026-10-31";
  Object.assign(desk.played.state, story, {
    notes: WORD,
    evenings: [{ date, text: WORD }],
    people: [{ id: WORD, name: WORD, lines }],
    past: [{ id: WORD, date, summary: WORD, ...story }],
    foes: [{ id: WORD, foe: { ...blankFoe(game), name: WORD } }],
  });
  bea.send({ type: "set", label: "Write", values: { notes: WORD } });

  gm("add-foes", { kind: WORD, count: 1, zone: "", hidden: true });
  for (const key of ["stress", "armour", "courage", "injuries"])
    gm("set-card", { figure: figure("Sentry 1").id, key, value: NUMBER });
  // The hidden foe tests and strikes. A revealed one does so in secret.
  const against = figure("Ada").id;
  for (const [name, secret] of [
    ["Sentry 2", true],
    [WORD, true],
    [WORD, false],
  ]) {
    gm("apply-roll", {
      roll: foeRolls(
        name,
        { subject: trial({ name: WORD }), secret, plan: { bought: 1 } },
        [4, 19, 19],
      ),
    });
    const blow = foeRolls(
      name,
      { subject: attack("cosh", { name: WORD }), against, secret },
      [4, 19],
    );
    look();
    gm("correct-roll", { roll: blow, changes: { told: 0 } });
    gm("roll-stress", { roll: blow, pool: "stress", faces: [1, 1, 1] });
    gm(secret ? "apply-roll" : "drop-roll", { roll: blow });
  }
  expect(ada.sheet().play.hits).toHaveLength(2);
  // The last roll rests on the Threat that Ada paid, so her Undo is refused.
  const left = desk.played.state.public.threat;
  gm("nudge-pool", { pool: "threat", by: -left });
  ada.roll(trial(), [5, 19, 19], { plan: { bought: 1 } });
  settle();
  foeRolls(WORD, { subject: trial(), plan: { bought: 1 } }, [4, 19, 19]);
  ada.undo();
  look();
  expect(ada.news()).toEqual([expect.stringContaining("could not be undone")]);

  const all = JSON.stringify(read);
  expect(all).toContain("Garrison Sentry 2");
  expect(all).toContain("A glove");
  expect(all.match(new RegExp(`.{0,80}(${WORD}|\\b${NUMBER}\\b)`))?.[0]).toBeUndefined();
});
