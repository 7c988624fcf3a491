import { entriesOf } from "@common/rules/sheet";
import { joined, signed } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Remove } from "@common/ui/campaign/Remove";
import { Field } from "@common/ui/Field";
import { Fold } from "@common/ui/Fold";
import { PlayLine } from "@common/ui/PlayLine";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import { experienceLeft } from "../../rules/extras";
import type { Agent } from "../../types";
import type { SheetProps } from "../props";

const MOST = 9999;

/** Experience gained and spent. The Basic Rules give it no use, so nothing else reads it. */
export function Ledger({ sheet, character: who, send }: SheetProps) {
  const [amount, setAmount] = useState(1);
  const [note, setNote] = useState("");
  const left = experienceLeft(who);
  const write = (verb: string, by: number) => {
    const [label, entry] = [`${verb} ${amount} experience`, { amount: by, note: note.trim() }];
    send({ type: "add-entry", label, list: "experience", entry });
    setNote("");
  };
  const line = ({ id, entry }: { id: string; entry: Agent["experience"][number] }) => {
    const what = joined([signed(entry.amount), entry.note], " ");
    const remove = () =>
      send({ type: "remove-entry", label: `Remove ${what}`, list: "experience", id });
    return (
      <PlayLine key={id} name={signed(entry.amount)} note={entry.note}>
        <Remove what={what} onClick={remove} />
      </PlayLine>
    );
  };
  return (
    <Fold
      class="panel"
      name={who.experience.length ? `Experience: ${left} to spend` : "Experience"}
    >
      <Stepper label="Amount" value={amount} min={1} max={MOST} onChange={setAmount} />
      <Field label="What for" value={note} maxLength={200} onChange={setNote} />
      <div class="row row--even">
        <Button onClick={() => write("Gain", amount)}>Gain {amount}</Button>
        <Button off={amount > left} onClick={() => write("Spend", -amount)}>
          Spend {amount}
        </Button>
      </div>
      <div>{entriesOf(sheet, "experience").reverse().map(line)}</div>
    </Fold>
  );
}
