// How time moves the desk on.
import { closePlot, withPublic } from "@common/rules/campaign/state";
import type { Commands } from "@common/rules/commands";
import type { EldritchWorld, Rules } from "../../types";
import { blankDesk, type Desk } from "../campaign/state";
import { endConflict } from "./conflict";

export const moveOn = (rules: Rules, desk: Desk, time: Partial<Desk["public"]>): Desk => ({
  ...withPublic(endConflict(rules, desk), time),
  playing: null,
});

export const TIME = {
  /** Each says what it ends, so that a repeat ends nothing more. */
  "end-scene": (desk, { scene }: { scene: number }, { game }) => {
    if (scene !== desk.public.scene) return undefined;
    const state = moveOn(game.rules, desk, { scene: scene + 1 });
    return { state, label: "New Scene", line: `Act ${desk.public.act}, Scene ${scene + 1} opens` };
  },
  "end-act": (desk, { act }: { act: number }, { game }) => {
    if (act !== desk.public.act) return undefined;
    const state = moveOn(game.rules, desk, { act: act + 1, scene: 1 });
    return { state, label: "End the Act", line: `Act ${act + 1}, Scene 1 opens` };
  },
  "end-chapter": (desk, args: { chapter: number; date: string }, { game, id }) => {
    const { chapter, players, act } = desk.public;
    if (args.chapter !== chapter) return undefined;
    const summary = `Chapter ${chapter} ended in Act ${act}.`;
    const closed = closePlot(desk, { id, date: args.date, summary });
    const fresh = { ...closed, ...blankDesk(game.rules) };
    const state = withPublic(fresh, { players, chapter: chapter + 1 });
    return { state, label: "End the Chapter", line: `Chapter ${chapter} ends` };
  },
} satisfies Commands<EldritchWorld, Desk>;
