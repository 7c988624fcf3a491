import { useMemo } from "preact/hooks";
import { isMapping } from "../../rules/json";
import { slugOf } from "../../rules/words";
import { Card, type CardItem, type Faces } from "../../ui/library/Card";
import { toolOf } from "./ItemPage";

/** A library item's card by itself, for a popover. */
export function LoneCard({ game, id, faces }: { game: { id: string }; id: string; faces: Faces }) {
  const Tool = useMemo(() => toolOf(game.id, false), []);
  for (const [collection, items] of Object.entries(game)) {
    const item = (isMapping(items) && items[slugOf({ id })]) as CardItem | undefined;
    if (item?.id === id)
      return (
        <Card game={game as never} collection={collection} item={item} faces={faces} Tool={Tool} />
      );
  }
  return null;
}
