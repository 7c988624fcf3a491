import type { DeskProps } from "@common/ui/campaign/kit";
import type { KeeperCommand } from "../../rules/desk/commands";
import type { KeeperParts } from "../../rules/desk/state";
import type { EldritchWorld } from "../../types";

export type KeeperProps = DeskProps<EldritchWorld, KeeperParts, KeeperCommand>;
