import { Button } from "@common/ui/Button";
import type { Report } from "../../rules/roll/record";
import { lines } from "../../rules/roll/wording";
import { Gist } from "../MoveText";
import type { RollProps } from "./props";

type Props = Pick<RollProps, "game" | "roll" | "go"> & { report: Report };

/** Who changes what, and all that the Keeper must hear. Once it is put away, what comes next too. */
export function Told({ game, roll, report, go }: Props) {
  const closed = roll.status !== "waiting";
  const heading = roll.status === "dropped" ? "Dropped" : roll.actor ? "Applied" : "Last roll";
  return (
    <div class="move-roller__report" aria-live={closed ? undefined : "polite"}>
      {closed && <div class="label">{heading}</div>}
      {lines(game, report, roll.live).map(([who, what]) => (
        <p key={who}>
          <strong>{who}:</strong> {what}
        </p>
      ))}
      {report.next.map((slug) => {
        const next = game.moves[slug];
        if (!next?.roll)
          return next && next.id !== report.keeper.instead && <Gist key={slug} move={next} />;
        return (
          closed && (
            <Button key={slug} look="primary" onClick={() => go(slug)}>
              Go on to {next.name}
            </Button>
          )
        );
      })}
    </div>
  );
}
