import type { CharacterProps } from "@common/ui/characters/kit";
import type { EldritchWorld, Investigator } from "../types";

/** What the builder, the sheet and each of their parts are given. */
export type SheetProps = Omit<CharacterProps<EldritchWorld, Investigator>, "log">;
