import { capitalised } from "@common/rules/words";
import { summaryOf } from "../../rules/roll/tell";
import { isLive, type RollBench } from "./props";

type Props = Pick<RollBench, "game" | "victims" | "seat" | "roll"> & { answer?: string };

/** All that must be said to the other side of the table, and what stays with the roller. */
export function Summary(props: Props) {
  const { game, roll, seat, answer } = props;
  const { tell, own } = summaryOf(game, roll);
  const { subject, secret } = roll.order;
  const hearer = roll.actor?.npc ? "the player" : "the GM";
  const sent = roll.actor?.npc
    ? (subject.kind === "test" && subject.answers) || (isLive(props, roll.order) && !secret)
    : seat && roll.order.pool !== null;
  const verb = sent ? (roll.status === "waiting" ? "Apply sends" : "Sent to") : "Tell";
  return (
    <>
      {answer && <p class="roller__tell">{answer}</p>}
      {tell && !answer && (
        <p class="roller__tell">
          <strong>{secret && !sent ? "In secret:" : `${verb} ${hearer}:`}</strong> {tell}.
        </p>
      )}
      {own && <p class="roller__own roller__hint">{capitalised(own)}.</p>}
    </>
  );
}
