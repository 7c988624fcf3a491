import { Button } from "@common/ui/Button";
import { Choice } from "@common/ui/Choice";
import { Field } from "@common/ui/Field";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import type { Kind } from "../../rules/campaign/state";

const FIRST: Kind = { name: "", type: "mythos", threat: 1, terror: 1 };
const TYPES = [
  ["mythos", "Mythos creature"],
  ["human", "Human"],
] as const;

export function EnemyForm({ foe = FIRST, onDone }: { foe?: Kind; onDone: (foe: Kind) => void }) {
  const [kind, setKind] = useState(foe);
  const set = (values: Partial<Kind>) => setKind({ ...kind, ...values });
  return (
    <>
      <Field label="Its name" value={kind.name} maxLength={80} onChange={(name) => set({ name })} />
      <Choice<Kind["type"]>
        label="Its kind"
        value={kind.type}
        options={TYPES}
        onChange={(type) => set({ type })}
      />
      <div class="play-pair">
        <Stepper label="Its Threat" value={kind.threat} onChange={(threat) => set({ threat })} />
        <Stepper label="Its Terror" value={kind.terror} onChange={(terror) => set({ terror })} />
      </div>
      <Button look="primary" onClick={() => onDone(kind)}>
        Keep this enemy
      </Button>
    </>
  );
}
