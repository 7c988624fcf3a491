import type { DeskRules } from "@common/rules/campaign/commands";
import type { CommandOf } from "@common/rules/commands";
import type { AchtungCthulhu } from "../../types";
import { startScene } from "../campaign/prepared";
import { rosterChanged } from "../campaign/roster";
import { SEAT_COMMANDS } from "../live/from-seats";
import { deskHears } from "../live/letters";
import { TOLD_COMMANDS } from "../live/to-seats";
import { GROUND_COMMANDS } from "./ground";
import { MUSTER_COMMANDS } from "./muster";
import { openMission } from "./opening";
import { POOL_COMMANDS, poolsMoved } from "./pools";
import { ROLL_COMMANDS } from "./rolls";
import { playersOf, SCENE_COMMANDS } from "./scenes";
import { blankDesk, type DeskParts } from "./state";
import { STRAY_COMMANDS } from "./stray-commands";
import { TURN_COMMANDS } from "./turns";

const commands = {
  "open-mission": openMission,
  ...POOL_COMMANDS,
  ...SCENE_COMMANDS,
  ...GROUND_COMMANDS,
  ...MUSTER_COMMANDS,
  ...TURN_COMMANDS,
  ...ROLL_COMMANDS,
  ...STRAY_COMMANDS,
  ...TOLD_COMMANDS,
  ...SEAT_COMMANDS,
};

export type DeskCommand = CommandOf<typeof commands>;

export const DESK_RULES: DeskRules<AchtungCthulhu, DeskParts> = {
  commands,
  blank: blankDesk,
  players: playersOf,
  startScene,
  rosterChanged,
  hear: deskHears,
  remark: poolsMoved,
};
