import { Button } from "@common/ui/Button";
import { Field } from "@common/ui/Field";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import { playersOf, teamOf } from "../../rules/desk/scenes";
import { openingPool } from "../../rules/threat";
import type { DeskProps } from "./props";

const MOST_PLAYERS = 12;

export function Opening({ game: { rules }, campaign, send }: DeskProps) {
  const team = teamOf(campaign);
  const [count, setCount] = useState<number>();
  const [typed, setTyped] = useState<Record<number, string>>({});
  const names = Array.from(
    { length: count ?? playersOf(campaign) },
    (_, at) => (!team[at]?.kind ? typed[at] : undefined) ?? team[at]?.name ?? "",
  );
  return (
    <section class="gm-opening" aria-label="Start the mission">
      <Stepper
        label="Players"
        value={names.length}
        min={1}
        max={MOST_PLAYERS}
        onChange={setCount}
      />
      <Button look="primary" onClick={() => send({ type: "open-mission", names })}>
        Start with {campaign.public.threat + openingPool(rules, names.length)}&nbsp;Threat
      </Button>
      <details open={!campaign.playing}>
        <summary>Name the agents</summary>
        <div class="play-pair">
          {names.map(
            (name, at) =>
              !team[at]?.kind && (
                <Field
                  key={at}
                  label={`Agent ${at + 1}`}
                  placeholder="Optional"
                  value={name}
                  onChange={(to) => setTyped({ ...typed, [at]: to })}
                />
              ),
          )}
        </div>
        <small class="muted">
          A mission opens with {rules.threat.per_player} Threat for each player. You do not count.
          Put agents on the roster, under Campaign, and the desk uses their own figures.
        </small>
      </details>
    </section>
  );
}
