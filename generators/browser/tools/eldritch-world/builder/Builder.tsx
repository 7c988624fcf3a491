import type { ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fillIn } from "../../../rules/eldritch-world/record";
import { STEPS, type Step, unfinished, warnings } from "../../../rules/eldritch-world/sheet/checks";
import { joined, nameIn } from "../../../rules/eldritch-world/sheet/text";
import { counted, signed } from "../../../rules/words";
import { Button } from "../../../ui/Button";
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
  const moves = who.moves.map((slug) => nameIn(game.moves, slug));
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

/** Every step is in view with what was chosen, and one at a time is open, in any order. */
export function Builder(props: SheetProps) {
  const { game, character: who, show } = props;
  const [todo, warned, chosen] = [unfinished(game, who), warnings(game, who), chosenSoFar(props)];
  const [open, setOpen] = useState(todo[0]);
  const { max_health, max_sanity } = fillIn(game, who);
  const later = todo.filter((step) => open && STEPS.indexOf(step) > STEPS.indexOf(open));
  const next = later[0] ?? todo.find((step) => step !== open);
  const onward = () => (next ? setOpen(next) : show("sheet"));

  // Closing a long step moves the page, so the new one is brought to the top.
  const root = useRef<HTMLDivElement>(null);
  const shown = useRef(open);
  useLayoutEffect(() => {
    if (shown.current === open) return;
    shown.current = open;
    const heading = root.current?.querySelector<HTMLElement>(".step [aria-expanded=true]");
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }, [open]);

  return (
    <div class="investigator" ref={root}>
      <div class="play-bar builder-bar">
        <p aria-live="polite" aria-atomic="true">
          <span>
            Health <strong>{max_health}</strong>
          </span>{" "}
          <span>
            Sanity <strong>{max_sanity}</strong>
          </span>
        </p>
        <Button look={open && todo.includes(open) ? undefined : "primary"} onClick={onward}>
          {next ? "Next" : "Start playing"}
        </Button>
      </div>
      {STEPS.map((step) => {
        const Part = PARTS[step];
        const own = warned.filter(
          ({ steps }) => step === (open && steps.includes(open) ? open : steps[0]),
        );
        const done = !todo.includes(step);
        return (
          <section class="step" key={step} aria-label={step} data-done={done || undefined}>
            <h3>
              <button
                type="button"
                aria-expanded={open === step}
                onClick={() => setOpen(open === step ? undefined : step)}
              >
                {step}{" "}
                <small class="step__chosen">
                  {chosen[step] || (done ? "Nothing to choose" : "To do")}
                </small>
              </button>
            </h3>
            <div role="alert">
              {own.map(({ text }) => (
                <p class="problem" key={text}>
                  {text}
                </p>
              ))}
            </div>
            {open === step && (
              <div class="stack">
                <Part {...props} />
                <Button look={done ? "primary" : undefined} onClick={onward}>
                  {next ? `On to ${next}` : "Open the sheet"}
                </Button>
              </div>
            )}
          </section>
        );
      })}
    </div>
  );
}
