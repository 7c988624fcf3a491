import { render } from "preact";
import type { Index } from "../../search/index";
import { libraryStamp } from "../../store/library/signal";
import { type Asked, askedHere, setAsked } from "./asked";
import { Search } from "./Search";

const dialog = document.body.appendChild(document.createElement("dialog"));
dialog.className = "search";
dialog.ariaLabel = "Search";
// Only the backdrop is the dialog itself: its content fills it.
dialog.addEventListener("click", (event) => event.target === dialog && dismiss());
dialog.addEventListener("cancel", () => setAsked());
addEventListener("popstate", () => askedHere() || dialog.close());

function dismiss(): void {
  setAsked();
  dialog.close();
}

function follow(address: string, asked: Asked): void {
  dismiss();
  // A link to where we already are adds nothing to go back from.
  if (address !== location.href) setAsked(asked);
}

declare const GAMES: string[];

/** If a library cannot be read, the book can still be searched. */
async function withLibraries(loading: Promise<Index>): Promise<Index> {
  const games = GAMES.filter((game) => libraryStamp(game) !== undefined);
  if (games.length === 0) return loading;
  return import("./with-library")
    .then(async (more) => more.withLibraries(await loading, games))
    .catch(() => loading);
}

let opened = 0;

/** Opens search, keeping the last query unless one is given. */
export function openSearch(load: () => Promise<Index>, asked?: Asked): void {
  const current = document.querySelector<HTMLElement>(".page[data-game]")?.dataset.game;
  if (asked) opened += 1;
  render(
    <Search
      key={`${opened} ${GAMES.map(libraryStamp)}`}
      load={() => withLibraries(load())}
      initial={asked}
      current={current}
      close={dismiss}
      follow={follow}
    />,
    dialog,
  );
  if (!dialog.open) dialog.showModal();
  const input = dialog.querySelector("input");
  input?.focus();
  input?.select();
}
