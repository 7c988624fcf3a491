import { useLayoutEffect, useRef } from "preact/hooks";
import { waysOn } from "../../rules/campaign/scenes";
import { nameOf } from "../../rules/campaign/state";
import type { Scene } from "../../rules/campaign/story";
import { Button } from "../Button";
import { ClueTick } from "./Clues";
import type { DeskProps } from "./kit";
import { Lines, Paragraphs } from "./Lines";

export function PlayingScene(props: DeskProps & { scene: Scene }) {
  const { game, campaign, send, scene } = props;
  const { addresses } = game;
  const clues = campaign.clues.filter((clue) => clue.scene === scene.id);
  const next = waysOn(campaign);
  // The button that started it may have been far down the page.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (heading.current?.offsetParent) scrollTo(0, 0);
  }, []);
  return (
    <article class="story__scene stack">
      <h3 ref={heading}>{nameOf(scene, "scene")}</h3>
      {scene.text && (
        <blockquote class="story__aloud">
          <Paragraphs text={scene.text} addresses={addresses} />
        </blockquote>
      )}
      {scene.notes && (
        <div>
          <Paragraphs text={scene.notes} addresses={addresses} />
        </div>
      )}
      <Lines lines={scene.lines} addresses={addresses} />
      {clues.length > 0 && (
        <fieldset>
          <legend class="label">Clues here</legend>
          {clues.map((clue) => (
            <ClueTick key={clue.id} {...props} clue={clue} />
          ))}
        </fieldset>
      )}
      {next.length > 0 && (
        <fieldset>
          <legend class="label">Where next</legend>
          <div class="row row--even">
            {next.map((each) => (
              <Button
                key={each.id}
                look="primary"
                onClick={() => send({ type: "start-scene", sceneId: each.id })}
              >
                Go to {nameOf(each, "scene")}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </article>
  );
}
