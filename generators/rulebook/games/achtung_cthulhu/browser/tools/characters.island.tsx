import { Characters } from "@common/ui/characters/Characters";
import type { CharacterKit } from "@common/ui/characters/kit";
import * as v from "valibot";
import { BUILDER_COMMANDS, type BuilderCommand } from "../rules/builder/commands";
import { surprise } from "../rules/sheet/creation";
import { plainText, summary } from "../rules/sheet/text";
import type { AchtungCthulhu, Agent } from "../types";
import { Builder } from "./builder/Builder";
import { Sheet } from "./sheet/Sheet";

const kit: CharacterKit<AchtungCthulhu, Agent, unknown, BuilderCommand> = {
  noun: "agent",
  commands: BUILDER_COMMANDS,
  play: v.object({}),
  surprise,
  summary,
  plainText,
  Builder,
  Sheet,
  loadWriter: () => import("../pdf/entries"),
};

export default function Agents({ game }: { game: AchtungCthulhu }) {
  return <Characters game={game} kit={kit} />;
}
