import { plain, slugOf } from "@common/rules/words";
import { useState } from "preact/hooks";
import { HEALING, type Of, TREATMENT, testOf } from "../../rules/roll/subjects";
import type { SkillTest } from "../../types";
import { MomentumSpends } from "../live/Outgoing";
import { Fortune } from "./Fortune";
import { type Offer, type OfferProps, Tiles } from "./parts";

/** Any pairing, and the actions whose test the rules name. */
export function Tests(props: OfferProps) {
  const { game, character: who, open } = props;
  const { recovery, effects } = game.rules;
  const { snare_type, snare_difficulty } = who.ongoing;
  const target = ({ attribute, skill }: SkillTest) =>
    (who.attributes[attribute] ?? 0) + (who.skills[skill] ?? 0);
  const offer = (
    name: string,
    test: SkillTest,
    difficulty: number,
    about: string,
    purpose: Of<"test">["purpose"] = null,
  ): Offer => ({
    name,
    about,
    figures: `Target ${target(test)}, difficulty ${difficulty}`,
    subject: testOf(game, { name, test, difficulty, purpose }),
  });
  const actions = Object.values(game.actions).flatMap((action) => {
    const { name, test, difficulty, text } = action;
    const purpose = slugOf(action) === "catch-breath" ? "catch-breath" : null;
    return test && difficulty !== null ? offer(name, test, difficulty, plain(text), purpose) : [];
  });
  const treat = offer(
    TREATMENT,
    recovery.healing_test,
    recovery.treat_difficulty,
    "One Medicine test for each patient, as a scene ends.",
  );
  const heal = offer(
    HEALING,
    recovery.healing_test,
    game.rules.tests.usual_difficulty,
    "One Medicine test for each patient, as a scene ends. Pick any difficulty: a pass heals that many Challenge Dice.",
  );
  const shake = [...recovery.fatigue_tests]
    .sort((one, other) => target(other) - target(one))
    .slice(0, 1)
    .map((test) =>
      offer(
        "Shake off Fatigue",
        test,
        recovery.fatigue_difficulty,
        `A pass removes ${recovery.fatigue_removed} Fatigue.`,
        "shake-off",
      ),
    );
  const wriggle = offer(
    "Break free",
    effects[`${snare_type}_snare_test`],
    snare_difficulty,
    "A major action. A pass ends the Snare.",
    "break-free",
  );
  return (
    <>
      {snare_difficulty > 0 && <Tiles open={open} offers={[wriggle]} />}
      <Pairing {...props} />
      <Tiles open={open} offers={[...actions, treat, heal, ...shake]} />
      {props.table && <MomentumSpends {...props} table={props.table} />}
      <Fortune {...props} />
    </>
  );
}

const UNPICKED = { attributes: "", skills: "" };

/** An attribute and a skill, tapped in either order. */
function Pairing({ game, character: who, open }: OfferProps) {
  const [picked, setPicked] = useState(UNPICKED);
  const pick = (next: typeof picked) => {
    const { attributes: attribute, skills: skill } = next;
    setPicked(attribute && skill ? UNPICKED : next);
    if (attribute && skill) open({ subject: testOf(game, { test: { attribute, skill } }) });
  };
  const grid = (kind: keyof typeof picked, legend: string) => (
    <fieldset class={`agent-grid agent-grid--${kind}`}>
      <legend>{legend}</legend>
      {Object.entries(game[kind]).map(([slug, { name }]) => {
        const next = { ...picked, [kind]: picked[kind] === slug ? "" : slug };
        const focuses = kind === "skills" ? (who.focuses[slug] ?? []) : [];
        return (
          <button
            key={slug}
            type="button"
            class="button"
            aria-pressed={picked[kind] === slug}
            onClick={() => pick(next)}
          >
            <span>{name}</span>{" "}
            <span>
              <strong>{who[kind][slug] ?? 0}</strong>
              {focuses.length > 0 && <small> focus</small>}
            </span>
          </button>
        );
      })}
    </fieldset>
  );
  return (
    <>
      {grid("attributes", "Tap the attribute that the GM names")}
      {grid("skills", "and the skill")}
    </>
  );
}
