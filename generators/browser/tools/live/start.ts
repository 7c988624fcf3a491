import { markedTable } from "../../live/marker";

/** Only a device that is at a live table loads any more than this. */
export function startWayBack(): void {
  const key = markedTable();
  if (!key || document.querySelector('[data-page="sheets"], [data-page="desk"]')) return;
  // The page is whole without it.
  import("./way-back").then(({ showWayBack }) => showWayBack(key)).catch(() => {});
}
