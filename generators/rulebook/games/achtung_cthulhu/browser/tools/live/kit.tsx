import { capitalised, joined, nameIn } from "@common/rules/words";
import type { BoardProps, TableKit } from "@common/ui/live/kit";
import { Pools } from "@common/ui/live/Pools";
import { isOut } from "../../rules/desk/figures";
import { NEXT } from "../../rules/desk/turns";
import { type Board, boardSchema } from "../../rules/live/board";
import type { AchtungCthulhu } from "../../types";

const pools = (board: Board): [string, number][] => [
  ["Momentum", board.momentum],
  ["Threat", board.threat],
];

export const Round = ({ board }: { board: Board }) => (
  <p class="board__round">
    <strong>
      Scene {board.scene} · Round {board.round}
    </strong>{" "}
    {board.figures.some(({ side }) => side === "foes") && <small>{NEXT[board.next]}</small>}
  </p>
);

/** Everyone in sight, zone by zone. */
function Ground({ game, view: { board }, place }: BoardProps<AchtungCthulhu, Board>) {
  const named = board.zones.map(({ id, text, cover }) => ({
    id,
    name: cover ? `${text} (Cover ${cover})` : text,
  }));
  const inside = (id: string) => board.figures.filter(({ zone }) => zone === id);
  const areas = [...named, { id: "", name: named.length ? "Elsewhere" : "In the scene" }];
  const empty = named.filter(({ id }) => inside(id).length === 0).map(({ name }) => name);
  const row = (figure: Board["figures"][number]) => (
    <li key={figure.id} data-side={figure.side} data-down={isOut(figure) || undefined}>
      <strong>{figure.name}</strong>{" "}
      <small>
        {joined([
          figure.side === "foes" ? "Foe" : place && figure.place === place && "You",
          figure.condition !== "active" && capitalised(figure.condition),
          ...figure.effects.map((slug) => nameIn(game.effects, slug)),
          figure.acted && !isOut(figure) && "Has acted",
        ])}
      </small>
    </li>
  );
  return (
    <>
      {areas
        .filter(({ id }) => inside(id).length > 0)
        .map(({ id, name }) => (
          <section key={id} class="board__zone" aria-label={name}>
            <p class="label">{name}</p>
            <ul class="live__lines">{inside(id).map(row)}</ul>
          </section>
        ))}
      {empty.length > 0 && (
        <p>
          <strong>Other zones:</strong> {empty.join(", ")}
        </p>
      )}
    </>
  );
}

export const TABLE: TableKit<AchtungCthulhu, Board> = {
  schema: boardSchema,
  glance: ({ board }) => [...pools(board), ["Round", board.round]],
  Board(props) {
    const { board } = props.view;
    return (
      <>
        <Pools pools={pools(board)} />
        <Round board={board} />
        {board.truths.length > 0 && (
          <p>
            <strong>Truths:</strong> {board.truths.join("; ")}
          </p>
        )}
        <Ground {...props} />
      </>
    );
  },
};
