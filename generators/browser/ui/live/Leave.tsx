import { useState } from "preact/hooks";
import { counted, joined } from "../../rules/words";
import { Button } from "../Button";
import { closeMenu } from "../ToolMenu";
import { Confirm } from "./Confirm";
import type { Seat } from "./use-seat";

export const unheardWords = ({ pending }: Seat): string =>
  pending.length > 0 ? `The desk has not answered ${counted(pending.length, "change")}.` : "";

/** Undo does not give a seat back, so it asks first if anything would be lost. */
export function Leave({ seat }: { seat: Seat }) {
  const [asking, ask] = useState(false);
  const unseen =
    seat.standing !== "live" && "The desk cannot be reached, so the GM may need to unseat you too.";
  const text = seat.over ? "" : joined([unheardWords(seat), unseen], " ");
  const leave = () => {
    closeMenu();
    seat.leave();
  };
  return asking && text ? (
    <Confirm text={text} yes="Leave anyway" act={leave} onDone={() => ask(false)} />
  ) : (
    <Button onClick={text ? () => ask(true) : leave}>Leave the table</Button>
  );
}
