import { leftOver } from "@common/rules/lists";
import { plain, signed } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { bonusTo, placed, type Rated, totals } from "../../rules/builder/bonuses";
import { shareOut } from "../../rules/builder/creation";
import { buildOf, ratingsOf } from "../../rules/sheet/checks";
import type { SheetProps } from "../props";
import { Bonuses } from "./Bonuses";

type Props = SheetProps & { kind: Rated };

export const Ratings = (props: Props) => (
  <>
    <Placing {...props} />
    <Bonuses {...props} />
  </>
);

function Placing({ game, character: who, send, kind }: Props) {
  const given = buildOf(game, who)?.[kind];
  const items = Object.entries(game[kind]);
  const set = (slug: string) => (rating: number) => send({ type: "rate", kind, slug, rating });
  if (!given) {
    return (
      <div class="play-pair">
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
  const left = leftOver(given, ratingsOf(base)).filter(Boolean);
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
          <div class="rollers" key={slug}>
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
