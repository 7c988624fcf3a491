import { counted } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Tick } from "@common/ui/Choice";
import { PlayLine } from "@common/ui/PlayLine";
import { boundSpells, derive, writtenOut } from "../../rules/agent";
import { bind } from "../../rules/magic";
import { pairing } from "../../rules/roll/subjects";
import { strays } from "../../rules/sheet/mantle";
import type { SheetProps } from "../props";

export function Mantle({ game, character: who, send }: SheetProps) {
  const { power } = derive(game, who);
  const bound = boundSpells(game, who);
  const caster = game.casters[who.caster ?? ""];
  const difficulties = bound.map(({ difficulty }) => difficulty);
  const set = (name: string, on: boolean) => send({ type: "bind", name, bound: on });
  const note =
    bound.length === 0
      ? "Only bound spells can be cast."
      : bound.length > power
        ? `That is more than your Power of ${power} allows.`
        : caster &&
          `Binding takes ${counted(bind(power, difficulties), "minute")}: ${pairing(game, caster.prepares)}, difficulty ${game.rules.magic.mantle_difficulty}. It lasts until you sleep.`;
  return (
    <fieldset>
      <legend>
        Your mantle: {bound.length} of {power} bound
      </legend>
      {writtenOut(who.spells, game.spells).map((spell, at) => (
        <Tick key={at} value={bound.includes(spell)} onChange={(on) => set(spell.name, on)}>
          Bind {spell.name}
        </Tick>
      ))}
      {strays(game, who).map((entry, at) => (
        <Tick key={`${entry} ${at}`} value onChange={() => set(entry, false)}>
          {entry} <small>Not a spell that you know</small>
        </Tick>
      ))}
      <PlayLine note={note} live>
        {who.mantle.length > 0 && <Button onClick={() => send({ type: "sleep" })}>Sleep</Button>}
      </PlayLine>
    </fieldset>
  );
}
