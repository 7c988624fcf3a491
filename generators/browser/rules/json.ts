export type Mapping = Record<string, unknown>;

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A copy with only what JSON can hold, which is all that a reload or an export would keep. */
export const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Whether two JSON values are equal, whatever the order of their keys. */
export function same(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((entry, index) => same(entry, other[index]));
  if (!isMapping(one) || !isMapping(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The first key that sound JSON gives twice in one object. `JSON.parse` keeps only the last. */
export function repeatedKey(json: string): { key: string; line: number } | undefined {
  const open: Set<string>[] = [];
  for (const token of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    const [[mark, key = "", colon], keys] = [token, open[open.length - 1]];
    if (mark === "{") open.push(new Set());
    else if (mark === "}") open.pop();
    else if (colon && keys?.has(key))
      return { key, line: json.slice(0, token.index).split("\n").length };
    else if (colon) keys?.add(key);
  }
  return undefined;
}

/** A collection's items, with those that a library keeps only for the characters that have them. */
export const everyItem = <T>(items: Record<string, T>): T[] =>
  Object.getOwnPropertyNames(items).map((slug) => items[slug] as T);
