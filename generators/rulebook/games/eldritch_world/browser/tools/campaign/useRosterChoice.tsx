import { nameOf } from "@common/rules/campaign/state";
import { Choice } from "@common/ui/Choice";
import { useState } from "preact/hooks";
import type { Desk } from "../../rules/campaign/state";

/** An id among these entries, and the control that chooses it. The option `other` gives no id. */
export function useRosterChoice(roster: Desk["roster"], other?: string, bare?: boolean) {
  const [wanted, choose] = useState<string>();
  const options = roster.map(
    ({ id, character }) => [id, nameOf(character, "Investigator")] as const,
  );
  if (other) options.push(["", other]);
  const [id = ""] = options.find(([each]) => each === wanted) ?? options[0] ?? [];
  const control = <Choice label="Who" bare={bare} value={id} options={options} onChange={choose} />;
  return [id, roster.length > 0 && control] as const;
}
