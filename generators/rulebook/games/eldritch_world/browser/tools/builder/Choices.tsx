// The steps that are each one choice from a list, and the name.

import { nameIn, plain } from "@common/rules/words";
import { Field } from "@common/ui/Field";
import { Options, optionsOf } from "@common/ui/Options";
import { RollInto } from "@common/ui/RollInto";
import { chosenGear, movesOf, professionOf, randomNames } from "../../rules/sheet/creation";
import { gearFigures } from "../../rules/sheet/text";
import type { EldritchWorld } from "../../types";
import type { SheetProps } from "../props";
import { OtherGear } from "../sheet/Gear";

const names = (items: { name: string }[]) => items.map(({ name }) => name).join(", ");

/** The Professions to which a Drive or Move belongs, for someone who has not yet chosen one. */
export const offeredBy = (game: EldritchWorld, list: "drives" | "moves", slug: string): string =>
  names(Object.values(game.professions).filter((each) => each[list].includes(slug)));

const listed = (label: string, list: string) =>
  list && (
    <small>
      <b>{label}:</b> {list}
    </small>
  );

export function ProfessionStep({ game, character: who, send }: SheetProps) {
  const options = optionsOf(game.professions, (each) => (
    <>
      {plain(each.tagline)}
      {listed("Starts with", names(movesOf(game, each, "given")))}
      {listed("Moves", names(movesOf(game, each, "basic")))}
      {listed("Drives", each.drives.map((slug) => nameIn(game.drives, slug)).join(", ") || "any")}
    </>
  ));
  return (
    <Options
      label="What did you do, before all this?"
      options={options.map((each) => ({ ...each, more: plain(each.text) }))}
      chosen={[who.profession]}
      onChange={({ value }) => send({ type: "choose-profession", slug: value })}
    />
  );
}

export function DriveStep({ game, character: who, send }: SheetProps) {
  const own = professionOf(game, who);
  const options = optionsOf(game.drives, (drive, slug) => (
    <>
      {plain(drive.text)} <small>{plain(drive.experience)}</small>
      {!own && <small>For: {offeredBy(game, "drives", slug)}</small>}
    </>
  )).filter(
    ({ value }) => !own?.drives.length || own.drives.includes(value) || value === who.drive,
  );
  return (
    <Options
      label="Why are you tangled in the Mythos?"
      options={options}
      chosen={[who.drive]}
      onChange={({ value, name }) =>
        send({ type: "set", label: `Choose ${name}`, values: { drive: value } })
      }
    />
  );
}

export function GearStep(props: SheetProps) {
  const { game, character: who, send } = props;
  const own = professionOf(game, who);
  const fixed = own?.gear.map((piece) =>
    piece.weapon ? `${piece.name} (${gearFigures(game, piece)})` : piece.name,
  );
  return (
    <>
      {!own && <p class="muted">Your Profession brings its own gear, and a choice of one more.</p>}
      {fixed && fixed.length > 0 && (
        <p>
          <strong>You start with:</strong> {fixed.join("; ")}.
        </p>
      )}
      {own && own.gear_choices.length > 0 && (
        <Options
          label="Take one of these"
          options={own.gear_choices.map((piece) => ({
            value: piece.name,
            name: piece.name,
            about: gearFigures(game, piece),
          }))}
          chosen={[chosenGear(game, who)?.name]}
          onChange={({ name }) => send({ type: "choose-gear", name })}
        />
      )}
      <OtherGear {...props} />
    </>
  );
}

export function NameStep({ game, character: who, send }: SheetProps) {
  const write = (key: "name" | "concept") => (text: string) =>
    send({ type: "set", label: `Change the ${key}`, values: { [key]: text } });
  return (
    <>
      <div class="row">
        <Field label="Name" value={who.name} maxLength={200} onChange={write("name")} />
        <RollName game={game} name={who.name} onName={write("name")} />
      </div>
      <Field
        label="Who are you, in a sentence? (optional)"
        rows={2}
        value={who.concept}
        onChange={write("concept")}
      />
    </>
  );
}

type NameProps = { game: EldritchWorld; name: string; onName: (name: string) => void };

export function RollName({ game, name, onName }: NameProps) {
  if (!game.generators.names) return null;
  const roll = () => {
    const rolled = randomNames(game)[0] ?? "";
    onName(rolled);
    return rolled;
  };
  return (
    <RollInto value={name} onRoll={roll}>
      Roll a name
    </RollInto>
  );
}
