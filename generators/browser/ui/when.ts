const DAY_MS = 86_400_000;

/** A past moment in few words: "today at 21:40", "yesterday", "9 days ago". */
export function whenWas(time: number, now = Date.now()): string {
  const midnight = (moment: number) => new Date(moment).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(now) - midnight(time)) / DAY_MS);
  if (days > 0) return days === 1 ? "yesterday" : `${days} days ago`;
  return `today at ${new Date(time).toTimeString().slice(0, 5)}`;
}

const SMALL_HOURS_MS = 5 * 3_600_000;

/** This evening's date, such as 2026-10-31. An evening that runs past midnight keeps it. */
export const today = (): string => new Date(Date.now() - SMALL_HOURS_MS).toLocaleDateString("sv");

export const inWords = (date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString("en-GB", { dateStyle: "long" });
