import type { LogEntry } from "../rules/play";
import { CopyButton } from "./CopyButton";

export function PlayLog({ log, title = "Log" }: { log: LogEntry[]; title?: string }) {
  const entries = log.filter(({ line }) => line);
  if (entries.length === 0) return null;
  const text = () => entries.map(({ line, undone }) => (undone ? `${line} (undone)` : line));
  return (
    <details class="log">
      <summary>{`${title} (${entries.length})`}</summary>
      <ol>
        {entries.map(({ id, line, undone }) => (
          <li key={id}>
            {undone ? <s>{line}</s> : line}
            {undone && " (undone)"}
          </li>
        ))}
      </ol>
      <CopyButton text={() => text().join("\n")}>Copy all</CopyButton>
    </details>
  );
}
