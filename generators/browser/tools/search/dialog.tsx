import { render } from "preact";
import { Search } from "./Search";

const dialog = document.body.appendChild(document.createElement("dialog"));
dialog.className = "search";
dialog.ariaLabel = "Search";
// Only the backdrop is the dialog itself: its content fills it.
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/** Opens search, keeping the last query unless one is given. */
export function openSearch(query = ""): void {
  const current = document.querySelector<HTMLElement>(".page[data-game]")?.dataset.game;
  render(<Search initial={query} current={current} close={() => dialog.close()} />, dialog);
  if (!dialog.open) dialog.showModal();
  const input = dialog.querySelector("input");
  input?.focus();
  input?.select();
}
