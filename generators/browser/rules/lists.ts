export const toggled = <T>(list: readonly T[], entry: T): T[] =>
  list.includes(entry) ? list.filter((each) => each !== entry) : [...list, entry];

/** The entries of `from` that `taken` does not use up, one for one. */
export function leftOver<T>(from: readonly T[], taken: readonly T[]): T[] {
  const left = [...from];
  for (const value of taken) if (left.includes(value)) left.splice(left.indexOf(value), 1);
  return left;
}
