import { Button } from "@common/ui/Button";
import { Tick } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { recover } from "../../rules/experience";
import { fillIn } from "../../rules/record";
import { claimRange } from "../../rules/sheet/commands/growth";
import { TRACKS } from "../../rules/sheet/play";
import type { Award } from "../../types";
import type { SheetProps } from "../props";
import { Count } from "./Count";
import { EndOfChapter } from "./EndOfChapter";
import { EndSpan } from "./EndSpan";

export function EndOfAct(props: SheetProps) {
  const { game, character: who } = props;
  return (
    <>
      <h3>
        End of Act {who.act} <small class="muted">Chapter {who.chapter}</small>
      </h3>
      <div>
        {game.rules.experience.awards.map((award) => (
          <Claim key={award.id} {...props} award={award} />
        ))}
      </div>
      <p class="result" role="status">
        <span class="result__headline">{who.experience} Experience</span> to spend or save
      </p>
      <Recovery {...props} />
      {props.sheet.play.table.ended !== "chapter" && (
        <>
          <EndSpan {...props} span="act" />
          <small class="muted">
            That clears the checklist. If the story is over, go on below instead.
          </small>
        </>
      )}
      <EndOfChapter key={who.chapter} {...props} />
      <details>
        <summary>Correct the figures</summary>
        <div class="grid">
          <Count {...props} what="experience" />
          <Count {...props} what="chapter" />
          <Count {...props} what="act" />
        </div>
      </details>
    </>
  );
}

/** The tick is the payment, so nothing can be collected twice. */
function Claim({ game, character: who, send, award }: SheetProps & { award: Award }) {
  const paid = who.awarded[award.id] ?? 0;
  const { min, max } = claimRange(game, who, award);
  const set = (count: number) => send({ type: "claim-award", award: award.id, count });
  const judge = award.confirmed_by ? `, if ${award.confirmed_by} agrees` : "";
  const note = `+${award.points}${max > 1 ? " for each" : ""}${judge}`;
  return (
    <div class="claim">
      {max > 1 ? (
        <Stepper label={award.text} value={paid} min={min} max={max} note={note} onChange={set} />
      ) : (
        <Tick value={paid > 0} disabled={min === max} onChange={(on) => set(Number(on))}>
          {award.text} <small>{note}</small>
        </Tick>
      )}
    </div>
  );
}

function Recovery({ game, character: who, send }: SheetProps) {
  const record = fillIn(game, who);
  const hurt = TRACKS.filter(([track]) => record[track] < record[`max_${track}`]);
  if (hurt.length === 0) return null;
  return (
    <fieldset class="stack">
      <legend>Recover, at {game.rules.experience.recovery_cost} Experience a point</legend>
      {hurt.map(([track, name]) => {
        const [now, most] = [record[track], record[`max_${track}`]];
        const within = recover(game.rules, now, most, who.experience, most).current - now;
        return (
          <div class="row row--even" key={track}>
            {(within > 1 ? [1, within] : [1]).map((points) => (
              <Button
                key={points > 1}
                off={within === 0}
                onClick={() => send({ type: "recover", track, points })}
              >
                Restore {points} {name}
              </Button>
            ))}
          </div>
        );
      })}
    </fieldset>
  );
}
