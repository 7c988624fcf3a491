// The smallest possible game, so that the frame is tested apart from any real sheet.

import { gameData } from "@common/store/game";
import { Characters } from "@common/ui/characters/Characters";
import { SheetList } from "@common/ui/EntryList";
import { Field } from "@common/ui/Field";
import { Track } from "@common/ui/Track";
import { render } from "preact";
import * as v from "valibot";

function Builder({ character, send }) {
  const rename = (name) => send({ type: "set", label: "Rename", values: { name } });
  return <Field label="Name" value={character.name} onChange={rename} />;
}

function Sheet({ sheet, character, send }) {
  if (character.name === "Jinx") throw new Error("The sheet tripped.");
  return (
    <>
      <Track
        label="Sanity"
        value={character.sanity ?? 20}
        max={20}
        onChange={(label, by) => send({ type: "move", label, by })}
      />
      <SheetList label="Gear" noun="item" list="gear" sheet={sheet} send={send} />
    </>
  );
}

function move({ character, ...sheet }, { label, by }) {
  const sanity = (character.sanity ?? 20) + by;
  return { state: { ...sheet, character: { ...character, sanity } }, label };
}

const kit = {
  noun: "Investigator",
  commands: { move },
  play: v.object({}),
  surprise: (_, blank) => ({ ...blank, name: "Ada Quill" }),
  summary: (_, character) => character.profession,
  plainText: (_, character) => `${character.name} carries ${character.gear}`,
  Builder,
  Sheet,
};

const [id] = location.pathname.split("/").slice(-3);
render(
  <Characters game={await gameData(id, { sheets: true })} kit={kit} />,
  document.querySelector(".tool"),
);
