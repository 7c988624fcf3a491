// A desk of format 1, made into a campaign.
import { blankCampaign, withPublic } from "@common/rules/campaign/state";
import { plotOf } from "@common/rules/campaign/story";
import { same } from "@common/rules/json";
import { lines } from "@common/store/campaign/kind";
import { checked, whole } from "@common/store/checked";
import * as v from "valibot";
import { newFigure, withFigures } from "../../rules/desk/figures";
import { foeOf, isBeaten } from "../../rules/desk/foes";
import {
  blankDesk,
  counts,
  type Desk,
  type DeskParts,
  type Figure,
  harm,
  ongoing,
  side,
} from "../../rules/desk/state";
import type { AchtungCthulhu } from "../../types";
import { foeFigures } from "./saved";

const figure = v.strictObject({
  id: whole,
  name: v.string(),
  foe: v.nullish(v.union([v.string(), v.strictObject(foeFigures)]), null),
  zone: v.string(),
  acted: v.boolean(),
  ongoing,
  ...harm,
  dying: whole,
});
type OldFigure = v.InferOutput<typeof figure>;

const firstFormat = v.strictObject({
  ...counts,
  truths: v.array(v.string()),
  zones: v.array(v.string()),
  figures: v.array(figure),
  last: v.nullish(side, null),
  mission: v.nullish(v.strictObject({ link: v.string(), lines }), null),
  notes: v.string(),
});

const writtenOut = ({ name, foe }: OldFigure) =>
  foe && typeof foe === "object" ? { name: name.replace(/ \d+$/, ""), ...foe } : undefined;

/** Foes that were written out alike become one home-made foe. */
const homeMade = (figures: OldFigure[]): Desk["foes"] =>
  figures
    .flatMap((each) => writtenOut(each) ?? [])
    .filter((foe, at, all) => all.findIndex((each) => same(each, foe)) === at)
    .map((foe, at) => ({ id: `first-foe-${at + 1}`, foe }));

function upgradeFigure(game: AchtungCthulhu, desk: Desk, old: OldFigure, at: number): Figure {
  const { id: _id, acted: _acted, foe, zone, ...kept } = old;
  const own = desk.foes.find((each) => same(each.foe, writtenOut(old)));
  const kind = typeof foe === "string" ? foe : (own?.id ?? "");
  const made = {
    ...newFigure(`first-figure-${at + 1}`, old.name, foe === null ? "agents" : "foes", kind),
    ...kept,
    zone: desk.public.zones.find(({ text }) => zone && text === zone)?.id ?? "",
  };
  const stats = foeOf(game, desk, kind);
  const beaten = stats && isBeaten(game, stats, made);
  return { ...made, condition: old.dying > 0 ? "dying" : beaten ? "defeated" : "active" };
}

export function upgrade(state: unknown, game: AchtungCthulhu): Desk {
  const { truths, zones, figures, last, mission, notes, ...counted } = checked(firstFormat, state);
  const desk = withPublic<Desk>(
    {
      ...blankCampaign<DeskParts>(blankDesk(game)),
      foes: homeMade(figures),
      plot: mission && plotOf(mission.link, mission.lines),
      notes,
    },
    {
      ...counted,
      truths: truths.map((text, at) => ({ id: `first-truth-${at + 1}`, text })),
      zones: zones.map((text, at) => ({ id: `first-zone-${at + 1}`, text, cover: 0 })),
    },
  );
  const made = figures.map((each, at) => upgradeFigure(game, desk, each, at));
  const turns = made
    .filter((_, at) => figures[at]?.acted)
    .sort((one, other) => Number(one.side === last) - Number(other.side === last))
    .map(({ id, side, dying }) => ({
      figure: id,
      side,
      stunned: false,
      dying: dying > 1,
      countered: false,
    }));
  return withFigures(withPublic(desk, { turns }), made);
}
