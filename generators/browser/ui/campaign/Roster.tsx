import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { sameName } from "../../rules/campaign/keeping";
import { nameOf } from "../../rules/campaign/state";
import { same } from "../../rules/json";
import { joined } from "../../rules/words";
import { tidied, withPacks } from "../../store/character/character";
import { useCharacters } from "../../store/character/saved";
import type { Character, Problem } from "../../store/character/schema";
import { readFile } from "../../store/text";
import { Button } from "../Button";
import { type Arrival, readyCharacter } from "../characters/arrivals";
import { Import } from "../characters/Import";
import { News } from "../characters/News";
import { type Failure, Refused } from "../characters/Refused";
import { Menu } from "../Menu";
import type { DeskProps } from "./kit";
import { Remove } from "./Remove";
import { charactersIn } from "./recruits";
import { TakeHome } from "./TakeHome";

/** The players' characters. One with a name that is already here is added only on request. */
export function Roster({ game, campaign: { roster }, send, seated, frame }: DeskProps) {
  const { kit, format } = frame;
  const noun = kit.words.character;
  const onDevice = useCharacters(format);
  const [asking, setAsking] = useState<Character[]>([]);
  const [sharing, share] = useState("");
  const [outcome, setOutcome] = useState<Failure | Arrival>();
  const namesake = (character: Character) =>
    roster.find((entry) => sameName(entry.character, character));

  const take = async (what: string, reading: (doubts: Problem[]) => Promise<Character[]>) => {
    try {
      const doubts: Problem[] = [];
      const characters = (await reading(doubts)).map((each) =>
        tidied(withPacks(each, format), format),
      );
      const twins = characters.filter((each) => roster.some((old) => same(old.character, each)));
      const fresh = characters.filter((each) => !twins.includes(each));
      for (const character of fresh) if (!namesake(character)) send({ type: "enrol", character });
      setAsking(fresh.filter(namesake));
      const news = twins.map((each) => `${nameOf(each, noun)} is already up to date.`).join(" ");
      setOutcome({ news, routine: !news, doubts });
      return true;
    } catch (error) {
      setOutcome({ what: `${what} was not opened`, error });
      return false;
    }
  };
  const answer = (character: Character, entryId?: string) => {
    send({ type: "enrol", character, entryId });
    setAsking(asking.filter((each) => each !== character));
  };
  const pick = (value: string) => {
    const saved = onDevice.find(({ id }) => value === `saved ${id}`);
    if (value) void take("That one", async () => [saved?.value ?? readyCharacter(value, format)]);
  };
  return (
    <section class="stack" aria-label="Roster">
      <h3>Roster</h3>
      {roster.length === 0 && (
        <p class="muted">Add each {noun}, and the desk uses their figures.</p>
      )}
      <div hidden={roster.length === 0}>
        {roster.map(({ id, character }) => (
          <Fragment key={id}>
            <div class="play-line">
              <span>
                <strong>{nameOf(character, noun)}</strong>
                <small>
                  {joined([seated.includes(id) && "Seated", kit.figures(game, character)])}
                </small>
              </span>
              <Button
                look="quiet"
                label={`Share ${nameOf(character, noun)}`}
                onClick={() => share(id === sharing ? "" : id)}
              >
                Share
              </Button>
              <Remove
                what={nameOf(character, noun)}
                onClick={() => send({ type: "dismiss", entryId: id })}
              />
            </div>
            {id === sharing && <TakeHome character={character as Character} format={format} />}
          </Fragment>
        ))}
      </div>
      {asking.map((character, at) => (
        <div class="notice stack" role="alert" key={at}>
          <p>
            {character.name} is already here. This version has {kit.figures(game, character)}.
          </p>
          <div class="row row--even">
            <Button look="primary" onClick={() => answer(character, namesake(character)?.id)}>
              Update {character.name}
            </Button>
            <Button onClick={() => answer(character)}>Keep both</Button>
          </div>
        </div>
      ))}
      {outcome && ("error" in outcome ? <Refused {...outcome} /> : <News {...outcome} />)}
      <Menu
        label="Add to the roster"
        groups={[
          ["On this device", onDevice.map(({ id, value }) => [`saved ${id}`, nameOf(value, noun)])],
          [
            "Ready to play",
            Object.entries(game.characters).map(([slug, { name }]) => [slug, name]),
          ],
        ]}
        onChange={pick}
      />
      <div class="row row--even">
        <Import
          onFile={(file) =>
            take(file.name, async (doubts) => charactersIn(await readFile(file), format, doubts))
          }
          onText={(text) => take("What you pasted", (doubts) => charactersIn(text, format, doubts))}
        />
      </div>
    </section>
  );
}
