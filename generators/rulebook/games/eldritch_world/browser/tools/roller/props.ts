import type { Send } from "@common/rules/commands";
import type { ComponentChildren } from "preact";
import type { RollCommand } from "../../rules/roll/commands";
import type { Reading } from "../../rules/roll/reading";
import type { Choices } from "../../rules/roll/record";
import type { Attempt } from "../../rules/roll/setup";

export interface RollerProps extends Omit<Attempt, "roll"> {
  send: Send<RollCommand>;
  /** Opens a Move that follows this one. */
  go: (slug: string) => void;
  children?: ComponentChildren;
}

/** What each part of a waiting roll is given. */
export type RollProps = RollerProps & Attempt & { reading: Reading };

/** Whether it is a 6- at a live table, which the Keeper has yet to answer. */
export const unanswered = ({ roll, reading }: RollProps): boolean =>
  Boolean(roll.live) && reading.offered.length > 0 && !roll.choices.ruled;

export const choose = ({ send, roll }: RollProps, choices: Partial<Choices>) =>
  send({ type: "choose-result", roll: roll.id, choices });
