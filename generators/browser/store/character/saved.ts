// A character as it is saved. Format 1 was the character alone; format 2 is a sheet and its log.
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import type { Commands, Reducer } from "../../rules/commands";
import { type Played, unplayed } from "../../rules/play";
import { identified, SHEET_COMMANDS, type Sheet } from "../../rules/sheet";
import { checked } from "../checked";
import { type PlayKind, recordKind } from "../plays";
import { type Saved, useRecords } from "../records";
import { checkDraft, withPacks } from "./character";
import type { Character, CharacterFormat, GameData } from "./schema";

/** How a game's sheets are played. */
export interface SheetRules<G = GameData, C = Character, P = unknown> {
  commands: Commands<G, Sheet<C, P>>;
  /** Checks a command from the desk. Without it, the desk can give none. */
  hear?: Reducer<G, unknown>["hear"];
  /** Its defaults make a new sheet's from `{}`. */
  play: v.GenericSchema<unknown, P>;
}

export function newSheet(character: Character, rules: SheetRules): Played<Sheet<Character>> {
  const sheet = { character, ids: {}, play: checked(rules.play, {}) };
  return unplayed(identified(sheet, sheet, "first"));
}

export function sheetKind(
  format: CharacterFormat,
  rules: SheetRules,
): PlayKind<GameData, Sheet<Character>> {
  const ids = v.record(v.string(), v.array(v.string()));
  const shape = v.strictObject({ character: v.unknown(), ids, play: rules.play });
  return {
    name: `${format.game.id}/character`,
    format: 2,
    reducer: {
      game: format.game,
      commands: { ...SHEET_COMMANDS, ...rules.commands } as SheetRules["commands"],
      hear: rules.hear,
      settle(after, before, id) {
        const character = withPacks(checkDraft(after.character, format), format, before.character);
        return identified({ ...after, character }, before, id);
      },
    },
    read(state) {
      const sheet = checked(shape, state);
      const whole = { ...sheet, character: checkDraft(sheet.character, format) };
      return identified(whole, whole, "first");
    },
    upgrade: (value) => newSheet(checkDraft(value, format), rules),
  };
}

const UNPLAYED: SheetRules = { commands: {}, play: v.unknown() };

/** The characters on this device, for a tool that only reads them. */
export function useCharacters(format: CharacterFormat): Saved<Character>[] {
  const { all } = useRecords(useMemo(() => recordKind(sheetKind(format, UNPLAYED)), [format]));
  return all.map((saved) => ({ ...saved, value: saved.value.state.character }));
}
