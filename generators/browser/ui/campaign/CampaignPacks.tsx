import { applying } from "../../rules/campaign/packs";
import { siteUrl } from "../../store/site";
import { Tick } from "../Choice";
import type { DeskProps } from "./kit";

/** Nothing on a device without a library. */
export function CampaignPacks({ game, campaign, send, frame: { packs } }: DeskProps) {
  if (packs.length === 0) return null;
  const chosen = applying(campaign, packs);
  return (
    <details class="panel">
      <summary>
        Packs ({chosen.length} of {packs.length})
      </summary>
      <div class="stack">
        <p class="muted">
          What this campaign takes from <a href={siteUrl(`${game.id}/library/`)}>your library</a>,
          house rules included. At a live table it reaches the players, apart from its secrets.
        </p>
        <div>
          {packs.map((name) => (
            <Tick
              key={name}
              value={chosen.includes(name)}
              onChange={(on) => send({ type: "choose-pack", name, on })}
            >
              {name}
            </Tick>
          ))}
        </div>
      </div>
    </details>
  );
}
