import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../store/json";

/** What a link brought in its fragment, or why it cannot be read, until it is settled. */
export function useArrival<T>(read: (fragment: string) => T | undefined) {
  const look = (): { arrived?: T; problem?: string } => {
    try {
      return { arrived: read(location.hash) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  };
  const [found, setFound] = useState(look);
  useEffect(() => {
    const onChange = () => setFound(look());
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  const settle = () => {
    history.replaceState(history.state, "", location.pathname + location.search);
    setFound({});
  };
  return { ...found, settle };
}
