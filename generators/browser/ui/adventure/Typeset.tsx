// Draws what `render/typeset.py` wrote. It may come from a stranger's pack, or from a live table,
// so only these kinds and settings are drawn, and none can run, fetch or leave its box.
import { type ComponentChildren, h } from "preact";
import type { Figure } from "../../rules/figures";
import { isMapping } from "../../rules/json";
import { siteUrl } from "../../store/site";

const KINDS = new Set(
  `div p span br b em strong mark h4 blockquote ul ol li dl dt dd details summary figure
  table caption thead tbody tr th td svg title g path rect circle text`.split(/\s+/),
);
const PLAIN = /^[\w\s.,#+-]*$/;
const SETTINGS = new Map<string, RegExp>([
  ...`d x y r cx cy width height fill stroke stroke-width stroke-opacity stroke-dasharray
  stroke-linecap stroke-linejoin font-family font-size font-style font-weight text-anchor`
    .split(/\s+/)
    .map((name): [string, RegExp] => [name, PLAIN]),
  ["transform", /^((translate|rotate)\([\d .-]+\) ?)+$/],
  ["role", /^(img|group)$/],
  ["scope", /^(row|col)$/],
  ["tabindex", /^0$/],
  ["aria-hidden", /^true$/],
  ["aria-label", /./],
]);
const CLASS = /^((prop|map|adventure|source|house)([_-][\w-]+)?|aloud|label|muted|notice)$/;
const DEEPEST = 20;

interface Props {
  pieces: unknown;
  /** With it, a rule's name is a link, and a figure follows the house rules. */
  game?: { addresses: Record<string, string>; figures?: Figure[] };
}

export function Typeset({ pieces, game }: Props) {
  function draw(piece: unknown, depth: number): ComponentChildren {
    if (!Array.isArray(piece)) return typeof piece === "string" ? piece : null;
    const [kind, settings, ...inner] = piece;
    if (!isMapping(settings) || depth > DEEPEST) return null;
    const children = inner.map((each) => draw(each, depth + 1));
    const { "data-item": id, "data-figure": key } = settings;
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
    if (name === "class" && value.split(" ").every((each) => CLASS.test(each))) kept.class = value;
    if (name === "viewbox" && /^[\d .-]+$/.test(value))
      Object.assign(kept, { viewBox: value, style: `--wide: ${value.split(" ")[2]}` });
  }
  return kept;
}
