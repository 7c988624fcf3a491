import { capitalised } from "@common/rules/words";
import { Stepper } from "@common/ui/Stepper";
import type { Target } from "../../rules/roll/actors";
import type { StrikeName } from "../../rules/roll/reading";
import { MOST_DICE } from "../../rules/roll/record";
import { resilienceOf } from "../../rules/roll/strike";
import { isHazard } from "../../rules/roll/subjects";
import { RESISTS, ratings } from "../../rules/stress";
import type { Bench } from "./props";

/** What stands between Challenge Dice and an injury: the figures that the user is told. */
export function TargetControls(bench: Bench & { which: StrikeName }) {
  const { game, order, reading, draft, change, which } = bench;
  const strike = reading[which];
  if (!strike) return null;
  const { target } = strike;
  const whose = which === "cost" || isHazard(order.subject) ? "self" : "target";
  const set = (changes: Target) => change({ [whose]: { ...order[whose], ...changes } });
  const figure = (label: string, key: "armour" | "cover" | "courage" | "morale" | "track") => (
    <Stepper
      key={key}
      label={whose === "self" ? `Your ${label}` : label}
      value={target[key] ?? 0}
      onChange={(value) => set({ [key]: value })}
    />
  );
  return (
    <div class="play-pair">
      {RESISTS[strike.type].map((key) => figure(capitalised(key), key))}
      {whose === "target" && (
        <>
          {figure("Stress so far", "track")}
          <Stepper
            label="Track size"
            value={target.maximum ?? 0}
            onChange={(size) => set({ maximum: size || null })}
          />
          {ratings(strike.weapon).stun && (
            <Stepper
              label="Resilience, for Stun"
              value={resilienceOf(game.rules, target) ?? 0}
              onChange={(to) =>
                set({ skills: { ...target.skills, [game.rules.stress.skill]: to } })
              }
            />
          )}
          {strike.type === "mental" && (
            <Stepper
              label="Morale dice"
              value={target.morale_dice ?? 0}
              max={MOST_DICE}
              disabled={Boolean(draft.dice.stress)}
              onChange={(morale_dice) => set({ morale_dice })}
            />
          )}
        </>
      )}
    </div>
  );
}
