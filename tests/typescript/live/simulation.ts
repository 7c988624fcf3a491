// A desk and its seats, each with a real Room and a real record, on a network that the test abuses.
import { deskTurn } from "@common/live/desk";
import { Room } from "@common/live/room";
import { seatTurn } from "@common/live/seat";
import { asJson } from "@common/rules/json";
import { unplayed } from "@common/rules/play";
import { playAndPost } from "@common/rules/post/commands";
import fc from "fast-check";
import * as Y from "yjs";

const INVITATION = { room: "room", key: "07".repeat(32), relay: "" };
const FAULTS = ["drop", "repeat", "shuffle", "cut", "reload", "restart"];

export function table({ desk, seats, view = ({ state }) => state.public ?? null, seed = 1 }) {
  const [numbers] = fc.sample(fc.noBias(fc.infiniteStream(fc.nat())), { seed, numRuns: 1 });
  const pick = (below) => numbers.next().value % below;
  let [relay, clock] = [newDoc(), 0];

  // Yjs settles a tie by its clients' ids, which are random unless given.
  function newDoc(doc = new Y.Doc()) {
    return Object.assign(doc, { clientID: pick(2 ** 31) });
  }

  function device(me, { reducer, state }) {
    const self = {
      me,
      played: unplayed(state),
      /** The ids of the user's own commands that can be undone. */
      steps: [],
      now: () => self.played,
      saved: () => true,
      run(command) {
        const [id, before] = [`t${String(++clock).padStart(8, "0")}`, self.played];
        try {
          self.played = playAndPost(reducer, before, asJson({ id, command }));
        } catch (error) {
          self.refusal = error.message;
        }
        return self.played === before ? undefined : id;
      },
      turn() {
        const run = (command) => {
          self.refusal = undefined;
          self.run(command);
          return !self.refusal;
        };
        const device = { ...self, run };
        return me === "desk" ? deskTurn(self.room, device, view) : seatTurn(self.room, device);
      },
      send(command) {
        const id = self.run(command);
        if (id && !command.of) self.steps.push(id);
        self.turn();
        return id;
      },
      undo: () => self.steps.length > 0 && self.send({ type: "undo", of: self.steps.pop() }),
      cut: () => Object.assign(self, { online: false, up: [], down: [] }),
      connect() {
        const [up, down] = [self.room.doc, relay].map((doc) => [Y.encodeStateAsUpdate(doc)]);
        Object.assign(self, { online: true, up, down });
      },
      reload() {
        self.cut();
        self.played = asJson(self.played);
        self.room = new Room(INVITATION.key);
        newDoc(self.room.doc).on("update", (update, origin) => {
          if (origin !== "relay" && self.online) self.up.push(update);
        });
        self.turn();
      },
      deliver() {
        const [up, down] = [self.up.shift(), self.down.shift()];
        if (up) {
          Y.applyUpdate(relay, up);
          for (const other of all) if (other !== self && other.online) other.down.push(up);
        }
        if (down) {
          Y.applyUpdate(self.room.doc, down, "relay");
          self.turn();
        }
      },
    };
    self.run({ type: "post-open", invitation: INVITATION, me });
    self.reload();
    return self;
  }

  const all = [device("desk", desk), ...seats.map((each, at) => device(`seat00000000${at}`, each))];

  function fault(name, one) {
    if (name === "repeat") one.down.push(...one.down.slice(0, 1), ...one.up.slice(0, 1));
    else if (name === "shuffle") one.down.reverse();
    else if (name === "reload") one.reload();
    else if (name === "restart") relay = newDoc();
    // A socket loses a message only by closing.
    if (name === "drop") one.up.shift();
    for (const each of name === "restart" ? all : ["drop", "cut"].includes(name) ? [one] : [])
      each.cut();
  }

  return {
    desk: all[0],
    seats: all.slice(1),
    pick,
    /** One moment of bad wifi: a few messages move, and now and then something breaks. */
    weather() {
      for (let count = pick(12); count > 0; count--) {
        const one = all[pick(all.length)];
        if (one.online) one.deliver();
        else if (pick(4) === 0) one.connect();
      }
      if (pick(4) === 0) fault(FAULTS[pick(FAULTS.length)], all[pick(all.length)]);
      if (pick(6) === 0) all[pick(all.length)].room.mend();
    },
    /** Connects these, and runs until nothing more is sent. */
    settle(devices = all) {
      for (const one of devices) if (!one.online) one.connect();
      const busy = () => devices.filter(({ up, down }) => up.length + down.length > 0);
      for (let round = 0; busy().length > 0; round++) {
        if (round > 20_000) throw new Error("The table never comes to rest.");
        for (const one of busy()) one.deliver();
        if (busy().length === 0) for (const one of devices) one.room.mend();
      }
    },
    atRelay: () => Y.encodeStateAsUpdate(relay),
  };
}
