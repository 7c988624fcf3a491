import { Button } from "@common/ui/Button";
import { Icon } from "@common/ui/Icon";
import { Panels } from "@common/ui/Panels";
import { SourceMark } from "@common/ui/SourceMark";
import { agentFigures, agentOf } from "../../rules/campaign/roster";
import { isOut, nameOf } from "../../rules/desk/figures";
import { isVehicle, statsOf } from "../../rules/desk/foes";
import { actorOf, targetOf } from "../../rules/desk/rolls";
import { teamOf } from "../../rules/desk/scenes";
import type { Figure } from "../../rules/desk/state";
import { defenceFor } from "../../rules/live/opposed";
import type { Target } from "../../rules/roll/figures";
import { foeSubjects, vehicleSubjects } from "../../rules/roll/foes";
import { HAZARD } from "../../rules/roll/subjects";
import { trackOf } from "../../rules/sheet/harm";
import type { Foe } from "../../types";
import { TakeHit } from "../harm/TakeHit";
import { Rollers } from "../rollers/Rollers";
import { Adjust } from "./Adjust";
import { stateOf } from "./FigureRow";
import { FoeNotes } from "./FoeNotes";
import type { FigureProps, Part } from "./props";

/** With no part, `onTurn` closes it. */
type Props = FigureProps & { part: Part; onTurn: (part?: Part) => void };

export function OpenFigure(props: Props) {
  const { game, campaign, send, figure, part, onTurn } = props;
  const [foe, agent] = [statsOf(game, campaign, figure), agentOf(campaign, figure)];
  const unaware = game.terms["unaware-trooper"];
  const hit = (
    <TakeHit
      game={game}
      target={knownOf(props, figure)}
      onShelter={(count, to) =>
        send({ type: "adjust-figure", figure: figure.id, count, by: to - figure[count] })
      }
      onHit={(hit, morale) =>
        send({ type: "take-hit", figure: figure.id, hit, morale }) && onTurn()
      }
    />
  );
  const parts = (foe: Foe) => ({
    Hit: (
      <>
        {hit}
        {unaware && foe.tier === "trooper" && !isOut(figure) && (
          <Button
            onClick={() =>
              send({ type: "set-condition", figure: figure.id, condition: "defeated" }) && onTurn()
            }
          >
            Taken unaware <SourceMark source={unaware.source} />
          </Button>
        )}
      </>
    ),
    Roll: <FoeRolls {...props} foe={foe} />,
    About: <FoeNotes game={game} foe={foe} />,
    Adjust: <Adjust {...props} />,
  });
  return (
    <section class="gm-open stack" aria-label={`Open: ${nameOf(figure)}`}>
      <div class="gm-open__head">
        <button
          type="button"
          class="tool-button"
          aria-label="Everyone in the scene"
          onClick={() => onTurn()}
        >
          <Icon path="M6 6l12 12M18 6L6 18" />
        </button>
        <h3 tabIndex={-1}>
          {nameOf(figure)} <small>{stateOf(props)}</small>
        </h3>
      </div>
      {agent && <p>{agentFigures(game, agent)}</p>}
      {foe || props.seated.includes(figure.kind) ? (
        <Panels
          label="What to do"
          panels={foe ? parts(foe) : { Hit: hit, Adjust: <Adjust {...props} /> }}
          panel={part}
          onTurn={(to) => onTurn(to as Part)}
        />
      ) : (
        <Adjust {...props} />
      )}
    </section>
  );
}

/** A seated agent's track is up to date, so the desk can count their injuries too. */
function knownOf({ game, campaign, seated }: Props, figure: Figure): Target {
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

function FoeRolls(props: Props & { foe: Foe }) {
  const { game, campaign, send, seated, figure, foe, onTurn } = props;
  const calls = campaign.gm.calls.filter(({ against }) => against === figure.id);
  const victims = teamOf(campaign).map((agent, _, team) => ({
    id: agent.id,
    name: shortName(agent, team),
    target: knownOf(props, agent),
    live: seated.includes(agent.kind),
  }));
  return (
    <Rollers
      key={calls.length}
      game={game}
      rolls={campaign.gm.rolls}
      send={(command) => {
        const sent = send(command);
        if (sent && command.type === "apply-roll") onTurn();
        return sent;
      }}
      by={figure.id}
      actor={actorOf(game, campaign, figure.id)}
      subjects={[
        ...calls.map((call) => defenceFor(game, call)),
        ...(isVehicle(figure.kind) ? vehicleSubjects : foeSubjects)(game, foe),
        HAZARD,
      ]}
      victims={victims}
      applyLabel="Apply to the desk"
    />
  );
}
