import type { Band, Effects, EldritchWorld, Move, Rules } from "../../types";
import { MISS, MIXED, STRONG } from "../rolls";

const NOTHING: Effects = {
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
  ammo: 0,
  supplies: 0,
  dread: 0,
  leads_to: null,
};

const band = (text: string): Band => ({ ...NOTHING, text, pick: 0, picks: [], chooser: "actor" });

/** A roll that belongs to no Move, in a Move's shape so that it needs no roller of its own. */
export const plainRoll = ({ dice, skills }: Rules): Move => ({
  id: "",
  name: `Plain ${dice.count}d${dice.sides}`,
  aliases: [],
  source: "ruling",
  text: "",
  details: {},
  picture: null,
  rulings: [],
  type: "general",
  profession: [],
  monster: [],
  after: [],
  trigger: "",
  roll: skills[0]?.id ?? null,
  any_skill: true,
  bands: {
    [STRONG]: band("It goes well."),
    [MIXED]: band("The result is mixed."),
    [MISS]: band("The Keeper acts."),
  },
  picks: [],
  weapon: null,
  treats: "self",
  on_use: NOTHING,
  limit: null,
  requires: [],
  rerolls: [],
  modifies: [],
});

/** No slug is the plain roll. Nothing if the Move's pack is missing. */
export const moveOf = (game: EldritchWorld, slug: string): Move | undefined =>
  slug ? game.moves[slug] : plainRoll(game.rules);
