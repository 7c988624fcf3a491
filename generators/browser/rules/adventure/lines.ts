// The GM's text, for an adventure that the site has not published.
import type { Line } from "../campaign/story";
import { joined, titled } from "../words";
import type { Adventure, AdventureRoll, AdventureScene, Part } from "./model";

type Draft = [label: string, entries: unknown[] | undefined];

const kept = (lines: Draft[]): Line[] =>
  lines
    .map(([label, entries = []]) => ({ label, entries: entries.filter(Boolean).map(String) }))
    .filter(({ entries }) => entries.length > 0);

const said = (label: string, text?: string) => text && `${label}: ${text}`;

function rollText({ name, move, test, difficulty, ...roll }: Part<AdventureRoll>): string {
  const dice =
    test && `${titled(test.attribute)} + ${titled(test.skill)}, difficulty ${difficulty}`;
  const results = [
    said("Success", roll.success),
    said("7–9", roll.mixed),
    said("6-", roll.miss),
    said("At a cost", roll.at_cost),
    said("Failure", roll.failure),
  ];
  return joined([`${name} (${dice ?? titled(move ?? "")}).`, roll.text, ...results], " ");
}

export const plotLines = ({ truth, thwarting, notes }: Adventure): Line[] =>
  kept([
    ["The truth", [truth]],
    ["Thwarting it", [thwarting]],
    ["For you", [notes]],
  ]);

export function sceneLines(
  { people = [], endings = [] }: Adventure,
  scene: Part<AdventureScene>,
): Line[] {
  const here = people.filter(({ id }) => scene.people?.includes(id));
  const { fight } = scene;
  return kept([
    ["When and where", [joined([scene.time, scene.place])]],
    ["Then ask", [scene.problem]],
    ["For you", [scene.notes]],
    ...here.map(
      (who): Draft => [
        who.name,
        [who.text, who.manner, said("Wants", who.want), ...(who.knows ?? [])],
      ],
    ),
    ["Shocks", scene.shocks?.map(({ text }) => text)],
    [
      "Rolls",
      [
        ...(scene.rolls ?? []).map(rollText),
        ...(scene.misses ?? []).map((text) => said("Any other 6-", text)),
      ],
    ],
    [
      "The fight",
      [fight?.text, ...(fight?.advantages ?? []).map(({ name, text }) => said(name, text))],
    ],
    [
      "To spend",
      scene.spends?.map(({ name, cost, text }) => joined([`${name} (${cost}).`, text], " ")),
    ],
    ["Ways on", scene.exits?.map(({ text }) => text)],
    ["Endings", scene.finale ? endings.map(({ when, text }) => joined([when, text], " ")) : []],
  ]);
}
