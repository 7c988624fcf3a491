import type { ComponentChildren, ComponentType } from "preact";
import { titled } from "../../rules/words";
import { ItemDetails, type Picture } from "../ItemDetails";
import { SourceMark } from "../SourceMark";

export interface CardItem {
  id: string;
  name: string;
  source: string;
  text: string;
  details?: Record<string, string>;
  picture?: Picture | null;
}

/** A label and what it stands over. One with nothing to say is left out. */
export type Labelled = [label: string, value: string | number | false | null | undefined];

/** The blocks of `cards/card.html.j2`. */
export interface Face {
  kind?: string;
  stats?: Labelled[][];
  /** Left out, it is the item's text. */
  body?: ComponentChildren;
  /** The island that rolls it. */
  tool?: { name: string; button: string; props: object };
}

/** How a game shows each collection's items. */
export type Faces<G = never> = Record<string, (item: never, game: G) => Face>;

const said = (pairs: Labelled[]) => pairs.filter(([, value]) => value || value === 0);

export const Words = ({ text }: { text: string }) =>
  text.split("\n").map((line, at) => line.trim() && <p key={at}>{line}</p>);

/** Paragraphs that each start with a label. */
export const Labels = ({ of }: { of: Labelled[] }) =>
  said(of).map(([label, value], at) => (
    <p key={at}>
      <strong>{label}.</strong> {value}
    </p>
  ));

interface Props<G> {
  game: G;
  collection: string;
  item: CardItem;
  faces: Faces<G>;
  /** Draws the item's tool. Without it there is none. */
  Tool?: ComponentType<NonNullable<Face["tool"]>>;
}

/** A card that no build has made, in the same family as those that one has. */
export function Card<G>({ game, collection, item, faces, Tool }: Props<G>) {
  const [, kind = ""] = item.id.split("/");
  const face = faces[collection]?.(item as never, game) ?? {};
  return (
    <article class={`card card--${kind}`} aria-label={item.name}>
      <header class="card__head">
        <p class="card__name">{item.name}</p>
        <p class="card__kind">
          {face.kind ?? titled(kind)} <SourceMark source={item.source} />
        </p>
      </header>
      <ItemDetails item={{ name: item.name, picture: item.picture }} />
      {face.stats?.map((row, at) => (
        <dl key={at} class="stats">
          {said(row).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      ))}
      <div class="card__body">
        {face.body ?? <Words text={item.text} />}
        <ItemDetails item={{ name: item.name, details: item.details }} />
      </div>
      {Tool && face.tool && <Tool {...face.tool} />}
    </article>
  );
}
