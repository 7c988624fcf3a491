import { useEffect, useState } from "preact/hooks";
import { siteJson } from "../../store/site";

export const NOT_LOADED = "The adventure's text did not load. Check your connection, then reload.";

/** Some of what Python typeset for an adventure: what is `given`, or else the site's file of it. */
export function useTypeset<T>(given: T | undefined, path: string): T | "failed" | undefined {
  const [file, setFile] = useState<T | "failed">();
  const wanted = given === undefined;
  useEffect(() => {
    if (wanted) siteJson<T>(path).then(setFile, () => setFile("failed"));
  }, [path, wanted]);
  return given ?? file;
}
