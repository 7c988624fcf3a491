import { gameData } from "../../store/game";
import { isFromLibrary } from "../../store/library/signal";
import { siteJson, siteUrl } from "../../store/site";
import { markFigures } from "../../ui/figures";
import { start, startIslands } from "../islands";

/** A card lasts as long as the page, so that closing it loses no roll. */
const made = new Map<string, Element>();

/** An item's card, from `render/previews.py`. Rejects if there is none to be had. */
export async function cardOf({ href, dataset }: HTMLAnchorElement): Promise<Element> {
  const { item: id = "" } = dataset;
  const [game = ""] = id.split("/");
  const card =
    made.get(id) ??
    (href.includes("/library/#item=")
      ? await fromLibrary(game, id)
      : make((await siteJson<Record<string, string>>(`cards/${game}.json`))[id]));
  made.set(id, card);
  markFigures(card, game);
  return card;
}

/** The library's own tool draws it, from the game without its secrets. */
async function fromLibrary(game: string, id: string): Promise<Element> {
  if (!isFromLibrary(await gameData(game), id)) throw new Error("This item has no card.");
  const island = document.createElement("div");
  const props = JSON.stringify({ card: id });
  Object.assign(island.dataset, { tool: `${game}/library`, game, props });
  await start(island, false);
  return island;
}

function make(html = ""): Element {
  const card = document.createRange().createContextualFragment(html).firstElementChild;
  if (!card) throw new Error("This rule has no card.");
  for (const link of card.querySelectorAll("a"))
    link.href = siteUrl(link.getAttribute("href") ?? "");
  startIslands(card);
  return card;
}
