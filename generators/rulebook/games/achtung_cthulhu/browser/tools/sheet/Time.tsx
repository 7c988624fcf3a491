import { Button } from "@common/ui/Button";
import type { SheetProps } from "../props";
import { Said } from "./parts";

export function Time({ sheet, character: who, log, send }: SheetProps) {
  const { clock } = sheet.play;
  return (
    <section class="stack agent__time" aria-label="Time">
      <div class="row row--even">
        <Button onClick={() => send({ type: "new-round", clock })}>New round</Button>
        <Button onClick={() => send({ type: "new-scene", clock, rested: true })}>New scene</Button>
        <Button onClick={() => send({ type: "new-mission", clock })}>New mission</Button>
        {who.condition === "active" && who.stress > 0 && (
          <Button onClick={() => send({ type: "new-scene", clock, rested: false })}>
            New scene, with no rest
          </Button>
        )}
      </div>
      <Said log={log} after={["new-round", "new-scene", "new-mission"]} />
    </section>
  );
}
