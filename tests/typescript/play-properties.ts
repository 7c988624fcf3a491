// Plays one record at random in two tabs, over the real store, with undos and reloads.
import type { Command } from "@common/rules/commands";
import { unplayed } from "@common/rules/play";
import type { PlayKind } from "@common/store/plays";
import fc from "fast-check";
import { expect, vi } from "vitest";
import { newBrowser, openPage, webStorage } from "./store/browser";

export interface Trial<S> {
  kind: PlayKind<unknown, S>;
  start: S;
  /** Picks a command that suits what a tab shows. `pick(n)` is a seeded number below n. */
  command: (state: S, pick: (below: number) => number) => Command;
  /** Asserts what must always hold. `commands` are those in force, oldest first, with their ids. */
  check: (state: S, commands: (Command & { sent: string })[]) => void;
  runs?: number;
}

const ACTIONS = [...Array(10).fill("send"), "twice", "undo", "undo", "redo", "reload", "settle"];
const STEP = fc.record({
  tab: fc.constantFrom(0, 0, 1),
  action: fc.constantFrom(...ACTIONS),
  picks: fc.noBias(fc.array(fc.nat(), { minLength: 24, maxLength: 24 })),
});
const any = () => true;

export const holdsInAnyPlay = <S>({ kind, start, command, check, runs = 12 }: Trial<S>) =>
  fc.assert(
    fc.asyncProperty(fc.array(STEP, { minLength: 30, maxLength: 50 }), async (steps) => {
      newBrowser();
      const key = `${kind.name}/only`;
      const sessions = [webStorage(), webStorage()];
      const open = async (tab: number) => {
        vi.stubGlobal("sessionStorage", sessions[tab]);
        const page = await openPage(kind);
        await page.settle();
        return page;
      };
      const tabs = [await open(0)];
      tabs[0].commit({ key, after: { format: kind.format, value: unplayed(kind.read(start)) } });
      await tabs[0].settle();
      tabs.push(await open(1));

      for (const { tab, action, picks } of steps) {
        const page = tabs[tab];
        const state = () => page.value(key).state;
        const before = state();
        if (action === "send" || action === "twice") {
          let turn = 0;
          const made = command(before, (below) => picks[turn++ % picks.length] % below);
          if (page.send(key, made)) {
            const after = state();
            page.reverse("undo", page.nextStep("undo", any));
            expect(state(), `Undo of ${made.type}`).toEqual(before);
            page.reverse("redo", page.nextStep("redo", any));
            expect(state(), `Redo of ${made.type}`).toEqual(after);
          }
          if (action === "twice") page.send(key, made);
        } else if (action === "reload") {
          vi.stubGlobal("sessionStorage", sessions[tab]);
          page.fire("pagehide");
          tabs[tab] = await open(tab);
        } else if (action === "settle") await page.settle();
        else if (page.nextStep(action, any)) page.reverse(action, page.nextStep(action, any));
        verify(tabs[tab].value(key));
      }
      for (const page of tabs) await page.settle();
      expect(tabs[0].value(key)).toEqual(tabs[1].value(key));
      expect([...tabs[0].storage.records.keys()]).toEqual([key]);
      verify(tabs[0].value(key));

      function verify({ state, log }) {
        const sent = log.toReversed().flatMap((entry) => (entry.undone ? [] : entry.sent));
        check(
          state,
          sent.map(({ id, command }) => ({ ...command, sent: id })),
        );
        const again = sent.reduce((old, each) => tabs[0].runnerFor(kind)(old, each) ?? old, {
          format: kind.format,
          value: unplayed(kind.read(start)),
        });
        expect(state, "the commands in force, run one by one").toEqual(again.value.state);
      }
    }),
    { seed: 1, numRuns: runs, endOnFailure: true },
  );
