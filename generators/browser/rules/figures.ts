/** House rules that are laid over a game's published data, as `load/house_rules.py` does. */

export interface Figure {
  key: string;
  label: string;
  min: number;
  max: number;
  at_most: string;
  path: (string | number)[];
  printed: number;
  value: number;
  set_by: string;
}

/** As in a pack: `{ momentum: { max: 8 } }`. */
export type HouseRules = Record<string, Record<string, number>>;

export function written(rules: HouseRules, { key }: Figure): number | undefined {
  const [group = "", name = ""] = key.split(".");
  return rules[group]?.[name];
}

/** A game's figures as house rules. */
export function asRules(figures: Figure[]): HouseRules {
  const rules: HouseRules = {};
  for (const { key, value } of figures) {
    const [group = "", name = ""] = key.split(".");
    rules[group] = { ...rules[group], [name]: value };
  }
  return rules;
}

/** Those that a library sets, and so no build knows of. */
export function libraryRules(game: {
  packs: { name: string; installed?: boolean }[];
  figures?: Figure[];
}): Figure[] {
  const built = ["", ...game.packs.flatMap(({ name, installed }) => (installed ? [] : name))];
  return (game.figures ?? []).filter(({ set_by }) => !built.includes(set_by));
}

const fits = ({ min, max }: Figure, value: number) =>
  Number.isInteger(value) && min <= value && value <= max;

/** What is wrong with each figure that has something wrong, by its key. */
export function figureProblems(figures: Figure[], rules: HouseRules): Record<string, string> {
  const problems: Record<string, string> = {};
  const now = (figure: Figure) => written(rules, figure) ?? figure.value;
  for (const each of figures) {
    const cap = figures.find(({ key }) => key === each.at_most);
    if (written(rules, each) !== undefined && !fits(each, now(each))) {
      problems[each.key] = `${each.label} takes a whole number from ${each.min} to ${each.max}.`;
    } else if (cap && now(each) > now(cap)) {
      problems[each.key] = `${each.label} cannot be more than ${now(cap)} (${cap.label}).`;
    }
  }
  return problems;
}

function replaced<T>(whole: T, [step, ...rest]: Figure["path"], value: number): T {
  if (step === undefined) return value as T;
  const parts = whole as Record<string, unknown>;
  const inner = replaced(parts[step], rest, value);
  return Object.assign(Array.isArray(whole) ? [] : {}, parts, { [step]: inner }) as T;
}

/** A copy of the game. A figure out of bounds is passed over, and one past its cap is cut to it. */
export function withHouseRules<G extends { figures: Figure[] }>(
  game: G,
  rules: HouseRules,
  setBy: string,
): G {
  const asked = game.figures.map((each) => {
    const value = written(rules, each);
    return value !== undefined && fits(each, value) ? { ...each, value, set_by: setBy } : each;
  });
  const figures = asked.map((each) => {
    const cap = asked.find(({ key }) => key === each.at_most);
    return cap && each.value > cap.value ? { ...each, value: cap.value, set_by: setBy } : each;
  });
  return figures.reduce((now, each) => replaced(now, each.path, each.value), { ...game, figures });
}
