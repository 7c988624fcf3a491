import { messageOf } from "@common/rules/json";
import { signed, slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { SourceMark } from "@common/ui/SourceMark";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { moveCost, skillCost } from "../../rules/advancement";
import { movesKnown } from "../../rules/moves";
import { fillIn } from "../../rules/record";
import type { InvestigatorCommand } from "../../rules/sheet/commands";
import { movesOf, professionOf } from "../../rules/sheet/creation";
import { gist } from "../MoveText";
import type { SheetProps } from "../props";
import { EndSpan } from "./EndSpan";

export function EndOfChapter(props: SheetProps) {
  const { game, character: who } = props;
  const { skills } = fillIn(game, who);
  // A Move that is bought keeps its row, so that no other slides under the finger.
  const [known] = useState(movesKnown(game, who));
  const moves = movesOf(game, professionOf(game, who))
    .filter(
      (move) => !known.includes(slugOf(move)) || !movesKnown(game, who).includes(slugOf(move)),
    )
    .sort((a, b) => Number(a.type === "advanced") - Number(b.type === "advanced"));
  return (
    <details class="panel chapter-end" open={props.sheet.play.table.ended === "chapter"}>
      <summary>End of Chapter {who.chapter}: raise Skills, buy Moves</summary>
      <p>You have {who.experience} Experience. What you do not spend is kept.</p>
      {game.rules.skills.map(({ id, name }) => {
        const to = (skills[id] ?? 0) + 1;
        return (
          <Purchase
            key={id}
            {...props}
            name={`${name} ${signed(to)}`}
            price={() => skillCost(game.rules, skills, id, to)}
            buy={{ type: "raise-skill", skill: id, to }}
          >
            Now {signed(to - 1)}.
          </Purchase>
        );
      })}
      {moves.map((move) => (
        <Purchase
          key={move.id}
          {...props}
          name={move.name}
          price={() => moveCost(game, who.profession ?? "", who.moves, slugOf(move))}
          buy={{ type: "buy-move", move: slugOf(move) }}
        >
          {gist(move)} <SourceMark source={move.source} />
        </Purchase>
      ))}
      <p class="row row--even">
        <EndSpan {...props} span="chapter" />
      </p>
    </details>
  );
}

interface PurchaseProps extends SheetProps {
  name: string;
  /** Throws the reason when the rules forbid it. */
  price: () => number;
  buy: InvestigatorCommand;
  children: ComponentChildren;
}

function Purchase({ character: who, send, name, price, buy, children }: PurchaseProps) {
  let [cost, reason] = [0, ""];
  try {
    cost = price();
  } catch (error) {
    reason = buy.type === "buy-move" && who.moves.includes(buy.move) ? "Bought." : messageOf(error);
  }
  return (
    <div class="play-line">
      <span>
        <strong>{name}</strong>{" "}
        <small>
          {children} {reason && <b>{reason}</b>}
        </small>
      </span>
      {!reason && (
        <Button
          label={`Buy for ${cost}: ${name}`}
          off={cost > who.experience}
          onClick={() => send(buy)}
        >
          Buy for {cost}
        </Button>
      )}
    </div>
  );
}
