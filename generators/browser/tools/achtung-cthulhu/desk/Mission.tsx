import { useEffect } from "preact/hooks";
import { readMission } from "../../../rules/achtung-cthulhu/desk/mission";
import { encodeResult } from "../../../rules/generator-link";
import { rollGenerator } from "../../../rules/generators";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { SourceMark } from "../../../ui/SourceMark";
import { useArrival } from "../../../ui/useArrival";
import type { DeskProps } from "./saved";

/** Takes a generated mission from the address. It asks before it replaces one in play. */
export function Arrival({ game, desk, onLoad }: DeskProps & { onLoad: () => void }) {
  const {
    arrived: mission,
    problem,
    settle,
  } = useArrival((fragment) => readMission(game, fragment));
  const take = (label: string, replace: boolean) => {
    desk.update(label, (old) => (mission && (replace || !old.mission) ? { ...old, mission } : old));
    settle();
    onLoad();
  };
  const mine = desk.state.mission;
  const asks = mission && mine && mine.link !== mission.link;
  useEffect(() => {
    if (mission && !asks) take("Load a mission", false);
  }, [mission]);
  if (problem)
    return (
      <p class="problem" role="alert">
        {problem} Your desk is unchanged.
      </p>
    );
  if (!asks) return null;
  return (
    <div class="notice stack" role="alert">
      <p>
        There is a new mission to load, but you have one on the desk. Your notes, pools and foes
        stay either way.
      </p>
      <div class="row row--even">
        <Button onClick={() => take("Replace the mission", true)}>Replace mine</Button>
        <Button onClick={settle}>Keep mine</Button>
      </div>
    </div>
  );
}

export function Briefing({ game, desk }: DeskProps) {
  const { mission, notes } = desk.state;
  const generators = Object.values(game.generators).filter(({ opens }) => opens === "gm");
  const origin = game.generators[new URLSearchParams(mission?.link).get("generator") ?? ""];
  return (
    <>
      {mission ? (
        <>
          <dl class="gm-briefing">
            {mission.lines.map(({ label, entries }, at) => (
              <div key={at}>
                <dt class="label">{label}</dt>
                {entries.map((entry) => (
                  <dd key={entry}>{entry}</dd>
                ))}
              </div>
            ))}
          </dl>
          {origin && (
            <p class="muted">
              From the {origin.name} generator. <SourceMark source={origin.source} />
            </p>
          )}
          <Button
            onClick={() =>
              desk.update("Put the briefing away", (old) => ({ ...old, mission: null }))
            }
          >
            Put the briefing away
          </Button>
        </>
      ) : (
        generators.map((generator) => {
          const roll = () => {
            const rolled =
              readMission(game, encodeResult(generator, rollGenerator(game, generator))) ?? null;
            desk.update(`Roll a ${generator.name}`, (old) => ({
              ...old,
              mission: old.mission ?? rolled,
            }));
          };
          return (
            <div key={generator.id}>
              <Button onClick={roll}>Roll a {generator.name}</Button>{" "}
              <SourceMark source={generator.source} />
            </div>
          );
        })
      )}
      <Field
        label="Notes"
        rows={6}
        value={notes}
        onChange={(text) => desk.update("Write notes", (old) => ({ ...old, notes: text }))}
      />
    </>
  );
}
