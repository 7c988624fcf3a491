import { stringify } from "yaml";
import type { Adventure } from "./model";

const ADVICE = `# A rolled adventure, to finish by hand. Make a pack with "rulebook new pack my-pack", put this
# file in it, and prove it as you go with "rulebook check --pack my-pack".
`;

/** A file for a pack. */
export const adventureFile = (adventure: Adventure): string =>
  ADVICE + stringify({ adventures: [adventure] }, { lineWidth: 100, version: "1.1" });
