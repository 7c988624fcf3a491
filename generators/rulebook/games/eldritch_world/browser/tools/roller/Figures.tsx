import { slugOf } from "@common/rules/words";
import { Tick } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { terrorCounts } from "../../rules/results";
import { EnemyFigure } from "./Enemy";
import { choose, type RollProps } from "./props";

const LABELS = {
  take: "Escalate damage",
  lose_sanity: "Escalate Sanity loss",
  hurt: "Escalate the patient's damage",
};
const MOST = 99;

/** What can still change the figures: the enemy, the weapon, Escalating, and ignoring damage. */
export function Figures(props: RollProps) {
  const { game, move, roll, reading, send } = props;
  const { harm } = game.rules;
  const horror = reading.instead || terrorCounts(move, reading.at.enemy_type);
  const figures = {
    threat: [roll.foe.threat, move.weapon ? "" : `${harm.default_damage} with no enemy`],
    terror: [
      horror ? roll.foe.terror : harm.default_terror,
      `${harm.default_terror} if not ${reading.instead ? "an enemy" : "Mythos"}`,
    ],
  } as const;
  return (
    <div class="move-roller__pair">
      {(["threat", "terror"] as const)
        .filter((figure) => reading.asks[figure])
        .map((figure) => (
          <EnemyFigure
            key={figure}
            figure={figure}
            value={figures[figure][0]}
            hint={figures[figure][1]}
            onChange={(to) => send({ type: "give-figure", roll: roll.id, figure, to })}
          />
        ))}
      {!roll.actor && move.weapon && reading.attacks && <WeaponDamage {...props} />}
      {reading.losses.map(({ loss, limit, spent }) => (
        <Stepper
          key={loss}
          label={LABELS[loss]}
          value={spent}
          max={Math.min(limit, MOST)}
          note={limit === spent ? `It must leave ${game.rules.dread.escalate_leaves}.` : ""}
          onChange={(by) => choose(props, { escalated: { ...roll.choices.escalated, [loss]: by } })}
        />
      ))}
      {reading.shields.map((each) => (
        <Tick
          key={each.id}
          checked={each === reading.shield}
          onChange={(checked) => choose(props, { ignoring: checked ? slugOf(each) : null })}
        >
          Ignore the damage with <strong>{each.name}</strong>
        </Tick>
      ))}
    </div>
  );
}

function WeaponDamage({ game, move, roll, send }: RollProps) {
  const example = Object.values(game.weapons).find(
    ({ ammo, damage, source }) =>
      ammo > 0 === (move.weapon === "ranged") &&
      damage === roll.setup.damage &&
      source === "printed",
  );
  const bare = roll.setup.damage === game.rules.harm.unarmed_damage && move.weapon === "melee";
  return (
    <Stepper
      label="Weapon damage"
      value={roll.setup.damage}
      note={bare ? "Bare hands" : example?.name}
      onChange={(damage) => send({ type: "correct-roll", roll: roll.id, setup: { damage } })}
    />
  );
}
