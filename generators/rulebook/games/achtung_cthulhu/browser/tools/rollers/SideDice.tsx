import { Die } from "@common/ui/Die";
import { helperRolls } from "../../rules/roll/plan";
import { successes, tally } from "../../rules/roll/words";
import { isComplication, type Roll, score, successesOf } from "../../rules/skill-tests";
import { Tray, type TrayProps } from "./Tray";

/** One side's d20s, each with what it scored and why. */
export function SideDice(props: TrayProps & { pool: "active" | "reactive" }) {
  const { game, roll, reading, pool } = props;
  const { rules } = game;
  const [setup, thrown] = [reading[pool], roll.dice[pool]];
  const outcome = pool === "active" ? reading.outcome : reading.against;
  if (!setup || !outcome || !thrown) return null;
  if (thrown.faces.length === 0)
    return <p>Not rolled, which passes only at difficulty 0, and earns no Momentum.</p>;

  const shown = (read: Roll) => (face: number) => {
    const scored = score(rules, face, read.target, read.focus);
    const why =
      face === rules.tests.critical_face ? `natural ${face}` : face <= (read.focus ?? 0) && "focus";
    return (
      <>
        <Die face={face} sides={rules.tests.sides} />
        <small>{scored ? successes(scored) : "no success"} </small>
        {why && <small>{why} </small>}
        {isComplication(rules, face, read.complication_range) && (
          <small class="tray__warning">complication </small>
        )}
      </>
    );
  };
  const { lent, helpers: own } = roll.order[pool === "active" ? "plan" : "theirs"];
  const scored = successesOf(rules, { ...setup.pool, faces: thrown.faces });
  return (
    <>
      <p class="roller__hint">{`${pool === "reactive" ? "Opponent: target" : "Target"} ${setup.pool.target}, ${tally(setup, outcome)}.`}</p>
      <Tray {...props} faces={thrown.faces} show={shown(setup.pool)} />
      {helperRolls(setup, thrown).map((helper, index) => (
        <div key={index} class="row">
          <Tray {...props} faces={helper.faces} show={shown(helper)} fixed />
          <p>{`${lent[index - own.length]?.name ?? `Helper ${index + 1}`}, on target ${helper.target}`}</p>
        </div>
      ))}
      {setup.helpers.length > 0 && scored < rules.tests.leader_successes && (
        <p>The leader did not score, so the helpers' successes do not count.</p>
      )}
    </>
  );
}
