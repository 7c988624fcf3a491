import { runQuietly } from "../../live/use-table";
import type { Post } from "../../rules/post/post";
import { Button } from "../Button";

/** What other devices made of this one's commands. It goes in a tool's head. */
export function PostNews({ recordKey, news }: { recordKey: string; news: Post["news"] }) {
  if (news.length === 0) return null;
  const refused = news.some((item) => item.refused);
  return (
    <div class={`${refused ? "problem" : "notice"} tool-head__refusal live__news`}>
      <p role="alert">{news.map(({ text }) => text).join(" ")}</p>
      <Button onClick={() => runQuietly(recordKey, { type: "post-seen" })}>OK</Button>
    </div>
  );
}
