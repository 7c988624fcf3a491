import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { nameOf, type Parts } from "../../rules/campaign/state";
import { ErrorBoundary } from "../ErrorBoundary";
import { Panels } from "../Panels";
import { PlayLog } from "../PlayLog";
import { ToolHead } from "../ToolHead";
import { useWide } from "../useWide";
import { Keeping } from "./Keeping";
import type { DeskProps } from "./kit";
import { StoryPanel } from "./StoryPanel";

type Column = Record<string, ComponentChildren>;

interface Layout {
  /** The pools and their buttons, which are pinned in one row of 44 px. */
  bar: ComponentChildren;
  /** The game's panels, by name. A narrow screen has them all in one row of tabs. */
  columns: Column[];
  /** The panel that a new tab opens at. */
  first?: string;
}

export function DeskLayout<G, T extends Parts, K>(props: DeskProps<G, T, K> & Layout) {
  const { bar, columns, first, ...rest } = props;
  const desk = rest as unknown as DeskProps;
  const { campaign, log, frame, turn } = desk;
  const all = [...columns, { Story: <StoryPanel {...desk} />, Campaign: <Keeping {...desk} /> }];
  const groups: Column[] = useWide() ? all : [Object.assign({}, ...all)];
  // An evening that stopped in a prepared scene takes up there.
  const [opening] = useState(first ?? (campaign.playing ? "Story" : ""));
  const wanted = [...frame.turned, opening];
  return (
    <>
      <ToolHead
        {...frame.scope}
        title={nameOf(campaign, "campaign")}
        back={{ label: "All campaigns", onClick: frame.leave }}
        latest={log.find(({ undone }) => !undone)?.line || undefined}
        beat={log[0]?.id}
        menu={frame.menu}
        live={frame.head}
      >
        {bar}
      </ToolHead>
      {frame.notices}
      <div class="desk__columns">
        {groups.map((panels) => {
          const names = Object.keys(panels);
          return (
            <div class="desk__column" key={names.join()} data-lone={names.length < 2 || undefined}>
              <ErrorBoundary>
                <Panels
                  label={groups.length > 1 ? names.join(" or ") : "Part of the desk"}
                  panels={panels}
                  panel={wanted.find((name) => names.includes(name)) ?? ""}
                  onTurn={turn}
                />
              </ErrorBoundary>
            </div>
          );
        })}
      </div>
      <PlayLog log={log} />
    </>
  );
}
