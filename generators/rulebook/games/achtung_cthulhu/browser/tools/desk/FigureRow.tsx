import { joined } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice, Tick } from "@common/ui/Choice";
import { Field } from "@common/ui/Field";
import { Panels } from "@common/ui/Panels";
import { Stepper } from "@common/ui/Stepper";
import {
  changeFigure,
  endTurn,
  injuriesToDefeat,
  isDefeated,
  statsOf,
  strike,
} from "../../rules/desk/figures";
import type { Figure } from "../../rules/desk/state";
import { maximum } from "../../rules/fatigue";
import { dyingDice } from "../../rules/injuries";
import { burnDown, ENDED } from "../../rules/ongoing";
import { foeTarget } from "../../rules/roll/foes";
import { land, persistentBlow } from "../../rules/roll/strike";
import type { Foe } from "../../types";
import { Lasting } from "../harm/Lasting";
import { LastingControls } from "../harm/LastingControls";
import { TakeHit } from "../harm/TakeHit";
import { FoeNotes } from "./FoeRolls";
import type { DeskProps } from "./saved";

type Props = DeskProps & { figure: Figure };

const changer =
  ({ desk, figure }: Props) =>
  (label: string, change: (old: Figure) => Figure) =>
    desk.update(`${figure.name}: ${label}`, (old) => changeFigure(old, figure.id, change));

function targetOf({ game, figure }: Props, foe: Foe) {
  const size = maximum(game.rules, foe.stress, figure.fatigue);
  return {
    ...foeTarget(foe),
    cover: figure.cover,
    morale: figure.morale,
    maximum: size,
    track: Math.min(figure.stress, size),
  };
}

/** One line with its reminders, which opens to everything else. */
export function FigureRow(props: Props & { open: boolean; onToggle: () => void }) {
  const { game, desk, figure, open, onToggle } = props;
  const { name, dying } = figure;
  const change = changer(props);
  const foe = statsOf(game, figure);
  const target = foe && targetOf(props, foe);
  const down = isDefeated(game, figure);
  const state = joined([
    down && "Defeated",
    !down && target && `Stress ${target.track}/${target.maximum}`,
    !down && foe && `Injuries ${figure.injuries}/${injuriesToDefeat(game, foe)}`,
    !foe && figure.foe && "From a pack that this site lacks",
    figure.zone,
  ]);
  const act = (acted: boolean) =>
    acted
      ? desk.update(`${name} has acted`, (old) => endTurn(old, figure.id))
      : change("yet to act", (old) => ({ ...old, acted }));
  return (
    <section class="gm-figure" aria-label={name} data-down={down || undefined}>
      <div class="gm-figure__head">
        <button type="button" aria-expanded={open} onClick={onToggle}>
          <strong>{name.trim() || "Unnamed"}</strong> <small>{state}</small>
        </button>
        {!down && (
          <Tick checked={figure.acted} onChange={act}>
            <span class="visually-hidden">{name} </span>Acted
          </Tick>
        )}
      </div>
      {!down && (
        <Lasting
          game={game}
          ongoing={figure.ongoing}
          target={target}
          onEnd={(effect) =>
            change(`${effect} ends`, (old) => ({
              ...old,
              ongoing: { ...old.ongoing, ...ENDED[effect] },
            }))
          }
          onBurn={(_, faces) =>
            change("Persistent", (old) =>
              strike(
                game,
                { ...old, ongoing: burnDown(old.ongoing) },
                persistentBlow(game.rules, old.ongoing, target ?? {}, faces),
              ),
            )
          }
        />
      )}
      {dying > 0 && (
        <div class="reminder">
          <p>
            <strong>Dying.</strong> Rolls {dyingDice(game.rules, dying)} CD as the next turn ends:{" "}
            {game.rules.injuries.deadly_effects} effects kill.
          </p>
          <Button onClick={() => change("stabilised", (old) => ({ ...old, dying: 0 }))}>
            Stabilised
          </Button>
        </div>
      )}
      {open && (
        <div class="panel stack">
          {foe && target ? (
            <Panels
              label="What to do"
              panels={{
                Hit: (
                  <TakeHit
                    game={game}
                    target={target}
                    onShelter={(key, to) => change(key, (old) => ({ ...old, [key]: to }))}
                    onHit={(hit, morale) =>
                      change("is hit", (old) =>
                        strike(game, old, land(game.rules, hit, target, morale)),
                      )
                    }
                  />
                ),
                About: <FoeNotes game={game} foe={foe} />,
                Adjust: <Adjust {...props} />,
              }}
            />
          ) : (
            <Adjust {...props} />
          )}
        </div>
      )}
    </section>
  );
}

function Adjust(props: Props) {
  const { desk, figure } = props;
  const change = changer(props);
  const { zones } = desk.state;
  const count = (label: string, key: "stress" | "injuries" | "fatigue" | "dying") => (
    <Stepper
      key={key}
      label={label}
      value={figure[key]}
      onChange={(to) => change(`${label} set to ${to}`, (old) => ({ ...old, [key]: to }))}
    />
  );
  const remove = () =>
    desk.update(`Remove ${figure.name}`, (old) => ({
      ...old,
      figures: old.figures.filter(({ id }) => id !== figure.id),
    }));
  return (
    <>
      {zones.length > 0 && (
        <Choice
          label="Zone"
          value={figure.zone}
          options={zones.map((zone) => [zone, zone])}
          onChange={(zone) => change(`moves to ${zone}`, (old) => ({ ...old, zone }))}
        />
      )}
      <div class="roller__pairs">
        {figure.foe !== null && [
          count("Stress", "stress"),
          count("Injuries", "injuries"),
          count("Fatigue", "fatigue"),
        ]}
        {count("Dying turn", "dying")}
      </div>
      <LastingControls
        ongoing={figure.ongoing}
        onChange={(changes) =>
          change("effects changed", (old) => ({ ...old, ongoing: { ...old.ongoing, ...changes } }))
        }
      />
      <Field
        label="Name"
        value={figure.name}
        onChange={(name) =>
          desk.update("Rename", (old) =>
            changeFigure(old, figure.id, (each) => ({ ...each, name })),
          )
        }
      />
      <Button look="danger" onClick={remove}>
        Remove {figure.name}
      </Button>
    </>
  );
}
