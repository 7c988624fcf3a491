// Plays tables of a desk and five seats through a relay, with the browser's own code, and prints
// what arrived. Arguments: the relay, how many tables, each seat's turns, and the pause between.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "@common/live/connect";
import { deskTurn } from "@common/live/desk";
import { seatTurn } from "@common/live/seat";
import { unplayed } from "@common/rules/play";
import { playAndPost } from "@common/rules/post/commands";
import WebSocket from "ws";
import { DESK, seat } from "../typescript/live/toy-game";

const [relay, ...numbers] = process.argv.slice(2);
const [count, turns, pause] = numbers.map(Number);
const PATIENCE_MS = 60_000;
/** About the size of a real view, with its feed. */
const SCENERY = "x".repeat(4000);
const [sent, latencies] = [new Map(), []];
let clock = 0;
Object.assign(globalThis, {
  WebSocket,
  addEventListener() {},
  document: { addEventListener() {} },
});
process.setMaxListeners(0);

function device(invitation, me, { reducer, state }, turn) {
  const self = {
    played: unplayed(state),
    now: () => self.played,
    saved: () => true,
    run(command) {
      const id = String(++clock).padStart(10, "0");
      self.played = playAndPost(reducer, self.played, { id, command });
    },
    turn: () => turn(self.connection.room, self),
  };
  self.run({ type: "post-open", invitation, me });
  self.connection = connect(invitation, me, () => queueMicrotask(self.turn));
  return self;
}

function table() {
  const [room, key] = [16, 32].map((size) => randomBytes(size).toString("hex"));
  const invitation = { room, key, relay };
  let timed = 0;
  const desk = device(invitation, "desk", DESK, (room, self) => {
    deskTurn(room, self, ({ state }) => [state.public.pool, SCENERY]);
    const { spends } = self.played.state.public;
    for (; timed < spends.length; timed++)
      latencies.push(performance.now() - sent.get(spends[timed]));
  });
  const seats = [..."abcde"].map((name) =>
    device(invitation, name.repeat(12), seat(name), seatTurn),
  );
  return { desk, seats };
}

async function until(holds) {
  const end = Date.now() + PATIENCE_MS;
  while (!holds() && Date.now() < end) await sleep(50);
}

const tables = [];
while (tables.length < count) {
  const made = table();
  tables.push(made);
  await until(() => made.desk.played.state.roster.length === made.seats.length);
}
console.log("Seated");
const seats = tables.flatMap((each) => each.seats);
await Promise.all(
  seats.map(async (one) => {
    await sleep(Math.random() * pause);
    for (let turn = 0; turn < turns; turn++) {
      const mark = sent.size;
      sent.set(mark, performance.now());
      one.run({ type: "buy", by: -1, mark });
      one.turn();
      await sleep(pause);
    }
  }),
);
const agree = ({ desk, seats }) =>
  seats.every((one) => one.connection.room.get("view")?.[0] === desk.played.state.public.pool);
await until(() => latencies.length >= sent.size && tables.every(agree));

const spends = tables.flatMap(({ desk }) => desk.played.state.public.spends);
const report = {
  sent: sent.size,
  applied: spends.length,
  distinct: new Set(spends).size,
  agreeing: tables.filter(agree).length,
  latencies,
};
process.stdout.write(JSON.stringify(report), () => process.exit());
