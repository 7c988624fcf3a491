import { Button } from "@common/ui/Button";
import { Fold } from "@common/ui/Fold";
import { Throw } from "@common/ui/Throw";
import { useState } from "preact/hooks";
import { nameOf } from "../../rules/desk/figures";
import { standing } from "../../rules/desk/strays";
import { hitWords } from "../../rules/roll/hit-words";
import { challengeSides } from "../../rules/roll/steps";
import { CHALLENGE } from "../../rules/roll/subjects";
import { Reminder } from "../harm/Reminder";
import { StressPool } from "../rollers/StressPool";
import type { DeskProps } from "./props";

/** Each hit that has yet to fall on someone, with a button for everyone whom it could. */
export function Strays({ game, campaign, send }: DeskProps) {
  return campaign.gm.strays.map(({ id, name, hit, among, left }) => {
    const victims = standing(campaign).filter((figure) => among.includes(figure.id));
    const buttons = victims.map((figure) => (
      <Button
        key={figure.id}
        label={`Hit ${nameOf(figure)}`}
        onClick={() => send({ type: "place-hit", stray: id, figure: figure.id })}
      >
        {nameOf(figure)}
      </Button>
    ));
    return (
      <Reminder
        key={id}
        name={name}
        tap={["Nobody else", () => send({ type: "drop-hit", stray: id })]}
        more={<div class="play-tiles">{buttons}</div>}
      >
        Who takes {hitWords(game, hit)}? {left < victims.length && `Pick ${left}.`}
      </Reminder>
    );
  });
}

export function Hazard({ game, send }: DeskProps) {
  const [hazard, set] = useState(CHALLENGE);

  const { dice, type: kind, effects: weapon } = hazard;
  return (
    <Fold name="Roll a hazard" class="panel">
      <div class="roller roller--2d20">
        <StressPool game={game} value={hazard} onChange={set} />
        <Throw
          label={`Roll ${dice} CD`}
          count={dice}
          sides={challengeSides(game.rules)}
          onFaces={(faces) => send({ type: "roll-hazard", kind, weapon, faces }) && scrollTo(0, 0)}
        />
      </div>
    </Fold>
  );
}
