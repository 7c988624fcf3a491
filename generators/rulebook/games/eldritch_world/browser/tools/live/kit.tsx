import type { TableKit } from "@common/ui/live/kit";
import { Pools } from "@common/ui/live/Pools";
import { type Board, boardSchema } from "../../rules/live/board";
import type { EldritchWorld } from "../../types";

const pools = (board: Board): [string, number][] => [["Dread", board.dread]];

export const TABLE: TableKit<EldritchWorld, Board> = {
  schema: boardSchema,
  glance: ({ board }) => pools(board),
  Board: ({ view }) => <Pools pools={pools(view.board)} />,
};
