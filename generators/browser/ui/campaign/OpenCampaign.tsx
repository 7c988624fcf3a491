import { useEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { seatedAt } from "../../live/view";
import { withOwnSecrets } from "../../rules/campaign/secrets";
import type { Campaign } from "../../rules/campaign/state";
import type { Played } from "../../rules/play";
import { noteUse } from "../../store/campaign/last-used";
import { keyOf } from "../../store/record";
import { commit, storage } from "../../store/storage";
import { useTabState } from "../../store/tab-state";
import { Button } from "../Button";
import { ErrorBoundary } from "../ErrorBoundary";
import { useDeskTable } from "../live/use-desk";
import { StorageWarnings } from "../StorageWarnings";
import { Arrivals } from "./Arrivals";
import { CampaignMenu } from "./CampaignMenu";
import { newCampaign, type PageContext } from "./context";
import type { DeskProps } from "./kit";
import { LIST } from "./route";

interface Props {
  context: PageContext;
  id: string;
  /** A first campaign is not saved until something is done in it. */
  saved?: Played<Campaign>;
  fragment: string;
}

export function OpenCampaign({ context, id, saved, fragment }: Props) {
  const { game, published, kit, format, plays, go } = context;
  const offered = useMemo(() => withOwnSecrets(game, published), [game, published]);
  const blank = useMemo(() => newCampaign(context), []);
  const { state: campaign, log } = saved ?? blank;
  const [turned, setTurned] = useTabState("Desk", v.array(v.string()), []);
  useEffect(() => void (saved && noteUse(game.id, id)), [saved]);

  const save = () => {
    const key = keyOf(plays.kind.name, id);
    if (!storage.records.has(key))
      commit({ key, after: { format: plays.kind.format, value: blank } });
  };
  const send: DeskProps["send"] = (command) => {
    save();
    return plays.send(id, command);
  };
  const { panel, ...head } = useDeskTable(context, id, saved ?? blank, save);
  const turn = (panel: string) =>
    setTurned((old) => [panel, ...old.filter((other) => other !== panel)]);
  const desk = { game, campaign, log, send, turn, seated: seatedAt(saved ?? blank) };
  const notices = (
    <>
      <StorageWarnings records={plays} />
      {campaign.archived && (
        <div class="notice play-line">
          This campaign is archived.
          <Button onClick={() => send({ type: "archive", archived: false })}>Bring it back</Button>
        </div>
      )}
      {panel}
      <Arrivals {...desk} context={context} fragment={fragment} />
    </>
  );
  const frame = {
    published,
    offered,
    packs: context.packs,
    kit,
    format,
    turned,
    notices,
    head,
    live: Boolean(saved?.post),
    scope: { kind: plays.kind, id },
    menu: <CampaignMenu context={context} id={id} played={saved ?? blank} send={send} />,
    leave: () => go(LIST),
  };
  return (
    <ErrorBoundary>
      <kit.Desk {...desk} frame={frame} />
    </ErrorBoundary>
  );
}
