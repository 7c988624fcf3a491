import { Button } from "@common/ui/Button";
import { DeskLayout } from "@common/ui/campaign/DeskLayout";
import { PoolStepper } from "@common/ui/PoolStepper";
import { useWide } from "@common/ui/useWide";
import { today } from "@common/ui/when";
import type { RenderableProps } from "preact";
import { Party } from "../campaign/Party";
import type { KeeperProps } from "../props";
import { Conflict } from "./Conflict";
import { Pool } from "./Pool";

export function KeepersDesk({ children, ...props }: RenderableProps<KeeperProps>) {
  // On a laptop the fight's column has the more room for the Investigators.
  const [party, wide] = [<Party key="party" {...props} />, useWide()];
  const dread = (
    <>
      {children}
      <Pool {...props} />
      <Time {...props} />
      {!wide && party}
    </>
  );
  const conflict = [<Conflict key="conflict" {...props} />, wide && party];
  const columns = [{ Dread: dread }, { Conflict: conflict }];
  const first = props.campaign.gm.fighting.length > 0 ? "Conflict" : undefined;
  return <DeskLayout {...props} bar={<Bar {...props} />} columns={columns} first={first} />;
}

function toPool(turn: KeeperProps["turn"]) {
  turn("Dread");
  scrollTo(0, 0);
}

function Bar({ campaign, send, turn }: KeeperProps) {
  const { dread, open, chapter, act, scene } = campaign.public;
  const step = (by: number) =>
    send(
      by > 0
        ? { type: "dread", why: "Raise Dread", gain: 1 }
        : { type: "dread", why: "Lower Dread", cost: Math.min(1, dread) },
    );
  return (
    <div class="play-line keeper__bar">
      <PoolStepper name="Dread" value={dread} onStep={step} />
      <p class="keeper__time">
        <span>Chapter {chapter}</span>{" "}
        <span>
          Act {act} · Scene {scene}
        </span>
      </p>
      {!open && <Button onClick={() => toPool(turn)}>Open the pool</Button>}
    </div>
  );
}

function Time({ campaign, send, turn }: KeeperProps) {
  const { chapter, act, scene } = campaign.public;
  const endChapter = () => {
    send({ type: "end-chapter", chapter, date: today() });
    toPool(turn);
  };
  return (
    <section class="stack" aria-label="Time">
      <div class="row row--even">
        <Button onClick={() => send({ type: "end-scene", scene })}>New Scene</Button>
        <Button onClick={() => send({ type: "end-act", act })}>End the Act</Button>
        <Button onClick={endChapter}>End the Chapter</Button>
      </div>
      <small class="muted">
        Each ends any Conflict. Actors with no seat at a live table must tap it on their sheets.
        Dread, defeats and the mystery last until the Chapter ends.
      </small>
    </section>
  );
}
