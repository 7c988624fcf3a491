import { signed } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import type { ComponentChildren } from "preact";
import { penalty, penaltyLimit } from "../../rules/dread";
import { allSeated } from "../../rules/live/desk";
import { useRosterChoice } from "../campaign/useRosterChoice";
import type { KeeperProps } from "../desk/props";

/** A penalty for one seat's next roll. Its children are for someone who must be told aloud. */
export function Penalise(props: KeeperProps & { children: ComponentChildren }) {
  const [{ campaign, seated, send }, { rules }] = [props, props.game];
  const seats = campaign.roster.filter(({ id }) => seated.includes(id));
  const [to, chooser] = useRosterChoice(seats, allSeated(props) ? "" : "No seat");
  const waiting = campaign.gm.table.penalties[to] ?? 0;
  const most = Math.min(penaltyLimit(rules) - waiting, campaign.public.dread);
  return (
    <>
      {chooser}
      {!to && props.children}
      {to &&
        Array.from({ length: penaltyLimit(rules) }, (_, at) => at + 1).map((dread) => (
          <Button
            key={dread}
            off={dread > most}
            onClick={() => send({ type: "penalise", to, dread })}
          >
            {signed(penalty(rules, dread))} for {dread}
          </Button>
        ))}
      {waiting > 0 && <p>Their next roll has {signed(penalty(rules, waiting))}.</p>}
    </>
  );
}
