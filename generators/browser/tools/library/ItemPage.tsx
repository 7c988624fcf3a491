import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { rowLabels } from "../../rules/dice";
import type { Mapping } from "../../rules/json";
import { rowText, type Table, type Tables } from "../../rules/tables";
import { slugOf } from "../../rules/words";
import { perform } from "../../store/history";
import { removingItem } from "../../store/library/changes";
import { type Entry, settle } from "../../store/library/entries";
import { published } from "../../store/library/merge";
import { siteUrl } from "../../store/site";
import { storage } from "../../store/storage";
import { Button } from "../../ui/Button";
import { DownloadPdf } from "../../ui/DownloadPdf";
import { Card, type CardItem, type Face, Words } from "../../ui/library/Card";
import { ToolHead } from "../../ui/ToolHead";
import { startIslands } from "../islands";
import { TableRoller } from "../tables/TableRoller";
import type { PageProps } from "./context";

export function ItemPage({ shelf, kit, head, id }: PageProps & { id: string }) {
  const { game } = shelf.form;
  const entry = shelf.byId.get(id) as Entry;
  const { collection, item, own, offered } = entry;
  const leftOut = useMemo(
    () => settle(shelf.entries, shelf.builtItems).leftOut.get(entry),
    [shelf],
  );
  // As tools have it, with whatever has joined its lists.
  const live = leftOut
    ? undefined
    : (game as unknown as Record<string, Mapping>)[collection]?.[slugOf(item)];
  const remove = () => {
    location.replace("#");
    perform(`Delete ${item.name}`, removingItem(storage.records, shelf.library, entry.record));
  };
  const loadWriter = kit.records?.[collection];
  const Tool = useMemo(() => toolOf(game.id, item.secret), [item]);
  return (
    <>
      <ToolHead {...head} title={item.name} />
      {leftOut && <p class="problem">No tool has this. {leftOut}</p>}
      {!offered && (
        <p class="notice">
          This is switched off or removed. Only a character who has it already can use it.
        </p>
      )}
      {item.secret && <p class="notice">Secret: only the GM's tools show this.</p>}
      {live && loadWriter && (
        <DownloadPdf game={game as never} character={live} loadWriter={loadWriter} />
      )}
      <div class="library__card">
        <Card
          game={game as never}
          collection={collection}
          item={(live ?? published(entry)) as CardItem}
          faces={{ tables: tableFace, ...kit.faces }}
          Tool={live ? Tool : undefined}
        />
      </div>
      <div class="row">
        {live && collection === "adventures" && (
          <a
            class="button button--primary"
            href={siteUrl(`${game.id}/gm/#adventure=${slugOf(item)}`)}
          >
            Run it at the desk
          </a>
        )}
        {own && kit.collections.includes(collection) && (
          <a class="button button--primary" href={`#edit=${id}`}>
            Edit
          </a>
        )}
        {kit.collections.includes(collection) && (
          <a class="button" href={`#new=${collection}&from=${slugOf(item)}`}>
            {own ? "Copy" : "Edit a copy"}
          </a>
        )}
        {own && (
          <Button look="danger" onClick={remove}>
            Delete
          </Button>
        )}
      </div>
      {offered && !leftOut && kit.collections.includes(collection) && (
        <p class="muted">
          Find it with the book's own,{" "}
          {!item.secret && (
            <>
              on <a href={siteUrl(`${game.id}/characters/`)}>a sheet</a> or{" "}
            </>
          )}
          at <a href={siteUrl(`${game.id}/gm/`)}>the desk</a>.
        </p>
      )}
    </>
  );
}

/** As `parts/tool.html.j2`. The island owns what is inside, so Preact is not told of it. */
export const toolOf = (game: string, secret: boolean) =>
  function Tool({ name, button, props }: NonNullable<Face["tool"]>) {
    const place = useRef<HTMLDivElement>(null);
    useLayoutEffect(() => {
      const island = Object.assign(document.createElement("div"), { className: "tool" });
      Object.assign(
        island.dataset,
        { tool: name, game, props: JSON.stringify(props) },
        secret && { secrets: "" },
      );
      island.append(
        Object.assign(document.createElement("button"), {
          className: "button tool__open",
          textContent: button,
        }),
      );
      place.current?.replaceChildren(island);
      startIslands(place.current as HTMLElement);
    }, []);
    return <div ref={place} />;
  };

function tableFace(table: Table & CardItem, { tables }: { tables: Tables }): Face {
  const labels = rowLabels(table.die, table.ranges);
  return {
    body: (
      <>
        <Words text={table.text} />
        <TableRoller table={table} tables={tables} onRow={() => {}} />
        <dl class="bands">
          {table.rows.map((row, at) => (
            <div key={at}>
              <dt>{labels[at]}</dt>
              <dd>{rowText(row)}</dd>
            </div>
          ))}
        </dl>
      </>
    ),
  };
}
