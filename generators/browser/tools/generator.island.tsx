import { rolledAdventure, worded } from "../rules/generator-blanks";
import { agree } from "../rules/generator-rolls";
import {
  entryText,
  type GeneratedEntry,
  type Generator,
  type GeneratorGame,
  type Line,
  namedItems,
} from "../rules/generators";
import { siteUrl } from "../store/site";
import { CopyButton } from "../ui/CopyButton";
import { Problem } from "../ui/Problem";
import { Rolled } from "../ui/Rolled";
import { DownloadAdventure } from "./tables/DownloadAdventure";
import { GeneratorLine } from "./tables/GeneratorLine";
import { useGenerator } from "./tables/useGenerator";

interface Props {
  game: GeneratorGame & { id: string; addresses: Record<string, string> };
  generator: string;
  /** A few figures about each item that a line can pick, by id. */
  summaries: Record<string, string>;
  /** What the game's desk makes of a result, if anything. */
  opens: string;
  /** True on the generator's own page, whose address then follows the result. */
  home: boolean;
}

export default function RollGenerator({ game, generator: slug, summaries, opens, home }: Props) {
  const generator = game.generators[slug] as Generator;
  const {
    lines: rolled,
    locked,
    problem,
    turn,
    fragment,
    roll,
    lock,
    undo,
  } = useGenerator(game, generator, home);
  const lines = worded(game, generator, rolled);
  const adventure = rolledAdventure(game, generator, rolled);
  const allLocked = locked.length === generator.lines.length;

  const told = (entry: GeneratedEntry) => {
    const named = namedItems(game, entry).map(({ name }) => name);
    const summary = summaries[entry.item?.id ?? ""] ?? named.join(", ");
    return entryText(entry) + (summary ? ` (${summary})` : "");
  };
  const text = ({ label, entries }: Line) =>
    `${label}:${entries.map((entry) => `${entries.length > 1 ? "\n-" : ""} ${told(entry)}`).join("")}`;
  return (
    <div class="generator stack">
      <Problem text={problem} />
      <div class="row generator__buttons">
        <button
          type="button"
          class="button button--primary"
          aria-disabled={allLocked}
          onClick={() => allLocked || roll((key) => !locked.includes(key))}
        >
          {allLocked ? "All are locked" : locked.length > 0 ? "Roll the rest" : "Roll"}
        </button>
        <button type="button" class="button" aria-disabled={!undo} onClick={undo}>
          Undo
        </button>
        <div class="generator__count" aria-live="polite">
          <Rolled turn={turn} />
        </div>
      </div>
      <div role="status" aria-atomic="false">
        {lines.map((line) => (
          <GeneratorLine
            key={line.key}
            line={line}
            game={game}
            clashes={lines.filter((each) => each !== line && !agree(line.entries, each.entries))}
            summaries={summaries}
            locked={locked.includes(line.key)}
            onLock={(on) => lock(line.key, on)}
            onRoll={() => roll((key) => key === line.key)}
          />
        ))}
      </div>
      {lines.length > 0 && (
        <div class="row generator__buttons">
          {opens && (
            <a class="button" href={siteUrl(`${game.id}/gm/#${fragment}`)}>
              {opens === "people" ? "Send to the desk" : "Open on the desk"}
            </a>
          )}
          {adventure && <DownloadAdventure adventure={adventure} />}
          <CopyButton text={[generator.name, ...lines.map(text)].join("\n")}>Copy text</CopyButton>
          <CopyButton text={siteUrl(`${game.id}/generators/${slug}/#${fragment}`)}>
            Copy link
          </CopyButton>
          <button type="button" class="button" onClick={() => print()}>
            Print
          </button>
        </div>
      )}
    </div>
  );
}
