import { useTabState } from "@common/store/tab-state";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { closedRoll, orderSchema, waitingRoll } from "../../rules/roll/record";
import { SELF } from "../../rules/sheet/roll-commands";
import type { SheetProps } from "../props";
import type { Offer } from "./parts";

const OPENED = v.nullable(
  v.object({
    subject: orderSchema.entries.subject,
    about: v.optional(v.string()),
    after: v.string(),
  }),
);

/** What is being rolled. It closes as its roll does, and opens again if that is undone. */
export function useOpenRoll({ sheet: { play } }: SheetProps) {
  const [kept, keep] = useTabState("Open roll", OPENED, null);
  const [aside, setAside] = useState("");
  const [barred, setBarred] = useState("");
  const waiting = waitingRoll(play.rolls, SELF);
  const after = closedRoll(play.rolls)?.id ?? "";
  const opened = kept?.after === after ? kept : undefined;
  return {
    waiting,
    subject: waiting ? (aside === waiting.id ? undefined : waiting.order.subject) : opened?.subject,
    about: opened?.about,
    /** Whether another roll was asked for while this one waits. */
    barred: barred === waiting?.id,
    open(offer?: Pick<Offer, "subject" | "about">) {
      setAside("");
      setBarred((offer && waiting?.id) ?? "");
      if (offer && !waiting) keep({ subject: offer.subject, about: offer.about, after });
    },
    close: () => (waiting ? setAside(waiting.id) : keep(null)),
  };
}
