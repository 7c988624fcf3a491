import { useEffect, useMemo, useState } from "preact/hooks";
import { asRules, type Figure, type HouseRules, withHouseRules } from "../../rules/figures";
import type { CharacterFormat, GameData } from "../../store/character/schema";
import { builtGame } from "../../store/game";

type Figured = GameData & { figures: Figure[] };

/** A seated sheet plays by the desk's figures, whatever this device's own library says. */
export function useTableRules(own: CharacterFormat) {
  const [rules, playBy] = useState<HouseRules>();
  const [built, setBuilt] = useState<Figure[]>();
  // The page has fetched it already.
  useEffect(() => {
    if (rules) void builtGame<Figured>(own.game.id).then(({ figures }) => setBuilt(figures));
  }, [Boolean(rules)]);
  const format = useMemo(() => {
    if (!rules || !built) return own;
    const mine = own.game as Figured;
    const game = withHouseRules(withHouseRules(mine, asRules(built), ""), rules, "The GM");
    const same = game.figures.every(({ value }, at) => value === mine.figures[at]?.value);
    return same ? own : { ...own, game };
  }, [own, rules, built]);
  return [format, playBy] as const;
}
