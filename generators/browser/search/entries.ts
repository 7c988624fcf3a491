import { siteJson } from "../store/site";
import type { Index } from "./engine";

export const loadIndex = (): Promise<Index> => siteJson("search/rules.json");
