import type { Send } from "@common/rules/commands";
import type { RollCommand } from "../../rules/roll/commands";
import type { Reading } from "../../rules/roll/reading";
import type { Choices } from "../../rules/roll/record";
import type { Attempt } from "../../rules/roll/setup";

/** What each part of a waiting roll is given. */
export interface RollProps extends Attempt {
  reading: Reading;
  send: Send<RollCommand>;
  /** Opens a Move that follows this one. */
  go: (slug: string) => void;
}

/** Whether it is a 6- at a live table, which the Keeper has yet to answer. */
export const unanswered = ({ roll, reading }: RollProps): boolean =>
  Boolean(roll.live) && reading.offered.length > 0 && !roll.choices.ruled;

export const choose = ({ send, roll }: RollProps, choices: Partial<Choices>) =>
  send({ type: "choose-result", roll: roll.id, choices });
