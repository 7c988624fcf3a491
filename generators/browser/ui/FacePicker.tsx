import { useState } from "preact/hooks";
import { Problem } from "./Problem";

/** A larger die is typed, on the keypad. */
const MOST_BUTTONS = 20;

export interface FaceProps {
  count: number;
  sides: number;
  onFaces: (faces: number[]) => void;
}

/** Takes each die's face by itself, so that a total can never be read as faces. */
export function FacePicker({ count, sides, onFaces }: FaceProps) {
  const [faces, setFaces] = useState<number[]>([]);
  const [problem, setProblem] = useState("");
  const add = (face: number) => {
    const all = [...faces, face];
    setFaces(all.length < count ? all : []);
    if (all.length === count) onFaces(all);
  };
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("face")).trim();
    // Percentile dice show 00 for 100.
    const face = /^0+$/.test(typed) && /^10+$/.test(`${sides}`) ? sides : Number(typed);
    const valid = Number.isInteger(face) && face >= 1 && face <= sides;
    setProblem(valid ? "" : `Enter a number from 1 to ${sides}.`);
    if (!valid) return;
    event.currentTarget.reset();
    add(face);
  };
  const asked = count > 1 ? `Die ${faces.length + 1} of ${count}` : `Face of the d${sides}`;
  return (
    <div class="faces">
      {count > 1 && (
        <div class="faces__so-far">
          <p aria-live="polite">
            {faces.map((face, index) => (
              <b key={index}>{face} </b>
            ))}
            {asked}
          </p>
          <button
            type="button"
            class="button button--quiet"
            aria-disabled={faces.length === 0}
            onClick={() => setFaces(faces.slice(0, -1))}
          >
            Take back
          </button>
        </div>
      )}
      {sides > MOST_BUTTONS ? (
        <form class="row" onSubmit={submit}>
          <label class="field">
            {asked}
            <input name="face" inputMode="numeric" autocomplete="off" />
          </label>
          <button type="submit" class="button">
            Use it
          </button>
        </form>
      ) : (
        // Two dice may show the same face.
        <fieldset aria-label={asked} data-repeats={faces.length + 1 < count ? "" : undefined}>
          {Array.from({ length: sides }, (_, index) => (
            <button key={index} type="button" class="button" onClick={() => add(index + 1)}>
              {index + 1}
            </button>
          ))}
        </fieldset>
      )}
      <Problem text={problem} />
    </div>
  );
}
