// Whichever command moves time on or changes the enemy, the whole table hears of it.
import type { Commands, Handler } from "@common/rules/commands";
import { joined } from "@common/rules/words";
import type { EldritchWorld } from "../../types";
import type { Desk } from "../campaign/state";
import { sameKind } from "../desk/enemies";
import type { Span } from "../moves";
import { type Board, viewOf } from "./board";
import { atDesk, tell } from "./desk";

function ended({ public: was, gm }: Desk, { public: now, gm: next }: Desk): [Span, string] | [] {
  if (now.chapter !== was.chapter) return ["chapter", `Chapter ${was.chapter} ends`];
  if (now.act !== was.act) return ["act", `Act ${was.act} ends`];
  if (now.scene !== was.scene) return ["scene", `Scene ${now.scene} opens`];
  if (gm.fighting.length === 0 || next.fighting.length > 0) return [];
  return ["conflict", gm.table.shown === "nothing" ? "" : "The Conflict ends"];
}

function enemyNews(was: Board["enemy"], now: Board["enemy"]): string {
  if (!now) return "";
  const name = now.name || "The enemy";
  if (now.beaten && !was?.beaten) return `${name} is beaten`;
  const known = was?.name === now.name && was.threat === now.threat && was.terror === now.terror;
  return known ? "" : `${name}: Threat ${now.threat}, Terror ${now.terror}`;
}

/** A name that has been revealed does not reveal the next kind of enemy to arrive. */
function guarded(before: Desk, after: Desk): Desk {
  const stranger = after.gm.fighting.some(
    (each) => !before.gm.fighting.some((known) => sameKind(known, each)),
  );
  const over = after.gm.fighting.length === 0;
  const { shown } = before.gm.table;
  return shown === "name" && (stranger || over) ? atDesk(after, { shown: "figures" }) : after;
}

const announcing =
  (handle: Handler<EldritchWorld, Desk, never>): typeof handle =>
  (desk, args, context) => {
    const outcome = handle(desk, args, context);
    if (!outcome) return undefined;
    const state = guarded(desk, outcome.state);
    const [span, words] = ended(desk, state);
    const news = enemyNews(viewOf(desk, context.game).enemy, viewOf(state, context.game).enemy);
    const feed = joined([outcome.feed, words, news], ". ") || undefined;
    return {
      ...outcome,
      state,
      feed,
      ...(span && { tell: tell(undefined, { type: "time-passed", span }) }),
    };
  };

export const announced = (commands: Commands<EldritchWorld, Desk>): typeof commands =>
  Object.fromEntries(Object.entries(commands).map(([type, each]) => [type, announcing(each)]));
