import { read } from "../../../rules/achtung-cthulhu/stress";
import type { Rules } from "../../../types/achtung-cthulhu";
import { type Means, Tray } from "./Tray";

const BURST =
  "M24 6l3.8 8.8 8.9-3.5-3.5 8.9L42 24l-8.8 3.8 3.5 8.9-8.9-3.5L24 42l-3.8-8.8-8.9 3.5 3.5-8.9L6 24l8.8-3.8-3.5-8.9 8.9 3.5z";

export const challengeSides = (rules: Rules): number => rules.challenge_die.scores.length;

/** Each die shows its score, on a burst if it is also an effect, over the d6 face behind it. */
export function ChallengeDice({
  rules,
  faces,
  means,
}: {
  rules: Rules;
  faces: readonly number[];
  means?: Means;
}) {
  const show = (face: number) => {
    const { score, effects } = read(rules, [face]);
    return (
      <>
        <svg
          class={effects ? "die die--effect" : "die"}
          viewBox="0 0 48 48"
          role="img"
          aria-label={`Challenge Die scores ${score}${effects ? " and an effect" : ""}`}
        >
          <rect class="die__body" x="3" y="3" width="42" height="42" rx="8" />
          {effects > 0 && <path class="die__burst" d={BURST} />}
          <text x="24" y="24" font-size="20">
            {score || "–"}
          </text>
        </svg>
        <small>d6: {face}</small>
      </>
    );
  };
  return <Tray faces={faces} sides={challengeSides(rules)} show={show} means={means} />;
}
