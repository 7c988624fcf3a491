// Prepared scenes: writing one beforehand, and starting it.
import { type Context, changed, type Outcome, withId, without } from "../commands";
import type { DeskRules } from "./commands";
import { type Campaign, nameOf, type Parts } from "./state";
import { foesFor, newScene, type Scene } from "./story";

export type SceneDraft = Pick<Scene, "name" | "text" | "notes" | "truths" | "zones" | "foes">;
type SceneRules<G, T extends Parts> = Pick<DeskRules<G, T>, "players" | "startScene">;

export function begin<G, T extends Parts>(
  rules: SceneRules<G, T>,
  campaign: Campaign<T>,
  scene: Scene,
  context: Context<G>,
): Campaign<T> {
  const placed = {
    ...scene,
    truths: scene.truths.filter((truth) => truth.trim()),
    zones: scene.zones.filter(({ name }) => name.trim()),
    foes: foesFor(scene, rules.players(campaign)),
    gain: scene.played ? 0 : scene.gain,
  };
  const started = rules.startScene(campaign, placed, context);
  const scenes = changed(started.scenes, scene.id, { played: true });
  return { ...started, scenes, playing: scene.id };
}

/** The scenes that are open to the players: by this scene's exits, or by a Clue that they have. */
export function waysOn({ scenes, clues, playing }: Campaign): Scene[] {
  const exits = withId(scenes, playing ?? "")?.exits ?? [];
  const leads = clues.flatMap(({ found, leads }) => (found ? leads : []));
  return scenes.filter(
    ({ id, played }) => id !== playing && (exits.includes(id) || (leads.includes(id) && !played)),
  );
}

export function sceneCommands<G, T extends Parts>(rules: SceneRules<G, T>) {
  type C = Campaign<T>;
  return {
    "add-scene": (campaign: C, _: object, { id }: Context<G>): Outcome<C> => ({
      state: { ...campaign, scenes: [...campaign.scenes, newScene(id)] },
      label: "Prepare a scene",
      line: false,
    }),
    "edit-scene": (
      campaign: C,
      { sceneId, values }: { sceneId: string; values: Partial<SceneDraft> },
    ): Outcome<C> => ({
      state: { ...campaign, scenes: changed(campaign.scenes, sceneId, values) },
      label: "Change a prepared scene",
      line: false,
    }),
    "drop-scene"(campaign: C, { sceneId }: { sceneId: string }): Outcome<C> {
      const scene = withId(campaign.scenes, sceneId);
      const playing = campaign.playing === sceneId ? null : campaign.playing;
      const state = { ...campaign, playing, scenes: without(campaign.scenes, sceneId) };
      return scene && { state, label: `Delete ${nameOf(scene, "scene")}`, line: false };
    },
    "start-scene"(campaign: C, { sceneId }: { sceneId: string }, context: Context<G>): Outcome<C> {
      const scene = withId(campaign.scenes, sceneId);
      if (!scene || campaign.playing === sceneId) return undefined;
      const label = `Start ${nameOf(scene, "scene")}`;
      return { state: begin(rules, campaign, scene, context), label };
    },
  };
}
