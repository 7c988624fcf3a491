import { useState } from "preact/hooks";

/**
 * An id, or a radio group's name, that nothing else on the page has. Preact's `useId` starts again
 * in each island, and a counter would start again in each script.
 */
export const useUniqueId = (): string =>
  useState(() => `id-${Math.random().toString(36).slice(2)}`)[0];
