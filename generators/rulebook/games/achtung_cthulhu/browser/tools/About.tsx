import { nameIn } from "@common/rules/words";
import { ItemDetails, type Picture } from "@common/ui/ItemDetails";
import { type Extras, extrasOf } from "../rules/extras";
import type { AchtungCthulhu } from "../types";

export type Described = Extras & { name: string; picture?: Picture | null; qualities?: string[] };

/** An item's picture and details, after this game's own labelled fields. */
export function About({ game, item }: { game: AchtungCthulhu; item: Described }) {
  const qualities = (item.qualities ?? []).map((slug): [string, string] => [
    nameIn(game.qualities, slug),
    game.qualities[slug]?.text || "A weapon quality.",
  ]);
  const first = [...qualities, ...extrasOf({ ...item, details: {} })];
  return <ItemDetails item={item} first={first} />;
}
