import { toggled } from "@common/rules/lists";
import { plain, signed, slugOf } from "@common/rules/words";
import { Choice, Tick } from "@common/ui/Choice";
import { fieldsOf } from "@common/ui/fields";
import { Stepper } from "@common/ui/Stepper";
import { penaltyLimit } from "../../rules/dread";
import { knownMoves, usesLeft } from "../../rules/moves";
import type { Setup } from "../../rules/roll/record";
import { type Attempt, weaponsFor } from "../../rules/roll/setup";
import { modifierOf } from "../../rules/roll/stakes";

type Props = Attempt & { set: (change: Partial<Setup>) => void };

const MAX_CIRCUMSTANCE = 9;
const PATIENTS = [
  ["ally", "An ally"],
  ["self", "Yourself"],
] as const;

/** Everything that is settled before the dice. All but the penalty and the gun can be corrected. */
export function SetupFields(props: Props) {
  const { game, move, roll, set } = props;
  const { actor, setup } = roll;
  const rolled = roll.faces.length > 0;
  const field = fieldsOf(setup, set);
  const weapons = weaponsFor(move, actor).map(
    ({ id, name, ammo, capacity }) =>
      [id, capacity ? `${name} ${ammo}/${capacity}` : name] as const,
  );
  const unarmed = move.weapon === "melee" ? "Bare hands" : "Something thrown";
  return (
    <>
      <Skill {...props} />
      {actor && move.weapon && weapons.length === 0 && <p>Weapon: {unarmed}</p>}
      {move.weapon && weapons.length > 0 && (
        <Choice<string | null>
          label="Weapon"
          {...field("weapon")}
          options={[...weapons, [null, unarmed]]}
          disabled={rolled && move.on_use.ammo > 0}
        />
      )}
      {move.treats === "anyone" && (
        <Choice label="Patient" options={PATIENTS} {...field("patient")} />
      )}
      <Circumstances {...props} />
      {move.roll && (
        <div class="move-roller__pair">
          <Stepper
            label="Circumstance"
            {...field("circumstance")}
            min={-MAX_CIRCUMSTANCE}
            max={MAX_CIRCUMSTANCE}
            sign
          />
          <Stepper
            label="Dread penalty"
            {...field("penalty")}
            max={penaltyLimit(game.rules)}
            disabled={rolled}
          />
        </div>
      )}
    </>
  );
}

/** Without a sheet it asks for a value, and with one only for which Skill, if any will do. */
function Skill(props: Props) {
  const { game, move, set } = props;
  const { actor, setup } = props.roll;
  const { skills, creation, advancement, harm } = game.rules;
  const field = fieldsOf(setup, set);
  if (actor) {
    const options = skills.map(
      ({ id, short }) => [id, `${short} ${signed(actor.skills[id] ?? 0)}`] as const,
    );
    return move.any_skill && <Choice label="Skill" options={options} {...field("skill")} />;
  }
  const infection = move.roll === harm.infection_skill && !move.any_skill;
  const low = Math.min(...creation.skills) - (infection ? harm.infection_penalty : 0);
  const values = Array.from({ length: advancement.skill_cap - low + 1 }, (_, at) => low + at);
  const options = values.map((value) => [value, signed(value)] as const);
  return <Choice label={modifierOf(props).skill} options={options} {...field("value")} />;
}

/** A tick for each of the Investigator's Moves that helps this one only sometimes. */
function Circumstances({ game, seat, roll, set }: Props) {
  const { invoked } = roll.setup;
  const ticks = knownMoves(game, roll.actor?.moves ?? []).flatMap((each) => {
    const slug = slugOf(each);
    const when = each.modifies.find(({ moves, when }) => when && moves.includes(roll.move))?.when;
    if (!when) return [];
    return (
      <Tick
        key={slug}
        value={invoked.includes(slug)}
        disabled={roll.paid.uses.includes(slug) || usesLeft(each, seat.character?.used ?? {}) === 0}
        onChange={() => set({ invoked: toggled(invoked, slug) })}
      >
        <strong>{each.name}</strong>, {plain(when)}
      </Tick>
    );
  });
  return ticks.length > 0 ? <div>{ticks}</div> : null;
}
