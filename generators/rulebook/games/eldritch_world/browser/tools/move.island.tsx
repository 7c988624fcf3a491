import { slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import type { EldritchWorld } from "../types";
import { Gist } from "./MoveText";
import { LooseRoller } from "./roller/LooseRoller";

/** Rolls a card's Move, and then in the same place any Move that its result leads to. */
export default function Card({ game, move: own }: { game: EldritchWorld; move: string }) {
  return (
    <LooseRoller game={game} place={`move/${own}`} first={own}>
      {(move, roller, go) =>
        slugOf(move) === own ? (
          roller
        ) : (
          <>
            <strong>{move.name}</strong>
            <Gist move={move} />
            {roller}
            <Button onClick={() => go(own)}>Back to {game.moves[own]?.name}</Button>
          </>
        )
      }
    </LooseRoller>
  );
}
