import { trackOf } from "../../rules/sheet/harm";
import { ammoOf, fortuneOf } from "../../rules/sheet/play";
import type { SheetProps } from "../props";

export function Vitals({ game, character: who }: SheetProps) {
  const { track, maximum } = trackOf(game, who);
  const figures = [
    ["Stress", track, `/${maximum}`],
    ["Injuries", who.injuries.length, `/${game.rules.injuries.defeat}`],
    ["Fortune", fortuneOf(game, who), ""],
    ["Ammo", ammoOf(game, who), ""],
  ] as const;
  return (
    <div
      class="agent-bar"
      aria-live="polite"
      style={{ "--full": `${maximum ? (100 * track) / maximum : 0}%` }}
    >
      {figures.map(([name, figure, of]) => (
        <p key={name} aria-atomic="true">
          <span class="label">{name}</span>{" "}
          <span>
            <strong>{figure}</strong>
            {of}
          </span>{" "}
        </p>
      ))}
    </div>
  );
}
