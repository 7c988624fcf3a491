import { rollDice } from "@common/rules/random";
import { slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { FacePicker } from "@common/ui/FacePicker";
import { Fold } from "@common/ui/Fold";
import { RealDice } from "@common/ui/RealDice";
import { rerollers } from "../../rules/roll/commands";
import type { Setup } from "../../rules/roll/record";
import type { Move } from "../../types";
import { Gist } from "../MoveText";
import { Apply } from "./Apply";
import { MonsterMoves } from "./MissOptions";
import type { RollProps } from "./props";
import { SetupFields } from "./Setup";

/** What is seldom wanted: re-rolls, corrections, and dropping the roll. */
export function More(props: RollProps) {
  const { game, roll, send } = props;
  const { dice } = game.rules;
  const rerolls = rerollers(props);
  const reroll = (by: Move, faces: number[], real = false) =>
    send({ type: "re-roll", roll: roll.id, by: slugOf(by), faces, real });
  const correct = (change: { faces?: number[]; setup?: Partial<Setup> }) =>
    send({ type: "correct-roll", roll: roll.id, ...change });
  return (
    <Fold name={roll.actor && rerolls.length > 0 ? "Re-roll…" : "More"}>
      {rerolls.map((each) => (
        <div key={each.id}>
          <Button onClick={() => reroll(each, rollDice(dice.count, dice.sides))}>
            Re-roll with {each.name}
          </Button>
          <Gist move={each} />
          <RealDice
            label={`Real dice for ${each.name}`}
            {...dice}
            onFaces={(faces) => reroll(each, faces, true)}
          />
        </div>
      ))}
      <MonsterMoves {...props} />
      {mentioned(props).map((each) => (
        <Apply key={each.id} {...props} next={each} />
      ))}
      <fieldset class="stack">
        <legend>Correct this roll</legend>
        {roll.real && <FacePicker {...dice} onFaces={(faces) => correct({ faces })} />}
        <SetupFields {...props} set={(setup) => correct({ setup })} />
      </fieldset>
      {roll.actor && (
        <Button look="danger" onClick={() => send({ type: "drop-roll", roll: roll.id })}>
          Drop the roll (its cost stands)
        </Button>
      )}
    </Fold>
  );
}

/** The General Moves that the result's own words name. They may follow, if the story says so. */
function mentioned({ game, move, reading: { own, result } }: RollProps): Move[] {
  const words = own.flatMap((part) => ("text" in part ? `${part.text}` : []));
  return Object.values(game.moves)
    .filter((each) => each.roll && each.type === "general" && each !== move)
    .filter((each) => !result.leads_to.includes(slugOf(each)))
    .filter(({ name }) => words.some((text) => text.includes(name)));
}
