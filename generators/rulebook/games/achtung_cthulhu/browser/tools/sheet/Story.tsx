import { joined, plain } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Fold } from "@common/ui/Fold";
import { PlayLine } from "@common/ui/PlayLine";
import { Stepper } from "@common/ui/Stepper";
import { derive, writtenOut } from "../../rules/agent";
import { FIGURES } from "../../rules/forms";
import { usesLeft } from "../../rules/sheet/play";
import { calling } from "../../rules/sheet/text";
import type { TalentStats } from "../../types";
import { About } from "../About";
import { Scars } from "../builder/Truths";
import { ListField, TextField } from "../fields";
import type { SheetProps } from "../props";
import { Kit } from "./Kit";
import { Ledger } from "./Ledger";

export function Story(props: SheetProps) {
  const { game, character: who } = props;
  const looks = joined([who.personality.trim(), who.appearance.trim()], ". ");
  return (
    <>
      {calling(game, who) && <p class="muted">{calling(game, who)}</p>}
      {who.concept.trim() && <p>{who.concept}</p>}
      {looks && <p class="muted">{looks}</p>}
      {writtenOut(who.talents, game.talents).map((talent, at) => (
        <Talent key={at} {...props} talent={talent} />
      ))}
      <TextField
        {...props}
        field="notes"
        label="Notes"
        rows={5}
        placeholder="Orders, names, places"
      />
      <ListField {...props} field="truths" label="Truths" noun="truth" />
      <Scars {...props} />
      <ListField
        {...props}
        field="gear"
        label="Gear"
        noun="item"
        suggestions={Object.values(game.gear).map(({ name }) => name)}
      />
      <Kit {...props} />
      <ListField {...props} field="contacts" label="Contacts" noun="contact" />
      <Ledger {...props} />
      <Overrides {...props} />
    </>
  );
}

function Talent({ game, character: who, send, talent }: SheetProps & { talent: TalentStats }) {
  const { name, text, uses, per } = talent;
  const left = usesLeft(who, talent);
  const words = joined([plain(text), uses !== null && `${left} left this ${per}.`], " ");
  const use = () => send({ type: "use-talent", name });
  return (
    <PlayLine {...talent} note={[words, <About key="about" game={game} item={talent} />]}>
      {uses !== null && (
        <Button label={`Use ${name}`} off={left === 0} onClick={use}>
          Use
        </Button>
      )}
    </PlayLine>
  );
}

function Overrides({ game, character: who, send }: SheetProps) {
  const figures = derive(game, who);
  const byRules = derive(game, { ...who, overrides: undefined });
  const labelled = Object.entries(FIGURES) as [keyof typeof FIGURES, string][];
  const changed = labelled.filter(([key]) => who.overrides[key] !== null);
  return (
    <Fold class="panel" name="Override a figure" gist={changed.length ? `${changed.length}` : ""}>
      <div class="play-pair">
        {labelled.map(([key, label]) => (
          <Stepper
            key={key}
            label={label}
            value={figures[key]}
            note={`By the rules, ${byRules[key]}`}
            onChange={(_, by) => send({ type: "override", figure: key, by })}
          />
        ))}
      </div>
      <Button off={changed.length === 0} onClick={() => send({ type: "clear-overrides" })}>
        Use the rules' figures
      </Button>
    </Fold>
  );
}
