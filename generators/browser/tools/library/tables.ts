// A user's own tables. Their reader is large, so it is borrowed from their own tool when needed.
import { isMapping } from "../../rules/json";
import { kindOf, type Stored } from "../../store/record";
import { useStorage } from "../../store/records";
import { siteUrl } from "../../store/site";
import type * as Tool from "../custom-table.island";

export const TABLES_PAGE = "tables/custom/";

export const tablesTool = (): Promise<typeof Tool> =>
  import(siteUrl("assets/built/custom-table.island.js"));

export interface KeptTable {
  name: string;
  stored: Stored;
}

export function useKeptTables(): KeptTable[] {
  return [...useStorage().records].flatMap(([key, stored]) =>
    kindOf(key) === "table" && isMapping(stored.value)
      ? { name: `${stored.value.name}`, stored }
      : [],
  );
}
