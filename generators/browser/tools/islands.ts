import { gameData, gameWithSecrets, siteUrl } from "../store/site";
import { keepFocusIn } from "./focus";

/** Starts each `tool(...)` in a place: at once, or on a tap where it has a button. */
export function startIslands(place: ParentNode = document): void {
  for (const island of place.querySelectorAll<HTMLElement>("[data-tool]")) {
    const button = island.querySelector(".tool__open");
    if (button) button.addEventListener("click", () => start(island, true));
    else void start(island, false);
  }
}

async function start(island: HTMLElement, tapped: boolean): Promise<void> {
  if (island.ariaBusy === "true") return;
  island.ariaBusy = "true";
  const { tool, game, props } = island.dataset;
  try {
    const [{ default: Tool, h, render }, data] = await Promise.all([
      import(siteUrl(`assets/built/${tool?.replaceAll("/", ".")}.island.js`)),
      game && ("secrets" in island.dataset ? gameWithSecrets : gameData)(game),
    ]);
    island.replaceChildren();
    render(h(Tool, { ...JSON.parse(props ?? "{}"), game: data }), island);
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
