import { blankCharacter, withPacks } from "../../store/character/character";
import type { Character } from "../../store/character/schema";
import { inHomeScreenApp } from "../../store/home-screen";
import { isCopy } from "../../store/record";
import { Button } from "../Button";
import { SourceMark } from "../SourceMark";
import { ToolHead } from "../ToolHead";
import { whenWas } from "../when";
import { Import, type ImportProps } from "./Import";
import { addCharacter, type CharacterContext, nameOf, savedCharacters } from "./kit";
import type { Go } from "./route";

interface Props extends ImportProps {
  context: CharacterContext;
  go: Go;
}

export function CharacterList({ context, go, ...imports }: Props) {
  const { kit, format, records } = context;
  const { game } = format;
  const ready = Object.entries(game.characters);
  const latestFirst = savedCharacters(context).sort((one, other) => other.saved - one.saved);
  const seated = (id: string) => records.all.some((each) => each.id === id && each.value.post);
  const start = () => go("build", addCharacter(context, `New ${kit.noun}`, blankCharacter(format)));
  const surprise = () => {
    const character = withPacks(kit.surprise(game, blankCharacter(format)), format);
    go("sheet", addCharacter(context, `Add ${nameOf(character, kit)}`, character));
  };
  return (
    <>
      <div class="row characters__start">
        <Button look="primary" onClick={start}>
          {" "}
          New {kit.noun}
        </Button>
        <Button onClick={surprise}> Surprise me</Button>
        <Import {...imports} />
      </div>
      <ToolHead kind={records.kind} title="Saved on this device" />
      {latestFirst.length === 0 && (
        <p class="muted">
          Nobody yet. Every change saves as you make it.
          {inHomeScreenApp && " Characters made in Safari stay there until you Import them."}
        </p>
      )}
      <ul class="roster">
        {latestFirst.map(({ id, value, saved }) => (
          <li key={id}>
            <a href={`#sheet=${id}`}>
              <strong>{nameOf(value, kit)}</strong>
              <span>{kit.summary(game, value)}</span>
              <small class="muted">
                {seated(id) && "At a live table. "}
                {isCopy(id) && "Second version. "}Changed {whenWas(saved)}
              </small>
            </a>
          </li>
        ))}
      </ul>
      {ready.length > 0 && <h2>Ready to play</h2>}
      <ul class="roster">
        {ready.map(([slug, { name, text, source, character }]) => (
          <li key={slug}>
            <a href={`#ready=${slug}`}>
              <strong>{name}</strong>
              <span>{kit.summary(game, character as Character)}</span>
              <small class="muted">
                {text} <SourceMark source={source} />
              </small>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
