import { Choice } from "@common/ui/Choice";
import type { StressType } from "../../rules/stress";

const TYPES: [StressType, string][] = [
  ["physical", "Physical"],
  ["mental", "Mental"],
];

type Props = { label: string; value: StressType; onChange: (type: StressType) => void };

export const StressTypeChoice = (props: Props) => <Choice {...props} options={TYPES} />;
