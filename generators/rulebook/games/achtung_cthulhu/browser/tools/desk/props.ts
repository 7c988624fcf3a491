import type { DeskProps as Props } from "@common/ui/campaign/kit";
import type { DeskCommand } from "../../rules/desk/commands";
import type { DeskParts, Figure } from "../../rules/desk/state";
import type { AchtungCthulhu } from "../../types";

export type DeskProps = Props<AchtungCthulhu, DeskParts, DeskCommand>;
export type FigureProps = DeskProps & { figure: Figure };

export const PARTS = ["Hit", "Roll", "About", "Adjust"] as const;
export type Part = (typeof PARTS)[number];
