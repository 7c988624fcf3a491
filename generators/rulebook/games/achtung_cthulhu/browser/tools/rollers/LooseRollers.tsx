import { slugify } from "@common/rules/words";
import { useLoosePlay } from "@common/store/loose-play";
import { useTabState } from "@common/store/tab-state";
import { oneTap } from "@common/ui/one-tap";
import { PlayLog } from "@common/ui/PlayLog";
import { Problem } from "@common/ui/Problem";
import * as v from "valibot";
import type { Actor } from "../../rules/roll/actors";
import { type RollCommand, rollCommands } from "../../rules/roll/commands";
import { type Roll, rollsSchema, type Subject, waitingRoll } from "../../rules/roll/record";
import { labelOf } from "../../rules/roll/subjects";
import type { AchtungCthulhu } from "../../types";
import { Roller } from "./Roller";
import { SubjectChoice } from "./Rollers";

type Loose = { rolls: Roll[] };
const SCHEMA = v.object({ rolls: rollsSchema });

interface Props {
  game: AchtungCthulhu;
  /** Names where its rolls are kept. */
  place: string;
  subjects: Subject[];
  actor?: Actor;
  /** The slug of the subject to open. */
  first?: string;
}

/** Rollers with no sheet or desk behind them. Each keeps its dice while another is shown. */
export function LooseRollers({ game, place, subjects, actor, first }: Props) {
  const commands = rollCommands<Loose>({
    rolls: ({ rolls }) => rolls,
    withRolls: (_, rolls) => ({ rolls }),
    actor: () => actor,
    pay: (_, state) => state,
    settle: (_, state) => state,
  });
  const { state, log, send, refusal } = useLoosePlay<AchtungCthulhu, Loose, RollCommand>(
    `${game.id}/${place}`,
    { game, commands },
    SCHEMA,
  );
  const names = subjects.map((subject) => `${place} ${labelOf(subject)}`);
  const start = [
    subjects.findIndex((subject) => slugify(labelOf(subject)) === first),
    names.findIndex((by) => waitingRoll(state.rolls, by)),
  ].find((found) => found >= 0);
  const [open, setOpen] = useTabState(`Roller ${place}`, v.number(), start ?? 0);
  const [subject, by = ""] = [subjects[open], names[open]];
  return (
    <div class="rollers stack" onClickCapture={oneTap}>
      <SubjectChoice subjects={subjects} value={open} onChange={setOpen} />
      {subject && (
        <Roller key={by} {...{ game, send, by, actor, subject }} rolls={state.rolls} loose />
      )}
      <Problem text={refusal} />
      <PlayLog log={log} title="Recent rolls" />
    </div>
  );
}
