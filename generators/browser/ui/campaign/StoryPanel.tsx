import { hasPlot } from "../../rules/campaign/story";
import { withId } from "../../rules/commands";
import { joined } from "../../rules/words";
import { Exhibits } from "../adventure/Exhibits";
import { Guide } from "../adventure/Guide";
import { Button } from "../Button";
import { Field } from "../Field";
import { today } from "../when";
import { AllClues } from "./Clues";
import type { DeskProps } from "./kit";
import { Lines } from "./Lines";
import { PlayingScene } from "./PlayingScene";
import { PreparedScenes } from "./PreparedScenes";
import { Starters } from "./Starters";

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
            {plot?.adventure && (
              <>
                <Guide {...props} key={plot.link} />
                <Exhibits {...props} exhibits={plot.exhibits} />
              </>
            )}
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
