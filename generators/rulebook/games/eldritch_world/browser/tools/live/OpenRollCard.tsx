import { sum } from "@common/rules/sum";
import { capitalised, slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice } from "@common/ui/Choice";
import { Remove } from "@common/ui/campaign/Remove";
import { PlayLine } from "@common/ui/PlayLine";
import * as v from "valibot";
import { fightOf, usualLoss } from "../../rules/desk/enemies";
import { sanityLost } from "../../rules/harm";
import { nameAt } from "../../rules/live/desk";
import { lent } from "../../rules/live/lent";
import type { OpenRoll, Ruling } from "../../rules/live/letters";
import { moveOf } from "../../rules/moves";
import { missOptions } from "../../rules/roll/reading";
import { MISS } from "../../rules/rolls";
import type { KeeperProps } from "../props";
import { FIGURES } from "../roller/Figures";

const LOSSES = { take: "Health", lose_sanity: "Sanity", hurt: "of the patient's Health" };

type Props = KeeperProps & { from: string; roll: OpenRoll; rule: (ruling: Ruling) => void };

/** A seat's roll that is not yet applied, with what the Keeper may do about it. */
export function OpenRollCard(props: Props) {
  const { campaign, send, from, roll, rule } = props;
  const name = nameAt(campaign, from);
  const promised = campaign.gm.table.rolls.flatMap((each) => each.roll.losses);
  const spare = campaign.public.dread - sum(promised.map(({ spent }) => spent));
  return (
    <section class="panel stack" aria-label={`${name}'s roll`}>
      <PlayLine name={name} note={roll.working}>
        <Remove
          what={`${name}'s roll`}
          onClick={() => send({ type: "pass-over", to: from, roll: roll.id })}
        />
      </PlayLine>
      {roll.band === MISS && <Consequence {...props} />}
      {roll.losses.map(({ loss, amount, spent, limit }) => (
        <div class="play-line" key={loss}>
          <span>
            Loses <strong>{amount}</strong> {LOSSES[loss]}
            {spent > 0 && <small>With {spent} Dread, paid on their Apply</small>}
          </span>
          <Button
            off={spent >= limit || spare < 1}
            onClick={() => rule({ escalated: { [loss]: spent + 1 } })}
          >
            Escalate
          </Button>
        </div>
      ))}
      {Object.entries(roll.asks).map(([figure, value]) => (
        <details
          key={figure}
          class="move-roller__figure"
          open={value === null && (roll.ruled || roll.band !== MISS)}
        >
          <summary>Give another {capitalised(figure)}</summary>
          <Choice<number>
            label={capitalised(figure)}
            value={value ?? undefined}
            options={FIGURES}
            onChange={(to) => rule({ figures: { [figure]: to } })}
          />
        </details>
      ))}
    </section>
  );
}

function Consequence({ game, campaign, roll, rule }: Props) {
  const { rules } = game;
  const theirs = campaign.gm.fighting.flatMap(
    ({ monster }) => game.monsters[monster ?? ""]?.moves ?? [],
  );
  const options = missOptions({ game, move: moveOf(game, roll.move) ?? game.plain_roll }).filter(
    (each) => "effect" in each || theirs.includes(slugOf(each)),
  );
  const choose = (instead: string | null) => {
    const move = options.find(({ id }) => id === instead);
    const terror = move
      ? sanityLost(rules, fightOf(rules, campaign)?.terror)
      : usualLoss(rules, campaign, "sanity");
    return rule({
      instead,
      lent: move && "roll" in move ? v.parse(lent, move) : undefined,
      figures: { threat: usualLoss(rules, campaign, "health"), terror },
    });
  };
  return (
    <Choice<string | null>
      label="What the 6- brings"
      value={roll.ruled ? roll.instead : undefined}
      options={[[null, "As written"], ...options.map(({ id, name }) => [id, name] as const)]}
      onChange={choose}
    />
  );
}
