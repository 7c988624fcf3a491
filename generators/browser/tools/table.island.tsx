import { useRef } from "preact/hooks";
import type { Table, Tables } from "../rules/tables";
import { TableRoller } from "./tables/TableRoller";

interface Props {
  game: { tables: Tables };
  table: string;
  now?: boolean;
}

/** Rolls the table that the page already shows, and marks the row that came up. */
export default function RollTable({ game, table, now }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const mark = (number: number) =>
    root.current
      ?.closest(".random-table")
      ?.querySelectorAll("tbody tr")
      .forEach((row, at) => {
        if (at === number) row.setAttribute("aria-current", "true");
        else row.removeAttribute("aria-current");
      });
  return (
    <div ref={root}>
      <TableRoller
        table={game.tables[table] as Table}
        tables={game.tables}
        now={now}
        onRow={mark}
      />
    </div>
  );
}
