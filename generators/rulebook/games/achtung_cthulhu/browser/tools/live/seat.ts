// What a seated sheet reads from the players' view.
import { withId } from "@common/rules/commands";
import type { AtTable } from "@common/ui/live/kit";
import { isOut } from "../../rules/desk/figures";
import { distanceOf } from "../../rules/distance";
import type { Board } from "../../rules/live/board";
import type { ToDesk } from "../../rules/live/letters";
import type { Subject } from "../../rules/roll/record";
import { isTreatment } from "../../rules/roll/subjects";
import type { Play } from "../../rules/sheet/state";
import type { AchtungCthulhu as Game } from "../../types";

export type Table = AtTable<Board>;

export const ownFigure = ({ view, place }: Table) =>
  view.board.figures.find((figure) => figure.place === place);

/** A move counts at once, though the desk has yet to hear of it. */
export const ownZone = (table: Table): string =>
  (table.pending as ToDesk[]).filter((each) => each.type === "agent-moves").at(-1)?.zone ??
  ownFigure(table)?.zone ??
  "";

/** "Sentry 2" will do for "Garrison Sentry 2", unless another foe would be called the same. */
function foesInSight(game: Game, table: Table) {
  const { view } = table;
  const foes = view.board.figures.filter((figure) => figure.side === "foes" && !isOut(figure));
  const short = (name: string) => /\S+ \d+$/.exec(name)?.[0] ?? name;
  const clash = new Set(foes.map(({ name }) => short(name))).size < foes.length;
  return foes.map(({ id, name, zone }) => ({
    id,
    name: clash ? name : short(name),
    target: {},
    live: true,
    distance: distanceOf(game, view.board.zones, ownZone(table), zone),
  }));
}

const seatedAgents = ({ view }: Table) =>
  view.board.figures.filter(({ place }) => withId(view.roster, place)?.seated);

export const otherAgents = (table: Table) =>
  seatedAgents(table).filter(({ place }) => place !== table.place);

/** An attack or a spell is aimed at a foe, but another agent may oppose a test. */
function victimsOf(game: Game, table: Table, subject?: Subject | null) {
  if (subject && isTreatment(subject))
    return seatedAgents(table).map(({ id, name }) => ({ id, name, target: {} }));
  const rivals = subject?.kind === "test" ? otherAgents(table) : [];
  return [
    ...foesInSight(game, table),
    ...rivals.map(({ id, name }) => ({ id, name, target: {}, live: true })),
  ];
}

/** What the desk made of one of this sheet's commands, once it has been heard. */
const answerTo = ({ view }: Table, id: string): string | undefined =>
  view.feed.find((line) => line.id.endsWith(`:${id}/0`))?.text;

/** What a seated agent's roller is given besides. */
export const rollerAt = (game: Game, table: Table, { help }: Play, subject?: Subject | null) => ({
  victims: victimsOf(game, table, subject),
  seat: { pool: table.view.board.momentum, help, answerTo: (id: string) => answerTo(table, id) },
});
