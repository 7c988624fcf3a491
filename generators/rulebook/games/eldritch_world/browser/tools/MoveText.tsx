import { plain } from "@common/rules/words";
import { ItemDetails } from "@common/ui/ItemDetails";
import { SourceMark } from "@common/ui/SourceMark";
import { bandLabel } from "../rules/roll/wording";
import type { BandName } from "../rules/rolls";
import type { Move } from "../types";

/** When a Move is made, and what it does apart from its bands. */
export const gist = ({ trigger, text }: Move): string => plain(`${trigger} ${text}`.trim());

/** What each band of a rolled Move means. A list that the bands share is given once. */
export function Bands({ move }: { move: Move }) {
  if (!move.roll) return null;
  return (
    <>
      <dl class="bands">
        {Object.entries(move.bands).map(([band, { text, picks }]) => (
          <div key={band}>
            <dt>{bandLabel(band as BandName)}</dt>
            <dd>
              {plain(text)}
              <Picks picks={picks} />
            </dd>
          </div>
        ))}
      </dl>
      <Picks picks={move.picks} />
    </>
  );
}

function Picks({ picks }: { picks: Move["picks"] }) {
  if (picks.length === 0) return null;
  return (
    <ul class="picks">
      {picks.map(({ text, ruling }) => (
        <li key={text}>
          {plain(text)} {ruling && <SourceMark source="ruling" />}
        </li>
      ))}
    </ul>
  );
}

/** All of a Move, folded under its name. */
export function WholeMove({ lead, move }: { lead: string; move: Move }) {
  return (
    <details class="panel">
      <summary>{`${lead} ${move.name}`}</summary>
      <p>
        {gist(move)} <SourceMark source={move.source} />
      </p>
      <Bands move={move} />
      <ItemDetails item={move} />
    </details>
  );
}

/** For Actors. A monster's Move is given without its trigger, which would name the monster. */
export function Gist({ move }: { move: Move }) {
  const words = move.type === "monster" ? plain(move.text) : gist(move);
  return (
    <p class="move-roller__note">
      {words} {move.id && <SourceMark source={move.source} />}
      {move.type !== "monster" && <ItemDetails item={move} />}
    </p>
  );
}
