import type { Send } from "@common/rules/commands";
import type { fieldsOf } from "@common/ui/fields";
import type { Distance } from "../../rules/distance";
import type { Actor, Target } from "../../rules/roll/actors";
import type { RollCommand } from "../../rules/roll/commands";
import type { Reading } from "../../rules/roll/reading";
import type { Draft, Order, Plan, Roll } from "../../rules/roll/record";
import type { AchtungCthulhu } from "../../types";

export interface RollerProps {
  game: AchtungCthulhu;
  rolls: Roll[];
  send: Send<RollCommand>;
  /** Whose rolls these are. */
  by: string;
  /** As they are now. */
  actor?: Actor;
  /** Those who may be attacked, where the tool knows their figures. A `live` one answers on another device. */
  victims?: { id: string; name: string; target: Target; live?: boolean; distance?: Distance }[];
  /** For an agent at a live table: the pool, helpers' dice, and what the desk made of a command. */
  seat?: { pool: number; help: Plan["lent"]; answerTo: (id: string) => string | undefined };
  applyLabel?: string;
  /** With no sheet or desk behind it, both sides roll here and there is nothing to apply. */
  loose?: boolean;
}

/** What each part of a roller is given, before the dice fall and after. */
export interface Bench extends RollerProps {
  draft: Draft;
  order: Order;
  reading: Reading;
  /** Missing until the dice fall. */
  roll?: Roll;
  change: (changes: Partial<Order>) => void;
  /** Binds a control to one key of the order. */
  field: ReturnType<typeof fieldsOf<Order>>;
}

/** Once the dice have fallen. */
export type RollBench = Bench & { roll: Roll };

export const isLive = ({ victims }: Pick<RollerProps, "victims">, { against }: Order): boolean =>
  Boolean(victims?.some(({ id, live }) => live && id === against));
