// What a seated sheet reads from the players' view.
import type { AtTable } from "@common/ui/live/kit";
import { isOut } from "../../rules/desk/figures";
import type { Board } from "../../rules/live/board";
import type { Play } from "../../rules/sheet/state";

export type Table = AtTable<Board>;

export const ownFigure = ({ view, place }: Table) =>
  view.board.figures.find((figure) => figure.place === place);

/** "Sentry 2" will do for "Garrison Sentry 2", unless another foe would be called the same. */
function foesInSight({ view }: Table) {
  const foes = view.board.figures.filter((figure) => figure.side === "foes" && !isOut(figure));
  const short = (name: string) => /\S+ \d+$/.exec(name)?.[0] ?? name;
  const clash = new Set(foes.map(({ name }) => short(name))).size < foes.length;
  return foes.map(({ id, name }) => ({
    id,
    name: clash ? name : short(name),
    target: {},
    live: true,
  }));
}

/** What the desk made of one of this sheet's commands, once it has been heard. */
const answerTo = ({ view }: Table, id: string): string | undefined =>
  view.feed.find((line) => line.id.endsWith(`:${id}/0`))?.text;

/** What a seated agent's roller is given besides. */
export const rollerAt = (table: Table, { help }: Play) => ({
  victims: foesInSight(table),
  seat: { pool: table.view.board.momentum, help, answerTo: (id: string) => answerTo(table, id) },
});
