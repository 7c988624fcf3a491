// A library's items in full, since no record that was built can have printed them.
import { type FieldEntry, marked } from "@common/pdf/layout";
import { capitalised, joined, nameIn, plain } from "@common/rules/words";
import { bandLabel } from "../rules/roll/wording";
import type { BandName } from "../rules/rolls";
import type { Drive, EldritchWorld, Move, Profession } from "../types";

const options = (picks: Move["picks"]) => picks.map(({ text }) => `• ${plain(text)}`);

export const described = ({ text, details }: Pick<Move, "text" | "details">): string =>
  joined(
    [text, ...Object.entries(details).map(([label, each]) => each && `${label}: ${each}`)],
    " ",
  );

/** With a box, which is crossed if the Move is known. */
export function moveText(game: EldritchWorld, move: Move, known: boolean): string {
  const { limit, requires, roll } = move;
  const bands = Object.entries(move.bands).map(([band, { text, picks }]) =>
    joined([`${bandLabel(band as BandName)}: ${plain(text)}`, ...options(picks)], " "),
  );
  const parts = [
    `[${known ? "x" : "\u00a0"}] ${move.name.toUpperCase()}${move.type === "advanced" ? " (Advanced)" : ""}.`,
    plain(move.trigger),
    roll && `Roll ${capitalised(roll)}${move.any_skill ? ", or any Skill that fits" : ""}.`,
    ...bands,
    plain(described(move)),
    ...options(move.picks),
    limit && `${limit.uses} in each ${capitalised(limit.per)}.`,
    requires.length && `Needs ${requires.map((slug) => nameIn(game.moves, slug)).join(" and ")}.`,
  ];
  return joined(parts, " ").replaceAll("\n", " ");
}

export const driveText = (drive: Drive): string =>
  joined([drive.name, plain(joined([described(drive), drive.experience], " "))], ": ");

/** What a Profession's own record would have printed, less what has been chosen. */
export function* stillToChoose(
  game: EldritchWorld,
  profession: Profession,
  chosen: { moves: string[]; drive?: unknown; bonds?: unknown; gear?: unknown },
): Generator<FieldEntry> {
  const box = (text: string) => `[\u00a0] ${text}`;
  yield ["profession", marked(profession.name, profession)];
  for (const move of profession.moves.filter((slug) => !chosen.moves.includes(slug)))
    if (game.moves[move]) yield ["moves", moveText(game, game.moves[move], false)];
  for (const drive of chosen.drive ? [] : profession.drives)
    if (game.drives[drive]) yield ["drive", box(driveText(game.drives[drive]))];
  for (const bond of chosen.bonds ? [] : profession.bonds) yield ["bonds", plain(bond)];
  const choices = chosen.gear ? [] : profession.gear_choices.map(({ name }) => box(name));
  if (choices.length > 0) yield ["gear", `Take one of these as well: ${choices.join(" ")}`];
  yield ["notes", plain(joined([profession.tagline, described(profession)], " "))];
}
