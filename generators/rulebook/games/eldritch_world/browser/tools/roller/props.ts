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

export const choose = ({ send, roll }: RollProps, choices: Partial<Choices>) =>
  send({ type: "choose-result", roll: roll.id, choices });
