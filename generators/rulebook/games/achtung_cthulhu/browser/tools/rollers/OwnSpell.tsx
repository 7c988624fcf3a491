import { Tick } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { MOST_DICE } from "../../rules/roll/record";
import type { AchtungCthulhu, SpellStats } from "../../types";
import { EffectPicker } from "./EffectPicker";
import { ItemSelect } from "./ItemSelect";
import { StressTypeChoice } from "./TargetControls";

export const OWN_SPELL: SpellStats = {
  name: "Spell",
  text: "",
  skill: "academia",
  difficulty: 2,
  cost: 3,
  cost_effects: [],
  stress: 0,
  stress_type: "physical",
  effects: [],
  range: null,
  defence: null,
  rounds: 0,
  duration: "",
  spends: [],
  flawed: "",
  details: {},
};

interface Props {
  game: AchtungCthulhu;
  spell: SpellStats;
  onChange: (changes: Partial<SpellStats>) => void;
}

/** A spell that is not in the book. */
export function OwnSpell({ game, spell, onChange }: Props) {
  const usualDefence = game.attacks.mental?.defence ?? null;
  return (
    <>
      <div class="roller__pairs">
        <ItemSelect
          label="Spell's skill"
          items={game.skills}
          value={spell.skill}
          onChange={(skill) => onChange({ skill })}
        />
        <Stepper
          label="Spell's difficulty"
          value={spell.difficulty}
          onChange={(difficulty) => onChange({ difficulty })}
        />
        <Stepper
          label="Cost dice"
          value={spell.cost}
          max={MOST_DICE}
          onChange={(cost) => onChange({ cost })}
        />
        <Stepper
          label="Stress dice"
          value={spell.stress}
          max={MOST_DICE}
          onChange={(stress) => onChange({ stress })}
        />
        <Stepper
          label="Rounds it lasts"
          value={spell.rounds}
          onChange={(rounds) => onChange({ rounds })}
        />
        <Tick
          checked={spell.defence !== null}
          onChange={(on) => onChange({ defence: on ? usualDefence : null })}
        >
          It can be resisted
        </Tick>
      </div>
      <EffectPicker
        game={game}
        label="Cost effects"
        effects={spell.cost_effects}
        onChange={(cost_effects) => onChange({ cost_effects })}
      />
      {spell.stress > 0 && (
        <>
          <StressTypeChoice
            label="Its stress"
            value={spell.stress_type}
            onChange={(stress_type) => onChange({ stress_type })}
          />
          <EffectPicker
            game={game}
            label="Stress effects"
            effects={spell.effects}
            onChange={(effects) => onChange({ effects })}
          />
        </>
      )}
    </>
  );
}
