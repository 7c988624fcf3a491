import type { SceneDraft } from "../../rules/campaign/scenes";
import type { Scene } from "../../rules/campaign/story";
import { Button } from "../Button";
import { Field } from "../Field";
import { MAX_NAME } from "./context";
import type { DeskProps } from "./kit";
import { SceneFoes } from "./SceneFoes";

type Props = DeskProps & { scene: Scene };

/** Everything is saved as it is typed. */
export function SceneForm({ onDone, ...props }: Props & { onDone: () => void }) {
  const { scene, send, frame } = props;
  const edit = (values: Partial<SceneDraft>) =>
    send({ type: "edit-scene", sceneId: scene.id, values });
  // A zone keeps its Cover and its foes when it is retyped, or when another goes in above it.
  const rezone = (typed: string) => {
    const names = typed.split("\n");
    const sameCount = names.length === scene.zones.length;
    const olds = names.map(
      (name, at) =>
        scene.zones.find((zone) => zone.name === name) ?? (sameCount && scene.zones[at]),
    );
    const moved = (zone: string) =>
      (zone && names[olds.findIndex((old) => old && old.name === zone)]) || "";
    edit({
      zones: names.map((name, at) => ({ cover: 0, ...olds[at], name })),
      foes: scene.foes.map((placing) => ({ ...placing, zone: moved(placing.zone) })),
    });
  };
  const prose = (label: string, key: "text" | "notes") => (
    <Field label={label} rows={3} value={scene[key]} onChange={(to) => edit({ [key]: to })} />
  );
  return (
    <fieldset class="story__form stack" aria-label="The scene being prepared">
      <Field
        label="Scene name"
        value={scene.name}
        maxLength={MAX_NAME}
        onChange={(name) => edit({ name })}
      />
      {prose("To read aloud", "text")}
      {prose("Scene notes", "notes")}
      {frame.kit.ground && (
        <>
          <Field
            label="Truths, one a line"
            rows={2}
            value={scene.truths.join("\n")}
            onChange={(typed) => edit({ truths: typed.split("\n") })}
          />
          <Field
            label="Zones, one a line"
            rows={3}
            value={scene.zones.map(({ name }) => name).join("\n")}
            onChange={rezone}
          />
        </>
      )}
      <SceneFoes {...props} onChange={(foes) => edit({ foes })} />
      <div class="row row--even">
        <Button look="primary" onClick={onDone}>
          Done
        </Button>
        <Button look="danger" onClick={() => send({ type: "drop-scene", sceneId: scene.id })}>
          Delete the scene
        </Button>
      </div>
    </fieldset>
  );
}
