import { Choice } from "@common/ui/Choice";
import { Menu } from "@common/ui/Menu";
import { bandOf } from "../../rules/results";
import { MISS } from "../../rules/rolls";
import { choose, type RollProps } from "./props";

const replace = (props: RollProps, instead: string | null) =>
  choose(props, { instead, escalated: {}, ignoring: null });

/** One consequence for a 6-: its own, or a single Move of the Keeper's. */
export function MissOptions(props: RollProps) {
  const { move, reading } = props;
  const { offered, instead, result } = reading;
  if (offered.length === 0) return null;
  const shown = offered.filter((each) => "effect" in each || each === instead);
  const spared = result.dread > 0 && instead && bandOf(move, MISS).lose_sanity === "terror";
  return (
    <div>
      <Choice<string | null>
        label="The Keeper's options"
        bare
        value={instead?.id ?? null}
        options={[[null, "As written"], ...shown.map(({ id, name }) => [id, name] as const)]}
        onChange={(id) => replace(props, id)}
      />
      {spared && <small>Best avoided against the Mythos: the miss would beat a 7–9.</small>}
    </div>
  );
}

/** By name alone, so that no monster is given away. */
export function MonsterMoves(props: RollProps) {
  const moves = props.reading.offered.filter((each) => !("effect" in each));
  if (moves.length === 0) return null;
  moves.sort((a, b) => (a.name < b.name ? -1 : 1));
  return (
    <Menu
      label="A monster's Move, if the Keeper names one"
      options={moves.map(({ id, name }) => [id, name])}
      onChange={(id) => replace(props, id)}
    />
  );
}
