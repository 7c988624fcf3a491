// A foe's statistics, and the harm that it takes.
import { nameIn } from "@common/rules/words";
import type { Foe, AchtungCthulhu as Game } from "../../types";
import * as fatigue from "../fatigue";
import { takeHit } from "../injuries";
import { afflict, type Blow } from "../ongoing";
import { reinforcements } from "../threat";
import type { Desk, Figure } from "./state";

const MIDDLING = 8;
const PLAIN = {
  id: "",
  source: "printed",
  aliases: [],
  text: "",
  details: {},
  picture: null,
  faction: "",
  truths: [],
  focuses: {},
  specials: [],
};

/** A foe that the GM wrote out. */
export type OwnFoe = Omit<Foe, keyof typeof PLAIN>;

const VEHICLE = "vehicle/";
const CREWLESS = { tier: "", attributes: {}, skills: {}, courage: 0, caster: null, spells: [] };

/** A vehicle stands on the desk as a foe that has no ratings, no price and no turn of its own. */
export const isVehicle = (kind: string): boolean => kind.startsWith(VEHICLE);

/** Missing for a foe from a pack that is not loaded, or a home-made one that was deleted. */
export function foeOf(game: Game, { foes }: Pick<Desk, "foes">, kind: string): Foe | undefined {
  const vehicle = isVehicle(kind) && game.vehicles[kind.slice(VEHICLE.length)];
  if (vehicle) return { ...PLAIN, ...CREWLESS, ...vehicle };
  const own = foes.find(({ id }) => id === kind);
  return own ? { ...PLAIN, ...own.foe } : game.foes[kind];
}

/** In Threat, as reinforcements. */
export const foePrice = (game: Game, foe: Foe | undefined, count = 1): number =>
  foe ? reinforcements(game, { [foe.tier]: count }) : 0;

/** The book's foes, cheapest first, and then its vehicles. */
export const bestiary = (game: Game): { slug: string; name: string }[] => [
  ...Object.entries(game.foes)
    .sort(([, one], [, other]) => foePrice(game, one) - foePrice(game, other))
    .map(([slug, { name, tier }]) => ({ slug, name: `${name} (${nameIn(game.tiers, tier)})` })),
  ...Object.entries(game.vehicles).map(([slug, { name }]) => ({
    slug: VEHICLE + slug,
    name: `${name} (Vehicle)`,
  })),
];

export function statsOf(game: Game, desk: Desk, figure: Figure): Foe | undefined {
  const foe = figure.side === "foes" ? foeOf(game, desk, figure.kind) : undefined;
  return foe && { ...foe, ...figure.card };
}

export const injuriesToDefeat = (game: Game, foe: Pick<Foe, "injuries">): number =>
  foe.injuries ?? game.rules.injuries.defeat;

/** The house foes' measure: one injury for the lowest tier, and one more for each above it. */
export const injuriesOfTier = (game: Game, tier: string): number =>
  Math.min(Object.keys(game.tiers).indexOf(tier) + 1, game.rules.injuries.defeat);

export function blankFoe(game: Game): OwnFoe {
  const [tier = ""] = Object.keys(game.tiers);
  return {
    name: "",
    tier,
    attributes: Object.fromEntries(Object.keys(game.attributes).map((slug) => [slug, MIDDLING])),
    skills: {},
    stress: MIDDLING,
    injuries: injuriesOfTier(game, tier),
    armour: 0,
    courage: 0,
    weapons: [],
    caster: null,
    spells: [],
  };
}

export const trackOf = (game: Game, foe: Foe, figure: Figure) =>
  fatigue.trackOf(game.rules, foe.stress, figure);

export const isBeaten = (game: Game, foe: Foe, figure: Figure): boolean =>
  figure.injuries >= injuriesToDefeat(game, foe) ||
  fatigue.overcome(game.rules, foe.stress, figure.fatigue);

/** Marks a change to a foe's harm or card. It falls, or gets up, as that passes what it can bear. */
export function withHarm(game: Game, foe: Foe, figure: Figure, harm: Partial<Figure>): Figure {
  const after = { ...figure, ...harm };
  const [was, is] = [isBeaten(game, foe, figure), isBeaten(game, { ...foe, ...after.card }, after)];
  if (is && after.condition === "active") return { ...after, condition: "defeated" };
  return was && !is ? { ...after, condition: "active", dying: 0 } : after;
}

/** For an agent, only the lasting effects are noted. */
export function takeBlow(game: Game, desk: Desk, figure: Figure, blow: Blow): Figure {
  const { rules } = game;
  const foe = statsOf(game, desk, figure);
  const afflicted = { ...figure, ongoing: afflict(figure.ongoing, blow) };
  if (!foe) return afflicted;
  const { track, maximum } = trackOf(game, foe, figure);
  const harm = takeHit(rules, track, maximum, blow.stress, blow.triggered.intense);
  const tired = fatigue.take(rules, foe.stress, harm.track, figure.fatigue, blow.triggered.fatigue);
  return withHarm(game, foe, afflicted, {
    stress: tired.track,
    fatigue: tired.fatigue,
    injuries: figure.injuries + harm.injuries,
  });
}
