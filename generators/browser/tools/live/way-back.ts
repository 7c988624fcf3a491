// On any other page, a link to the sheet or desk that is at a table. It only listens: letters wait
// for the page that can run them.
import * as v from "valibot";
import { connect } from "../../live/connect";
import { unheard } from "../../live/mail";
import { unmarkTable } from "../../live/marker";
import { DESK } from "../../rules/post/post";
import { joined } from "../../rules/words";
import { readAll } from "../../store/database";
import { postSchema } from "../../store/post";
import { idOf } from "../../store/record";
import { siteUrl } from "../../store/site";

export async function showWayBack(key: string): Promise<void> {
  const record = (await readAll()).get(key)?.value;
  const { success, output } = v.safeParse(v.object({ post: postSchema }), record);
  if (!success) return unmarkTable();
  const { post } = output;
  const [page, words] =
    post.me === DESK ? ["gm/#campaign", "Your desk"] : ["characters/#sheet", "Your sheet"];
  const link = Object.assign(document.createElement("a"), {
    className: "button way-back",
    href: siteUrl(`${key.split("/")[0]}/${page}=${idOf(key)}`),
    textContent: words,
  });
  link.setAttribute("aria-live", "polite");
  document.querySelector(".page")?.append(link);
  // A desk that cannot answer must not be counted as present.
  const connection = connect(post.invitation, post.me === DESK ? "" : post.me, () =>
    queueMicrotask(() => {
      const count = unheard(connection.room, post);
      const text = joined([words, count && `${count} waiting`]);
      if (link.textContent !== text) link.textContent = text;
      link.classList.toggle("button--primary", count > 0);
    }),
  );
}
