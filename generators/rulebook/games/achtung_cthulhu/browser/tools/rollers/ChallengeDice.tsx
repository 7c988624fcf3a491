import { read } from "../../rules/stress";
import { Tray, type TrayProps } from "./Tray";

/** Twelve short rays, which leave room for the score. */
const BURST = Array.from({ length: 24 }, (_, step) => {
  const [radius, angle] = [step % 2 ? 13 : 19, (step * Math.PI) / 12];
  return `${24 + radius * Math.sin(angle)},${24 - radius * Math.cos(angle)}`;
}).join(" ");

/** Each die shows its score, on a burst if it is also an effect, over the d6 face behind it. */
export function ChallengeDice(props: TrayProps & { faces: number[] }) {
  const show = (face: number) => {
    const { score, effects } = read(props.game.rules, [face]);
    return (
      <>
        <svg
          class={effects ? "die die--effect" : "die"}
          viewBox="0 0 48 48"
          role="img"
          aria-label={`Challenge Die scores ${score}${effects ? " and an effect" : ""}`}
        >
          <rect class="die__body" x="3" y="3" width="42" height="42" rx="8" />
          {effects > 0 && <polygon class="die__burst" points={BURST} />}
          <text x="24" y="24" font-size="20">
            {score || "–"}
          </text>
        </svg>
        <small>d6: {face}</small>
      </>
    );
  };
  return <Tray {...props} show={show} />;
}
