import { Choice } from "@common/ui/Choice";
import { SHOWN } from "../../rules/live/state";
import type { KeeperProps } from "../props";

/** An enemy can be hidden before it arrives, and named only once it has. */
export function Reveal({ campaign, frame, send }: KeeperProps) {
  const { fighting, waiting, table } = campaign.gm;
  if (!frame.live || fighting.length + waiting.length === 0) return null;
  const offered = SHOWN.filter((each) => each !== "name" || fighting.length > 0);
  return (
    <Choice
      label="Of the enemy, the players see"
      value={table.shown}
      options={offered.map((each) => [each, each === "nothing" ? "Nothing" : `Its ${each}`])}
      onChange={(shown) => send({ type: "reveal", shown })}
    />
  );
}
