import { joined, nameIn } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Tick } from "@common/ui/Choice";
import { fieldsOf } from "@common/ui/fields";
import { Menu } from "@common/ui/Menu";
import { SourceMark } from "@common/ui/SourceMark";
import { Stepper } from "@common/ui/Stepper";
import { useEffect, useState } from "preact/hooks";
import { figuresOf } from "../../rules/desk/figures";
import { bestiary, foeOf, foePrice, injuriesToDefeat, isVehicle } from "../../rules/desk/foes";
import { OwnFoeForm } from "../campaign/OwnFoeForm";
import type { DeskProps } from "./props";

const MOST_AT_ONCE = 20;

/** Brings in foes: placed for nothing as a scene is set, or bought as reinforcements. */
export function Muster({ game, campaign, send, frame }: DeskProps) {
  const { zones, threat } = campaign.public;
  const listed = bestiary(frame.offered).map(({ slug, name }) => [slug, name] as const);
  const plotted = (campaign.plot?.foes ?? []).map(
    (slug) => [slug, nameIn(game.foes, slug)] as const,
  );
  const own = campaign.foes.map(({ id, foe }) => [id, foe.name] as const);
  const empty = figuresOf(campaign, "foes").length === 0;
  const [open, setOpen] = useState(empty);
  useEffect(() => setOpen(empty), [empty]);
  const [form, setForm] = useState({
    kind: listed[0]?.[0] ?? "",
    count: 1,
    zone: "",
    hidden: false,
  });
  const set = (changes: Partial<typeof form>) => setForm({ ...form, ...changes });
  const field = fieldsOf(form, set);
  const choose = (kind = "") => set({ kind, count: 1 });
  const foe = foeOf(game, campaign, form.kind);
  const price = foePrice(game, foe, form.count);
  const add = (bought: boolean) => {
    send({ type: "add-foes", ...form, bought });
    set({ count: 1, hidden: false });
    setOpen(false);
  };
  return (
    <details class="panel" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Add foes</summary>
      <div class="stack">
        <Menu
          label="Foe"
          value={foe ? form.kind : ""}
          options={[["", "Write your own"]]}
          groups={[
            ["In this mission", plotted],
            ["This campaign's", own],
            ["The bestiary", listed],
          ]}
          onChange={choose}
        />
        {foe ? (
          <>
            <small class="muted">
              {joined([
                `Stress ${foe.stress}`,
                `Injuries ${injuriesToDefeat(game, foe)}`,
                `Armour ${foe.armour}`,
              ])}{" "}
              <SourceMark source={foe.source} />
            </small>
            <div class="play-pair">
              <Stepper label="How many" {...field("count")} min={1} max={MOST_AT_ONCE} />
              {zones.length > 0 && (
                <Menu
                  label="In zone"
                  value={zones.some(({ id }) => id === form.zone) ? form.zone : ""}
                  options={[["", "None"], ...zones.map(({ id, text }) => [id, text] as const)]}
                  onChange={(zone) => set({ zone })}
                />
              )}
              <Tick {...field("hidden")}>Hidden</Tick>
            </div>
            <div class="row row--even">
              <Button look="primary" onClick={() => add(false)}>
                Place in the scene
              </Button>
              {!isVehicle(form.kind) && (
                <Button off={price > threat} onClick={() => add(true)}>
                  Reinforce for {price} Threat
                </Button>
              )}
            </div>
          </>
        ) : (
          <OwnFoeForm
            game={game}
            onDone={(made) => choose(send({ type: "keep-foe", foe: made }))}
          />
        )}
      </div>
    </details>
  );
}
