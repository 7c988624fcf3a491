import { counted, joined } from "@common/rules/words";
import type { BoardProps, TableKit } from "@common/ui/live/kit";
import { Pools } from "@common/ui/live/Pools";
import { type Board, boardSchema } from "../../rules/live/board";
import { hearDesk } from "../../rules/live/letters";
import { SEATED } from "../../rules/live/seat";
import type { EldritchWorld } from "../../types";
import { SeatedSheet } from "./SeatedSheet";

const figures = ({ dread, enemy }: Board): [string, number][] =>
  Object.entries({ Dread: dread, ...(enemy && { Threat: enemy.threat, Terror: enemy.terror }) });

function PlayersBoard({ view: { board } }: BoardProps<EldritchWorld, Board>) {
  const { chapter, act, scene, enemy } = board;
  return (
    <div class="stack">
      <Pools pools={figures(board)} />
      {enemy && (
        <p>
          <strong>{enemy.name || "The enemy"}:</strong>{" "}
          {joined(
            [enemy.wounds ? counted(enemy.wounds, "wound") : "unhurt", enemy.beaten && "beaten"],
            ", and ",
          )}
        </p>
      )}
      <p class="muted">
        Chapter {chapter} · Act {act} · Scene {scene}
      </p>
    </div>
  );
}

const table: TableKit<EldritchWorld, Board> = {
  schema: boardSchema,
  glance: ({ board }) => figures(board),
  Board: PlayersBoard,
};

/** The sheet and its commands, with all that a live table adds to them. */
export const AT_TABLE = { table, commands: SEATED, hear: hearDesk, Sheet: SeatedSheet };
