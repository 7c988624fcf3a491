// Checks for a saved value that has no published schema. Each gives the value or throws the cause.
import { isMapping, messageOf } from "./json";

export type Shape<T> = (value: unknown) => T;

const holds =
  <T>(wanted: string, test: (value: unknown) => boolean): Shape<T> =>
  (value) => {
    if (!test(value)) throw new Error(`should be ${wanted}.`);
    return value as T;
  };

export const text = holds<string>("text", (value) => typeof value === "string");
export const whole = holds<number>("a whole number", Number.isInteger);
export const flag = holds<boolean>("true or false", (value) => typeof value === "boolean");

export const oneOf = <T extends string>(...choices: T[]) =>
  holds<T>(`one of ${choices.join(", ")}`, (value) => choices.includes(value as T));

export const listOf =
  <T>(entry: Shape<T>): Shape<T[]> =>
  (value) =>
    holds<unknown[]>("a list", Array.isArray)(value).map((each) => entry(each));

/** For a value that may be left out, such as a field added since the record was saved. */
export const or =
  <T, D>(shape: Shape<T>, absent: D): Shape<T | D> =>
  (value) =>
    value === undefined || value === null ? absent : shape(value);

/** A key that is not listed is refused, since dropping it would lose it at the next save. */
export const fields =
  <T extends object>(shapes: { [Key in keyof T]: Shape<T[Key]> }): Shape<T> =>
  (value) => {
    if (!isMapping(value)) throw new Error("should be keys with values.");
    const stray = Object.keys(value).find((key) => !(key in shapes));
    if (stray !== undefined) throw new Error(`has the unknown key '${stray}'.`);
    const entries = Object.entries<Shape<unknown>>(shapes).map(([key, shape]) => {
      try {
        return [key, shape(value[key])];
      } catch (error) {
        throw new Error(`'${key}' ${messageOf(error)}`);
      }
    });
    return Object.fromEntries(entries);
  };

/** Any keys, each with a value of one shape. */
export const mapOf =
  <T>(entry: Shape<T>): Shape<Record<string, T>> =>
  (value) => {
    const entries = Object.entries(holds<object>("keys with values", isMapping)(value));
    return Object.fromEntries(entries.map(([key, each]) => [key, entry(each)]));
  };

/** A reference, or the thing written out. */
export const textOr =
  <T>(shape: Shape<T>): Shape<string | T> =>
  (value) =>
    typeof value === "string" ? value : shape(value);

const kindOf = (value: unknown): string => (Array.isArray(value) ? "list" : typeof value);

/** A light check, for what this tab wrote itself: the kind of `model`, and of each key in it. */
export const like = <T>(model: T): Shape<T> =>
  holds<T>("of the same kind as before", (value) =>
    isMapping(model)
      ? isMapping(value) &&
        Object.entries(model).every(
          ([key, each]) => each === null || kindOf(each) === kindOf(value[key]),
        )
      : kindOf(value) === kindOf(model),
  );
