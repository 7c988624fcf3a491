// How a Move is asked for, and what `model/move.py` would say of it.
import type { Hint, Known } from "@common/rules/hints";
import { slugOf } from "@common/rules/words";
import type {
  Band,
  Effects,
  EldritchWorld,
  Limit,
  Modifier,
  Move,
  Pick as Option,
} from "../../types";
import { MISS, MIXED, STRONG } from "../rolls";

export type Of<T> = Hint<T & { secret: boolean }, EldritchWorld>;

export const isLearnt = ({ type }: Move): boolean => type === "basic" || type === "advanced";
export const isMonstrous = ({ type }: Move): boolean => type === "monster";
const isRolled = ({ roll }: Move) => roll !== null;

/** Whether a Move that anyone can read belongs only to secret monsters. */
export function givesAway(move: Move, { game, isSecret }: Known<EldritchWorld>): boolean {
  const owners = Object.values(game.monsters).filter(({ moves }) => moves.includes(slugOf(move)));
  return !isSecret(move.id) && owners.length > 0 && owners.every(({ id }) => isSecret(id));
}

const NO_EFFECTS: Effects = {
  deal: 0,
  extra_damage: 0,
  take: 0,
  lose_sanity: 0,
  ignore_damage: false,
  heal: 0,
  heal_later: 0,
  restore_sanity: 0,
  hurt: 0,
  infect: false,
  cure: false,
  helps: 0,
  lets_reroll: null,
  saves: null,
  ammo: 0,
  supplies: 0,
  dread: 0,
  leads_to: null,
};
const KEEPER_ACTS: Band = {
  ...NO_EFFECTS,
  text: "The Keeper acts.",
  pick: 0,
  picks: [],
  chooser: "actor",
};

const EFFECTS: Of<Effects>["usual"] = {
  take: { label: "Health lost", names: { threat: "The enemy's Threat" } },
  lose_sanity: { label: "Sanity lost", names: { terror: "The enemy's Terror" } },
  deal: { label: "Damage dealt", names: { weapon: "Skill + weapon" } },
  extra_damage: "Extra damage",
  heal: "Health healed",
  heal_later: "Healed next Scene",
  restore_sanity: "Sanity restored",
  hurt: "Damage to the patient",
  helps: "Added to an ally's next roll",
  lets_reroll: { label: "An ally may re-roll", offers: isRolled },
  saves: "An ally stops at 1 of",
  ammo: "Ammo spent",
  supplies: "Supplies spent",
  dread: "Dread for the Keeper",
  leads_to: { label: "Leads to the Move", offers: isRolled },
  ignore_damage: "Cancels one attack's damage",
  infect: "The wound is infected",
  cure: "Ends an infection",
};

const move: Of<Move> = {
  noun: "Move",
  usual: {
    trigger: { label: "When it is made", note: "When you search a room in haste." },
    roll: { label: "Skill to roll", names: { "": "No roll" } },
    bands: {
      label: "Results",
      when: isRolled,
      names: {
        [STRONG]: "On a 10+",
        [MIXED]: "On a 7–9",
        [MISS]: "On a 6-, if not just that the Keeper acts",
      },
    },
    text: "What it does",
    type: {
      label: "Kind of Move",
      names: { monster: "A monster's" },
    },
    profession: { label: "Professions that offer it", when: isLearnt },
    monster: { label: "Monsters that have it", when: isMonstrous },
  },
  more: {
    limit: "It has limited uses",
    any_skill: { label: "Any Skill that fits may be rolled", when: isRolled },
    weapon: "Made with a weapon",
    treats: "Who it treats",
    picks: "Options that its results share",
    on_use: { label: "What it costs or does every time", folded: true },
    requires: { label: "Moves needed first", offers: isLearnt },
    modifies: "Changes to other Moves",
    rerolls: { label: "Moves that it re-rolls", offers: isRolled },
    after: { label: "Only after a 6- on", when: isMonstrous, offers: isRolled },
  },
  hidden: ["rulings"],
  complete: ({ roll, bands, trigger }) => ({
    // Cards and records run straight on from it, with "Roll Wits."
    trigger: roll ? trigger.replace(/[\p{L}\p{N}]$/u, "$&.") : trigger,
    bands: roll && !bands[MISS] ? { ...bands, [MISS]: KEEPER_ACTS } : bands,
  }),
  mistakes(move, known) {
    const { roll, bands, picks, id } = move;
    const [slug, results] = [slugOf({ id: id ?? "" }), Object.values(bands)];
    const owner = (items: Record<string, { name: string; moves: string[] }>) =>
      Object.values(items).find(({ moves }) => moves.includes(slug))?.name;
    const [profession, monster] = [owner(known.game.professions), owner(known.game.monsters)];
    return {
      bands:
        (roll !== null && !(bands[STRONG] && bands[MIXED]) && "Say what a 10+ and a 7–9 mean.") ||
        (results.some((each) => each.pick > (each.picks.length || picks.length)) &&
          "A result takes more options than there are."),
      picks:
        roll !== null &&
        picks.length > 0 &&
        !results.some((each) => each.pick > 0 && each.picks.length === 0) &&
        "No result uses these. Give one a number of options to take.",
      type:
        (Boolean(profession) &&
          !isLearnt(move) &&
          `${profession} offers this, so it must be Basic or Advanced.`) ||
        (Boolean(monster) &&
          !isMonstrous(move) &&
          `${monster} has this, so it must be a monster's Move.`),
      requires: move.requires.includes(slug) && "A Move cannot need itself.",
      secret:
        Boolean(id) &&
        givesAway(move, known) &&
        `This would give ${monster} away. Make it secret too.`,
    };
  },
};

const band: Of<Band> = {
  usual: { text: "" },
  rest: "Options and effects",
  more: {
    picks: "Options",
    pick: "Options to take",
    chooser: { label: "Who chooses", when: ({ pick, picks }) => pick + picks.length > 0 },
    ...EFFECTS,
  },
  complete: ({ pick, picks }) => (picks.length > 0 && pick === 0 ? { pick: 1 } : {}),
};

const modifier: Of<Modifier> = {
  noun: "change",
  usual: {
    moves: "Moves that it changes",
    when: { label: "Only when", note: "in a library" },
    bonus: "Added to the roll",
    extra_damage: "Extra damage",
  },
  more: {
    skill: "Rolled in place of the usual Skill",
    unarmed_damage: "Damage of bare hands",
    extra_healing: "Extra healing",
    extra_picks: "Extra options",
    healing_skill: "Skill added to healing",
    never_hurts: "The patient takes no damage",
  },
  hidden: ["drops_pick"],
  // A copy may name an option of a Move that it no longer changes.
  complete({ moves, drops_pick }, { game }) {
    const options = moves.flatMap((slug) => {
      const { bands = {}, picks = [] } = game.moves[slug] ?? {};
      return Object.values<Band>(bands).flatMap((each) =>
        each.picks.length > 0 || !each.pick ? each.picks : picks,
      );
    });
    return options.some(({ id }) => id === drops_pick) ? {} : { drops_pick: "" };
  },
};

export const MOVE_HINTS = {
  Move: move,
  Band: band,
  Modifier: modifier,
  Effects: { usual: EFFECTS },
  Pick: {
    noun: "option",
    usual: { text: "" },
    rest: "Effects",
    more: EFFECTS,
    hidden: ["id", "ruling"],
  } satisfies Of<Option>,
  Limit: { usual: { uses: "Uses", per: "In each" } } satisfies Of<Limit>,
};
