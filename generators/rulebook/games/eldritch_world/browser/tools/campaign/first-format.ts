// The Keeper's desk of format 1, which opens as a campaign.
import { newClue, plotOf } from "@common/rules/campaign/story";
import { lines } from "@common/store/campaign/kind";
import { checked, whole } from "@common/store/checked";
import * as v from "valibot";
import { blankDesk, counts, type Desk, type Member, member } from "../../rules/campaign/state";
import { sameKind } from "../../rules/desk/enemies";
import type { EldritchWorld } from "../../types";

const [text, unnumbered] = [v.string(), v.omit(member, ["id"])];

const firstFormat = v.strictObject({
  ...counts,
  waiting: v.array(unnumbered),
  fighting: v.array(unnumbered),
  wounds: whole,
  beaten: v.array(v.strictObject({ member: unnumbered, defeats: whole })),
  clues: v.array(v.strictObject({ text, found: v.boolean() })),
  mystery: v.nullish(v.strictObject({ link: text, lines, monsters: v.array(text) }), null),
  notes: text,
});

export function upgrade(state: unknown, game: EldritchWorld): Partial<Desk> {
  const blank = blankDesk(game.rules);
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
    ...blank.gm,
    wounds,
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
  return { public: { ...blank.public, ...rest }, gm, foes, plot, clues, notes };
}
