// Every change that play makes to an agent's sheet.

import { type Commands, refuse } from "@common/rules/commands";
import type { Agent, AchtungCthulhu as Game } from "../../types";
import { type Derived, derive, writtenOut } from "../agent";
import { invoke } from "../fortune";
import { MOST_DICE } from "../roll/record";
import { CARE_COMMANDS } from "./care-commands";
import { setFatigue, trackOf } from "./harm";
import { HARM_COMMANDS } from "./harm-commands";
import { setBound } from "./mantle";
import { ammoOf, buy, fortuneBar, fortuneOf, mayBuy, spendUse, usesLeft } from "./play";
import { ROLL_COMMANDS } from "./roll-commands";
import { type AgentSheet, done } from "./state";
import { TIME_COMMANDS } from "./time-commands";

const MOST = 99;

/** The figures that are marked by hand: the name of each, where it stands, and its limit. */
export function countsOf(game: Game, who: Agent) {
  const [{ track, maximum }, fortune] = [trackOf(game, who), fortuneOf(game, who)];
  return {
    stress: ["Stress marked", track, maximum],
    fatigue: ["Fatigue", who.fatigue, MOST],
    fortune: ["Fortune", fortune, Math.max(game.rules.fortune.max, fortune)],
    ammo: ["Ammo", ammoOf(game, who), MOST],
    cover: ["Cover", who.cover, MOST],
    morale: ["Morale", who.morale, MOST],
    morale_dice: ["Confidence dice", who.morale_dice, game.spends.confidence?.limit ?? MOST_DICE],
  } as const;
}
export type Count = keyof ReturnType<typeof countsOf>;

export const PLAY_COMMANDS = {
  ...ROLL_COMMANDS,
  ...HARM_COMMANDS,
  ...CARE_COMMANDS,
  ...TIME_COMMANDS,
  adjust(sheet, { count, by }: { count: Count; by: number }, { game }) {
    const who = sheet.character;
    const [name, now, most] = countsOf(game, who)[count];
    const to = Math.max(Math.min(now + by, most), 0);
    if (to === now) return undefined;
    const changes = count === "fatigue" ? setFatigue(game, who, to) : { [count]: to };
    return done(sheet, `${name} ${now} to ${to}`, changes);
  },
  override(sheet, { figure, by }: { figure: keyof Derived; by: number }, { game }) {
    const who = sheet.character;
    const to = Math.max(derive(game, who)[figure] + by, 0);
    const usual = to === derive(game, { ...who, overrides: undefined })[figure];
    return done(sheet, `Override ${figure.replace("max_", "maximum ")} with ${to}`, {
      overrides: { ...who.overrides, [figure]: usual ? null : to },
    });
  },
  "clear-overrides"(sheet) {
    const none = Object.keys(sheet.character.overrides).map((key) => [key, null]);
    return done(sheet, "Use the rules' figures", { overrides: Object.fromEntries(none) });
  },
  "spend-fortune"(sheet, args: { spend: string }, { game }) {
    const [who, spend] = [sheet.character, game.spends[args.spend]];
    const rising = args.spend === "avoid-defeat";
    if (!spend || (rising && ["active", "dead"].includes(who.condition))) return undefined;
    if (!mayBuy(game, who, spend))
      refuse(fortuneBar(game, who) || `${spend.name} is used for this scene.`);
    const reprieves = [...sheet.play.reprieves, ...(rising ? ["fortune"] : [])];
    return done(sheet, spend.name, buy(game, who, spend), { reprieves });
  },
  "earn-fortune": (sheet, _: object, { game }) =>
    done(sheet, "Earn Fortune", { fortune: invoke(game, fortuneOf(game, sheet.character)) }),
  "use-talent"(sheet, { name }: { name: string }, { game }) {
    const who = sheet.character;
    const talent = writtenOut(who.talents, game.talents).find((each) => each.name === name);
    if (talent && usesLeft(who, talent) === 0)
      refuse(`${name} has no uses left this ${talent.per}.`);
    return talent && done(sheet, `Use ${name}`, spendUse(who, talent));
  },
  "end-counterspell": (sheet) => done(sheet, "End Counterspell", { counterspelled: false }),
  "end-confidence": (sheet) => done(sheet, "End Confidence", { morale_dice: 0 }),
  /** `name` is a known spell's, or a stray entry of the mantle. */
  bind(sheet, { name, bound }: { name: string; bound: boolean }, { game }) {
    const who = sheet.character;
    const spell = writtenOut(who.spells, game.spells).find((each) => each.name === name);
    const changes = spell
      ? setBound(game, who, spell, bound)
      : { mantle: who.mantle.filter((each) => each !== name) };
    return done(sheet, `${bound ? "Bind" : "Unbind"} ${name}`, changes);
  },
  sleep: (sheet) => done(sheet, "Sleep, and empty the mantle", { mantle: [] }),
} satisfies Commands<Game, AgentSheet>;
