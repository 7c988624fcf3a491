import type { Arrival } from "./arrivals";

/** The heading and the Undo bar already show a plain arrival, so that is only announced. */
export const News = ({ news, routine }: Arrival) => (
  <p class={routine ? "visually-hidden" : "notice"}>{news}</p>
);
