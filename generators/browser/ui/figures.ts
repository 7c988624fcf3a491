import { libraryFigures } from "../store/library/signal";

/** Marks the library's house figures beside the printed ones, as `model/figures.py` does in a build. */
export function markFigures(root: ParentNode, game: string): void {
  const figures = libraryFigures(game);
  for (const span of root.querySelectorAll<HTMLElement>("[data-figure]")) {
    const house = figures[span.dataset.figure ?? ""];
    if (house === undefined && !span.dataset.built) continue;
    // What the build wrote comes back if the house rule goes.
    span.dataset.built ??= span.textContent ?? "";
    const [printed = "", built = printed] = span.dataset.built.match(/\d+/g) ?? [];
    const value = `${house ?? built}`;
    span.replaceChildren(printed);
    if (value === printed) continue;
    const mark = document.createElement("mark");
    mark.className = "house-figure";
    mark.textContent = `(house ${value})`;
    span.append(" ", mark);
  }
}
