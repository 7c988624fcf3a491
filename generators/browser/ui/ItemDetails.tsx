import { plain } from "../rules/words";
import { siteUrl } from "../store/site";

export interface Picture {
  /** Its data, or its address from the site's root. */
  src: string;
  alt: string;
  width: number;
  height: number;
}

interface Props {
  item: { name: string; details?: Record<string, string>; picture?: Picture | null };
  /** Labelled fields that a game shows before the item's own. */
  first?: [label: string, text: string][];
}

const AS_DATA = /^data:image\/(webp|png|jpeg);base64,/;
const ON_SITE = /^pictures\/\w+\.webp$/;

/** Nothing for any other address, so that no pack can make a device call on a stranger. */
const addressOf = (src: string) => (AS_DATA.test(src) ? src : ON_SITE.test(src) && siteUrl(src));

/** An item's picture and labelled fields, as `parts/picture` and `parts/details` show them. */
export function ItemDetails({ item: { name, details = {}, picture }, first = [] }: Props) {
  const fields = [...first, ...Object.entries(details)].filter(([, text]) => text);
  const src = picture && addressOf(picture.src);
  return (
    <>
      {src && (
        <img
          class="picture"
          src={src}
          alt={picture.alt || name}
          width={picture.width || undefined}
          height={picture.height || undefined}
          style={picture.height ? { "--shape": picture.width / picture.height } : { width: "auto" }}
          loading="lazy"
        />
      )}
      {fields.length > 0 && (
        // Spans, so that it may stand inside a picker's label.
        <span class="item-details">
          {fields.map(([label, text]) => (
            <span key={label}>
              <b>{label}</b> {plain(text)}{" "}
            </span>
          ))}
        </span>
      )}
    </>
  );
}
