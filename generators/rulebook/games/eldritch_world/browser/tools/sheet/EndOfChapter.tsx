import { messageOf } from "@common/rules/json";
import { signed, slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { PlayLine } from "@common/ui/PlayLine";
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
  const had = movesKnown(game, who).filter((slug) => known.includes(slug));
  const moves = movesOf(game, professionOf(game, who))
    .filter((move) => !had.includes(slugOf(move)))
    .sort((a, b) => Number(a.type === "advanced") - Number(b.type === "advanced"));
  return (
    <details class="panel" open={props.sheet.play.table.ended === "chapter"}>
      <summary>End of Chapter {who.chapter}: raise Skills, buy Moves</summary>
      <p>You have {who.experience} Experience. What you do not spend is kept.</p>
      {game.rules.skills.map(({ id, name }) => {
        const to = (skills[id] ?? 0) + 1;
        return (
          <Purchase
            key={id}
            {...props}
            item={{ name: `${name} ${signed(to)}`, about: `Now ${signed(to - 1)}.` }}
            price={() => skillCost(game.rules, skills, id, to)}
            buy={{ type: "raise-skill", skill: id, to }}
          />
        );
      })}
      {moves.map((move) => (
        <Purchase
          key={move.id}
          {...props}
          item={{ ...move, about: gist(move) }}
          price={() => moveCost(game, who.profession ?? "", who.moves, slugOf(move))}
          buy={{ type: "buy-move", move: slugOf(move) }}
        />
      ))}
      <p class="row row--even">
        <EndSpan {...props} span="chapter" />
      </p>
    </details>
  );
}

interface PurchaseProps extends SheetProps {
  item: { name: string; about: string; source?: string };
  /** Throws the reason when the rules forbid it. */
  price: () => number;
  buy: InvestigatorCommand;
}

function Purchase({ character: who, send, item, price, buy }: PurchaseProps) {
  let [cost, reason] = [0, ""];
  try {
    cost = price();
  } catch (error) {
    reason = buy.type === "buy-move" && who.moves.includes(buy.move) ? "Bought." : messageOf(error);
  }
  const [words, off] = [`Buy for ${cost}`, cost > who.experience];
  return (
    <PlayLine {...item} note={[`${item.about} `, <b key="why">{reason}</b>]}>
      {!reason && (
        <Button label={`${words}: ${item.name}`} off={off} onClick={() => send(buy)}>
          {words}
        </Button>
      )}
    </PlayLine>
  );
}
