import { Button } from "@common/ui/Button";
import { Icon } from "@common/ui/Icon";
import { Panels } from "@common/ui/Panels";
import { SourceMark } from "@common/ui/SourceMark";
import { agentFigures, agentOf } from "../../rules/campaign/roster";
import { isOut, nameOf } from "../../rules/desk/figures";
import { statsOf } from "../../rules/desk/foes";
import type { Foe } from "../../types";
import { TakeHit } from "../harm/TakeHit";
import { Adjust } from "./Adjust";
import { stateOf } from "./FigureRow";
import { FoeNotes } from "./FoeNotes";
import { FoeRolls, knownOf } from "./FoeRolls";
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
      onShelter={(count, by) => send({ type: "adjust-figure", figure: figure.id, count, by })}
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
    Roll: <FoeRolls {...props} foe={foe} onApplied={onTurn} />,
    About: <FoeNotes game={game} foe={foe} />,
    Adjust: <Adjust {...props} />,
  });
  return (
    <section class="gm-open stack" aria-label={`Open: ${nameOf(figure)}`}>
      <div class="open-roll__head">
        <h3 tabIndex={-1}>
          {nameOf(figure)} <small>{stateOf(props)}</small>
        </h3>
        <button
          type="button"
          class="tool-button"
          aria-label="Everyone in the scene"
          onClick={() => onTurn()}
        >
          <Icon path="M6 6l12 12M18 6L6 18" />
        </button>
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
