// The commands of every game's campaigns, and how a game adds its desk's to them.
import type { CommandOf, Commands, Context, Reducer } from "../commands";
import { keepingCommands } from "./keeping";
import { plotCommands } from "./plot";
import { sceneCommands } from "./scenes";
import type { Campaign, Parts } from "./state";
import type { Clue, Scene } from "./story";

export interface DeskRules<G, T extends Parts> {
  /** They run on the whole campaign. */
  commands: Commands<G, Campaign<T>>;
  blank: (game: G) => Pick<T, "public" | "gm">;
  /** How many play besides the GM, which sets the number of an adventure's foes. */
  players: (campaign: Campaign<T>) => number;
  /** Ends the scene that was being played, and places this one's truths, zones and foes. */
  startScene: (campaign: Campaign<T>, scene: Scene, context: Context<G>) => Campaign<T>;
  rosterChanged?: (
    campaign: Campaign<T>,
    context: Context<G>,
    was: Campaign<T>["roster"],
  ) => Campaign<T>;
  clueMarked?: (campaign: Campaign<T>, clue: Clue, context: Context<G>) => Campaign<T>;
  /** Checks a command from a seat. Without it, a seat can give none. */
  hear?: Reducer<G, unknown>["hear"];
  remark?: (before: Campaign<T>, after: Campaign<T>) => string;
}

const commonCommands = <G, T extends Parts>(rules: DeskRules<G, T>) => ({
  ...keepingCommands(rules),
  ...sceneCommands(rules),
  ...plotCommands(rules),
});

export type CampaignCommand<T extends Parts = Parts> = CommandOf<
  ReturnType<typeof commonCommands<never, T>>
>;

export const campaignReducer = <G, T extends Parts>(
  game: G,
  rules: DeskRules<G, T>,
): Reducer<G, Campaign<T>> => ({
  game,
  commands: { ...commonCommands(rules), ...rules.commands },
  remark: rules.remark,
  hear: rules.hear,
});
