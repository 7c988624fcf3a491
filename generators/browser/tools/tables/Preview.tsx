import { useEffect, useState } from "preact/hooks";
import { rangeLabel } from "../../rules/dice";
import type { FlatTable } from "../../rules/exports";
import { grouped } from "../../rules/words";

/** Drawing thousands of rows at each keystroke would make typing drag. */
const PAGE = 200;

/** The rows as understood. It turns to the page of the row that was `rolled`. */
export function Preview({ table, rolled }: { table: FlatTable; rolled?: number }) {
  const [wanted, setPage] = useState(0);
  useEffect(() => {
    if (rolled !== undefined) setPage(Math.floor(rolled / PAGE));
  }, [rolled]);
  const pages = Math.ceil(table.rows.length / PAGE);
  const page = Math.min(wanted, pages - 1);
  const first = page * PAGE;
  const rows = table.rows.slice(first, first + PAGE);
  const turn = (label: string, by: number) => (
    <button type="button" class="button" onClick={() => setPage((page + by + pages) % pages)}>
      {label}
    </button>
  );
  return (
    <>
      {pages > 1 && (
        <div class="row">
          <span>{`Rows ${grouped(first + 1)} to ${grouped(first + rows.length)} of ${grouped(table.rows.length)}`}</span>
          {turn("Earlier", -1)}
          {turn("Later", 1)}
        </div>
      )}
      <table class="rows">
        <caption>
          {table.name}
          {table.text && <small class="rows__text muted">{table.text}</small>}
        </caption>
        <thead>
          <tr>
            <th scope="col">{table.die}</th>
            <th scope="col">Result</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ low, high, name }, at) => (
            <tr key={at} aria-current={first + at === rolled || undefined}>
              <td>{rangeLabel(low, high)}</td>
              <td>{name}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
