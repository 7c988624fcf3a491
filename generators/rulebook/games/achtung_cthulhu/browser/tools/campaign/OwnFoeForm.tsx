import { WrittenOut } from "@common/ui/form/WrittenOut";
import { blankFoe, type OwnFoe } from "../../rules/desk/foes";

import type { AchtungCthulhu } from "../../types";
import { FORM_KIT } from "../library/kit";

interface Props {
  game: AchtungCthulhu;
  foe?: OwnFoe;
  onDone: (foe: OwnFoe) => void;
}

export const OwnFoeForm = ({ game, foe = blankFoe(game), onDone }: Props) => (
  <WrittenOut
    game={game}
    kit={FORM_KIT}
    collection="foes"
    unnamed="Foe"
    value={foe}
    done="Keep this foe"
    onChange={onDone}
  />
);
