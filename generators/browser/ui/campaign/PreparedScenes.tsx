import { useState } from "preact/hooks";
import { nameOf } from "../../rules/campaign/state";
import { Button } from "../Button";
import type { DeskProps } from "./kit";
import { SceneForm } from "./SceneForm";

export function PreparedScenes(props: DeskProps) {
  const { campaign, send } = props;
  const { scenes, playing } = campaign;
  const [editing, setEditing] = useState<string>();
  const start = (sceneId: string) => {
    setEditing(undefined);
    send({ type: "start-scene", sceneId });
  };
  return (
    <details class="panel" open={scenes.length > 0 && playing === null}>
      <summary>Prepared scenes ({scenes.length})</summary>
      <div class="stack">
        <div>
          {scenes.map((scene) => {
            const [{ id, played }, name] = [scene, nameOf(scene, "scene")];
            if (id === editing)
              return <SceneForm key={id} {...props} scene={scene} onDone={() => setEditing("")} />;
            return (
              <div class="play-line" key={id}>
                <span>
                  {name}
                  {played && <small>{id === playing ? "Being played" : "Played"}</small>}
                </span>
                <Button look="quiet" label={`Edit ${name}`} onClick={() => setEditing(id)}>
                  Edit
                </Button>
                <Button label={`Start ${name}`} off={id === playing} onClick={() => start(id)}>
                  Start
                </Button>
              </div>
            );
          })}
        </div>
        <Button onClick={() => setEditing(send({ type: "add-scene" }))}>Prepare a scene</Button>
      </div>
    </details>
  );
}
