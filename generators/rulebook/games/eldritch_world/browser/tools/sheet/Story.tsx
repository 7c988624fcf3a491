import { plain } from "@common/rules/words";
import { SheetList } from "@common/ui/EntryList";
import { Field } from "@common/ui/Field";
import { ItemDetails } from "@common/ui/ItemDetails";
import { SourceMark } from "@common/ui/SourceMark";
import type { SheetProps } from "../props";

export function Story(props: SheetProps) {
  const { game, character: who, send } = props;
  const drive = game.drives[who.drive ?? ""];
  return (
    <>
      {who.concept.trim() && <p>{who.concept}</p>}
      {drive && (
        <p>
          <strong>Drive: {drive.name}.</strong> {plain(drive.text)} {plain(drive.experience)}{" "}
          <SourceMark source={drive.source} />
          <ItemDetails item={drive} />
        </p>
      )}
      <Field
        label="Notes"
        rows={6}
        value={who.notes}
        placeholder="Clues, names, places"
        onChange={(notes) => send({ type: "set", label: "Write notes", values: { notes } })}
      />
      <BondList {...props} />
    </>
  );
}

export const BondList = (props: SheetProps) => (
  <SheetList
    {...props}
    list="bonds"
    label="Your Bonds"
    noun="Bond"
    placeholder="In your own words"
  />
);
