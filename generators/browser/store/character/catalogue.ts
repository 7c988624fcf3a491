import { everyItem, isMapping } from "../../rules/json";
import { nameKey, slugOf } from "../../rules/words";
import type { GameData } from "./schema";

export interface Item {
  id: string;
  name: string;
  source: string;
}

const catalogues = new WeakMap<GameData, Map<string, Map<string, Item>>>();

/** The items of one kind, by slug and by slugified name. */
export function itemsOf(game: GameData, kind: string): Map<string, Item> {
  const kinds = catalogues.get(game) ?? new Map<string, Map<string, Item>>();
  const names = kinds.get(kind) ?? index(game, kind);
  catalogues.set(game, kinds.set(kind, names));
  return names;
}

function index(game: GameData, kind: string): Map<string, Item> {
  const names = new Map<string, Item>();
  const prefix = `${game.id}/${kind}/`;
  const isOfKind = (item: Item | undefined) =>
    typeof item?.id === "string" && item.id.startsWith(prefix);
  for (const collection of Object.values(game).filter(isMapping))
    for (const item of (everyItem(collection) as Item[]).filter(isOfKind)) {
      const key = nameKey(item.name);
      names.set(slugOf(item), item);
      if (!names.has(key)) names.set(key, item);
    }
  return names;
}

const without = (text: string, prefix: string) =>
  text.startsWith(prefix) ? text.slice(prefix.length) : text;

/** The form under which `itemsOf` would have a name, a slug or a full id. */
export const wantedBy = (game: GameData, kind: string, written: string): string =>
  nameKey(without(without(written, `${game.id}/`), `${kind}/`));

export const missingPacks = (game: GameData, names: string[]): string[] =>
  names.filter((name) => !game.packs.some((pack) => nameKey(pack.name) === nameKey(name)));
