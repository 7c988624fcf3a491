import { Characters } from "@common/ui/characters/Characters";
import type { CharacterKit } from "@common/ui/characters/kit";
import type { Board } from "../rules/live/board";
import { type Play, playSchema } from "../rules/roll/record";
import { COMMANDS, type InvestigatorCommand } from "../rules/sheet/commands";
import { surprise } from "../rules/sheet/creation";
import { plainText, summary } from "../rules/sheet/text";
import type { EldritchWorld, Investigator } from "../types";
import { Builder } from "./builder/Builder";
import { TABLE } from "./live/kit";
import { Sheet } from "./sheet/Sheet";
import { Vitals } from "./sheet/Vitals";

const kit: CharacterKit<EldritchWorld, Investigator, Play, InvestigatorCommand, Board> = {
  noun: "Investigator",
  commands: COMMANDS,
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

export default function Investigators(props: { game: EldritchWorld; table?: boolean }) {
  return <Characters {...props} kit={kit} />;
}
