import { counted, nameIn } from "@common/rules/words";
import { Tick } from "@common/ui/Choice";
import { EntryList } from "@common/ui/EntryList";
import { SourceMark } from "@common/ui/SourceMark";
import { useState } from "preact/hooks";
import { buildOf, focusesOf } from "../../rules/sheet/checks";
import type { SheetProps } from "../props";
import { ItemSelect } from "../rollers/ItemSelect";

export function FocusStep({ game, character: who, send }: SheetProps) {
  const build = buildOf(game, who);
  const skills = Object.keys(game.skills).sort(
    (a, b) => (who.skills[b] ?? 0) - (who.skills[a] ?? 0),
  );
  const [ownSkill, setOwnSkill] = useState(skills[0] ?? "");
  const set = (skill: string, name: string, has: boolean) =>
    send({ type: "choose-focus", skill, name, has });
  const listed = Object.values(game.focuses);
  const own = (who.focuses[ownSkill] ?? []).map((text, at) => ({ id: `${at}`, text }));
  const write = (id: string, name: string) =>
    send({ type: "write-focus", skill: ownSkill, at: Number(id), name }) && id;
  return (
    <>
      <p class="agent-left" aria-live="polite">
        {build
          ? `${focusesOf(who).length} of ${counted(build.focuses, "focus", "focuses")} chosen. `
          : ""}
        With a focus, a die at or under the skill scores {game.rules.tests.critical_successes}.
      </p>
      {skills.map((skill) => {
        const has = who.focuses[skill] ?? [];
        const offered = listed.filter((focus) => focus.skill === skill && who.skills[skill]);
        const names = [...new Set([...offered.map(({ name }) => name), ...has])];
        return (
          names.length > 0 && (
            <fieldset key={skill} class="agent-ticks">
              <legend>{`${game.skills[skill]?.name} ${who.skills[skill] ?? 0}`}</legend>
              {names.map((name) => (
                <Tick key={name} value={has.includes(name)} onChange={(on) => set(skill, name, on)}>
                  {name}
                </Tick>
              ))}
            </fieldset>
          )
        );
      })}
      {[...new Set(listed.map(({ source }) => source))].map(
        (source) =>
          source !== "printed" && (
            <small key={source} class="muted">
              Suggestions include <SourceMark source={source} />
            </small>
          ),
      )}
      <ItemSelect
        label="Write your own focus for"
        items={game.skills}
        value={ownSkill}
        onChange={setOwnSkill}
      />
      <EntryList
        key={ownSkill}
        label={`Focuses in ${nameIn(game.skills, ownSkill)}`}
        noun="focus"
        entries={own}
        onAdd={(name) => write(`${own.length}`, name)}
        onEdit={write}
        onRemove={({ text }) => set(ownSkill, text, false)}
      />
    </>
  );
}
