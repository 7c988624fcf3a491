import { Characters } from "@common/ui/characters/Characters";
import type { CharacterKit } from "@common/ui/characters/kit";
import { BUILDER_COMMANDS } from "../rules/builder/commands";
import { surprise } from "../rules/builder/creation";
import type { Board } from "../rules/live/board";
import { AGENT_COMMANDS } from "../rules/live/commands";
import { sheetHears } from "../rules/live/letters";
import { type Play, playSchema } from "../rules/sheet/state";
import { plainText, summary } from "../rules/sheet/text";
import type { AchtungCthulhu, Agent } from "../types";
import { Builder } from "./builder/Builder";
import { TABLE } from "./live/kit";
import type { AgentCommand } from "./props";
import { Sheet } from "./sheet/Sheet";
import { Vitals } from "./sheet/Vitals";

const kit: CharacterKit<AchtungCthulhu, Agent, Play, AgentCommand, Board> = {
  noun: "agent",
  commands: { ...BUILDER_COMMANDS, ...AGENT_COMMANDS },
  hear: sheetHears,
  play: playSchema,
  surprise,
  summary,
  plainText,
  Builder,
  Sheet,
  Vitals,
  table: TABLE,
  loadWriter: () => import("../pdf/entries"),
};

export default function Agents(props: { game: AchtungCthulhu; table?: boolean }) {
  return <Characters {...props} kit={kit} />;
}
