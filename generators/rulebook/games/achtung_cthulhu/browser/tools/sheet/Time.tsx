import { Button } from "@common/ui/Button";
import { Fold } from "@common/ui/Fold";
import { Turn } from "../live/Outgoing";
import type { SheetProps } from "../props";
import { Said } from "./parts";

/** At a live table the desk calls the time, unless it cannot be reached. */
export function Time(props: SheetProps) {
  const { sheet, log, table, send } = props;
  const { clock, eased } = sheet.play;
  const buttons = (
    <div class="row row--even">
      {(["round", "scene", "mission"] as const).map((span) => (
        <Button key={span} onClick={() => send({ type: `new-${span}`, clock })}>
          New {span}
        </Button>
      ))}
    </div>
  );
  return (
    <section class="stack agent__time" aria-label="Time">
      {table && <Turn {...props} table={table} />}
      {table ? <Fold name="Move time on by hand">{buttons}</Fold> : buttons}
      <Said log={log} after={["new-round", "new-scene", "new-mission", "call-time"]} />
      {eased > 0 && (
        <Button onClick={() => send({ type: "go-unrested" })}>
          There was no rest: keep {eased} stress
        </Button>
      )}
    </section>
  );
}
