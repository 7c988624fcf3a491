import type { DeskProps } from "@common/ui/campaign/kit";
import type { KeeperCommand } from "../../rules/campaign/keeper";
import type { KeeperParts } from "../../rules/campaign/state";
import type { EldritchWorld } from "../../types";

export type KeeperProps = DeskProps<EldritchWorld, KeeperParts, KeeperCommand>;
