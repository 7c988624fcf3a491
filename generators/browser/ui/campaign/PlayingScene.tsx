import { useLayoutEffect, useRef } from "preact/hooks";
import { waysOn } from "../../rules/campaign/scenes";
import { nameOf } from "../../rules/campaign/state";
import { foesFor, type Scene } from "../../rules/campaign/story";
import { Exhibits } from "../adventure/Exhibits";
import { Guide } from "../adventure/Guide";
import { Button } from "../Button";
import { ClueTick } from "./Clues";
import type { DeskProps } from "./kit";
import { Lines, Paragraphs } from "./Lines";
import { foeName } from "./SceneFoes";

export function PlayingScene(props: DeskProps & { scene: Scene }) {
  const { game, campaign, scene } = props;
  const { addresses } = game;
  // The button that started it may have been far down the page.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (heading.current?.offsetParent) scrollTo(0, 0);
  }, []);
  return (
    <article class="story__scene stack">
      <h3 ref={heading}>{nameOf(scene, "scene")}</h3>
      {scene.text && (
        <blockquote class="aloud">
          <p class="label">Read aloud</p>
          <Paragraphs text={scene.text} addresses={addresses} />
        </blockquote>
      )}
      {scene.notes && (
        <div>
          <Paragraphs text={scene.notes} addresses={addresses} />
        </div>
      )}
      <Lines lines={scene.lines} addresses={addresses} />
      {scene.key && campaign.plot?.adventure ? (
        <Guide {...props} sceneKey={scene.key}>
          <Onward {...props} />
        </Guide>
      ) : (
        <Onward {...props} />
      )}
    </article>
  );
}

function Onward(props: DeskProps & { scene: Scene }) {
  const { campaign, send, scene } = props;
  const clues = campaign.clues.filter((clue) => clue.scene === scene.id);
  const next = waysOn(campaign);
  const foes = foesFor(scene, props.frame.kit.players(campaign)).map(
    ({ foe, count }) => foeName(props, foe) + (count > 1 ? ` ×${count}` : ""),
  );
  const exhibits = campaign.plot?.exhibits.filter(({ id }) => scene.exhibits.includes(id)) ?? [];
  return (
    <>
      {foes.length > 0 && (
        <p>
          <strong>Ready on the desk:</strong> {foes.join(", ")}
        </p>
      )}
      <Exhibits {...props} exhibits={exhibits} />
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
    </>
  );
}
