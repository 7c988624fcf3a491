import type { DeskProps } from "@common/ui/campaign/kit";
import type { CharacterProps } from "@common/ui/characters/kit";
import type { KeeperCommand } from "../rules/campaign/keeper";
import type { KeeperParts } from "../rules/campaign/state";
import type { Board } from "../rules/live/board";
import type { SeatCommand } from "../rules/live/seat";
import type { Play } from "../rules/roll/record";
import type { InvestigatorCommand } from "../rules/sheet/commands";
import type { EldritchWorld, Investigator } from "../types";

export type KeeperProps = DeskProps<EldritchWorld, KeeperParts, KeeperCommand>;

/** What the builder, the sheet and each of their parts are given. */
export type SheetProps = CharacterProps<
  EldritchWorld,
  Investigator,
  Play,
  InvestigatorCommand | SeatCommand,
  Board
>;
