import type { TableKit } from "@common/ui/live/kit";
import { Pools } from "@common/ui/live/Pools";
import { type Board, boardSchema } from "../../rules/live/board";
import type { AchtungCthulhu } from "../../types";

const pools = (board: Board): [string, number][] => [
  ["Momentum", board.momentum],
  ["Threat", board.threat],
];

export const TABLE: TableKit<AchtungCthulhu, Board> = {
  schema: boardSchema,
  glance: ({ board }) => pools(board),
  Board: ({ view }) => <Pools pools={pools(view.board)} />,
};
