import type { ComponentChildren } from "preact";
import type { View } from "../../live/view";
import { nameOf } from "../../rules/campaign/state";
import { capitalised } from "../../rules/words";
import type { GameData } from "../../store/character/schema";
import { ShownExhibit } from "../adventure/ShownExhibit";
import { ErrorBoundary } from "../ErrorBoundary";
import type { TableKit } from "./kit";

interface Props {
  game: GameData;
  kit: TableKit;
  view: View;
  place?: string;
  /** They follow the game's board. */
  children?: ComponentChildren;
}

/** All that is public. Whatever came from the room is drawn as text. */
export function PlayersView({ game, kit, view, place, children }: Props) {
  const { clues, exhibits, feed } = view;
  const seated = view.roster.filter((entry) => entry.seated);
  const list = (name: string, items: { id: string; text: string }[]) =>
    items.length > 0 && (
      <section aria-label={name}>
        <h3>{name}</h3>
        <ul class="live__lines">
          {items.map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
        </ul>
      </section>
    );
  return (
    <div class="live__view">
      <div class="stack">
        <ErrorBoundary>
          <kit.Board game={game} view={view} place={place} />
        </ErrorBoundary>
        {seated.length > 0 && (
          <p class="muted">
            Seated:{" "}
            {seated
              .map((entry) => nameOf(entry, "character") + (entry.id === place ? " (you)" : ""))
              .join(", ")}
          </p>
        )}
        {children}
      </div>
      {exhibits.length > 0 && (
        <section aria-label="Shown by the GM">
          <h3>Shown by the GM</h3>
          {exhibits.map((each, at) => (
            <details key={`${each.adventure} ${each.kind} ${each.id}`} open={at === 0}>
              <summary>
                {capitalised(each.kind)}{" "}
                {exhibits.slice(at).filter(({ kind }) => kind === each.kind).length}
              </summary>
              <ShownExhibit game={game.id} reader="players" given={view.props} {...each} />
            </details>
          ))}
        </section>
      )}
      {clues.length + feed.length > 0 && (
        <div class="stack">
          {list("Clues found", clues)}
          {list("What has happened", feed)}
        </div>
      )}
    </div>
  );
}
