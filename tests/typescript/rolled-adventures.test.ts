import { readFileSync } from "node:fs";
import { rolledStory } from "@common/rules/campaign/rolled";
import { worded } from "@common/rules/generator-blanks";
import { decodeResult } from "@common/rules/generator-link";
import { agree, rollAgain, rollGenerator } from "@common/rules/generator-rolls";
import { entryText, type Line } from "@common/rules/generators";
import { expect, test } from "vitest";
import { seeded } from "./seeded";

const read = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const games = Object.fromEntries(
  ["eldritch-world", "achtung-cthulhu"].map((id) => [id, read(`build/api/v1/${id}.json`)]),
);
const [ew, ac] = Object.values(games);
const [{ mystery }, { mission }] = [ew.generators, ac.generators];
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seeded(seed));
const line = (lines: Line[], key: string) => lines.find((each) => each.key === key).entries;
const row = (lines: Line[], key: string, at = 0) => line(lines, key)[at].rolls[0].row;
const isSound = (lines: Line[]) =>
  lines.every(
    (one) =>
      one.entries.length > 0 &&
      lines.every((other) => one === other || agree(one.entries, other.entries)),
  );

test("released links give the rows that they gave", () => {
  for (const { game, link, lines: expected } of read(
    "tests/samples/release-1/generator-links.json",
  )) {
    const { generator, lines } = decodeResult(games[game], link);
    const told = worded(games[game], generator, lines)
      .filter(({ entries }) => entries.length > 0)
      .map(({ label, entries }) => [label, entries.map(entryText)]);
    expect(Object.fromEntries(told)).toEqual(expected);
  }
});

test("a mystery's Clues name the scenes that they lead to, and its parts suit its monster", () => {
  const monsters = new Set();
  for (const source of seeds(100)) {
    const lines = rollGenerator(ew, mystery, source);
    const { clues, scenes } = rolledStory(ew, mystery, lines);
    const leading = clues.filter(({ leads }) => leads.length > 0);
    expect(new Set(leading.flatMap(({ leads }) => leads)).size).toBe(scenes.length - 1);
    for (const { text, leads } of leading)
      expect(text.toLowerCase()).toContain(
        scenes.find(({ id }) => id === leads[0]).name.toLowerCase(),
      );
    const { id } = line(lines, "finale")[0].item;
    for (const key of ["horror", "lair", "weakness"]) expect(row(lines, key).suits).toContain(id);
    expect(id).toBe(`eldritch-world/monster/${scenes.at(-1).foes[0].foe}`);
    monsters.add(id);
  }
  expect(monsters.size).toBe(9);
});

test("no mission contradicts itself, and every row still comes up", () => {
  const seen = new Set();
  for (const source of seeds(1000)) {
    const lines = rollGenerator(ac, mission, source);
    const text = lines.flatMap(({ entries }) => entries.map(entryText)).join(" ");
    expect(/a day behind/.test(text) && /fuses are already/.test(text)).toBe(false);
    expect(/only what you were holding/.test(text) && /is a beacon/.test(text)).toBe(false);
    expect(isSound(lines)).toBe(true);
    for (const { entries } of lines) seen.add(entries[0].rolls[0].row);
  }
  expect(seen.size).toBe(mission.lines.length * 20);
});

test("a mission's finale has its opposition, in the place's zones", () => {
  const link = "operation=3&orders=13&place=19&way-in=2&deadline=2&contact=2&the-contact-wants=2";
  const { lines } = decodeResult(ac, `generator=mission&${link}&opposition=8&twist=4&v=1`);
  const { plot, scenes } = rolledStory(ac, mission, lines);
  expect(plot.name).toBe("Operation Cold Supper");
  expect(scenes.at(-1).foes.map(({ foe, zone }) => `${foe}: ${zone}`)).toEqual([
    "nachtwolfe-scientist: Casting pit",
    "garrison-officer: Casting pit",
    "improved-hound: Furnace floor",
  ]);
  expect(isSound(lines)).toBe(false);
});

test("a new line changes, and takes others with it only if it must", () => {
  const changed = (old: Line[], next: Line[]) =>
    old.filter((each, at) => each.entries !== next[at].entries).map(({ key }) => key);
  for (const source of seeds(30)) {
    const old = rollGenerator(ew, mystery, source);
    const again = (key: string, locked: string[] = []) => {
      const next = rollAgain(ew, mystery, old, (each) => each === key, source, locked);
      expect(isSound(next)).toBe(true);
      return next;
    };
    expect(changed(old, again("horror"))).toEqual(["horror"]);
    const next = again("finale");
    expect(line(next, "finale")).not.toEqual(line(old, "finale"));
    expect(changed(old, next).filter((key) => key !== "lair")).toEqual(["weakness", "finale"]);
    expect(line(again("finale", ["weakness"]), "finale")).toEqual(line(old, "finale"));
  }
});

test("a monster that no row names, such as a pack's, can still be the Finale", () => {
  const eel = { id: "eldritch-world/monster/eel", name: "Eel", type: "mythos" };
  const lines = rollGenerator({ ...ew, monsters: { eel } }, mystery, seeded(1));
  expect([isSound(lines), line(lines, "finale")[0].name]).toEqual([true, "Eel"]);
});
