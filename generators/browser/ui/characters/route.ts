import { useLayoutEffect, useState } from "preact/hooks";

/** `#sheet=<id>`, `#build=<id>`, `#ready=<slug>` or `#share=<data>`; the list has no fragment. */
export interface Route {
  place: "list" | "sheet" | "build" | "ready" | "share";
  id: string;
}

export type Go = (place: Route["place"], id?: string, replace?: boolean) => void;

const LIST: Route = { place: "list", id: "" };

/** Nothing for any other fragment, such as the skip link's, which should not close a sheet. */
function current(): Route | undefined {
  const [, place, id = ""] = location.hash.match(/^#(sheet|build|ready|share)=(.*)/) ?? [];
  if (place) return { place: place as Route["place"], id };
  return location.hash ? undefined : LIST;
}

export function useRoute(): [Route, Go] {
  const [route, setRoute] = useState(current() ?? LIST);
  useLayoutEffect(() => {
    const follow = () => setRoute((old) => current() ?? old);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const go: Go = (place, id = "", replace = false) => {
    const address = place === "list" ? location.pathname : `#${place}=${id}`;
    history[replace ? "replaceState" : "pushState"](null, "", address);
    setRoute({ place, id });
  };
  return [route, go];
}
