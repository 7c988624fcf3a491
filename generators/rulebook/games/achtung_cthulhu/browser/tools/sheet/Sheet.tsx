import { useTabState } from "@common/store/tab-state";
import { Choice } from "@common/ui/Choice";
import { Unfinished } from "@common/ui/characters/Unfinished";
import type { ComponentChildren } from "preact";
import * as v from "valibot";
import { unfinishedSteps, warnings } from "../../rules/sheet/checks";
import { Incoming } from "../live/Incoming";
import type { SheetProps } from "../props";
import { Attacks, Magic } from "./Arms";
import { Condition } from "./Condition";
import { Harm } from "./Harm";
import { OpenRoll } from "./OpenRoll";
import { Story } from "./Story";
import { Tests } from "./Tests";
import { Time } from "./Time";
import { useOpenRoll } from "./useOpenRoll";

/** A phone shows one part at a time, or else the open roll. A laptop shows them all, in columns. */
export function Sheet(sheetProps: SheetProps) {
  const { game, character: who, show } = sheetProps;
  const rolling = useOpenRoll(sheetProps);
  const { subject } = rolling;
  const props = { ...sheetProps, open: rolling.open };
  const names = [
    "Test",
    "Attack",
    ...(who.caster || who.spells.length ? ["Magic"] : []),
    "Harm",
    "Story",
  ];
  const [chosen, choose] = useTabState("Part of the sheet", v.string(), "");
  const shown = names.includes(chosen) ? chosen : "Test";
  const part = (name: string, content: ComponentChildren) =>
    names.includes(name) && (
      <section class="stack agent__part" aria-label={name} data-shown={name === shown || undefined}>
        <h3>{name}</h3>
        {content}
      </section>
    );
  return (
    <div class="play play--columns agent" data-rolling={subject && ""}>
      <Unfinished
        // A build's counts matter only in the builder.
        unfinished={unfinishedSteps(game, { ...who, free_entry: true })}
        broken={warnings(game, who).map(({ text }) => text)}
        onOpen={() => show("build")}
      />
      <div class="panels">
        <Choice
          label="Part of the sheet"
          value={shown}
          options={names.map((name) => [name, name])}
          onChange={choose}
        />
      </div>
      <div class="agent__column">
        <OpenRoll {...sheetProps} {...rolling} />
        <Incoming
          {...props}
          rolling={Boolean(subject)}
          answering={subject?.kind === "test" ? subject.answers : ""}
        />
        <Condition {...props} />
        {part("Attack", <Attacks {...props} />)}
        {part("Magic", <Magic {...props} />)}
      </div>
      <div class="agent__column">{part("Test", <Tests {...props} />)}</div>
      <div class="agent__column">
        {part("Harm", <Harm {...props} />)}
        <Time {...props} />
      </div>
      {part("Story", <Story {...props} />)}
    </div>
  );
}
