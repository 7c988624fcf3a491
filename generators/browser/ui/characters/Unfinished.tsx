import { Button } from "../Button";

interface Props {
  /** The builder's steps that are not done. */
  todo: string[];
  broken: string[];
  onOpen: () => void;
}

/** One line until it is opened, since a table that bends a rule sees it all evening. */
export function Unfinished({ todo, broken, onOpen }: Props) {
  if (todo.length + broken.length === 0) return null;
  return (
    <details class="notice play__checks">
      <summary>
        {broken.length > 0 ? "Check this against the rules" : `Still to do: ${todo.join(", ")}`}
      </summary>
      {broken.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {broken.length > 0 && todo.length > 0 && <p>Still to do: {todo.join(", ")}.</p>}
      <p>
        <Button onClick={onOpen}>Open the builder</Button>
      </p>
    </details>
  );
}
