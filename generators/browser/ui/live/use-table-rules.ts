// Whose house rules a sheet plays by. A table's reach only the characters who sit, or sat, at it.
import { useMemo, useState } from "preact/hooks";
import { isTablePack } from "../../rules/campaign/packs";
import { asRules, type Figure, type HouseRules, withHouseRules } from "../../rules/figures";
import type { CharacterFormat, GameData } from "../../store/character/schema";
import { builtGame, gameData } from "../../store/game";

type Figured = GameData & { figures: Figure[] };

export interface TableRules {
  rules: HouseRules;
  seated: boolean;
}

/** The site's figures, and this device's without any table's pack. */
export async function baseFigures({ id, packs }: GameData) {
  const names = packs.map(({ name }) => name);
  const options = names.some(isTablePack) ? { only: names.filter((it) => !isTablePack(it)) } : {};
  const [site, device] = await Promise.all([
    builtGame<Figured>(id, { sheets: true }),
    gameData<Figured>(id, { sheets: true, ...options }),
  ]);
  return { site: site.figures, device: device.figures };
}
export type BaseFigures = Awaited<ReturnType<typeof baseFigures>>;

/** A seated sheet plays by the desk's figures, whatever this device's own library says. */
export function useTableRules(own: CharacterFormat, { site, device }: BaseFigures) {
  const [table, playBy] = useState<TableRules>();
  const format = useMemo(() => {
    const [mine, base] = [own.game as Figured, table?.seated ? site : device];
    const plain = { ...withHouseRules(mine, asRules(base), ""), figures: base };
    const game = withHouseRules(plain, table?.rules ?? {}, "The GM");
    const same = game.figures.every(({ value }, at) => value === mine.figures[at]?.value);
    return same ? own : { ...own, game };
  }, [own, table, site, device]);
  return [format, playBy] as const;
}
