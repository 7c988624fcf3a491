// A campaign's own parts, as they are stored.
import { whole } from "@common/store/checked";
import * as v from "valibot";
import { gmDesk, listOf, publicDesk } from "../../rules/desk/state";
import { stressType } from "../../rules/roll/record";

const text = v.string();
const effects = listOf({ effect: text, rating: whole });
const striking = { name: text, text, stress: whole, range: v.nullish(text, null), effects };
const details = v.optional(v.record(v.string(), v.string()), () => ({}));
const weapon = v.strictObject({
  ...striking,
  type: text,
  salvo: effects,
  ammo: whole,
  hands: whole,
  focus: v.optional(v.string(), ""),
  qualities: v.optional(v.array(v.string()), () => []),
  details,
});

const spell = v.strictObject({
  ...striking,
  skill: text,
  difficulty: whole,
  cost: whole,
  cost_effects: effects,
  stress_type: stressType,
  defence: v.nullish(v.strictObject({ attribute: text, skill: text }), null),
  rounds: whole,
  duration: text,
  flawed: v.optional(v.string(), ""),
  details,
  spends: listOf({ cost: whole, text }),
});

export const foeFigures = {
  tier: text,
  attributes: v.record(text, whole),
  skills: v.record(text, whole),
  stress: whole,
  injuries: v.nullish(whole, null),
  armour: whole,
  courage: whole,
  weapons: v.array(v.union([text, weapon])),
  caster: v.nullish(text, null),
  spells: v.array(v.union([text, spell])),
};

export const SCHEMAS = {
  public: publicDesk,
  gm: gmDesk,
  foe: v.strictObject({ name: text, ...foeFigures }),
};
