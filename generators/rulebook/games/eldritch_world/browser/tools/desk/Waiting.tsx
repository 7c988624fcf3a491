import { counted } from "@common/rules/words";
import { Remove } from "@common/ui/campaign/Remove";
import { SourceMark } from "@common/ui/SourceMark";
import { Stepper } from "@common/ui/Stepper";
import { type Member, MOST_OF_A_KIND } from "../../rules/campaign/state";
import { arriving, defeatsOf, nameOf } from "../../rules/desk/enemies";
import type { KeeperProps } from "./props";

/** One kind of enemy that has not yet arrived: how many, and any figures left to the Keeper. */
export function Waiting({ game, campaign, send, member }: KeeperProps & { member: Member }) {
  const monster = game.monsters[member.monster ?? ""];
  const stepper = (
    key: "threat" | "terror" | "count",
    label: string,
    min = 0,
    max?: number | null,
  ) =>
    max !== null && (
      <Stepper
        {...{ label, min, max }}
        value={member[key]}
        onChange={(to) => send({ type: "set-enemy", enemyId: member.id, values: { [key]: to } })}
      />
    );
  const [now, defeats] = [arriving(game.rules, campaign, member), defeatsOf(campaign, member)];
  return (
    <fieldset class="panel stack" aria-label={nameOf(member)}>
      <div class="play-line">
        <span>
          <strong>{nameOf(member)}</strong> {monster && <SourceMark source={monster.source} />}
          <small>
            {now ? `Threat ${now.threat}, Terror ${now.terror}` : "Out for the Chapter"}
            {defeats > 0 && `, after ${counted(defeats, "defeat")}`}
          </small>
        </span>
        <Remove
          what={nameOf(member)}
          onClick={() => send({ type: "drop-enemy", enemyId: member.id })}
        />
      </div>
      <div class="play-pair">
        {stepper("threat", "Its Threat", monster?.threat ?? 0, monster?.max_threat)}
        {stepper("terror", "Its Terror", monster?.terror ?? 0, monster?.max_terror)}
        {stepper("count", "How many", 1, MOST_OF_A_KIND)}
      </div>
    </fieldset>
  );
}
