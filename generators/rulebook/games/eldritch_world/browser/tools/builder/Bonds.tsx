import { counted } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Field } from "@common/ui/Field";
import { useState } from "preact/hooks";
import { bondsWanted, professionOf, writeBond } from "../../rules/sheet/creation";
import type { SheetProps } from "../props";
import { BondList } from "../sheet/Story";
import { RollName } from "./Choices";

export function Bonds(props: SheetProps) {
  const { game, character: who, send } = props;
  const { investigator_bonds, keeper_bonds } = game.rules.creation;
  const [name, setName] = useState("");
  const prompts = professionOf(game, who)?.bonds ?? [];
  const ally = who.bonds.length < investigator_bonds;
  const add = (bond: string) => {
    send({ type: "add-entry", label: "Add a Bond", list: "bonds", entry: bond });
    setName("");
  };
  return (
    <>
      <p>
        Make {counted(investigator_bonds, "Bond")} with another Investigator, and {keeper_bonds}{" "}
        with a Keeper character whom you invent. Each earns Experience when it comes up.
      </p>
      {prompts.length > 0 && who.bonds.length < bondsWanted(game.rules) && (
        <div class="panel stack bond-prompts">
          <div class="row">
            <Field
              label={ally ? "Name another Investigator" : "Name a Keeper character"}
              value={name}
              maxLength={200}
              onChange={setName}
            />
            {!ally && <RollName game={game} name={name} onName={setName} />}
          </div>
          <p class="muted">Then tap the line that fits.</p>
          {prompts.map((prompt) => (
            <Button key={prompt} off={!name.trim()} onClick={() => add(writeBond(prompt, name))}>
              {writeBond(prompt, name)}
            </Button>
          ))}
        </div>
      )}
      <BondList {...props} />
    </>
  );
}
