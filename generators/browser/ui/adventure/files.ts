import { useEffect, useState } from "preact/hooks";
import { siteJson } from "../../store/site";

export const NOT_LOADED = "The adventure's text did not load. Check your connection, then reload.";

/** One of an adventure's files of HTML, which the site's build wrote and escaped. */
export function useSiteFile<T>(path: string): T | "failed" | undefined {
  const [file, setFile] = useState<T | "failed">();
  useEffect(() => void siteJson<T>(path).then(setFile, () => setFile("failed")), [path]);
  return file;
}
