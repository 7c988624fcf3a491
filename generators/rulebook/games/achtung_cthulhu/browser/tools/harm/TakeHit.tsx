import { capitalised } from "@common/rules/words";
import { Fold } from "@common/ui/Fold";
import { fieldsOf } from "@common/ui/fields";
import { Stepper } from "@common/ui/Stepper";
import { Throw } from "@common/ui/Throw";
import { useState } from "preact/hooks";
import type { Target } from "../../rules/roll/actors";
import { consequences, harmWords, working } from "../../rules/roll/hit-words";
import { MOST_DICE } from "../../rules/roll/record";
import { challengeSides } from "../../rules/roll/steps";
import { land, moraleDice, type RolledHit } from "../../rules/roll/strike";
import { RESISTS } from "../../rules/stress";
import type { AchtungCthulhu } from "../../types";
import { EffectPicker } from "../rollers/EffectPicker";
import { Rating } from "../rollers/Rating";
import { Steps } from "../rollers/Working";
import { StressTypeChoice } from "./StressTypeChoice";

interface Props {
  game: AchtungCthulhu;
  target: Target;
  onShelter: (key: "cover" | "morale", by: number) => void;
  onHit: (hit: RolledHit, morale: number[]) => void;
}

const NO_HIT: RolledHit = { type: "physical", stress: 0, effects: 0, weapon: [] };

/** Takes the figures of a hit that was rolled elsewhere. Resistance comes off here. */
export function TakeHit({ game, target, onShelter, onHit }: Props) {
  const { rules } = game;
  const [hit, setHit] = useState(NO_HIT);
  const field = fieldsOf(hit, (changes) => setHit({ ...hit, ...changes }));
  const entered = hit.stress + hit.effects > 0;
  const morale = entered ? moraleDice(hit.type, target) : 0;
  const [own, shelter] = RESISTS[hit.type];
  const name = capitalised(shelter);
  const take = (faces: number[]) => {
    onHit(hit, faces);
    setHit(NO_HIT);
  };
  const steps = [...working(rules, hit, target, []), ...consequences(game, hit, target)];
  return (
    <div class="roller roller--2d20">
      <div class="play-pair">
        <StressTypeChoice label="Take a hit" {...field("type")} />
        <Stepper
          label={name}
          value={target[shelter] ?? 0}
          onChange={(_, by) => onShelter(shelter, by)}
        />
      </div>
      <Rating label="Stress rolled" from={0} long {...field("stress")} />
      <Rating label="Effects rolled" from={0} max={MOST_DICE} {...field("effects")} />
      {hit.effects > 0 && (
        <EffectPicker game={game} label="The weapon's effects" {...field("weapon")} open />
      )}
      <Throw
        key={morale}
        sides={challengeSides(rules)}
        label={`Take the hit${morale ? `, rolling ${morale} CD of Morale` : ""}`}
        count={morale}
        off={!entered}
        onFaces={take}
      >
        <p class="roller__hint" aria-live="polite">
          {entered
            ? `${harmWords(land(rules, hit, target))}${morale ? ", before Morale" : ""}`
            : `${capitalised(own)} ${target[own] ?? 0} and ${name} are taken off here.`}
        </p>
      </Throw>
      {entered && (
        <Fold name="The working">
          <Steps steps={steps} />
        </Fold>
      )}
    </div>
  );
}
