import { withId } from "@common/rules/commands";
import { counted } from "@common/rules/words";
import { Choice, Tick } from "@common/ui/Choice";
import { bands } from "../../rules/attacks";
import { effectName } from "../../rules/effects";
import type { WeaponStats } from "../../types";
import type { Bench } from "./props";

export function AttackChoices(props: Bench & { weapon: WeaponStats }) {
  const { game, draft, order, roll, change, field, weapon } = props;
  const { actor } = draft;
  const { salvo_ammo, aim_rerolls, ammo } = game.rules.combat;
  const spare = (actor?.ammo ?? ammo) - weapon.ammo;
  const npcPrice = actor?.paysForAmmo ? `${salvo_ammo} Threat, our rule` : "";
  const price = actor?.npc ? npcPrice : `${spare < salvo_ammo ? "no" : salvo_ammo} Ammo`;
  const distances = bands(game).map((band) => [band, game.ranges[band]?.name] as const);
  const found = withId(props.victims ?? [], order.against)?.distance;
  const source = found?.known ? "by the zones" : "a guess, so check it";
  const chosen = order.distance !== (found?.band ?? "");
  return (
    <>
      {actor?.ammo !== undefined && spare < 0 && (
        <p class="notice">You have too little Ammo left to attack with this.</p>
      )}
      {weapon.type === "ranged" && (
        <Choice
          label={chosen ? "Distance" : `Distance: ${source}`}
          options={[["reach", "Reach"], ...distances]}
          value={order.distance || weapon.range}
          onChange={(distance) => change({ distance: distance ?? "" })}
        />
      )}
      <div class="roller__ticks">
        <Tick {...field("aimed")} disabled={Boolean(roll)}>
          Aimed <small>{`re-roll ${counted(aim_rerolls, "die", "dice")}`}</small>
        </Tick>
        {weapon.salvo.map((each) => (
          <Tick
            key={each.effect}
            value={order.salvo === each.effect}
            disabled={Boolean(roll) || (!actor?.npc && spare < salvo_ammo && !order.salvo)}
            onChange={(on) => change({ salvo: on ? each.effect : "" })}
          >
            {effectName(game, each)} <small>{`Salvo${price && `, ${price}`}`}</small>
          </Tick>
        ))}
      </div>
    </>
  );
}
