// What to write on an agent's record. `print/entries.py` mirrors this.

import { type Cells, type FieldEntry, row, tick } from "@common/pdf/layout";
import { capitalised, joined, plain } from "@common/rules/words";
import { type AgentFile, derive } from "../rules/agent";
import { experienceLeft } from "../rules/extras";
import { maximum } from "../rules/fatigue";
import { entryName } from "../rules/sheet/text";
import type { AchtungCthulhu } from "../types";
import { condition } from "./condition";
import { kit } from "./kit";

export const BLANK = "agent";
const AS_WRITTEN = ["name", "nationality", "background", "characteristic"] as const;
const LISTS = ["truths", "contacts", "scars"] as const;

export function* entries(game: AchtungCthulhu, agent: AgentFile): Generator<FieldEntry> {
  for (const name of AS_WRITTEN) yield [name, agent[name]];
  yield ["archetype", entryName(game.archetypes, agent.archetype)];
  yield ["caster", entryName(game.casters, agent.caster)];
  yield ["languages", agent.languages?.join(", ")];
  for (const text of [agent.appearance, agent.personality]) yield ["manner", text];
  yield ["notes", agent.concept];
  if (typeof agent.archetype === "object") yield ["notes", plain(agent.archetype?.text ?? "")];
  for (const [id, value] of Object.entries(agent.attributes ?? {}))
    yield [`attribute-${id}`, value];
  for (const id of Object.keys({ ...game.skills, ...agent.skills }))
    yield [`skill-${id}`, agent.skills?.[id] ?? 0];
  for (const [id, all] of Object.entries(agent.focuses ?? {}))
    yield [`focuses-${id}`, all.join(", ")];
  yield* state(game, agent);
  yield* kit(game, agent);
  for (const name of LISTS) for (const line of agent[name] ?? []) yield [name, line];
  yield* growth(game, agent);
  yield ["notes", agent.notes];
}

const withSign = (amount: number) => `${amount < 0 ? "" : "+"}${amount}`;

function* growth(game: AchtungCthulhu, agent: AgentFile): Generator<FieldEntry> {
  const listed = { ...game.attributes, ...game.skills };
  for (const { name, ratings = {} } of agent.bonuses ?? []) {
    const each = Object.entries(ratings).map(
      ([id, by]) => `${withSign(by)} ${entryName(listed, id)}`,
    );
    yield ["notes", `Ratings include ${name}: ${each.join(", ")}.`];
  }
  if (!agent.experience?.length) return;
  const lines = agent.experience.map(({ amount, note }) => joined([withSign(amount), note], " "));
  const left = experienceLeft({ experience: agent.experience });
  yield ["experience", `${left} to spend: ${lines.join("; ")}`];
}

function* state(game: AchtungCthulhu, agent: AgentFile): Generator<FieldEntry> {
  const derived = derive(game, agent);
  yield* Object.entries({
    "max-stress": maximum(game.rules, derived.max_stress, agent.fatigue ?? 0),
    fatigue: agent.fatigue || "",
    armour: derived.armour,
    courage: derived.courage,
    fortune: agent.fortune ?? derived.fortune,
    ammo: agent.ammo ?? derived.ammo,
    power: derived.power || "",
    condition: [...condition(game, agent)].join(" "),
  });
  for (const name of ["fortune", "ammo"] as const) {
    const start = agent.overrides?.[name];
    if (typeof start === "number")
      yield ["notes", `Starts a mission with ${start} ${capitalised(name)}.`];
  }
  const boxes: Cells = {};
  for (let box = 1; box <= Math.min(agent.stress ?? 0, 99); box++)
    boxes[`stress-${box}`] = tick(true);
  yield ["stress", agent.stress || "", boxes];
  const { injuries = [] } = agent;
  for (const [index, { name = "", type = "physical", treated }] of injuries.entries()) {
    const cells = { "": name, [type]: tick(true), treated: tick(treated) };
    const text = joined([type, name, treated && "(treated)"], " ");
    yield ["injury", text, row("injury", index + 1, cells)];
  }
}
