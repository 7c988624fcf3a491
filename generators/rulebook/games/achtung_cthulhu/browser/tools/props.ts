import type { CharacterProps } from "@common/ui/characters/kit";
import type { BuilderCommand } from "../rules/builder/commands";
import type { Board } from "../rules/live/board";
import type { PlayCommand } from "../rules/live/commands";
import type { Play } from "../rules/sheet/state";
import type { AchtungCthulhu, Agent } from "../types";

export type AgentCommand = BuilderCommand | PlayCommand;

/** What the builder, the sheet and each of their parts are given. */
export type SheetProps = CharacterProps<AchtungCthulhu, Agent, Play, AgentCommand, Board>;
