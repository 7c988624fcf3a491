import { withId } from "@common/rules/commands";
import { capitalised, joined } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Tick } from "@common/ui/Choice";
import { agentOf, agentTracks } from "../../rules/campaign/roster";
import { isOut, nameOf } from "../../rules/desk/figures";
import { foePrice, injuriesToDefeat, isVehicle, statsOf, trackOf } from "../../rules/desk/foes";
import { hasActed, turnsTaken } from "../../rules/desk/turns";
import { waitingRoll } from "../../rules/roll/record";
import type { FigureProps, Part } from "./props";
import { Reminders } from "./Reminders";

export function stateOf({ game, campaign, figure, seated }: FigureProps): string {
  const agent = seated.includes(figure.kind) && agentOf(campaign, figure);
  const foe = statsOf(game, campaign, figure);
  const { track, maximum } = foe ? trackOf(game, foe, figure) : {};
  const up = figure.condition === "active";
  return joined([
    figure.due > 0 && `Due in round ${figure.due}`,
    figure.hidden && !figure.due && (figure.side === "foes" ? "Hidden" : "Sitting out"),
    !up && capitalised(figure.condition),
    up && !figure.due && foe && `Stress ${track}/${maximum}`,
    up && !figure.due && foe && `Injuries ${figure.injuries}/${injuriesToDefeat(game, foe)}`,
    agent && agentTracks(game, agent),
    !foe && figure.side === "foes" && "Its statistics are not on this site",
    figure.side === "agents" && withId(campaign.public.zones, figure.zone)?.text,
  ]);
}

/** One line with its reminders. A foe's name opens its hits, and Attack its rolls. */
export function FigureRow(props: FigureProps & { open: boolean; onOpen: (part: Part) => void }) {
  const { game, campaign, send, figure, open, onOpen } = props;
  const [name, foe, out] = [nameOf(figure), statsOf(game, campaign, figure), isOut(figure)];
  const waiting = waitingRoll(campaign.gm.rolls, figure.id);
  const called = campaign.gm.calls.some(({ against }) => against === figure.id);
  const verb = waiting ? "Roll waiting" : called ? "Resist" : "Attack";
  const [acted, taken] = [
    hasActed(campaign.public, figure),
    turnsTaken(campaign.public, figure.id).length,
  ];
  const turn = { figure: figure.id, round: campaign.public.round, taken };
  const armed = foe && (foe.weapons.length > 0 || !isVehicle(figure.kind));
  const show = figure.side === "foes" ? "Reveal" : "Join";
  return (
    <section
      class="gm-figure"
      aria-label={name}
      data-down={out || undefined}
      data-seated={props.seated.includes(figure.kind) || undefined}
    >
      <div class="gm-figure__head">
        <button
          type="button"
          data-figure={figure.id}
          aria-expanded={open}
          onClick={() => onOpen("Hit")}
        >
          <strong>{name}</strong> <small>{stateOf(props)}</small>
        </button>
        {(waiting || (armed && !out && !figure.due)) && (
          <Button
            look={waiting || called ? "primary" : undefined}
            label={`${name}: ${verb}`}
            onClick={() => onOpen("Roll")}
          >
            {verb}
          </Button>
        )}
        {figure.due > 0 && (
          <Button onClick={() => send({ type: "reinforce", figure: figure.id })}>
            Bring for {foePrice(game, foe)}&nbsp;Threat
          </Button>
        )}
        {figure.hidden && !figure.due && (
          <Button
            label={`${show} ${name}`}
            onClick={() => send({ type: "hide-figure", figure: figure.id, hidden: false })}
          >
            {show}
          </Button>
        )}
        {!out && !figure.hidden && figure.turns > 0 && (
          <Tick
            value={acted}
            onChange={() => send({ type: acted ? "reopen-turn" : "end-turn", ...turn })}
          >
            <span class="visually-hidden">{name} </span>
            {figure.turns > 1 ? `${taken} of ${figure.turns}` : "Acted"}
          </Tick>
        )}
      </div>
      {!out && <Reminders {...props} />}
    </section>
  );
}
