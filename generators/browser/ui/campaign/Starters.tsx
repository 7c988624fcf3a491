import { encodeResult } from "../../rules/generator-link";
import { rollGenerator } from "../../rules/generator-rolls";
import { Button } from "../Button";
import { SourceMark } from "../SourceMark";
import type { DeskProps } from "./kit";

/** Something to play. Each goes by way of the address, just as a link from another page does. */
export function Starters({ frame: { published: game, offered, scope } }: DeskProps) {
  const generators = Object.values(game.generators).filter(({ opens }) => opens === "gm");
  const starter = (words: string, source: string, fragment: () => string) => {
    const bring = () => location.replace(`#campaign=${scope.id}&${fragment()}`);
    return (
      <div class="play-line story__starter" key={words}>
        <Button onClick={bring}>{words}</Button>
        <SourceMark source={source} />
      </div>
    );
  };
  return (
    <div>
      {Object.entries(offered.adventures).map(([slug, { name, source }]) =>
        starter(`Play ${name}`, source, () => `adventure=${slug}`),
      )}
      {generators.map((each) =>
        starter(`Roll a ${each.name}`, each.source, () =>
          encodeResult(each, rollGenerator(game, each)),
        ),
      )}
    </div>
  );
}
