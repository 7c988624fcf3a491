import { counted, nameIn, plain, signed } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice, Tick } from "@common/ui/Choice";
import { EntryList } from "@common/ui/EntryList";
import { SourceMark } from "@common/ui/SourceMark";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import { bonusTo, placed, totals } from "../../rules/builder/bonuses";
import { buildOf, focusesOf, ratingsOf, without } from "../../rules/sheet/checks";
import { shareOut } from "../../rules/sheet/creation";
import type { SheetProps } from "../props";
import { ItemSelect } from "../rollers/ItemSelect";
import { Bonuses } from "./Bonuses";

export const AttributeStep = (props: SheetProps) => (
  <>
    <Ratings {...props} kind="attributes" />
    <Bonuses {...props} />
  </>
);
export const SkillStep = (props: SheetProps) => (
  <>
    <Ratings {...props} kind="skills" />
    <Bonuses {...props} />
  </>
);

function Ratings({
  game,
  character: who,
  send,
  kind,
}: SheetProps & { kind: "attributes" | "skills" }) {
  const given = buildOf(game, who)?.[kind];
  const items = Object.entries(game[kind]);
  const set = (slug: string) => (rating: number) => send({ type: "rate", kind, slug, rating });
  if (!given) {
    return (
      <div class="roller__pairs">
        {items.map(([slug, { name }]) => (
          <Stepper
            key={slug}
            label={name}
            value={who[kind][slug] ?? 0}
            note={bonusTo(who, slug) ? `Includes ${signed(bonusTo(who, slug))}` : ""}
            onChange={set(slug)}
          />
        ))}
      </div>
    );
  }
  const base = placed(who, kind);
  const left = without(given, ratingsOf(base)).filter(Boolean);
  const values = [...new Set(given.length < items.length ? [0, ...given] : given)].sort(
    (a, b) => a - b,
  );
  const shuffle = () => {
    const rated = totals(game, who, kind, shareOut(Object.keys(game[kind]), given));
    send({ type: "set", label: `Share out the ${kind}`, values: { [kind]: rated } });
  };
  return (
    <>
      <div class="play-line agent-left">
        <span aria-live="polite">
          {left.length > 0 ? "To place: " : "All placed."}
          <strong>{left.join(" ")}</strong>
        </span>
        <Button onClick={shuffle}>At random</Button>
      </div>
      <div class="agent-ratings">
        {items.map(([slug, { name, text }]) => (
          <div key={slug}>
            <Choice
              label={name}
              value={base[slug] ?? 0}
              options={values.map((value) => [value, value])}
              onChange={set(slug)}
            />
            <small class="muted">
              {bonusTo(who, slug) !== 0 && (
                <strong>
                  With {signed(bonusTo(who, slug))}, it is {who[kind][slug] ?? 0}.{" "}
                </strong>
              )}
              {plain(text)}
            </small>
          </div>
        ))}
      </div>
    </>
  );
}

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
                <Tick
                  key={name}
                  checked={has.includes(name)}
                  onChange={(on) => set(skill, name, on)}
                >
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
