// The choices made before the dice fall, which belong to the tab.

import { same } from "@common/rules/json";
import { useTabState } from "@common/store/tab-state";
import * as v from "valibot";
import {
  closedRoll,
  newOrder,
  type Order,
  orderSchema,
  type Subject,
} from "../../rules/roll/record";
import { hasFocus } from "../../rules/roll/subjects";
import type { RollerProps } from "./props";

const KEPT = v.nullable(v.object({ from: v.unknown(), after: v.string(), order: orderSchema }));

/** A new roll. Of the last, it keeps only what was typed in place of a sheet or the book. */
export function cleanOrder(
  { game, actor, victims = [], loose }: RollerProps,
  subject: Subject,
  last?: Order,
): Order {
  const { attribute, skill } = (!actor && last?.plan) || {};
  const [only] = victims.length === 1 ? victims : [];
  const rolled = last && (subject.kind !== "test" || actor?.npc) ? last.subject : subject;
  return newOrder({
    subject: rolled,
    plan: { attribute, skill, focus: hasFocus(game, actor, rolled) },
    opposition: loose ? "rolled" : "told",
    against: only?.id,
    secret: last?.secret,
    ...(!actor && { caster: last?.caster, power: last?.power, self: last?.self }),
  });
}

/** It stands until a roll is closed, so undoing a throw brings its choices back. */
export function useSetUp(
  props: RollerProps,
  subject: Subject,
): [Order, (changes: Partial<Order>) => void] {
  const [kept, keep] = useTabState(`Roll ${props.by}`, KEPT, null);
  const closed = closedRoll(props.rolls);
  const after = closed?.id ?? "";
  const last = kept && same(kept.from, subject) ? kept.order : undefined;
  // Ratings that were corrected after the dice fell are the ones to keep.
  const model = props.loose && closed?.by === props.by ? closed.order : last;
  const order = last && kept?.after === after ? last : cleanOrder(props, subject, model);
  const victim = props.victims?.find(({ id }) => id === order.against);
  const { pool = null, help: lent = [] } = props.seat ?? {};
  const target = victim?.target ?? (order.against ? {} : order.target);
  const distance = order.distance || (victim?.distance?.band ?? "");
  return [
    { ...order, against: victim?.id ?? "", target, distance, pool, plan: { ...order.plan, lent } },
    (changes) => keep({ from: subject, after, order: { ...order, ...changes } }),
  ];
}
