import { useEffect, useRef } from "preact/hooks";
import type { PackPage } from "../../store/library/bundle";
import { partsOf, titleOf } from "../../store/library/pages";
import { Typeset } from "../../ui/adventure/Typeset";
import { ToolHead } from "../../ui/ToolHead";
import type { PageProps } from "./context";

interface Props extends PageProps {
  /** The id of the saved pack. */
  pack: string;
  page: PackPage;
  part: number;
}

/** One of an installed pack's own pages. */
export function Reading({ shelf, head, pack, page, part }: Props) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (part) root.current?.children[part]?.scrollIntoView();
  }, [page.path, part]);
  const back = { label: "The whole pack", onClick: () => location.assign(`#pack=${pack}`) };
  return (
    <>
      <ToolHead {...head} back={back} title={titleOf(page)} />
      <div class="pack-page library__page" ref={root}>
        {partsOf(page).map((pieces, at) => (
          <div key={at}>
            <Typeset pieces={pieces} game={shelf.form.game as never} pictures={page.pictures} />
          </div>
        ))}
      </div>
    </>
  );
}
