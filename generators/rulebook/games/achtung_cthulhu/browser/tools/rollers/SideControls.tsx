import { toggled } from "@common/rules/lists";
import { plain } from "@common/rules/words";
import { Tick } from "@common/ui/Choice";
import { fieldsOf } from "@common/ui/fields";
import { Stepper } from "@common/ui/Stepper";
import { dicePrice, priceOf } from "../../rules/prices";
import { type Setup, TYPICAL } from "../../rules/roll/plan";
import type { Plan } from "../../rules/roll/record";
import { rangeFaces } from "../../rules/roll/words";
import { Helpers } from "./Helpers";
import type { Bench } from "./props";
import { Rating } from "./Rating";

/** What the controls of one side of a test are given. Nothing, if the roll has no such side. */
export function sideOf({ game, order, reading, roll, change }: Bench, which: "plan" | "theirs") {
  const [plan, setup] = [order[which], which === "plan" ? reading.active : reading.reactive];
  if (!setup) return undefined;
  const { who, test } = setup.demand;
  const set = (changes: Partial<Plan>) => change({ [which]: { ...plan, ...changes } });
  return {
    ...{ game, plan, setup, who, test, set },
    field: fieldsOf(plan, set),
    /** Whether a sheet or a card gives the ratings. */
    known: Boolean(test && who?.attributes),
    /** Whether the rules have worked out the difficulty, which is then folded away. */
    worked: which === "theirs" || order.subject.kind !== "test",
    rolled: Boolean(roll),
  };
}
type Side = NonNullable<ReturnType<typeof sideOf>>;

/** What most rolls need of one side of a test. */
export function SideControls(side: Side) {
  const { game, plan, setup, set, field, who, test, known, worked, rolled } = side;
  const focuses = (test && who?.focuses?.[test.skill]) || [];
  const price = dicePrice(game, setup.bought);
  let most = game.rules.tests.max_extra_dice - setup.free;
  while (most > setup.bought && dicePrice(game, most) > (who?.threat ?? Number.POSITIVE_INFINITY))
    most--;
  return (
    <>
      {!known && <Ratings {...side} />}
      {!worked && <Difficulty {...side} />}
      <div class="play-pair">
        <Tick {...field("focus")}>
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
          value={setup.used.includes(name)}
          disabled={rolled}
          onChange={() => set({ talents: toggled(plan.talents, name) })}
        >
          {name} <small>{plain(text)}</small>
        </Tick>
      ))}
    </>
  );
}

export function MoreOfSide(side: Side) {
  const { game, plan, setup, set, field, known, worked, rolled } = side;
  const { tests, complications } = game.rules;
  const critical = priceOf(game, "critical-success");
  return (
    <>
      {worked && <Difficulty {...side} />}
      {(setup.demand.fortune >= critical || plan.critical) && (
        <Tick {...field("critical")} disabled={rolled}>
          {`Spend ${critical} Fortune to set a die to ${tests.critical_face}`}
        </Tick>
      )}
      <div class="play-pair">
        <Stepper
          label={`Complication range (${rangeFaces(game.rules, setup.range)})`}
          value={setup.range}
          min={complications.range}
          max={complications.max_range}
          onChange={(range) => set({ widened: range - setup.demand.range })}
        />
        <Stepper label="Bonus Momentum" {...field("bonus")} />
        <Stepper
          label="Free d20s"
          {...field("free")}
          max={tests.max_extra_dice}
          disabled={rolled}
        />
        <Stepper label="Free re-rolls" {...field("rerolls")} />
        <Helpers rules={game.rules} locked={rolled} {...field("helpers")} />
      </div>
      {known && <Ratings {...side} />}
    </>
  );
}

function Ratings({ game, setup, set, test }: Side) {
  const field = fieldsOf<Pick<Setup, "attribute" | "skill">>(setup, set);
  const attribute = game.attributes[test?.attribute ?? ""]?.name ?? "Attribute";
  const skill = game.skills[test?.skill ?? ""]?.name ?? "Skill";
  return (
    <>
      <Rating label={attribute} from={TYPICAL.attribute - 2} {...field("attribute")} />
      <Rating label={skill} from={0} {...field("skill")} />
    </>
  );
}

export function Difficulty({ game, plan, set, setup: { difficulty, unbounded } }: Side) {
  return (
    <Rating
      label="Difficulty"
      from={game.rules.tests.min_difficulty}
      value={difficulty}
      onChange={(value) => set({ harder: plan.harder + value - unbounded })}
    />
  );
}
