import { useState } from "preact/hooks";
import { type Figure, figureProblems, type HouseRules } from "../../rules/figures";
import { joined, titled } from "../../rules/words";
import { perform } from "../../store/history";
import { edit } from "../../store/library/changes";
import { libraryKinds, ownRules } from "../../store/library/kinds";
import { merged } from "../../store/library/merge";
import { OWN } from "../../store/library/signal";
import { storage } from "../../store/storage";
import { Button } from "../../ui/Button";
import { Stepper } from "../../ui/Stepper";
import { ToolHead } from "../../ui/ToolHead";
import type { PageProps } from "./context";

export const RuleList = ({ figures }: { figures: Figure[] }) => (
  <ul>
    {figures.map(({ key, label, value, printed, set_by }) => (
      <li key={key}>
        {label}: <strong>{value}</strong>{" "}
        <span class="muted">
          ({joined([`printed ${printed}`, set_by !== OWN && set_by], "; ")})
        </span>
      </li>
    ))}
  </ul>
);

export function RulesInForce({ figures }: { figures: Figure[] }) {
  const changed = figures.filter(({ value, printed }) => value !== printed);
  return (
    <article class="card" aria-label="House rules in force">
      <header class="card__head">
        <p class="card__name">House rules</p>
      </header>
      {changed.length > 0 ? <RuleList figures={changed} /> : <p>Everything is as printed.</p>}
    </article>
  );
}

/** Each change is saved as it is made. */
export function HouseRulesPage({ shelf: { library, built, form }, head }: PageProps) {
  const [refusal, setRefusal] = useState<[key: string, message: string]>();
  const [saved, kind] = [ownRules(library), libraryKinds(library.game, library.schema).rules];
  const without = merged(built.open, { ...library, items: [], rules: [] }).figures;
  const keep = (label: string, rules?: HouseRules) => {
    const others = library.rules.filter((each) => each !== saved);
    const edits = others.map(({ id }) => edit(storage.records, kind, id));
    perform(label, [edit(storage.records, kind, saved?.id ?? "own", rules), ...edits]);
  };
  const set = ({ key, label }: Figure, to: number) => {
    const rules = withFigure(
      saved?.value ?? {},
      key,
      without.find((each) => each.key === key)?.value === to ? undefined : to,
    );
    const [problem] = Object.values(figureProblems(without, rules ?? {}));
    setRefusal(problem ? [key, problem] : undefined);
    if (!problem) keep(`${label}: ${to}`, rules);
  };
  const { figures } = form.game;
  const groupOf = ({ key }: Figure) => key.slice(0, key.indexOf("."));
  return (
    <>
      <ToolHead back={head.back} kind={kind} title="House rules" />
      <div class="library__columns">
        <div class="stack">
          {[...new Set(figures.map(groupOf))].map((group) => (
            <section key={group} class="form">
              <h3 class="form__field--wide">{titled(group)}</h3>
              {figures
                .filter((each) => groupOf(each) === group)
                .map((each) => (
                  <div key={each.key} class="form__field">
                    <Stepper
                      label={each.label}
                      value={each.value}
                      min={each.min}
                      max={each.max}
                      note={`Printed: ${each.printed}`}
                      onChange={(to) => set(each, to)}
                    />
                    {refusal?.[0] === each.key && (
                      <p class="form__mistake" role="alert">
                        {refusal[1]}
                      </p>
                    )}
                  </div>
                ))}
            </section>
          ))}
          {saved && (
            <Button onClick={() => keep("Clear your house rules")}>Clear your house rules</Button>
          )}
        </div>
        <div class="library__card">
          <RulesInForce figures={figures} />
        </div>
      </div>
    </>
  );
}

/** Nothing, once no figure is left. */
function withFigure(rules: HouseRules, key: string, value?: number): HouseRules | undefined {
  const [group = "", name = ""] = key.split(".");
  const { [name]: _, ...others } = rules[group] ?? {};
  const all = { ...rules, [group]: value === undefined ? others : { ...others, [name]: value } };
  const left = Object.entries(all).filter(([, figures]) => Object.keys(figures).length > 0);
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}
