import { onLibraryChange } from "../store/library/signal";
import { markFigures } from "../ui/figures";

/** A rules page follows the library's house rules, and fetches nothing to do so. */
export function startHouseFigures(): void {
  const game = document.querySelector<HTMLElement>(".page[data-game]")?.dataset.game;
  if (!game) return;
  const mark = () => markFigures(document, game);
  mark();
  onLibraryChange(game, mark);
}
