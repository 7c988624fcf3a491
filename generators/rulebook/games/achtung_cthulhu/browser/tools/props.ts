import type { CharacterProps } from "@common/ui/characters/kit";
import type { BuilderCommand } from "../rules/builder/commands";
import type { AchtungCthulhu, Agent } from "../types";

/** What the builder, the sheet and each of their parts are given. */
export type SheetProps = Omit<
  CharacterProps<AchtungCthulhu, Agent, unknown, BuilderCommand>,
  "log"
>;
