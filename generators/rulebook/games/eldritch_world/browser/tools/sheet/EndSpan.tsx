import { Button } from "@common/ui/Button";
import type { Span } from "../../rules/moves";
import { endLabel } from "../../rules/sheet/commands/play";
import type { SheetProps } from "../props";

/** Ends a Conflict, Scene, Act or Chapter. What comes next starts at the top of the sheet. */
export function EndSpan({ character: who, send, span }: SheetProps & { span: Span }) {
  const end = () =>
    send({ type: "end-span", span, chapter: who.chapter, act: who.act }) && scrollTo(0, 0);
  return <Button onClick={end}>{endLabel(who, span)}</Button>;
}
