import { Stepper } from "@common/ui/Stepper";
import { MOST } from "../../rules/sheet/commands/change";
import { COUNTS, countOf } from "../../rules/sheet/commands/play";
import type { SheetProps } from "../props";

/** A stepper for one of the sheet's counts. */
export function Count({ game, character, send, what }: SheetProps & { what: keyof typeof COUNTS }) {
  const [label, min] = COUNTS[what];
  const value = countOf(game, character, what);
  const onChange = (_: number, by: number) => send({ type: "count", what, by });
  return <Stepper {...{ label, value, min, onChange }} max={MOST} />;
}
