import type { CharacterProps } from "@common/ui/characters/kit";
import type { Board } from "../rules/live/board";
import type { SeatCommand } from "../rules/live/seat";
import type { Play } from "../rules/roll/record";
import type { InvestigatorCommand } from "../rules/sheet/commands";
import type { EldritchWorld, Investigator } from "../types";

/** What the builder, the sheet and each of their parts are given. */
export type SheetProps = CharacterProps<
  EldritchWorld,
  Investigator,
  Play,
  InvestigatorCommand | SeatCommand,
  Board
>;
