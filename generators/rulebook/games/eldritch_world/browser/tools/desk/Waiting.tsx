import { counted, joined } from "@common/rules/words";
import { Remove } from "@common/ui/campaign/Remove";
import { PlayLine } from "@common/ui/PlayLine";
import { Stepper } from "@common/ui/Stepper";
import { type Member, MOST_OF_A_KIND } from "../../rules/campaign/state";
import type { Figures } from "../../rules/desk/conflict";
import { arriving, defeatsOf, nameOf } from "../../rules/desk/enemies";
import { enemyText } from "../../rules/roll/wording";
import type { KeeperProps } from "../props";

/** One kind of enemy that has not yet arrived: how many, and any figures left to the Keeper. */
export function Waiting({ game, campaign, send, member }: KeeperProps & { member: Member }) {
  const [name, monster] = [nameOf(member), game.monsters[member.monster ?? ""]];
  const stepper = (key: keyof Figures, label: string, min = 0, max?: number | null) =>
    max !== null && (
      <Stepper
        {...{ label, min, max }}
        value={member[key]}
        onChange={(to) => send({ type: "set-enemy", enemyId: member.id, values: { [key]: to } })}
      />
    );
  const [now, defeats] = [arriving(game.rules, campaign, member), defeatsOf(campaign, member)];
  const after = defeats && `after ${counted(defeats, "defeat")}`;
  const note = joined([now ? enemyText(now) : "Out for the Chapter", after], ", ");
  return (
    <fieldset class="panel stack" aria-label={name}>
      <PlayLine name={name} source={monster?.source} note={note}>
        <Remove what={name} onClick={() => send({ type: "drop-enemy", enemyId: member.id })} />
      </PlayLine>
      <div class="play-pair">
        {stepper("threat", "Its Threat", monster?.threat ?? 0, monster?.max_threat)}
        {stepper("terror", "Its Terror", monster?.terror ?? 0, monster?.max_terror)}
        {stepper("count", "How many", 1, MOST_OF_A_KIND)}
      </div>
    </fieldset>
  );
}
