import { plain } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { SourceMark } from "@common/ui/SourceMark";
import { useChange } from "@common/ui/useChange";
import { useRef } from "preact/hooks";
import { boundSpells } from "../../rules/agent";
import { closedRoll, type Subject } from "../../rules/roll/record";
import { titleOf } from "../../rules/roll/subjects";
import { SELF } from "../../rules/sheet/roll-commands";
import { actorOf } from "../../rules/sheet/state";
import { spellFigures, weaponFigures } from "../../rules/sheet/text";
import { Helping } from "../live/Outgoing";
import { rollerAt } from "../live/seat";
import type { SheetProps } from "../props";
import { Roller } from "../rollers/Roller";
import { Summary } from "../rollers/Summary";
import { latest } from "./parts";
import type { useOpenRoll } from "./useOpenRoll";

function warning({ game, character: who, sheet }: SheetProps, subject: Subject): string | false {
  if (subject.kind === "counterspell")
    return sheet.play.countered && "You have made this round's Counterspell.";
  if (subject.kind !== "spell") return false;
  if (!boundSpells(game, who).some(({ name }) => name === subject.spell.name))
    return "It is not bound in your mantle, so the rules do not let you cast it.";
  return who.counterspelled && "After a Counterspell, you cannot cast on your next turn.";
}

export function OpenRoll(props: SheetProps & ReturnType<typeof useOpenRoll>) {
  const { game, character: who, sheet, log, send, table, waiting, subject, about, barred } = props;
  const { rolls } = sheet.play;
  const title = subject && titleOf(game, subject);
  const root = useRef<HTMLDivElement>(null);
  useChange(title, () => {
    root.current?.querySelector<HTMLElement>("h3, [role=status]")?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  });

  const closing = latest(log, ["apply-roll", "drop-roll"]);
  const closed = closing && closedRoll(rolls);
  const live = table && rollerAt(game, table, sheet.play, subject);
  const notice =
    subject &&
    (waiting
      ? barred && "Apply this roll or drop it, before you make another."
      : warning(props, subject));
  const item =
    subject?.kind === "attack"
      ? !subject.open && subject.weapon
      : subject?.kind === "spell" && subject.spell;
  return (
    <div class="agent__roll" ref={root}>
      {subject ? (
        <div class="stack open-roll">
          <div class="open-roll__head">
            <h3 tabIndex={-1}>{title}</h3>
            <Button label="Back to the sheet" onClick={props.close}>
              Back
            </Button>
          </div>
          {notice && <p class="notice">{notice}</p>}
          <Roller
            {...{ game, rolls, send, subject }}
            {...live}
            by={SELF}
            actor={actorOf(game, who)}
            forgets
          />
          {table && !waiting && subject.kind === "test" && subject.test && !subject.answers && (
            <Helping {...props} table={table} test={subject.test} onDone={props.close} />
          )}
          {!waiting && (item || about) && (
            <p class="muted roller__hint">
              {item
                ? `${"cost" in item ? spellFigures(game, item) : weaponFigures(game, item)}. ${plain(item.text)} `
                : about}
              {item && "source" in item && <SourceMark source={String(item.source)} />}
            </p>
          )}
        </div>
      ) : (
        <div role="status" tabIndex={-1} class={waiting ? "reminder" : "result"}>
          {waiting && (
            <>
              <p>
                <strong>{titleOf(game, waiting.order.subject)}</strong> is waiting.
              </p>
              <Button onClick={() => props.open()}>Finish the roll</Button>
            </>
          )}
          {!waiting && closed && (
            <Summary game={game} roll={closed} {...live} answer={live?.seat.answerTo(closing.id)} />
          )}
        </div>
      )}
    </div>
  );
}
