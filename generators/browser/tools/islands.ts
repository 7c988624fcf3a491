import { gameData } from "../store/game";
import { onLibraryChange } from "../store/library/signal";
import { siteUrl } from "../store/site";
import { keepFocusIn } from "./focus";

/** Starts each `tool(...)` in a place: at once, or on a tap where it has a button. */
export function startIslands(place: ParentNode = document): void {
  for (const island of place.querySelectorAll<HTMLElement>("[data-tool]")) {
    const button = island.querySelector(".tool__open");
    if (button) button.addEventListener("click", () => start(island, true));
    else void start(island, false);
  }
}

export async function start(island: HTMLElement, tapped: boolean): Promise<void> {
  if (island.ariaBusy === "true") return;
  island.ariaBusy = "true";
  const { tool, game, props, page } = island.dataset;
  const options = { secrets: "secrets" in island.dataset, sheets: page === "sheets" };
  const load = () => game && gameData(game, options);
  try {
    const [{ default: Tool, h, render }, data] = await Promise.all([
      import(siteUrl(`assets/built/${tool?.replaceAll("/", ".")}.island.js`)),
      load(),
    ]);
    island.replaceChildren();
    const given = JSON.parse(props ?? "{}");
    const draw = (game: unknown) => render(h(Tool, { ...given, game }), island);
    draw(data);
    if (game) onLibraryChange(game, async () => island.isConnected && draw(await load()));
    keepFocusIn(island);
    // The button that had the focus is gone.
    if (tapped) island.querySelector<HTMLElement>("button:enabled, input")?.focus();
  } catch (error) {
    console.error(error);
    const problem = island.querySelector(".problem") ?? document.createElement("p");
    problem.className = "problem";
    problem.setAttribute("role", "alert");
    problem.textContent = "This tool did not load. Check your connection, then reload the page.";
    island.append(problem);
  }
  island.ariaBusy = null;
}
