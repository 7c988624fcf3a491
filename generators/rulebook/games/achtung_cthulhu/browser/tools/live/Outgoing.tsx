// What a seated agent can do besides their own rolls.

import { withId } from "@common/rules/commands";
import { joined, plain, slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice, Tick } from "@common/ui/Choice";
import { Fold } from "@common/ui/Fold";
import { Menu } from "@common/ui/Menu";
import { PlayLine } from "@common/ui/PlayLine";
import { Throw } from "@common/ui/Throw";
import { useState } from "preact/hooks";
import type { SkillTest } from "../../types";
import type { SheetProps } from "../props";
import { Round } from "./kit";
import { otherAgents, ownFigure, ownZone, type Table } from "./seat";

type Props = SheetProps & { table: Table };

/** The rollers sell these. */
const DICE = ["buy-d20s", "buy-challenge-dice"];

export function MomentumSpends({ game, table, send }: Props) {
  const [byThreat, setByThreat] = useState(false);
  const { momentum } = table.view.board;
  const spends = Object.values(game.spends).filter(
    (spend) => spend.pool === "momentum" && spend.when !== "spell" && !DICE.includes(slugOf(spend)),
  );
  return (
    <details class="panel">
      <summary>Spend Momentum</summary>
      <Tick value={byThreat} onChange={setByThreat}>
        Pay with Threat <small>as you do for whatever the pool lacks</small>
      </Tick>
      {spends.flatMap((spend) =>
        spend.costs.map(({ amount, label }, cost) => {
          const name = joined([spend.name, label], ", ");
          const fromPool = byThreat ? 0 : Math.min(amount, momentum);
          return (
            <PlayLine key={name} name={name} note={plain(spend.text)}>
              <Button
                label={`Spend ${amount} on ${name}`}
                onClick={() =>
                  send({ type: "spend-momentum", spend: slugOf(spend), cost, fromPool })
                }
              >
                Spend {amount}
              </Button>
            </PlayLine>
          );
        }),
      )}
    </details>
  );
}

export function Helping(props: Props & { test: SkillTest; onDone: () => void }) {
  const { game, character, table, send, test, onDone } = props;
  const others = otherAgents(table);
  const [chosen, choose] = useState("");
  const [focus, setFocus] = useState(false);
  const leader = (others.length === 1 ? others : others.filter(({ id }) => id === chosen))[0];
  const { helper_dice, sides } = game.rules.tests;
  if (others.length === 0) return null;
  return (
    <Fold name="Help another agent with this">
      <Choice
        label="Who leads"
        value={leader?.id}
        options={others.map(({ id, name }) => [id, name])}
        onChange={choose}
      />
      <Tick value={focus} onChange={setFocus}>
        My focus applies <small>{character.focuses[test.skill]?.join(" or ")}</small>
      </Tick>
      {leader && (
        <Throw
          label={`Help with ${helper_dice}d${sides}`}
          count={helper_dice}
          sides={sides}
          onFaces={(faces) =>
            send({ type: "lend-die", leader: leader.id, test, focus, faces }) && onDone()
          }
        />
      )}
    </Fold>
  );
}

export function Turn({ table, send }: Props) {
  const { board } = table.view;
  const acted =
    ownFigure(table)?.acted || table.pending.some(({ type }) => type === "agent-ends-turn");
  const zones = board.zones.map(
    ({ id, text, cover }) => [id, joined([text, cover && `Cover ${cover}`])] as const,
  );
  const here = ownZone(table);
  const move = (id: string) => {
    const zone = withId(board.zones, id);
    if (zone) send({ type: "move-me", ...zone });
  };
  return (
    <>
      {zones.length > 0 && (
        <Menu
          label="Your zone"
          value={here}
          options={here ? zones : [["", "None"], ...zones]}
          onChange={move}
        />
      )}
      <div class="play-line">
        <Round board={board} />
        <Button off={acted} onClick={() => send({ type: "end-my-turn", round: board.round })}>
          {acted ? "You have acted" : "End my turn"}
        </Button>
      </div>
    </>
  );
}
