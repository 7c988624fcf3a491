import { counted, joined, nameIn, signed } from "@common/rules/words";
import { Steps } from "@common/ui/Steps";
import type { ComponentType } from "preact";
import { movesKnown } from "../../rules/moves";
import { fillIn } from "../../rules/record";
import { type Step, unfinishedSteps, warnings } from "../../rules/sheet/checks";
import type { SheetProps } from "../props";
import { Bonds } from "./Bonds";
import { DriveStep, GearStep, NameStep, ProfessionStep } from "./Choices";
import { MoveStep } from "./MoveStep";
import { SkillStep } from "./SkillStep";

const PARTS: Record<Step, ComponentType<SheetProps>> = {
  Profession: ProfessionStep,
  Drive: DriveStep,
  Skills: SkillStep,
  Move: MoveStep,
  Gear: GearStep,
  Bonds,
  Name: NameStep,
};

function chosenSoFar({ game, character: who }: SheetProps): Record<Step, string> {
  const skills = game.rules.skills.map(({ id, short }) => {
    const value = who.skills[id];
    return value !== null && `${short}\u00a0${signed(value)}`;
  });
  const moves = movesKnown(game, who).map((slug) => nameIn(game.moves, slug));
  return {
    Profession: nameIn(game.professions, who.profession),
    Drive: nameIn(game.drives, who.drive),
    Skills: joined(skills, " "),
    Move: joined(moves, ", "),
    Gear: who.gear_choice,
    Bonds: who.bonds.length > 0 ? counted(who.bonds.length, "Bond") : "",
    Name: who.name.trim(),
  };
}

export function Builder(props: SheetProps) {
  const { game, character: who, show } = props;
  const { max_health, max_sanity } = fillIn(game, who);
  return (
    <Steps
      parts={PARTS}
      props={props}
      unfinished={unfinishedSteps(game, who)}
      chosen={chosenSoFar(props)}
      warnings={warnings(game, who)}
      figures={{ Health: max_health, Sanity: max_sanity }}
      onDone={() => show("sheet")}
    />
  );
}
