import { plain } from "@common/rules/words";
import { Tick } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { dicePrice, priceOf } from "../../rules/prices";
import { type Setup, TYPICAL } from "../../rules/roll/plan";
import type { Plan } from "../../rules/roll/record";
import { rangeFaces } from "../../rules/roll/words";
import { Helpers } from "./Helpers";
import { type Bench, toggled } from "./props";
import { Rating } from "./Rating";

interface Props {
  bench: Bench;
  side: "plan" | "theirs";
  setup: Setup;
  /** Folds away the difficulty, where the rules have already worked it out. */
  worked?: boolean;
}

function sideOf({ bench: { game, order, roll, change }, side, setup }: Props) {
  const plan = order[side];
  const set = (changes: Partial<Plan>) => change({ [side]: { ...plan, ...changes } });
  const { who, test } = setup.demand;
  return {
    game,
    plan,
    set,
    who,
    test,
    known: Boolean(test && who?.attributes),
    rolled: Boolean(roll),
  };
}

/** What most rolls need of one side of a test. */
export function SideControls(props: Props) {
  const { game, plan, set, who, test, known, rolled } = sideOf(props);
  const { setup, worked } = props;
  const focuses = (test && who?.focuses?.[test.skill]) || [];
  const price = dicePrice(game, setup.bought);
  let most = game.rules.tests.max_extra_dice - setup.free;
  while (most > setup.bought && dicePrice(game, most) > (who?.threat ?? Number.POSITIVE_INFINITY))
    most--;
  return (
    <>
      {!known && <Ratings {...props} />}
      {!worked && <Difficulty {...props} />}
      <div class="roller__pairs">
        <Tick checked={plan.focus} onChange={(focus) => set({ focus })}>
          Focus applies <small>{focuses.join(" or ")}</small>
        </Tick>
        <Stepper
          label={price ? `Bought d20s: pay ${price}` : "Bought d20s"}
          value={setup.bought}
          max={most}
          disabled={rolled}
          onChange={(bought) => set({ bought })}
        />
      </div>
      {setup.offered.map(({ name, text }) => (
        <Tick
          key={name}
          checked={setup.used.includes(name)}
          disabled={rolled}
          onChange={() => set({ talents: toggled(plan.talents, name) })}
        >
          {name} <small>{plain(text)}</small>
        </Tick>
      ))}
    </>
  );
}

/** At a live table, where a price comes out of the pool unless the player would rather not. */
export function PayWithThreat({ seat, order, change, price }: Bench & { price: number }) {
  if (!seat || price === 0) return null;
  if (seat.pool === 0)
    return <p class="roller__hint">The pool is empty, so you pay with Threat.</p>;
  return (
    <Tick checked={order.byThreat} onChange={(byThreat) => change({ byThreat })}>
      Pay with Threat {price > seat.pool && <small>The pool covers only {seat.pool}.</small>}
    </Tick>
  );
}

export function MoreOfSide(props: Props) {
  const { game, plan, set, known, rolled } = sideOf(props);
  const { setup, worked } = props;
  const { tests, complications } = game.rules;
  const critical = priceOf(game, "critical-success");
  return (
    <>
      {worked && <Difficulty {...props} />}
      {(setup.demand.fortune >= critical || plan.critical) && (
        <Tick checked={plan.critical} disabled={rolled} onChange={(on) => set({ critical: on })}>
          {`Spend ${critical} Fortune to set a die to ${tests.critical_face}`}
        </Tick>
      )}
      <div class="roller__pairs">
        <Stepper
          label={`Complication range (${rangeFaces(game.rules, setup.range)})`}
          value={setup.range}
          min={complications.range}
          max={complications.max_range}
          onChange={(range) => set({ widened: range - setup.demand.range })}
        />
        <Stepper label="Bonus Momentum" value={plan.bonus} onChange={(bonus) => set({ bonus })} />
        <Stepper
          label="Free d20s"
          value={plan.free}
          max={tests.max_extra_dice}
          disabled={rolled}
          onChange={(free) => set({ free })}
        />
        <Stepper
          label="Free re-rolls"
          value={plan.rerolls}
          onChange={(rerolls) => set({ rerolls })}
        />
        <Helpers
          rules={game.rules}
          helpers={plan.helpers}
          locked={rolled}
          onChange={(helpers) => set({ helpers })}
        />
      </div>
      {known && <Ratings {...props} />}
    </>
  );
}

function Ratings(props: Props) {
  const { game, set, test } = sideOf(props);
  return (
    <>
      <Rating
        label={game.attributes[test?.attribute ?? ""]?.name ?? "Attribute"}
        from={TYPICAL.attribute - 2}
        value={props.setup.attribute}
        onChange={(attribute) => set({ attribute })}
      />
      <Rating
        label={game.skills[test?.skill ?? ""]?.name ?? "Skill"}
        from={0}
        value={props.setup.skill}
        onChange={(skill) => set({ skill })}
      />
    </>
  );
}

export function Difficulty(props: Props) {
  const { game, plan, set } = sideOf(props);
  const { difficulty, unbounded } = props.setup;
  return (
    <Rating
      label="Difficulty"
      from={game.rules.tests.min_difficulty}
      value={difficulty}
      onChange={(value) => set({ harder: plan.harder + value - unbounded })}
    />
  );
}
