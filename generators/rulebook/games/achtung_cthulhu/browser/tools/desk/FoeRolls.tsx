import { agentOf } from "../../rules/campaign/roster";
import { nameOf } from "../../rules/desk/figures";
import { isVehicle } from "../../rules/desk/foes";
import { actorOf, targetOf } from "../../rules/desk/rolls";
import { teamOf } from "../../rules/desk/scenes";
import type { Figure } from "../../rules/desk/state";
import { distanceOf } from "../../rules/distance";
import { defenceFor } from "../../rules/live/opposed";
import type { Target } from "../../rules/roll/actors";
import { foeSubjects, vehicleSubjects } from "../../rules/roll/foes";
import { trackOf } from "../../rules/sheet/harm";
import type { Foe } from "../../types";
import { Rollers } from "../rollers/Rollers";
import type { FigureProps } from "./props";

/** A seated agent's track is up to date, so the desk can count their injuries too. */
export function knownOf({ game, campaign, seated }: FigureProps, figure: Figure): Target {
  const agent = seated.includes(figure.kind) && agentOf(campaign, figure);
  return { ...targetOf(game, campaign, figure), ...(agent && trackOf(game, agent)) };
}

/** A first name, unless another agent shares it. */
function shortName(agent: Figure, team: Figure[]): string {
  const first = (each: Figure) => nameOf(each).split(" ")[0] ?? "";
  return team.filter((each) => first(each) === first(agent)).length > 1
    ? nameOf(agent)
    : first(agent);
}

export function FoeRolls(props: FigureProps & { foe: Foe; onApplied: () => void }) {
  const { game, campaign, send, seated, figure, foe, onApplied } = props;
  const calls = campaign.gm.calls.filter(({ against }) => against === figure.id);
  const victims = teamOf(campaign).map((agent, _, team) => ({
    id: agent.id,
    name: shortName(agent, team),
    target: knownOf(props, agent),
    distance: distanceOf(game, campaign.public.zones, figure.zone, agent.zone),
    live: seated.includes(agent.kind),
  }));
  return (
    <Rollers
      key={calls.length}
      game={game}
      rolls={campaign.gm.rolls}
      send={(command) => {
        const sent = send(command);
        if (sent && command.type === "apply-roll") onApplied();
        return sent;
      }}
      by={figure.id}
      actor={actorOf(game, campaign, figure.id)}
      subjects={[
        ...calls.map((call) => defenceFor(game, call)),
        ...(isVehicle(figure.kind) ? vehicleSubjects : foeSubjects)(game, foe),
      ]}
      victims={victims}
      applyLabel="Apply to the desk"
    />
  );
}
