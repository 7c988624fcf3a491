import { signed } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { penalty, penaltyLimit } from "../../rules/dread";
import { allSeated } from "../../rules/live/desk";
import { useRosterChoice } from "../campaign/useRosterChoice";
import type { KeeperProps } from "../props";

/** A penalty for one seat's next roll. Someone with no seat must be told `aloud`. */
export function Penalise(props: KeeperProps & { aloud: (dread: number) => void }) {
  const [{ campaign, seated, send }, { rules }] = [props, props.game];
  const seats = campaign.roster.filter(({ id }) => seated.includes(id));
  const [to, chooser] = useRosterChoice(seats, allSeated(props) ? "" : "No seat", true);
  const waiting = campaign.gm.table.penalties[to] ?? 0;
  const most = Math.min(penaltyLimit(rules) - waiting, campaign.public.dread);
  return (
    <>
      {chooser}
      {Array.from({ length: penaltyLimit(rules) }, (_, at) => at + 1).map((dread) => (
        <Button
          key={dread}
          off={dread > most}
          onClick={() => (to ? send({ type: "penalise", to, dread }) : props.aloud(dread))}
        >
          {signed(penalty(rules, dread))} for {dread}
        </Button>
      ))}
      {waiting > 0 && <p>Their next roll has {signed(penalty(rules, waiting))}.</p>}
    </>
  );
}
