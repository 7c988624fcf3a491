import { Tick } from "@common/ui/Choice";
import { Fold } from "@common/ui/Fold";
import { Stepper } from "@common/ui/Stepper";
import { effectNames } from "../../rules/roll/hit-words";
import { ratings } from "../../rules/stress";
import type { AchtungCthulhu, WeaponEffect } from "../../types";

interface Props {
  game: AchtungCthulhu;
  label: string;
  value: WeaponEffect[];
  onChange: (effects: WeaponEffect[]) => void;
  open?: boolean;
}

/** Any of the weapon effects, with a number for those that take one. */
export function EffectPicker({ game, label, value: effects, onChange, open }: Props) {
  const chosen = ratings(effects);
  const set = (effect: string, rating: number) =>
    onChange([
      ...effects.filter((each) => each.effect !== effect),
      ...(rating ? [{ effect, rating }] : []),
    ]);
  const all = Object.entries(game.effects);
  return (
    <Fold name={label} gist={effectNames(game, effects).join(", ") || "none"} open={open}>
      <fieldset class="roller__effects" aria-label={label}>
        {all.map(([slug, { name }]) => (
          <Tick key={slug} value={Boolean(chosen[slug])} onChange={(on) => set(slug, Number(on))}>
            {name}
          </Tick>
        ))}
      </fieldset>
      <div class="play-pair">
        {all.map(([slug, { name, rated }]) =>
          rated && chosen[slug] ? (
            <Stepper
              key={slug}
              label={`${name} rating`}
              value={chosen[slug]}
              min={1}
              onChange={(to) => set(slug, to)}
            />
          ) : null,
        )}
      </div>
    </Fold>
  );
}
