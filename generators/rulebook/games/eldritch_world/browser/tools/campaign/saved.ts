// The Keeper's part of a campaign as it is stored, and the desk of format 1.
import { newClue, plotOf } from "@common/rules/campaign/story";
import { type DeskFormat, lines } from "@common/store/campaign/kind";
import { checked, whole } from "@common/store/checked";
import * as v from "valibot";
import { KEEPER } from "../../rules/desk/commands";
import { MOST_OF_A_KIND, sameKind } from "../../rules/desk/enemies";
import { type Desk, type KeeperParts, type Member, UNSHIFTED } from "../../rules/desk/state";
import type { EldritchWorld } from "../../types";

const IN_RANGE = `should be from 1 to ${MOST_OF_A_KIND}.`;
const count = v.pipe(whole, v.minValue(1, IN_RANGE), v.maxValue(MOST_OF_A_KIND, IN_RANGE));
const text = v.string();

const kind = {
  name: text,
  type: v.picklist(["mythos", "human", "god"]),
  threat: whole,
  terror: whole,
};
const unnumbered = v.strictObject({ ...kind, monster: v.nullish(text, null), count });
const enemies = <M extends v.GenericSchema>(member: M) => ({
  waiting: v.array(member),
  fighting: v.array(member),
  wounds: whole,
  beaten: v.array(v.strictObject({ member, defeats: whole })),
});
const counts = {
  players: whole,
  open: v.boolean(),
  dread: whole,
  chapter: whole,
  act: whole,
  scene: whole,
};
const track = v.picklist(["health", "sanity"]);

const firstFormat = v.strictObject({
  ...counts,
  ...enemies(unnumbered),
  clues: v.array(v.strictObject({ text, found: v.boolean() })),
  mystery: v.nullish(v.strictObject({ link: text, lines, monsters: v.array(text) }), null),
  notes: text,
});

function upgrade(state: unknown): Partial<Desk> {
  const {
    clues: old,
    mystery,
    notes,
    wounds,
    waiting,
    fighting,
    beaten,
    ...rest
  } = checked(firstFormat, state);
  const clues = old.map(({ text, found }, at) => ({ ...newClue(`clue-${at}`, text), found }));
  const all: Member[] = [];
  const numbered = (member: Omit<Member, "id">) => {
    const made = { ...member, id: `enemy-${all.length}` };
    all.push(made);
    return made;
  };
  const gm = {
    wounds,
    shift: UNSHIFTED,
    waiting: waiting.map(numbered),
    fighting: fighting.map(numbered),
    beaten: beaten.map(({ member, defeats }) => ({ member: numbered(member), defeats })),
    paid: clues.flatMap(({ id, found }) => (found && rest.open ? id : [])),
  };
  const foes = all
    .filter((each) => !each.monster && each === all.find((other) => sameKind(each, other)))
    .map(({ id, name, type, threat, terror }) => ({
      id: `own-${id}`,
      foe: { name, type, threat, terror },
    }));
  const plot = mystery && plotOf(mystery.link, mystery.lines, mystery.monsters);
  return { public: { ...rest, loss: null }, gm, foes, plot, clues, notes };
}

export const SAVED: DeskFormat<EldritchWorld, KeeperParts> = {
  ...KEEPER,
  upgrade,
  schemas: {
    foe: v.strictObject(kind),
    public: v.strictObject({
      ...counts,
      loss: v.nullable(v.strictObject({ who: text, track, base: whole, spent: whole })),
    }),
    gm: v.strictObject({
      ...enemies(v.strictObject({ ...unnumbered.entries, id: text })),
      shift: v.strictObject({ threat: whole, terror: whole, endures: whole }),
      paid: v.array(text),
    }),
  },
};
