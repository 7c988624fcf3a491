// A sheet's commands, at a live table or away from one.
import type { CommandOf } from "@common/rules/commands";
import { PLAY_COMMANDS } from "../sheet/commands";
import { HEARD_COMMANDS } from "./from-desk";
import { TELLING_COMMANDS } from "./to-desk";

export const AGENT_COMMANDS = { ...PLAY_COMMANDS, ...TELLING_COMMANDS, ...HEARD_COMMANDS };

export type PlayCommand = CommandOf<typeof AGENT_COMMANDS>;
