import { joined, signed } from "@common/rules/words";
import { Choice } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { movesOf, professionOf } from "../../rules/sheet/creation";
import { TRACKS } from "../../rules/sheet/play";
import type { SkillName } from "../../types";
import type { SheetProps } from "../props";

const WIDEST = 9;

export function SkillStep({ game, character: who, send }: SheetProps) {
  const { rules } = game;
  const values = [...new Set(rules.creation.skills)].sort((a, b) => a - b);
  const moves = [
    ...Object.values(game.moves).filter(({ type, any_skill }) => type === "general" && !any_skill),
    ...movesOf(game, who.moves.length > 0 ? who : professionOf(game, who), "basic"),
  ];
  const uses = ({ id }: SkillName) =>
    joined([
      ...TRACKS.map(([track, name]) => rules[track].skills.includes(id) && name),
      ...moves.map(({ roll, name }) => roll === id && name),
    ]);
  const place = (skill: SkillName, swap: boolean) => (value: number) =>
    send({ type: "place-skill", skill: skill.id, value, swap });
  return (
    <>
      <p>
        Place {rules.creation.skills.map(signed).join(", ")}, one on each Skill. A value that is
        taken swaps places.
      </p>
      {rules.skills.map((skill) => (
        <div class="rollers" key={skill.id}>
          <Choice
            label={`${skill.name}: ${skill.covers}`}
            value={who.skills[skill.id] ?? undefined}
            options={values.map((value) => [value, signed(value)])}
            onChange={place(skill, true)}
          />
          <small class="muted">{uses(skill)}</small>
        </div>
      ))}
      <details>
        <summary>Set other values</summary>
        <div class="grid">
          {rules.skills.map((skill) => (
            <Stepper
              key={skill.id}
              label={skill.name}
              value={who.skills[skill.id] ?? 0}
              min={-WIDEST}
              max={WIDEST}
              sign
              onChange={place(skill, false)}
            />
          ))}
        </div>
      </details>
    </>
  );
}
