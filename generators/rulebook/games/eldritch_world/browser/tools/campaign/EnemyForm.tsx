import { WrittenOut } from "@common/ui/form/WrittenOut";
import type { Kind } from "../../rules/campaign/state";
import { ENEMY_FORMS } from "../../rules/forms";
import type { EldritchWorld } from "../../types";

const FIRST: Kind = { name: "", type: "mythos", threat: 1, terror: 1 };

interface Props {
  game: EldritchWorld;
  foe?: Kind;
  onDone: (foe: Kind) => void;
}

export const EnemyForm = ({ game, foe = FIRST, onDone }: Props) => (
  <WrittenOut
    game={game}
    kit={ENEMY_FORMS}
    collection="monsters"
    unnamed="Unnamed enemy"
    value={foe}
    done="Keep this enemy"
    onChange={onDone}
  />
);
