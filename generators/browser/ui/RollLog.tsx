import { CopyButton } from "./CopyButton";

export function RollLog({ lines, title = "Recent rolls" }: { lines: string[]; title?: string }) {
  if (lines.length === 0) return null;
  return (
    <details class="log">
      <summary>{`${title} (${lines.length})`}</summary>
      <ol>
        {lines.map((line, index) => (
          <li key={lines.length - index}>{line}</li>
        ))}
      </ol>
      <CopyButton text={lines.join("\n")}>Copy all</CopyButton>
    </details>
  );
}
