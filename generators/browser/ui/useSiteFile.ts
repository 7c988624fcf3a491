import { useEffect, useState } from "preact/hooks";
import { siteJson } from "../store/site";

/** One of the site's JSON files. Nothing is fetched if what it would hold is `given`. */
export function useSiteFile<T>(path: string, given?: T): T | "failed" | undefined {
  const [file, setFile] = useState<T | "failed">();
  const wanted = given === undefined;
  useEffect(() => {
    if (wanted) siteJson<T>(path).then(setFile, () => setFile("failed"));
  }, [path, wanted]);
  return given ?? file;
}
