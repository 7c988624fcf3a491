import { Tick } from "@common/ui/Choice";
import type { Bench } from "../rollers/props";

/** A price comes out of the pool, unless the player would rather not. */
export function PayWithThreat({ seat, field, price }: Bench & { price: number }) {
  if (!seat || price === 0) return null;
  if (seat.pool === 0)
    return <p class="roller__hint">The pool is empty, so you pay with Threat.</p>;
  return (
    <Tick {...field("byThreat")}>
      Pay with Threat {price > seat.pool && <small>The pool covers only {seat.pool}.</small>}
    </Tick>
  );
}
