import type { Campaign } from "./state";

/** It ends the name of the pack in which a seat keeps what a GM's table has sent. */
export const TABLE = " (live table)";

export const isTablePack = (name: string): boolean => name.endsWith(TABLE);

/** Of a library's packs. Until the GM says otherwise, all apply but those of another GM's table. */
export const applying = ({ packs = [] }: Pick<Campaign, "packs">, names: string[]): string[] =>
  names.filter((name) => packs.find((each) => each.name === name)?.on ?? !isTablePack(name));
