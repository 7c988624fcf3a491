import { withId } from "@common/rules/commands";
import { useWide } from "@common/ui/useWide";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Ruling } from "../../rules/live/letters";
import { MISS } from "../../rules/rolls";
import { KeepersDesk } from "../desk/KeepersDesk";
import type { KeeperProps } from "../props";
import { OpenRollCard } from "./OpenRollCard";

/** The desk, with the seats' rolls at the head of its first column, or above a phone's panels. */
export function LiveDesk(props: KeeperProps) {
  const { frame } = props;
  const rolls = <OpenRolls {...props} />;
  if (useWide()) return <KeepersDesk {...props}>{rolls}</KeepersDesk>;
  const notices = (
    <>
      {frame.notices}
      {rolls}
    </>
  );
  return <KeepersDesk {...props} frame={{ ...frame, notices }} />;
}

/** Those in which the Keeper has a say. A 6- that is scrolled out of sight gets a button. */
function OpenRolls(props: KeeperProps) {
  const { campaign, seated, send } = props;
  const open = campaign.gm.table.rolls.filter(
    ({ from, roll }) =>
      seated.includes(from) &&
      withId(campaign.roster, from) &&
      (roll.band === MISS || roll.losses.length + Object.keys(roll.asks).length > 0),
  );
  const unanswered = open.some(({ roll }) => roll.band === MISS && !roll.ruled);
  const list = useRef<HTMLDivElement>(null);
  const [hidden, setHidden] = useState(false);
  useEffect(() => {
    if (!unanswered || !list.current) return;
    const watch = new IntersectionObserver((seen) => setHidden(!seen.at(-1)?.isIntersecting), {
      rootMargin: "-200px 0px 0px",
    });
    watch.observe(list.current);
    return () => watch.disconnect();
  }, [unanswered]);
  return (
    <div class="open-rolls stack" aria-live="polite" ref={list}>
      {open.map(({ from, roll }) => {
        const rule = (ruling: Ruling) => send({ type: "rule", to: from, roll: roll.id, ruling });
        return <OpenRollCard key={`${from} ${roll.id}`} {...props} {...{ from, roll, rule }} />;
      })}
      {unanswered && hidden && (
        <button
          type="button"
          class="button button--primary way-back"
          onClick={() => scrollTo(0, 0)}
        >
          Answer a {MISS}
        </button>
      )}
    </div>
  );
}
