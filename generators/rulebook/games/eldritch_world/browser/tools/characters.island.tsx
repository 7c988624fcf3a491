import { Characters } from "@common/ui/characters/Characters";
import type { CharacterKit } from "@common/ui/characters/kit";
import * as v from "valibot";
import { surprise } from "../rules/sheet/creation";
import { plainText, summary } from "../rules/sheet/text";
import type { EldritchWorld, Investigator } from "../types";
import { Builder } from "./builder/Builder";
import { Sheet } from "./sheet/Sheet";

const kit: CharacterKit<EldritchWorld, Investigator> = {
  noun: "Investigator",
  commands: {},
  play: v.object({}),
  surprise,
  summary,
  plainText,
  Builder,
  Sheet,
  loadWriter: () => import("../pdf/entries"),
};

export default function Investigators({ game }: { game: EldritchWorld }) {
  return <Characters game={game} kit={kit} />;
}
