// Small things that several parts of the sheet use.
import type { LogEntry } from "@common/rules/play";
import { DESK } from "@common/rules/post/post";
import { Button } from "@common/ui/Button";
import { Stepper } from "@common/ui/Stepper";
import type { Subject } from "../../rules/roll/record";
import { type Count, countsOf } from "../../rules/sheet/commands";
import type { AgentCommand, SheetProps } from "../props";

/** Something that the agent can roll. */
export interface Offer {
  name: string;
  figures: string;
  subject: Subject;
  /** Shown beneath its roller. */
  about?: string;
}

export type OfferProps = SheetProps & { open: (offer: Pick<Offer, "subject" | "about">) => void };

export const Tiles = ({ offers, open }: Pick<OfferProps, "open"> & { offers: Offer[] }) => (
  <div class="play-tiles">
    {offers.map((offer, at) => (
      <Button key={at} onClick={() => open(offer)}>
        {offer.name} <small>{offer.figures}</small>
      </Button>
    ))}
  </div>
);

export function Counter({ game, character, send, count }: SheetProps & { count: Count }) {
  const [label, value, max] = countsOf(game, character)[count];
  const step = (_: number, by: number) => send({ type: "adjust", count, by });
  return <Stepper label={label} value={value} max={max} onChange={step} />;
}

/** The last thing done, if it was one of these. Of what the desk sends, a new scene counts too. */
export function latest(log: LogEntry[], types: AgentCommand["type"][]): LogEntry | undefined {
  const is = ({ sent }: LogEntry) => types.some((type) => type === sent?.[0]?.command.type);
  const counts = ({ id, label }: LogEntry) =>
    !id.startsWith(`${DESK}:`) || ["New scene", "New mission"].includes(label);
  const entry = log.find((each) => !each.undone && (is(each) || counts(each)));
  return entry && is(entry) ? entry : undefined;
}

/** What came of it, beside the control that did it. */
export function Said({ log, after }: { log: LogEntry[]; after: AgentCommand["type"][] }) {
  const entry = latest(log, after);
  return (
    <p class="result roller__hint" role="status">
      {entry && <span key={entry.id}>{entry.line}</span>}
    </p>
  );
}
