import { Button } from "@common/ui/Button";
import { Menu } from "@common/ui/Menu";
import { SourceMark } from "@common/ui/SourceMark";
import { useState } from "preact/hooks";
import { memberOf, nameOf, offer, sideOf } from "../../rules/desk/enemies";
import { EnemyForm } from "../campaign/EnemyForm";
import type { KeeperProps } from "../props";
import { Ruled } from "./Ruled";
import { Waiting } from "./Waiting";

/** Choosing enemies, and paying to bring them in. */
export function Muster(props: KeeperProps) {
  const { game, campaign, send } = props;
  const [{ waiting, fighting }, { dread }] = [campaign.gm, campaign.public];
  const side = offer(game.rules, campaign);
  const late = fighting.length > 0;
  const several = waiting.length > 1 || waiting.some(({ count }) => count > 1);
  const bring = (how: "paid" | "forced" | "free") => () => send({ type: "introduce", how });
  return (
    <section class="stack" aria-label="New enemies">
      <Bestiary {...props} />
      {waiting.length + fighting.length === 0 && (
        <p class="muted">
          Add one or several to see the price. Gods and titans cannot be fought, so they are not
          listed.
        </p>
      )}
      {waiting.map((member) => (
        <Waiting key={member.id} {...props} member={member} />
      ))}
      {side && (
        <>
          <p class="keeper__offer">
            <b>{`Threat ${side.threat}, Terror ${side.terror}, cost ${side.cost}`}</b>
          </p>
          {side.cost <= dread ? (
            <Button look="primary" onClick={bring("paid")}>
              Introduce for {side.cost} Dread
            </Button>
          ) : (
            <>
              <p class="notice">
                The pool is {side.cost - dread} short, so only foreshadow this. If the Actors force
                the fight, pay what there is. <SourceMark source="ruling" />
              </p>
              <Button onClick={bring("forced")}>They force the fight: pay {dread}</Button>
            </>
          )}
          {late && <Button onClick={bring("free")}>Free, by a monster's Move</Button>}
          {(late || several) && <Ruled game={game} slug={late ? "latecomers" : "groups"} />}
        </>
      )}
    </section>
  );
}

const OWN = "One of your own";

function Bestiary({ game, campaign, send, frame }: KeeperProps) {
  const [writing, setWriting] = useState(false);
  const add = (foe?: string) => {
    setWriting(foe === OWN);
    if (foe && foe !== OWN) send({ type: "add-enemy", foe });
  };
  const priced = (foes: string[]) =>
    foes.flatMap((foe) => {
      const member = memberOf(game, campaign, foe);
      const side = member && sideOf(game.rules, campaign, [member]);
      const figures = game.monsters[foe]?.max_threat ? "you set its figures" : `cost ${side?.cost}`;
      return side ? [[foe, `${nameOf(member)}: ${figures}`] as const] : [];
    });
  const listed = (type: string) =>
    frame.kit
      .bestiary(frame.offered)
      .flatMap(({ slug }) => (game.monsters[slug]?.type === type ? slug : []));
  return (
    <>
      <Menu
        label={campaign.gm.fighting.length > 0 ? "Add an enemy to the fight" : "Add an enemy"}
        options={[[OWN, OWN], ...priced(campaign.foes.map(({ id }) => id))]}
        groups={[
          ["In this mystery", priced(campaign.plot?.foes ?? [])],
          ["Mythos creatures", priced(listed("mythos"))],
          ["People", priced(listed("human"))],
        ]}
        onChange={add}
      />
      {writing && (
        <>
          <EnemyForm game={game} onDone={(foe) => add(send({ type: "keep-foe", foe }))} />
          <Button look="quiet" onClick={() => add()}>
            Cancel
          </Button>
        </>
      )}
    </>
  );
}
