import { damageTaken, sanityLost } from "../../../rules/eldritch-world/harm";
import { terrorCounts } from "../../../rules/eldritch-world/results";
import { slugOf } from "../../../rules/words";
import type { Monster } from "../../../types/eldritch-world";
import { Menu, menuOption } from "../../../ui/Menu";
import { Stepper } from "../../../ui/Stepper";
import type { Table } from "./attempt";
import type { Foe } from "./props";
import type { Reading } from "./reading";

interface Props {
  table: Table;
  reading: Reading;
  onFoe: (foe: Foe | null) => void;
}

const KINDS = { mythos: "Mythos creatures", human: "People", god: "Gods and titans" };
/** No slug can be this. */
const UNLISTED = "*";

export const foeOf = (monster: Monster): Foe => ({
  monster: slugOf(monster),
  threat: monster.threat,
  terror: monster.terror,
});

/** An enemy from the bestiary, whose figures can then be changed for a group or a return. */
export function Enemy({ table, reading, onFoe }: Props) {
  const { facesThreat, facesTerror, offered, instead } = reading;
  if (!facesThreat && !facesTerror && offered.length === 0) return null;
  const noHorror = facesTerror && !instead && !terrorCounts(table.move, reading.at.enemy_type);
  const { game, move, foe } = table;
  const monsters = Object.values(game.monsters).filter(
    (each) => each.type !== "god" || !move.weapon || slugOf(each) === foe?.monster,
  );
  const monster = game.monsters[foe?.monster ?? ""];
  const pick = (slug: string) => {
    const picked = game.monsters[slug];
    if (picked) onFoe(foeOf(picked));
    else onFoe(slug === UNLISTED ? { monster: null, threat: null, terror: null } : null);
  };
  return (
    <>
      <Menu
        label="Enemy"
        value={foe ? (monster ? slugOf(monster) : UNLISTED) : ""}
        options={[
          ["", "None"],
          [UNLISTED, "One not listed"],
        ]}
        groups={Object.entries(KINDS).map(([type, label]) => [
          label,
          monsters.filter((each) => each.type === type).map(menuOption),
        ])}
        onChange={pick}
      />

      {foe && facesThreat && (
        <Stepper
          label="Threat"
          value={damageTaken(game.rules, foe.threat)}
          onChange={(threat) => onFoe({ ...foe, threat })}
        />
      )}
      {foe && facesTerror && !noHorror && (
        <Stepper
          label="Terror"
          value={sanityLost(game.rules, foe.terror)}
          onChange={(terror) => onFoe({ ...foe, terror })}
        />
      )}

      {noHorror && (
        <p class="move-roller__note">
          A person is no Mythos creature, so their Terror does not count here.
        </p>
      )}
    </>
  );
}
