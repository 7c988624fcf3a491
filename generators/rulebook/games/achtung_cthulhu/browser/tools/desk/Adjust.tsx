import { capitalised } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice, Tick } from "@common/ui/Choice";
import { Field } from "@common/ui/Field";
import { Stepper } from "@common/ui/Stepper";
import { agentOf } from "../../rules/campaign/roster";
import { nameOf } from "../../rules/desk/figures";
import { injuriesToDefeat, isVehicle, statsOf } from "../../rules/desk/foes";
import type { CardFigure, Count } from "../../rules/desk/muster";
import { CONDITIONS } from "../../rules/desk/state";
import { LastingControls } from "../harm/LastingControls";
import type { FigureProps } from "./props";

/** Everything about a figure that is set by hand. */
export function Adjust({ game, campaign, send, figure }: FigureProps) {
  const { zones } = campaign.public;
  const [it, isFoe] = [{ figure: figure.id }, figure.side === "foes"];
  const counts: Count[] = isFoe ? ["stress", "injuries", "fatigue"] : ["cover", "morale"];
  const stepper = (count: Count, label = capitalised(count), min = 0) => (
    <Stepper
      key={count}
      label={label}
      min={min}
      value={figure[count]}
      onChange={(_, by) => send({ type: "adjust-figure", ...it, count, by })}
    />
  );
  const foe = statsOf(game, campaign, figure);
  const onCard = (key: CardFigure, label: string, value: number, min = 0) => {
    const onChange = (to: number) => send({ type: "set-card", ...it, key, value: to });
    return <Stepper {...{ label, min, value, onChange }} />;
  };
  return (
    <>
      <Choice
        label="Condition"
        value={figure.condition}
        options={CONDITIONS.map((each) => [each, capitalised(each)])}
        onChange={(condition) => send({ type: "set-condition", ...it, condition })}
      />
      {zones.length > 0 && (
        <Choice
          label="Zone"
          value={figure.zone}
          options={zones.map(({ id, text }) => [id, text.trim() || "Unnamed"])}
          onChange={(zone) => send({ type: "move-figure", ...it, zone })}
        />
      )}
      <div class="play-pair">
        {figure.dying > 0 && stepper("dying", "Dying turn", 1)}
        {counts.map((count) => stepper(count))}
      </div>
      <LastingControls ongoing={figure.ongoing} send={(command) => send({ ...command, ...it })} />
      {foe && (
        <fieldset class="play-pair">
          <legend class="label">For this one alone</legend>
          {onCard("armour", "Armour", foe.armour)}
          {onCard("courage", "Courage", foe.courage)}
          {onCard("stress", "Stress track", foe.stress, 1)}
          {onCard("injuries", "Injuries to defeat", injuriesToDefeat(game, foe), 1)}
          {stepper("turns", "Turns a round (house)", isVehicle(figure.kind) ? 0 : 1)}
        </fieldset>
      )}
      <Tick
        value={figure.hidden}
        onChange={(hidden) => send({ type: "hide-figure", ...it, hidden })}
      >
        {isFoe ? "Hidden from the players" : "Sitting out"}
      </Tick>
      {!agentOf(campaign, figure) && (
        <>
          <Field
            label="Name"
            value={figure.name}
            maxLength={80}
            onChange={(name) => send({ type: "rename-figure", ...it, name })}
          />
          <Button look="danger" onClick={() => send({ type: "remove-figure", ...it })}>
            Remove {nameOf(figure)}
          </Button>
        </>
      )}
    </>
  );
}
