// The cards in `templates/cards`, for items that no build has seen.
import { capitalised, nameIn, percent, signed, slugOf } from "@common/rules/words";
import { Card, type Faces, Labels, Words } from "@common/ui/library/Card";
import { bandWays } from "../../rules/odds";
import { bandLabel } from "../../rules/roll/wording";
import { BANDS } from "../../rules/rolls";
import type { Drive, EldritchWorld, Monster, Move, Profession, Weapon } from "../../types";
import { Bands } from "../MoveText";

type Game = EldritchWorld;

const KINDS = { mythos: "Mythos creature", human: "Keeper character", god: "God" };
const span = (low: number | null, high: number | null) =>
  `${low ?? "none"}${high !== null && high !== low ? `–${high}` : ""}`;
const names = (items: Record<string, { name: string }>, slugs: string[]) =>
  slugs.map((slug) => nameIn(items, slug)).join(", ");

/** At every rating that a Skill can have. */
function OddsTable({ game: { rules } }: { game: Game }) {
  const lowest = Math.min(...rules.creation.skills);
  const ratings = Array.from(
    { length: rules.advancement.skill_cap - lowest + 1 },
    (_, at) => lowest + at,
  );
  const odds = ratings.map((rating) => bandWays(rules, rating));
  return (
    <table class="move-odds">
      <caption>Odds, by Skill</caption>
      <thead>
        <tr>
          <td />
          {ratings.map((rating) => (
            <th key={rating} scope="col">
              {signed(rating)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {BANDS.map((band) => (
          <tr key={band}>
            <th scope="row">{bandLabel(band)}</th>
            {odds.map(({ ways, rolls }, at) => (
              <td key={at}>{percent(ways[band] / rolls)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const cardsOf = (game: Game, slugs: string[]) =>
  slugs
    .flatMap((slug) => game.moves[slug] ?? [])
    .map((move) => <Card key={move.id} game={game} collection="moves" item={move} faces={INNER} />);

const moveFace = (move: Move, game: Game, odds: boolean) => ({
  kind: `${capitalised(move.type)} Move`,
  body: (
    <>
      {(move.trigger || move.roll) && (
        <p>
          <em>{move.trigger}</em>{" "}
          {move.roll && (
            <strong>{`Roll ${capitalised(move.roll)}${move.any_skill ? ", or any Skill that fits" : ""}.`}</strong>
          )}
        </p>
      )}
      <Bands move={move} />
      <Words text={move.text} />
      <Labels
        of={[
          ["Options", !move.roll && move.picks.map(({ text }) => text).join(" · ")],
          ["Uses", move.limit && `${move.limit.uses} in each ${capitalised(move.limit.per)}`],
          ["Needs", names(game.moves, move.requires)],
          ["Offered by", names(game.professions, move.profession)],
        ]}
      />
      {odds && move.roll && <OddsTable game={game} />}
    </>
  ),
  tool: move.roll
    ? { name: "eldritch-world/dice", button: `Roll ${move.name}`, props: { card: slugOf(move) } }
    : undefined,
});

const INNER: Faces<Game> = { moves: (move: Move, game) => moveFace(move, game, false) };

export const FACES: Faces<Game> = {
  moves: (move: Move, game) => moveFace(move, game, true),
  weapons: ({ damage, ammo, text, tags }: Weapon) => ({
    kind: ammo ? "Ranged weapon" : "Hand weapon",
    stats: [
      [
        ["Damage", damage],
        ["Ammo", ammo || null],
      ],
    ],
    body: (
      <>
        <Words text={text} />
        {tags.length > 0 && (
          <p>
            <em>{tags.join(", ")}</em>
          </p>
        )}
      </>
    ),
  }),
  drives: ({ text, experience, profession }: Drive, game) => ({
    body: (
      <>
        <Words text={text} />
        {experience && (
          <p>
            <em>{experience}</em>
          </p>
        )}
        <Labels of={[["Offered by", names(game.professions, profession)]]} />
      </>
    ),
  }),
  monsters: (item: Monster, game) => ({
    kind: KINDS[item.type],
    stats: [
      [
        ["Threat", span(item.threat, item.max_threat)],
        ["Terror", span(item.terror, item.max_terror)],
      ],
    ],
    body: (
      <>
        <Words text={item.text} />
        <Labels of={[["From", item.story]]} />
        {cardsOf(game, item.moves)}
      </>
    ),
  }),
  professions: (item: Profession, game) => ({
    body: (
      <>
        <Words text={`${item.tagline}\n${item.text}`} />
        <Labels
          of={[
            ["Drives", names(game.drives, item.drives)],
            ["Bonds", item.bonds.join(" · ")],
            ["Gear", item.gear.map(({ name }) => name).join(", ")],
            ["And one of", item.gear_choices.map(({ name }) => name).join(", ")],
            ["They all have", names(game.moves, item.gives)],
          ]}
        />
        {cardsOf(game, item.moves)}
      </>
    ),
  }),
};
