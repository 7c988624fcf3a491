import { percent, signed } from "@common/rules/words";
import { bandWays } from "../../rules/odds";
import { bandLabel } from "../../rules/roll/wording";
import { BANDS } from "../../rules/rolls";
import type { Rules } from "../../types";

export function Odds({ rules, modifier }: { rules: Rules; modifier: number }) {
  const { ways, rolls } = bandWays(rules, modifier);
  return (
    <figure class="move-roller__odds">
      <figcaption>Odds at {signed(modifier)}</figcaption>
      {BANDS.map((band) => (
        <p key={band}>
          {bandLabel(band)} <strong>{percent(ways[band] / rolls)}</strong>{" "}
          <small>{`${ways[band]} in ${rolls}`}</small>
        </p>
      ))}
    </figure>
  );
}
