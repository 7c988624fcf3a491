/** Gives a control its `value` and `onChange` from one key: `<Stepper {...field("cover")} />`. */
export const fieldsOf =
  <T>(values: T, change: (changes: Partial<T>) => void) =>
  <K extends keyof T>(key: K) => ({
    value: values[key],
    onChange: (value: T[K]) => change({ [key]: value } as Pick<T, K> as Partial<T>),
  });
