import type { Figure } from "../rules/figures";

/** Marks each house figure beside the printed one, as `model/figures.py` does in a build. */
export function markFigures(root: ParentNode, figures: Figure[]): void {
  for (const { key, printed, value } of figures) {
    for (const span of root.querySelectorAll(`[data-figure="${key}"]`)) {
      span.replaceChildren(String(printed));
      if (value === printed) continue;
      const mark = document.createElement("mark");
      mark.className = "house-figure";
      mark.textContent = `(house ${value})`;
      span.append(" ", mark);
    }
  }
}
