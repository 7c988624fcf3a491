import { SourceMark } from "@common/ui/SourceMark";
import { Stepper } from "@common/ui/Stepper";
import type { Shift } from "../../rules/campaign/state";
import type { KeeperProps } from "../props";

const MOST = 20;

/** An adventure may weaken an enemy for what the Actors have learned, or make it harder to beat. */
export function Adjust({ campaign, send, endures }: KeeperProps & { endures: number }) {
  const set = (key: keyof Shift) => (to: number) => send({ type: "shift", values: { [key]: to } });
  const signed = (key: keyof Shift, label: string) => (
    <Stepper
      label={label}
      sign
      min={-MOST}
      max={MOST}
      value={campaign.gm.shift[key]}
      onChange={set(key)}
    />
  );
  return (
    <details class="panel">
      <summary>Adjust this enemy</summary>
      <div class="play-pair">
        {signed("threat", "To its Threat")}
        {signed("terror", "To its Terror")}
        <Stepper label="Wounds to beat it" min={1} value={endures} onChange={set("endures")} />
        <Stepper
          label="Ignored from each hit"
          value={campaign.gm.shift.shrugs}
          onChange={set("shrugs")}
        />
      </div>
      <small class="muted">
        For when an adventure says so. It lasts for this Conflict. <SourceMark source="house" />
      </small>
    </details>
  );
}
