import { counted, joined, nameIn, slugOf } from "@common/rules/words";
import { Choice } from "@common/ui/Choice";
import { SourceMark } from "@common/ui/SourceMark";
import { Steps } from "@common/ui/Steps";
import type { ComponentType } from "preact";
import { derive } from "../../rules/agent";
import {
  buildOf,
  departures,
  focusesOf,
  type Step,
  unfinishedSteps,
  warnings,
} from "../../rules/sheet/checks";
import { calling, entryName, ratingList } from "../../rules/sheet/text";
import type { SheetProps } from "../props";
import { KitStep, MagicStep, TalentStep } from "./Belongings";
import { FocusStep } from "./Focuses";
import { IdentityStep } from "./Identity";
import { Ratings } from "./Ratings";
import { RoleStep } from "./Role";
import { TruthStep } from "./Truths";

const PARTS: Record<Step, ComponentType<SheetProps>> = {
  Role: RoleStep,
  Attributes: (props) => <Ratings {...props} kind="attributes" />,
  Skills: (props) => <Ratings {...props} kind="skills" />,
  Focuses: FocusStep,
  Talents: TalentStep,
  Magic: MagicStep,
  Kit: KitStep,
  Identity: IdentityStep,
  Truths: TruthStep,
};

function chosenSoFar(
  { game, character: who }: SheetProps,
  unfinished: Step[],
): Record<Step, string> {
  // Having none is a choice only once the step is done.
  const listed = (step: Step, names: string[], none: string) =>
    joined(names, ", ") || (unfinished.includes(step) ? "" : none);
  const namesOf = (list: "talents" | "weapons") =>
    who[list].map((each) => entryName(game[list], each));
  const best = (kind: "attributes" | "skills") => {
    const top = Object.entries(who[kind]).sort(([, a], [, b]) => b - a);
    const shown = top
      .slice(0, 2)
      .flatMap(([slug, rating]) => ratingList(game[kind], { [slug]: rating }));
    return joined([...shown, top.length > 2 && "…"], ", ");
  };
  return {
    Role: calling(game, who),
    Attributes: best("attributes"),
    Skills: best("skills"),
    Focuses: listed("Focuses", focusesOf(who), "None"),
    Talents: listed("Talents", namesOf("talents"), "None"),
    Magic: who.caster
      ? `${nameIn(game.casters, who.caster)}, ${counted(who.spells.length, "spell")}`
      : "Not a caster",
    Kit: listed("Kit", namesOf("weapons"), "No weapons"),
    Identity: joined([who.name.trim(), who.personality.trim()]),
    Truths: who.truths.length > 0 ? counted(who.truths.length, "truth") : "",
  };
}

export function Builder(props: SheetProps) {
  const { game, character: who, show } = props;
  const unfinished = unfinishedSteps(game, who);
  const warned = [...departures(game, who), ...warnings(game, who)];
  const { max_stress, armour, courage } = derive(game, who);

  return (
    <Steps
      parts={PARTS}
      props={props}
      unfinished={unfinished}
      chosen={chosenSoFar(props, unfinished)}
      warnings={warned.map(({ step, text }) => ({ steps: [step], text }))}
      figures={{ Stress: max_stress, Armour: armour, Courage: courage }}
      everyStep
      onDone={() => show("sheet")}
    >
      <Method {...props} />
    </Steps>
  );
}

function Method({ game, character: who, send }: SheetProps) {
  const build = buildOf(game, who);
  const builds = Object.entries(game.builds);
  const pick = (slug: string) => {
    const values = { free_entry: !slug, build: slug && slug !== builds[0]?.[0] ? slug : null };
    send({ type: "set", label: "Change the method", values });
  };
  return (
    <div class="row agent-method">
      {builds.length > 0 && (
        <Choice
          label="Method"
          bare
          value={build ? slugOf(build) : ""}
          options={[...builds.map(([slug, { name }]) => [slug, name] as const), ["", "Free entry"]]}
          onChange={pick}
        />
      )}
      <small class="muted">
        {build ? (
          <>
            {build.name} is not a printed rule. <SourceMark source={build.source} />
          </>
        ) : (
          "Enter any figures, such as an agent's from the full books."
        )}
      </small>
    </div>
  );
}
