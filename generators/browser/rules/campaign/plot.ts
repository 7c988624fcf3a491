// The plot and its Clues. The log gives a Clue only by number, since players may see the screen.
import { type Context, changed, type Outcome, without } from "../commands";
import type { DeskRules } from "./commands";
import { begin } from "./scenes";
import { type Campaign, closePlot, type Parts } from "./state";
import { type Exhibit, hasPlot, newClue, type Story } from "./story";

interface Taking {
  story: Story;
  /** What the game calls it: "mystery". */
  noun: string;
  date: string;
  /** Whether to start its first scene. */
  start?: boolean;
}

type Showing = { kind: Exhibit["kind"]; exhibitId: string; shown: boolean };

const SET_ASIDE = "Put aside unfinished.";

/** The story with ids that no other copy of it has had. */
function renumbered({ plot, clues, scenes }: Story, prefix: string): Story {
  const own = (id: string) => `${prefix}-${id}`;
  return {
    plot,
    clues: clues.map(({ id, scene, leads, ...clue }) => ({
      ...clue,
      id: own(id),
      scene: scene && own(scene),
      leads: leads.map(own),
    })),
    scenes: scenes.map((each) => ({ ...each, id: own(each.id), exits: each.exits.map(own) })),
  };
}

export function plotCommands<G, T extends Parts>(rules: DeskRules<G, T>) {
  type C = Campaign<T>;
  const numberOf = ({ clues }: C, clueId: string) => clues.findIndex(({ id }) => id === clueId) + 1;
  return {
    /** Any plot in hand goes to the past. */
    "take-plot"(campaign: C, taking: Taking, context: Context<G>): Outcome<C> {
      const { story, noun, date, start } = taking;
      if (campaign.plot?.link === story.plot?.link) return undefined;
      const [{ id }, replaces] = [context, hasPlot(campaign)];
      const cleared = replaces ? closePlot(campaign, { id, date, summary: SET_ASIDE }) : campaign;
      const { plot, clues, scenes } = renumbered(story, id);
      const taken = { ...cleared, plot, clues, scenes: [...scenes, ...cleared.scenes] };
      return {
        state: start && scenes[0] ? begin(rules, taken, scenes[0], context) : taken,
        label: replaces ? `Replace the ${noun}` : `Load the ${noun}`,
        line: `The ${noun} is on the desk`,
      };
    },
    "drop-plot": (campaign: C, args: Pick<Taking, "noun" | "date">, { id }: Context<G>) =>
      hasPlot(campaign)
        ? {
            state: closePlot(campaign, { id, date: args.date, summary: SET_ASIDE }),
            label: `Put the ${args.noun} aside`,
          }
        : undefined,
    "drop-past": (campaign: C, { pastId }: { pastId: string }): Outcome<C> => ({
      state: { ...campaign, past: without(campaign.past, pastId) },
      label: "Delete from the past",
    }),
    "add-clues"(campaign: C, { texts }: { texts: string[] }, { id }: Context<G>): Outcome<C> {
      const fresh = [...new Set(texts)]
        .filter((text) => !campaign.clues.some((clue) => clue.text === text))
        .map((text, at) => newClue(at ? `${id}-${at}` : id, text));
      const state = { ...campaign, clues: [...campaign.clues, ...fresh] };
      return { state, label: "Add Clues", line: false };
    },
    "mark-clue"(
      campaign: C,
      { clueId, found }: { clueId: string; found: boolean },
      context: Context<G>,
    ): Outcome<C> {
      const number = numberOf(campaign, clueId);
      const clue = campaign.clues[number - 1];
      if (!clue || clue.found === found) return undefined;
      const marked = { ...campaign, clues: changed(campaign.clues, clueId, { found }) };
      return {
        state: rules.clueMarked?.(marked, { ...clue, found }, context) ?? marked,
        label: `Clue ${number} ${found ? "found" : "not found after all"}`,
        feed: found ? "A Clue is found" : undefined,
      };
    },
    "show-exhibit"(
      campaign: C,
      { kind, exhibitId, shown }: Showing,
      { id }: Context<G>,
    ): Outcome<C> {
      const { plot } = campaign;
      const exhibit = plot?.exhibits.find((each) => each.id === exhibitId && each.kind === kind);
      if (!plot || !exhibit || Boolean(exhibit.shown) === shown) return undefined;
      const exhibits = plot.exhibits.map((each) =>
        each === exhibit ? { ...each, shown: shown ? id : undefined } : each,
      );
      return {
        state: { ...campaign, plot: { ...plot, exhibits } },
        label: shown ? `Show a ${kind}` : `Take back a ${kind}`,
        feed: shown ? `The GM shows a ${kind}` : undefined,
      };
    },
    "drop-clue": (campaign: C, { clueId }: { clueId: string }): Outcome<C> => ({
      state: { ...campaign, clues: without(campaign.clues, clueId) },
      label: `Drop Clue ${numberOf(campaign, clueId)}`,
    }),
  };
}
