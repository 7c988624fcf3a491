// Every change that play makes to an agent's sheet.
import { type Context, refuse } from "@common/rules/commands";
import type { AchtungCthulhu, Agent } from "../../types";
import { type Derived, derive, writtenOut } from "../agent";
import { invoke } from "../fortune";
import { MOST_DICE } from "../roll/record";
import { CARE_COMMANDS } from "./care-commands";
import { setFatigue, trackOf } from "./harm";
import { HARM_COMMANDS } from "./harm-commands";
import { setBound } from "./mantle";
import { ammoOf, buy, fortuneBar, fortuneOf, mayBuy, spendUse, usesLeft } from "./play";
import { ROLL_COMMANDS } from "./roll-commands";
import { type AgentSheet, withAgent } from "./state";
import { TIME_COMMANDS } from "./time-commands";

type Game = AchtungCthulhu;
type Given = Context<Game>;

const MOST = 99;

/** The figures that are marked by hand: the name of each, where it stands, and its limit. */
export const countsOf = (game: Game, who: Agent) =>
  ({
    stress: ["Stress marked", trackOf(game, who).track, trackOf(game, who).maximum],
    fatigue: ["Fatigue", who.fatigue, MOST],
    fortune: [
      "Fortune",
      fortuneOf(game, who),
      Math.max(game.rules.fortune.max, fortuneOf(game, who)),
    ],
    ammo: ["Ammo", ammoOf(game, who), MOST],
    cover: ["Cover", who.cover, MOST],
    morale: ["Morale", who.morale, MOST],
    morale_dice: ["Confidence dice", who.morale_dice, game.spends.confidence?.limit ?? MOST_DICE],
  }) as const;
export type Count = keyof ReturnType<typeof countsOf>;

const done = (sheet: AgentSheet, label: string, changes: Partial<Agent>) => ({
  state: withAgent(sheet, changes),
  label,
});

export const PLAY_COMMANDS = {
  ...ROLL_COMMANDS,
  ...HARM_COMMANDS,
  ...CARE_COMMANDS,
  ...TIME_COMMANDS,
  adjust(sheet: AgentSheet, { count, by }: { count: Count; by: number }, { game }: Given) {
    const who = sheet.character;
    const [name, now, most] = countsOf(game, who)[count];
    const to = Math.max(Math.min(now + by, most), 0);
    if (to === now) return undefined;
    return done(
      sheet,
      `${name} ${now} to ${to}`,
      count === "fatigue" ? setFatigue(game, who, to) : { [count]: to },
    );
  },
  override(
    sheet: AgentSheet,
    { figure, by }: { figure: keyof Derived; by: number },
    { game }: Given,
  ) {
    const who = sheet.character;
    const to = Math.max(derive(game, who)[figure] + by, 0);
    const usual = to === derive(game, { ...who, overrides: undefined })[figure];
    return done(sheet, `Override ${figure.replace("max_", "maximum ")} with ${to}`, {
      overrides: { ...who.overrides, [figure]: usual ? null : to },
    });
  },
  "clear-overrides": (sheet: AgentSheet, _: object) =>
    done(sheet, "Use the rules' figures", {
      overrides: {
        max_stress: null,
        armour: null,
        courage: null,
        power: null,
        ammo: null,
        fortune: null,
      },
    }),
  "spend-fortune"(sheet: AgentSheet, args: { spend: string }, { game }: Given) {
    const [who, spend] = [sheet.character, game.spends[args.spend]];
    const rising = args.spend === "avoid-defeat";
    if (!spend || (rising && ["active", "dead"].includes(who.condition))) return undefined;
    if (!mayBuy(game, who, spend))
      refuse(fortuneBar(game, who) || `${spend.name} is used for this scene.`);
    const reprieves = [...sheet.play.reprieves, ...(rising ? ["fortune"] : [])];
    return { state: withAgent(sheet, buy(game, who, spend), { reprieves }), label: spend.name };
  },
  "earn-fortune": (sheet: AgentSheet, _: object, { game }: Given) =>
    done(sheet, "Earn Fortune", { fortune: invoke(game, fortuneOf(game, sheet.character)) }),
  "use-talent"(sheet: AgentSheet, { name }: { name: string }, { game }: Given) {
    const who = sheet.character;
    const talent = writtenOut(who.talents, game.talents).find((each) => each.name === name);
    if (talent && usesLeft(who, talent) === 0)
      refuse(`${name} has no uses left this ${talent.per}.`);
    return talent && done(sheet, `Use ${name}`, spendUse(who, talent));
  },
  "end-counterspell": (sheet: AgentSheet, _: object) =>
    done(sheet, "End Counterspell", { counterspelled: false }),
  "end-confidence": (sheet: AgentSheet, _: object) =>
    done(sheet, "End Confidence", { morale_dice: 0 }),
  /** `name` is a known spell's, or a stray entry of the mantle. */
  bind(sheet: AgentSheet, { name, bound }: { name: string; bound: boolean }, { game }: Given) {
    const who = sheet.character;
    const spell = writtenOut(who.spells, game.spells).find((each) => each.name === name);
    const changes = spell
      ? setBound(game, who, spell, bound)
      : { mantle: who.mantle.filter((each) => each !== name) };
    return done(sheet, `${bound ? "Bind" : "Unbind"} ${name}`, changes);
  },
  sleep: (sheet: AgentSheet, _: object) =>
    done(sheet, "Sleep, and empty the mantle", { mantle: [] }),
};
