import type { Line } from "../../rules/campaign/story";
import { siteUrl } from "../../store/site";

type Addresses = Record<string, string>;

/** One paragraph, whose `[[id|label]]` links lead to their rules. */
export function Linked({ text, addresses }: { text: string; addresses: Addresses }) {
  const parts = text.split(/\[\[([^|[\]]+\|[^[\]]+)\]\]/).map((part, at) => {
    const [id = "", label] = part.split("|");
    if (at % 2 === 0) return part;
    if (!Object.hasOwn(addresses, id)) return label;
    return (
      <a key={at} href={siteUrl(addresses[id] ?? "")} data-item={id}>
        {label}
      </a>
    );
  });
  return <>{parts}</>;
}

export function Paragraphs({ text, addresses }: { text: string; addresses: Addresses }) {
  const paragraphs = text.split("\n").filter((line) => line.trim());
  return paragraphs.map((paragraph, at) => (
    <p key={at}>
      <Linked text={paragraph} addresses={addresses} />
    </p>
  ));
}

export function Lines({ lines, addresses }: { lines: Line[]; addresses: Addresses }) {
  if (lines.length === 0) return null;
  return (
    <dl class="story__lines">
      {lines.map(({ label, entries }, at) => (
        <div key={at}>
          <dt class="label">{label}</dt>
          {entries.map((entry, place) => (
            <dd key={place}>
              <Paragraphs text={entry} addresses={addresses} />
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
