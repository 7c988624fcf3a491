// What is rolled, wherever the roller leaves that to the user.

import { nameIn } from "@common/rules/words";
import { Choice } from "@common/ui/Choice";
import { Menu } from "@common/ui/Menu";
import { Stepper } from "@common/ui/Stepper";
import { casterOf, powerOf } from "../../rules/roll/demands";
import { type Draft, MOST_DICE } from "../../rules/roll/record";
import { About } from "../About";
import { ItemSelect } from "./ItemSelect";
import { SpellPicker, WeaponPicker } from "./Picker";
import type { Bench } from "./props";
import { StressPool } from "./StressPool";

/** Whether the attribute and skill are chosen in the roller, and not before it opens. */
export const picksPairing = ({ actor, order: { subject } }: Draft): boolean =>
  subject.kind === "test" && (subject.open || (Boolean(actor?.npc) && !subject.answers));

export function SubjectControls(bench: Bench) {
  const { game, draft, order, roll, change, field } = bench;
  const { subject } = order;
  const { actor } = draft;
  const magical = subject.kind === "spell" || subject.kind === "counterspell";
  const endings = (actor?.lasting ?? []).map(
    (slug) => [slug, `End ${nameIn(game.effects, slug)}`] as const,
  );
  return (
    <>
      {subject.kind === "attack" && subject.open && <WeaponPicker {...bench} subject={subject} />}
      {subject.kind === "spell" && subject.open && <SpellPicker {...bench} subject={subject} />}
      {subject.kind === "attack" && <About game={game} item={{ ...subject.weapon, details: {} }} />}
      {subject.kind === "spell" && <About game={game} item={{ ...subject.spell, details: {} }} />}
      {subject.kind === "stress" && (
        <StressPool game={game} locked={Boolean(roll)} {...field("subject")} value={subject} />
      )}
      {picksPairing(draft) && <Pairing {...bench} />}
      {magical && !actor?.caster && (
        <ItemSelect
          label="Caster"
          items={game.casters}
          value={casterOf(game, draft)}
          disabled={roll && subject.kind === "counterspell"}
          onChange={(caster) => change({ caster, power: null })}
        />
      )}
      {subject.kind === "counterspell" && <Power {...bench} />}
      {subject.kind === "test" && subject.purpose === "catch-breath" && endings.length > 0 && (
        <Choice
          label="On a pass"
          {...field("ending")}
          options={[[null, "Remove stress"], ...endings]}
        />
      )}
    </>
  );
}

/** The attribute and skill that the GM names. */
export function Pairing({ game, draft: { actor }, order: { subject, plan }, change }: Bench) {
  if (subject.kind !== "test" || !subject.test || !actor) return null;
  const { test } = subject;
  const select = (label: string, key: "attribute" | "skill") => {
    const options = Object.entries(game[`${key}s`]).map(
      ([slug, { name }]) => [slug, `${name} ${actor[`${key}s`][slug] ?? 0}`] as const,
    );
    const onChange = (slug: string) =>
      change({
        subject: { ...subject, test: { ...test, [key]: slug } },
        plan: { ...plan, [key]: null },
      });
    return <Menu label={label} options={options} value={test[key]} onChange={onChange} />;
  };
  return (
    <div class="play-pair">
      {select("Attribute", "attribute")}
      {select("Skill", "skill")}
    </div>
  );
}

function Power({ game, draft, order, roll, field }: Bench) {
  const { power, room } = powerOf(game, draft);
  return (
    <fieldset class="play-pair" disabled={Boolean(roll)}>
      <Stepper label="Power" {...field("power")} value={power} min={1} max={MOST_DICE} />
      {room > 0 && (
        <Stepper
          label="Pushed by"
          {...field("pushed")}
          value={Math.min(order.pushed, room)}
          max={room}
          note={`${game.rules.magic.push_threat} Threat for each effect`}
        />
      )}
    </fieldset>
  );
}
