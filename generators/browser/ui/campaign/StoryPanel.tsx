import { hasPlot } from "../../rules/campaign/story";
import { withId } from "../../rules/commands";
import { encodeResult } from "../../rules/generator-link";
import { rollGenerator } from "../../rules/generators";
import { joined } from "../../rules/words";
import { Button } from "../Button";
import { Field } from "../Field";
import { SourceMark } from "../SourceMark";
import { today } from "../when";
import { AllClues } from "./Clues";
import type { DeskProps } from "./kit";
import { Lines } from "./Lines";
import { PlayingScene } from "./PlayingScene";
import { PreparedScenes } from "./PreparedScenes";

/** What would give the story away is folded on every load, since players may see the screen. */
export function StoryPanel(props: DeskProps) {
  const { game, campaign, send, frame } = props;
  const { plot, scenes, playing, notes } = campaign;
  const noun = frame.kit.words.plot;
  const scene = withId(scenes, playing ?? "");
  return (
    <>
      {scene && <PlayingScene key={scene.id} {...props} scene={scene} />}
      {!hasPlot(campaign) && !scene && <Starters {...props} />}
      {hasPlot(campaign) && (
        <details class="panel">
          <summary>{joined([`The ${noun}`, plot?.name], ": ")}</summary>
          <div class="stack">
            <Lines lines={plot?.lines ?? []} addresses={game.addresses} />
            <Button onClick={() => send({ type: "drop-plot", noun, date: today() })}>
              Put the {noun} aside
            </Button>
          </div>
        </details>
      )}
      <AllClues {...props} />
      <PreparedScenes {...props} />
      <details class="panel">
        <summary>Your notes</summary>
        <Field
          label="Notes"
          rows={8}
          value={notes}
          onChange={(text) => send({ type: "write-notes", text })}
        />
      </details>
    </>
  );
}

/** Each goes by way of the address, just as a link from another page does. */
function Starters({ game }: DeskProps) {
  const generators = Object.values(game.generators).filter(({ opens }) => opens === "gm");
  const bring = (fragment: string) => {
    const campaign = location.hash.match(/^#(campaign=[\w-]+)/)?.[1];
    location.replace(`#${campaign ? `${campaign}&` : ""}${fragment}`);
  };
  return generators.map((generator) => (
    <div class="play-line" key={generator.id}>
      <Button onClick={() => bring(encodeResult(generator, rollGenerator(game, generator)))}>
        Roll a {generator.name}
      </Button>
      <SourceMark source={generator.source} />
    </div>
  ));
}
