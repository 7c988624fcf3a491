import { useState } from "preact/hooks";
import { counted } from "../rules/words";
import { Field } from "./Field";

interface Props {
  count: number;
  sides: number;
  onFaces: (faces: number[]) => void;
  /** Tells apart several of these in one tool. */
  label?: string;
}

/** Takes the faces of dice rolled on the table, in place of a roll. */
export function RealDice({ count, sides, onFaces, label = "Use real dice" }: Props) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    // A phone's keypad has no space, so any mark parts faces, and single digits need none.
    const words = text.match(sides < 10 ? /\d/g : /\d+/g) ?? [];
    const faces = words.map((word) => (/^0+$/.test(word) && sides === 100 ? 100 : Number(word)));
    const valid = faces.length === count && faces.every((face) => face >= 1 && face <= sides);
    setProblem(valid ? "" : `Enter ${counted(count, "number")} from 1 to ${sides}.`);
    if (valid) {
      onFaces(faces);
      setText("");
    }
  };
  return (
    <details class="real-dice">
      <summary>{label}</summary>
      <form class="row" onSubmit={submit}>
        <Field label={`Faces of ${count}d${sides}`} value={text} onChange={setText} />
        <button type="submit" class="button">
          Use these
        </button>
      </form>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </details>
  );
}
