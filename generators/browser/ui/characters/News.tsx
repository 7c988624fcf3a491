import type { Arrival } from "./arrivals";

/** The head already shows a plain arrival. */
export function News({ news, routine, partial, doubts = [] }: Arrival) {
  if (routine && doubts.length === 0) return null;
  return (
    <div class={partial ? "notice problem" : "notice"} role={partial ? "alert" : undefined}>
      {news}
      {doubts.length > 0 && (
        <ul>
          {doubts.map(({ line, message }, index) => (
            <li key={index}>{line ? `Line ${line}: ${message}` : message}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
