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
  STEPS,
  type Step,
  unfinishedSteps,
  warnings,
} from "../../rules/sheet/checks";
import { calling, entryName, ratingList } from "../../rules/sheet/text";
import type { SheetProps } from "../props";
import { KitStep, MagicStep, TalentStep } from "./Belongings";
import { AttributeStep, FocusStep, SkillStep } from "./Ratings";
import { IdentityStep, RoleStep, TruthStep } from "./Story";

const PARTS: Record<Step, ComponentType<SheetProps>> = {
  Role: RoleStep,
  Attributes: AttributeStep,
  Skills: SkillStep,
  Focuses: FocusStep,
  Talents: TalentStep,
  Magic: MagicStep,
  Kit: KitStep,
  Identity: IdentityStep,
  Truths: TruthStep,
};

function chosenSoFar({ game, character: who }: SheetProps): Record<Step, string> {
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
    Focuses: joined(focusesOf(who), ", ") || "None",
    Talents:
      joined(
        who.talents.map((each) => entryName(game.talents, each)),
        ", ",
      ) || "None",
    Magic: who.caster
      ? `${nameIn(game.casters, who.caster)}, ${counted(who.spells.length, "spell")}`
      : "Not a caster",
    Kit:
      joined(
        who.weapons.map((each) => entryName(game.weapons, each)),
        ", ",
      ) || "No weapons",
    Identity: joined([who.name.trim(), who.personality.trim()]),
    Truths: who.truths.length > 0 ? counted(who.truths.length, "truth") : "",
  };
}

export function Builder(props: SheetProps) {
  const { game, character: who, show } = props;
  const [unfinished, chosen] = [unfinishedSteps(game, who), chosenSoFar(props)];
  const warned = [...departures(game, who), ...warnings(game, who)];
  const { max_stress, armour, courage } = derive(game, who);
  const steps = STEPS.map((name) => {
    const Part = PARTS[name];
    const done = !unfinished.includes(name);
    return {
      name,
      done,
      chosen: !done && /^No(ne$| )/.test(chosen[name]) ? "" : chosen[name],
      part: <Part {...props} />,
    };
  });
  return (
    <Steps
      steps={steps}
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
    <div class="agent-method">
      {builds.length > 0 && (
        <Choice
          label="Method"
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
