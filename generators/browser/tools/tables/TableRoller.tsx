import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseDie, rangeLabel } from "../../rules/dice";
import {
  inPart,
  type Part,
  type Roll,
  rollTable,
  rowText,
  type Table,
  type Tables,
  total,
} from "../../rules/tables";
import { Choice } from "../../ui/Choice";
import { CopyButton } from "../../ui/CopyButton";
import { Die } from "../../ui/Die";
import { RealDice } from "../../ui/RealDice";
import { RollLog, useLog } from "../../ui/RollLog";

interface Props {
  table: Table;
  /** The tables that its rows can lead to. */
  tables?: Tables;
  /** Rolls at once, because the tap that loaded it asked for a roll. */
  now?: boolean;
  /** Gets the position of the row that came up. */
  onRow: (number: number) => void;
}

/** More dice than this would crowd out the result. */
const MAX_DRAWN = 6;

const heading = ({ table, roll }: Roll) => `${table.name}, ${table.die}: ${rangeLabel(roll, roll)}`;
const told = (rolls: Roll[]) =>
  rolls.map((roll) => `${heading(roll)}. ${rowText(roll.row)}`).join(" → ");

export function TableRoller({ table, tables = {}, now, onRow }: Props) {
  const [part, setPart] = useState<Part>();
  const [latest, setLatest] = useState({ rolls: [] as Roll[], turn: 0 });
  const [problem, setProblem] = useState("");
  const log = useLog();
  const { count, sides } = parseDie(table.die);
  const roll = (faces?: number[]) => {
    if (faces && part && !inPart(total(table.die, faces), part)) {
      const span = rangeLabel(part.low, part.high);
      return setProblem(
        `${total(table.die, faces)} is outside ${part.name} (${span}). Roll again.`,
      );
    }
    const rolls = rollTable(tables, table, { part, faces });
    setProblem("");
    setLatest(({ turn }) => ({ rolls, turn: turn + 1 }));
    log.add(told(rolls));
    onRow((rolls[0] as Roll).number);
  };
  useEffect(() => {
    if (now) roll();
  }, []);
  const result = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (latest.turn > 0) result.current?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  // An edited table has no result until it is rolled again.
  const rolls = latest.rolls[0]?.table === table ? latest.rolls : [];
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
        {rolls.length > 0 && <CopyButton text={told(rolls)} />}
      </div>
      <div ref={result} role="status" class="result roller__result">
        {/* A new key each turn has a repeated result announced, and shown, afresh. */}
        {rolls.length > 0 && <Outcome key={latest.turn} rolls={rolls} />}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="roller__more">
        <RealDice count={count} sides={sides} onFaces={roll} />
        <RollLog lines={log.lines} />
      </div>
    </div>
  );
}

function Outcome({ rolls }: { rolls: Roll[] }) {
  const [{ table, faces, roll, row }, ...called] = rolls as [Roll, ...Roll[]];
  const { sides } = parseDie(table.die);
  const drawn = faces.length <= MAX_DRAWN && sides < 1000;
  const onTheDie = drawn && faces.length === 1 && faces[0] === roll;
  return (
    <div class="roller__outcome">
      <div class="dice">
        {drawn && faces.map((face, at) => <Die key={at} face={face} sides={sides} />)}
      </div>
      <div>
        <p class="result__headline">
          <span class={onTheDie ? "visually-hidden" : "roller__total"}>
            {rangeLabel(roll, roll)}
          </span>{" "}
          {row.name}
        </p>
        {row.text && <p>{row.text}</p>}
        {called.map((each, at) => (
          <p key={at} class="roller__then">
            <small class="muted">{heading(each)}</small> <strong>{each.row.name}</strong>{" "}
            {each.row.text}
          </p>
        ))}
      </div>
    </div>
  );
}
