import { fold, slugify, slugOf } from "../../rules/words";
import { isMapping } from "../json";
import type { GameData } from "./schema";

export interface Item {
  id: string;
  name: string;
  source: string;
}

/** As `slugify`, but letters of other scripts are kept, so that such names stay distinct. */
const nameKey = (name: string): string =>
  fold(name)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "") || name.trim();

const catalogues = new WeakMap<GameData, Map<string, Map<string, Item>>>();

/** The items of one kind, by slug and by slugified name. */
export function itemsOf(game: GameData, kind: string): Map<string, Item> {
  const kinds = catalogues.get(game) ?? index(game);
  catalogues.set(game, kinds);
  return kinds.get(kind) ?? new Map();
}

function index(game: GameData): Map<string, Map<string, Item>> {
  const kinds = new Map<string, Map<string, Item>>();
  const values = Object.values(game).filter(isMapping).flatMap(Object.values);
  for (const item of values.filter((value): value is Item => typeof value?.id === "string")) {
    const kind = item.id.split("/")[1] ?? "";
    const names = kinds.get(kind) ?? new Map();
    kinds.set(kind, names.set(slugOf(item), item));
    if (!names.has(nameKey(item.name))) names.set(nameKey(item.name), item);
  }
  return kinds;
}

const without = (text: string, prefix: string) =>
  text.startsWith(prefix) ? text.slice(prefix.length) : text;

/** The form under which `itemsOf` would have a name, a slug or a full id. */
export const wantedBy = (game: GameData, kind: string, written: string): string =>
  nameKey(without(without(written, `${game.id}/`), `${kind}/`));

export const missingPacks = (game: GameData, names: string[]): string[] =>
  names.filter((name) => !game.packs.some((pack) => slugify(pack.name) === slugify(name)));
