import { useState } from "preact/hooks";
import { joined } from "../../rules/words";
import { Button } from "../Button";
import { Field } from "../Field";
import { inWords, today } from "../when";
import type { DeskProps } from "./kit";
import { Lines } from "./Lines";

export function Evenings({ campaign: { evenings }, send }: DeskProps) {
  const tonight = today();
  // A field that is emptied in order to be retyped must stay.
  const [seen] = useState(() => new Set<string>());
  for (const { date } of evenings) seen.add(date);
  const earlier = [...seen].filter((date) => date !== tonight).sort();
  const field = (date: string, label = inWords(date)) => (
    <Field
      key={date}
      label={label}
      rows={4}
      value={evenings.find((evening) => evening.date === date)?.text ?? ""}
      onChange={(text) => send({ type: "write-evening", date, text })}
    />
  );
  return (
    <>
      {field(tonight, `This evening, ${inWords(tonight)}`)}
      {earlier.length > 0 && (
        <details class="panel">
          <summary>Earlier evenings ({earlier.length})</summary>
          <div class="stack">{earlier.reverse().map((date) => field(date))}</div>
        </details>
      )}
    </>
  );
}

export function Past({ game, campaign: { past }, send }: DeskProps) {
  if (past.length === 0) return null;
  return (
    <details class="panel">
      <summary>The past ({past.length})</summary>
      {[...past].reverse().map(({ id, date, summary, plot, clues, scenes }) => {
        const told = (found: boolean) => clues.flatMap((c) => (c.found === found ? c.text : []));
        const played = scenes.flatMap(({ name, played }) => (played ? name : []));
        const lines = [
          { label: "How it ended", entries: [summary] },
          { label: "Scenes played", entries: played },
          { label: "Clues found", entries: told(true) },
          { label: "Clues missed", entries: told(false) },
          ...(plot?.lines ?? []),
        ];
        return (
          <details key={id}>
            <summary>{joined([plot?.name, inWords(date)])}</summary>
            <Lines lines={lines.filter((line) => line.entries[0])} addresses={game.addresses} />
            <Button look="quiet" onClick={() => send({ type: "drop-past", pastId: id })}>
              Delete it
            </Button>
          </details>
        );
      })}
    </details>
  );
}
