// A library's items in full, since no record that was built can have printed them.
import { type FieldEntry, marked } from "@common/pdf/layout";
import { capitalised, joined, nameIn, plain } from "@common/rules/words";
import { bandLabel } from "../rules/roll/wording";
import type { BandName } from "../rules/rolls";
import { gearFigures } from "../rules/sheet/text";
import type { Drive, EldritchWorld, Move, Profession } from "../types";

const options = (picks: Move["picks"]) => picks.map(({ text }) => `•\u00a0${text}`);

export const described = ({ text, details }: Pick<Move, "text" | "details">): string =>
  joined(
    [text, ...Object.entries(details).map(([label, each]) => each && `${label}: ${each}`)],
    " ",
  );

const box = (text: string, crossed = false) => `[${crossed ? "x" : "\u00a0"}]\u00a0${text}`;

/** As its card has it, with a box that is crossed if the Move is known. */
export function moveText(game: EldritchWorld, move: Move, known: boolean): string {
  const { limit, requires, roll, picks } = move;
  const sharing = Object.values(move.bands).find((band) => band.pick && band.picks.length === 0);
  const bands = Object.entries(move.bands).flatMap(([name, band]) => [
    `${bandLabel(name as BandName)}: ${band.text}`,
    ...options(band === sharing ? picks : band.picks),
  ]);
  const span = limit && capitalised(limit.per);
  const unsaid = span && !`${move.text}${move.trigger}`.includes(span);
  const parts = [
    box(`${move.name.toUpperCase()}${move.type === "advanced" ? " (Advanced)" : ""}.`, known),
    move.trigger,
    roll && `Roll ${capitalised(roll)}${move.any_skill ? ", or any Skill that fits" : ""}.`,
    ...bands,
    described(move),
    ...(sharing ? [] : options(picks)),
    unsaid && `${limit.uses === 1 ? "Once" : `${limit.uses} times`} per ${span}.`,
    requires.length && `Needs ${requires.map((slug) => nameIn(game.moves, slug)).join(" and ")}.`,
  ];
  return plain(parts.filter(Boolean).join(" ")).replaceAll("\n", " ");
}

/** Its name goes in the record's small space, and the rest among the notes. */
export const driveNote = (drive: Drive): FieldEntry => {
  const text = plain(joined([described(drive), drive.experience], " "));
  return ["notes", text && `${drive.name}: ${text}`];
};

/** What a Profession's own record would have printed, less what has been chosen. */
export function* stillToChoose(
  game: EldritchWorld,
  profession: Profession,
  chosen: { moves: string[]; drive?: unknown; bonds?: unknown; gear?: unknown },
): Generator<FieldEntry> {
  yield ["profession", profession.name];
  for (const move of profession.moves.filter((slug) => !chosen.moves.includes(slug)))
    if (game.moves[move]) yield ["moves", moveText(game, game.moves[move], false)];
  const drives = chosen.drive ? [] : profession.drives.flatMap((slug) => game.drives[slug] ?? []);
  yield ["drive", drives.map(({ name }) => box(name)).join(" ")];
  yield* drives.map(driveNote);
  for (const bond of chosen.bonds ? [] : profession.bonds) yield ["bonds", plain(bond)];
  const choices = chosen.gear ? [] : profession.gear_choices;
  if (choices.length > 0) yield ["gear", "Take one of these as well:"];
  for (const piece of choices)
    yield ["gear", box(joined([piece.name, gearFigures(game, piece)], ", "))];
  const about = plain(joined([profession.tagline, described(profession)], " "));
  yield ["notes", joined([marked(profession.name, profession), about], ": ")];
}
