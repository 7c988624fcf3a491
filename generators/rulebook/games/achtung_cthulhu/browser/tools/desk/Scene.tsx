import { Button } from "@common/ui/Button";
import { EntryList } from "@common/ui/EntryList";
import { Stepper } from "@common/ui/Stepper";
import { today } from "@common/ui/when";
import { figuresOf } from "../../rules/desk/figures";
import type { Ground } from "../../rules/desk/ground";
import type { DeskProps } from "./props";

/** The truths and zones, and the end of the scene or mission. */
export function Scene({ game, campaign, send, frame }: DeskProps) {
  const { open, scene, zones } = campaign.public;
  const ranges = Object.values(game.ranges).map(({ name, zones: apart }) => `${name} ${apart}`);
  const listOf = (list: Ground) => ({
    entries: campaign.public[list],
    onAdd: (text: string) => send({ type: "add-ground", list, text }),
    onEdit: (id: string, text: string) => send({ type: "reword-ground", list, id, text }),
    onRemove: ({ id }: { id: string }) => send({ type: "drop-ground", list, id }),
  });
  const inside = (id: string) =>
    figuresOf(campaign).flatMap(({ zone, name }) => (zone === id ? name : []));
  return (
    <div class="gm-halves">
      <div class="stack">
        <EntryList label="Scene truths" noun="truth" placeholder="Smoke 2" {...listOf("truths")} />
        <EntryList label="Zones" noun="zone" placeholder="The quay" {...listOf("zones")} />
        <small class="muted">Ranges, in zones apart: {ranges.join(", ")} or more.</small>
      </div>
      <div class="stack">
        <div class="play-pair">
          {zones.map(({ id, text, cover }) => (
            <Stepper
              key={id}
              label={`${text} Cover`}
              value={cover}
              note={inside(id).join(", ")}
              onChange={(to) => send({ type: "set-cover", id, cover: to })}
            />
          ))}
        </div>
        <div class="row row--even">
          <Button onClick={() => send({ type: "end-scene", scene })}>New scene</Button>
          {open && (
            <Button onClick={() => send({ type: "end-mission", date: today() })}>
              End the mission
            </Button>
          )}
        </div>
        <small class="muted">
          A new scene clears the foes, zones and truths, and keeps both pools.{" "}
          {frame.live
            ? "Seated players' sheets follow."
            : "Say it aloud, so that the players tap it on their sheets."}
        </small>
      </div>
    </div>
  );
}
