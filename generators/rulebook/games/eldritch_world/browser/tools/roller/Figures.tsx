import { capitalised, slugOf } from "@common/rules/words";
import { Choice, Tick } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { terrorCounts } from "../../rules/results";
import { choose, type RollProps } from "./props";

const LABELS = {
  take: "Escalate damage",
  lose_sanity: "Escalate Sanity loss",
  hurt: "Escalate the patient's damage",
};
const MOST = 99;
export const FIGURES = Array.from({ length: 12 }, (_, at) => [at + 1, at + 1] as const);

/** What can still change the figures: the enemy, the weapon, Escalating, and ignoring damage. */
export function Figures(props: RollProps) {
  const { game, move, roll, reading } = props;
  return (
    <div class="move-roller__pair">
      {reading.asks.threat && <EnemyFigure {...props} figure="threat" />}
      {reading.asks.terror && <EnemyFigure {...props} figure="terror" />}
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
          value={each === reading.shield}
          onChange={(checked) => choose(props, { ignoring: checked ? slugOf(each) : null })}
        >
          Ignore the damage with <strong>{each.name}</strong>
        </Tick>
      ))}
    </div>
  );
}

/** A figure that the Keeper gives: one tap at first, and then a stepper for any other. */
function EnemyFigure(props: RollProps & { figure: "threat" | "terror" }) {
  const { game, move, roll, reading, send, figure } = props;
  const { default_damage, default_terror } = game.rules.harm;
  const counts =
    figure === "threat" || reading.instead || terrorCounts(move, reading.at.enemy_type);
  const [name, value] = [capitalised(figure), counts ? roll.foe[figure] : default_terror];
  const hint = {
    threat: move.weapon ? "" : `${default_damage} with no enemy`,
    terror: `${default_terror} if not ${reading.instead ? "an enemy" : "Mythos"}`,
  }[figure];
  const give = (to: number) => send({ type: "give-figure", roll: roll.id, figure, to });
  if (value !== null) return <Stepper label={name} value={value} note={hint} onChange={give} />;
  const label = `${name}: ask the Keeper${hint && ` (${hint})`}`;
  return (
    <div class="move-roller__figure">
      <Choice<number> label={label} value={undefined} options={FIGURES} onChange={give} />
    </div>
  );
}

function WeaponDamage({ game, move, roll, send }: RollProps) {
  const [{ damage }, ranged] = [roll.setup, move.weapon === "ranged"];
  const example = Object.values(game.weapons).find(
    (each) => each.source === "printed" && each.damage === damage && each.ammo > 0 === ranged,
  );
  const bare = !ranged && damage === game.rules.harm.unarmed_damage;
  return (
    <Stepper
      label="Weapon damage"
      value={damage}
      note={bare ? "Bare hands" : example?.name}
      onChange={(damage) => send({ type: "correct-roll", roll: roll.id, setup: { damage } })}
    />
  );
}
