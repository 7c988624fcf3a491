import { Button } from "../Button";

interface Props {
  /** The builder's steps that are not done. */
  unfinished: string[];
  broken: string[];
  onOpen: () => void;
}

/** One line until it is opened, since a table that bends a rule sees it all evening. */
export function Unfinished({ unfinished, broken, onOpen }: Props) {
  if (unfinished.length + broken.length === 0) return null;
  return (
    <details class="notice play__checks">
      <summary>
        {broken.length > 0
          ? "Check this against the rules"
          : `Still to do: ${unfinished.join(", ")}`}
      </summary>
      {broken.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {broken.length > 0 && unfinished.length > 0 && <p>Still to do: {unfinished.join(", ")}.</p>}
      <p>
        <Button onClick={onOpen}>Open the builder</Button>
      </p>
    </details>
  );
}
