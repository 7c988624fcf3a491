import {
  type GeneratedEntry,
  type GeneratorGame,
  type Item,
  type Line,
  namedItems,
} from "../../rules/generators";
import type { Row } from "../../rules/tables";
import { siteUrl } from "../../store/site";
import { SourceMark } from "../../ui/SourceMark";

interface Props {
  line: Line;
  game: GeneratorGame & { addresses: Record<string, string> };
  /** The lines that it contradicts, as it may in an old link or after an undo. */
  clashes: Line[];
  summaries: Record<string, string>;
  locked: boolean;
  onLock: (locked: boolean) => void;
  onRoll: () => void;
}

const AGAIN = "M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4.5H13";
const SHUT = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
const OPEN = "M4 11h12v9H4zM13 11V7a3.5 3.5 0 0 1 7 0v1";

const icon = (path: string) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

const words = ({ name, text }: Row) =>
  text ? (
    <>
      <strong>{name}</strong> <p>{text}</p>
    </>
  ) : (
    name
  );

export function GeneratorLine(props: Props) {
  const { line, game, clashes, summaries, locked, onLock, onRoll } = props;
  const { label, entries } = line;
  const link = ({ id, name }: Item) => <a href={siteUrl(game.addresses[id] ?? "")}>{name}</a>;
  const entry = (each: GeneratedEntry, at: number) => (
    <li key={at}>
      {each.item ? (
        <>
          {link(each.item)} <SourceMark source={each.item.source} />
          <p>{summaries[each.item.id]}</p>
        </>
      ) : (
        words(each)
      )}
      <p>{namedItems(game, each).flatMap((item, place) => [place > 0 && " · ", link(item)])}</p>
      {each.more.map((row, step) => (
        <div key={step} class="roller__then">
          {words(row)}
        </div>
      ))}
    </li>
  );
  return (
    <div class="generator__line">
      <p class="label">{label}</p>
      <div class="generator__controls">
        <button
          type="button"
          class="button"
          aria-label={`Lock ${label}`}
          aria-pressed={locked}
          onClick={() => onLock(!locked)}
        >
          {icon(locked ? SHUT : OPEN)}
          Lock
        </button>
        <button
          type="button"
          class="button"
          aria-label={`New ${label}`}
          disabled={locked}
          onClick={onRoll}
        >
          {icon(AGAIN)}
          New
        </button>
      </div>
      <ul>{entries.length > 0 ? entries.map(entry) : <li class="muted">Nothing drawn.</li>}</ul>
      {clashes.length > 0 && (
        <p class="muted generator__clash">
          This does not fit: {clashes.map((other) => other.label).join(", ")}.
        </p>
      )}
    </div>
  );
}
