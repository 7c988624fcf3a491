import { useLayoutEffect, useMemo } from "preact/hooks";
import { runQuietly } from "../../live/use-table";
import type { Post } from "../../rules/post/post";
import { nextStep } from "../../store/history";
import { Button } from "../Button";

const READING_MS = 4000;

/** What other devices made of this one's commands. It goes in a tool's head. */
export function PostNews({ recordKey, news }: { recordKey: string; news: Post["news"] }) {
  const refused = news.some((item) => item.refused);
  const seen = () => runQuietly(recordKey, { type: "post-seen" });
  // A mere reply that there has been time to read goes with the user's next step.
  const since = useMemo(Date.now, [news.at(-1)?.id]);
  useLayoutEffect(() => {
    if (news.length > 0 && !refused && Date.now() - since > READING_MS) seen();
  }, [nextStep("undo", (key) => key === recordKey)]);
  if (news.length === 0) return null;
  return (
    <div class={`${refused ? "problem" : "notice"} tool-head__refusal live__news`}>
      <p role="alert">{news.map(({ text }) => text).join(" ")}</p>
      <Button onClick={seen}>OK</Button>
    </div>
  );
}
