import { useRef } from "preact/hooks";
import { written } from "../../rules/campaign/rolled";
import { rollGenerator } from "../../rules/generator-rolls";
import { Button } from "../Button";
import { SourceMark } from "../SourceMark";
import type { DeskProps } from "./kit";
import { Lines } from "./Lines";

/** Those who were sent from a generator, or rolled here. The newest is open. */
export function People({ campaign: { people }, log, send, frame }: DeskProps) {
  const game = frame.published;
  const generators = Object.values(game.generators).filter(({ opens }) => opens === "people");
  const newest = useRef("");
  newest.current = people.find(({ id }) => id === log[0]?.id)?.id ?? newest.current;
  return (
    <details class="panel" open={newest.current !== ""}>
      <summary>People ({people.length})</summary>
      <div class="stack">
        {generators.map((generator) => (
          <div class="play-line" key={generator.id}>
            <Button
              onClick={() =>
                send({
                  type: "add-person",
                  lines: written(game, generator, rollGenerator(game, generator)),
                })
              }
            >
              Roll a {generator.name}
            </Button>
            <SourceMark source={generator.source} />
          </div>
        ))}
        {[...people].reverse().map(({ id, name, lines }) => (
          <details key={id} open={id === newest.current}>
            <summary>{name}</summary>
            <Lines lines={lines} addresses={game.addresses} />
            <Button look="quiet" onClick={() => send({ type: "drop-person", personId: id })}>
              Remove {name}
            </Button>
          </details>
        ))}
      </div>
    </details>
  );
}
