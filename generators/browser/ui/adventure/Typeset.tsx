// Draws what `render/typeset.py` wrote. It may come from a stranger's pack, or from a live table,
// so only these kinds and settings are drawn, and none can run, fetch or leave its box.
import { type ComponentChildren, h } from "preact";
import type { Figure } from "../../rules/figures";
import { isMapping } from "../../rules/json";
import { siteUrl } from "../../store/site";
import { ItemDetails, type Picture } from "../ItemDetails";

const KINDS = new Set(
  `div p span br b em strong mark h2 h3 h4 h5 h6 blockquote ul ol li dl dt dd details summary
  hr s sup pre code label figure table caption thead tbody tr th td
  svg title g path rect circle text`.split(/\s+/),
);
const PLAIN = /^[\w\s.,#+-]*$/;
const SETTINGS = new Map<string, RegExp>([
  ...`d x y r cx cy width height fill stroke stroke-width stroke-opacity stroke-dasharray
  stroke-linecap stroke-linejoin font-family font-size font-style font-weight text-anchor`
    .split(/\s+/)
    .map((name): [string, RegExp] => [name, PLAIN]),
  ["transform", /^((translate|rotate)\([\d .-]+\) ?)+$/],
  ["role", /^(img|group)$/],
  ["start", /^\d+$/],
  ["scope", /^(row|col)$/],
  ["tabindex", /^0$/],
  ["aria-hidden", /^true$/],
  ["aria-label", /./],
]);
const CLASS = /^(prop|map|adventure|source|house|admonition)([_-][\w-]+)?$/;
const CLASSES = new Set(
  `aloud label muted notice table-wrap footnote
  note abstract info tip success question warning failure danger bug example quote`.split(/\s+/),
);
const DEEPEST = 20;

interface Props {
  pieces: unknown;
  /** With it, a rule's name is a link, and a figure follows the house rules. */
  game?: { addresses: Record<string, string>; figures?: Figure[] };
  /** Those of a pack's page, by name. */
  pictures?: Record<string, Picture>;
}

export function Typeset({ pieces, game, pictures }: Props) {
  function draw(piece: unknown, depth: number): ComponentChildren {
    if (!Array.isArray(piece)) return typeof piece === "string" ? piece : null;
    const [kind, settings, ...inner] = piece;
    if (!isMapping(settings) || depth > DEEPEST) return null;
    const children = inner.map((each) => draw(each, depth + 1));
    const { "data-item": id, "data-figure": key, "data-picture": file, alt } = settings;
    if (typeof file === "string" && typeof alt === "string" && pictures?.[file]?.src)
      return <ItemDetails item={{ name: alt, picture: pictures[file] }} />;
    if (typeof id === "string" && game && Object.hasOwn(game.addresses, id))
      return (
        <a class="term" data-item={id} href={siteUrl(game.addresses[id] ?? "")}>
          {children}
        </a>
      );
    const figure = game?.figures?.find((each) => each.key === key);
    if (figure) return <HouseFigure {...figure} />;
    return KINDS.has(kind) ? h(kind as string, allowed(settings), ...children) : children;
  }
  return <>{Array.isArray(pieces) && pieces.map((each) => draw(each, 0))}</>;
}

const HouseFigure = ({ printed, value }: Figure) => (
  <span>
    {printed}
    {value !== printed && [" ", <mark class="house-figure">(house {value})</mark>]}
  </span>
);

function allowed(settings: Record<string, unknown>): Record<string, string> {
  const kept: Record<string, string> = {};
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value !== "string") continue;
    if (SETTINGS.get(name)?.test(value)) kept[name] = value;
    if (name === "class" && value.split(" ").every((each) => CLASSES.has(each) || CLASS.test(each)))
      kept.class = value;
    if (name === "viewbox" && /^[\d .-]+$/.test(value))
      Object.assign(kept, { viewBox: value, style: `--wide: ${value.split(" ")[2]}` });
  }
  return kept;
}
