// The same bytes as Python's render/exports, for tables that exist only in a browser.
import { dieName, parseDie, plainDice, results, rowLabels } from "./dice";
import { rowText } from "./tables";

export interface FlatRow {
  low: number;
  high: number;
  name: string;
  text: string;
}

/** A table that stands alone, with nothing left to look up in its game. */
export interface FlatTable {
  slug: string;
  name: string;
  text: string;
  source: string;
  die: string;
  rows: FlatRow[];
}

/** The build that fixed each version's schema. Foundry refuses a stamp newer than itself. */
const CORE_VERSIONS = { 12: "12.324", 13: "13.341" };

/** Foundry has no open ranges, so one is written to run this far past its start. */
const FAR = 999;

export const labelsOf = ({ die, rows }: FlatTable): string[] =>
  rowLabels(
    die,
    rows.map(({ low, high }) => [low, high]),
  );

export const toJson = (table: FlatTable): string => dump({ format: 1, ...table });

/** A spreadsheet reads `1-3` as a date and `-2` as a formula, but leaves `1 to 3` and `−2`. */
export function toCsv(table: FlatTable): string {
  const { die, name, source, rows } = table;
  const columns = [
    [die, ...labelsOf(table).map((label) => label.replace("–", " to "))],
    [name, ...rows.map((row) => row.name)],
    ["Details", ...rows.map((row) => row.text)],
    ["Source", ...rows.map(() => source)],
  ].filter((column) => column.slice(1).some(Boolean));
  const cell = (text = "") => `"${text.replace(/^(?='*[=+@-])/, "'").replace(/"/g, '""')}"`;
  const line = (_: unknown, at: number) => `${columns.map((each) => cell(each[at])).join(",")}\r\n`;
  // The mark tells Excel that this is UTF-8.
  return `\ufeff${Array.from({ length: rows.length + 1 }, line).join("")}`;
}

export function toFoundry(table: FlatTable, version: 12 | 13): string {
  const words = (row: FlatRow) =>
    version === 12
      ? { text: html(rowText(row)) }
      : { name: row.name, description: paragraphs([row.text]) };
  const labels = labelsOf(table);
  return dump({
    name: table.name,
    description: paragraphs(about(table)),
    formula: formula(table.die),
    replacement: true,
    displayRoll: true,
    results: table.rows.map((row, at) => ({
      type: "text",
      ...words(row),
      range: [
        row.low - (labels[at]?.endsWith("less") ? FAR : 0),
        row.high + (labels[at]?.endsWith("+") ? FAR : 0),
      ],
      weight: row.high - row.low + 1,
      drawn: false,
    })),
    _stats: { coreVersion: CORE_VERSIONS[version] },
  });
}

/** A lookup table for the Dice Roller plugin, which takes two columns and unsigned ranges. */
export function toObsidian(original: FlatTable): string {
  const table = withPlainDie(original);
  const labels = labelsOf(table);
  const lines = [
    `| dice: ${formula(table.die)} | ${markdown(table.name)} |`,
    "| --- | --- |",
    ...table.rows.map(
      (row, at) => `| ${labels[at]?.replace("–", "-")} | ${markdown(rowText(row))} |`,
    ),
  ];
  const notes = about(table).filter(Boolean).map(markdown);
  const blocks = [`# ${markdown(table.name)}`, ...notes, lines.join("\n"), `^${table.slug}`];
  return `${blocks.join("\n\n")}\n`;
}

/** The same odds without a d66 or a negative result, and a note if that took a change. */
export function withPlainDie(table: FlatTable): FlatTable {
  const die = parseDie(table.die);
  const all = results(die);
  const bottom = Math.min(...table.rows.map(({ low }) => low));
  if (!die.digits && bottom >= 0) return table;
  const [first, last] = [all[0] as number, all.at(-1) as number];
  /** How many rolls there are from the die's lowest up to this one. */
  const upTo = (roll: number) =>
    die.digits && roll >= first
      ? all.filter((result) => result <= roll).length + Math.max(0, roll - last)
      : roll - first + 1;
  const [count, sides] = die.digits ? [1, all.length] : [die.count, die.sides];
  const plain = plainDice(count, sides, Math.max(0, first - bottom - count));
  const start = count + plain.modifier;
  const rows = table.rows.map((row) => ({
    ...row,
    low: start + upTo(row.low - 1),
    high: start + upTo(row.high) - 1,
  }));
  const change = `Renumbered from ${table.die} to ${dieName(plain)}, which this format can hold.`;
  const text = `${table.text} ${change} The odds are the same.`.trim();
  return { ...table, die: dieName(plain), rows, text };
}

/** Each row's range, as a pack writes it. */
export const rollsOf = (table: FlatTable): string[] =>
  labelsOf(table).map((label) => label.replace("–", " to ").replace(/−/g, "-"));

/** A pack would take double brackets for a link to a rule. */
export const withoutLinks = (text: string): string => text.replace(/\[(?=\[)/g, "[ ");

/** A file for a pack's folder. Text in JSON's quotes is also YAML. */
export function toPackYaml(table: FlatTable): string {
  const { slug, name, text, die, rows } = table;
  const quoted = (words: string) => JSON.stringify(words);
  const rolls = rollsOf(table);
  return [
    "# Put this file in a pack's folder. `rulebook new pack DIR` starts one.",
    "tables:",
    `  - id: ${quoted(slug)}`,
    `    name: ${quoted(name)}`,
    ...(text ? [`    text: ${quoted(withoutLinks(text))}`] : []),
    `    die: ${die}`,
    "    rows:",
    ...rows.map((row, at) => `      - { roll: ${rolls[at]}, name: ${quoted(rowText(row))} }`),
    "",
  ].join("\n");
}

function formula(written: string): string {
  const { count, sides, modifier, digits } = parseDie(written);
  return digits ? "1d6*10+1d6" : `${count}d${sides}${modifier > 0 ? "+" : ""}${modifier || ""}`;
}

const about = ({ text, source }: FlatTable) => [text, source && `Source: ${source}`];

const html = (text: string) =>
  text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");

const paragraphs = (texts: string[]) =>
  texts.map((text) => text && `<p>${html(text)}</p>`).join("");

const markdown = (text: string) => text.replace(/[\\`*_[\]<>|#^$~=%&]/g, "\\$&");

const dump = (data: object) => `${JSON.stringify(data, null, 2)}\n`;
