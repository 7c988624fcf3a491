import { Characters } from "@common/ui/characters/Characters";
import { playSchema } from "../rules/roll/record";
import { surprise } from "../rules/sheet/creation";
import { plainText, summary } from "../rules/sheet/text";
import type { EldritchWorld } from "../types";
import { Builder } from "./builder/Builder";
import { AT_TABLE } from "./live/kit";
import { Vitals } from "./sheet/Vitals";

const kit = {
  ...AT_TABLE,
  noun: "Investigator",
  play: playSchema,
  surprise,
  summary,
  plainText,
  Builder,
  Vitals,
  loadWriter: () => import("../pdf/entries"),
};

export default function Investigators(props: { game: EldritchWorld; table?: boolean }) {
  return <Characters {...props} kit={kit} />;
}
