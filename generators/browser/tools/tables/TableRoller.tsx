import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { parseDie, rangeLabel, results } from "../../rules/dice";
import {
  inPart,
  type Part,
  type Roll,
  rollTable,
  type Table,
  type Tables,
  total,
} from "../../rules/tables";
import { signed } from "../../rules/words";
import { Choice } from "../../ui/Choice";
import { CopyButton } from "../../ui/CopyButton";
import { Problem } from "../../ui/Problem";
import { RealDice } from "../../ui/RealDice";
import { Rolled, useRolled } from "../../ui/Rolled";
import { RollLog } from "../../ui/RollLog";
import { Stepper } from "../../ui/Stepper";
import { Outcome, told } from "./Outcome";

const LOGGED = 10;

interface Props {
  table: Table;
  /** The tables that its rows can lead to. */
  tables?: Tables;
  /** Rolls at once, because the tap that loaded it asked for a roll. */
  now?: boolean;
  /** Offers a modifier, though no row lies past the die: beside Roll, or folded away. */
  modifiable?: "shown" | "folded";
  /** Gets the position of the row that came up. */
  onRow: (number: number) => void;
}

export function TableRoller({ table, tables = {}, now, modifiable, onRow }: Props) {
  const [part, setPart] = useState<Part>();
  const [latest, turn, show] = useRolled<Roll[]>();
  const [modifier, setModifier] = useState(0);
  const [problem, setProblem] = useState("");
  const [log, setLog] = useState<string[]>([]);
  const { count, sides } = parseDie(table.die);
  const pastTheDie = useMemo(() => {
    const all = results(parseDie(table.die));
    return table.ranges.some(
      ([low, high]) => low < (all[0] as number) || high > (all.at(-1) as number),
    );
  }, [table]);
  const place = pastTheDie ? "shown" : modifiable;
  const stepper = (
    <Stepper label="Modifier" value={modifier} onChange={setModifier} min={-999} max={999} sign />
  );
  const roll = (faces?: number[]) => {
    if (faces && part && !inPart(total(table.die, faces), part)) {
      const span = rangeLabel(part.low, part.high);
      return setProblem(
        `${total(table.die, faces)} is outside ${part.name} (${span}). Roll again.`,
      );
    }
    const rolls = rollTable(tables, table, { part, faces, modifier });
    setProblem("");
    show(rolls);
    setLog((old) => [told(rolls), ...old].slice(0, LOGGED));
    onRow((rolls[0] as Roll).number);
  };
  useEffect(() => {
    if (now) roll();
  }, []);
  const result = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (latest) result.current?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  // An edited table has no result until it is rolled again.
  const rolls = latest?.[0]?.table === table ? latest : [];
  const parts = table.parts ?? [];
  return (
    <div class="roller stack">
      {parts.length > 0 && (
        <Choice
          label="Part of the table"
          value={part?.name}
          options={[[undefined, "Any"], ...parts.map(({ name }) => [name, name] as const)]}
          onChange={(name) => setPart(parts.find((each) => each.name === name))}
        />
      )}
      <div class="row roller__buttons">
        <button type="button" class="button button--primary" onClick={() => roll()}>
          Roll
        </button>
        {place === "shown" && stepper}
        {rolls.length > 0 && <CopyButton text={told(rolls)} />}
      </div>
      <div ref={result} role="status" class="result roller__result">
        {rolls.length > 0 && (
          <Rolled turn={turn}>
            <Outcome rolls={rolls} />
          </Rolled>
        )}
      </div>
      <Problem text={problem} />
      <div class="roller__more">
        <RealDice count={count} sides={sides} onFaces={roll} subject={table.name} />
        {place === "folded" && (
          <details class="real-dice">
            <summary>{modifier ? `Modifier ${signed(modifier)}` : "Add a modifier"}</summary>
            {stepper}
          </details>
        )}
        <RollLog lines={log} />
      </div>
    </div>
  );
}
