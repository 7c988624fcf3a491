import { leave } from "@common/live/seat";
import { withId } from "@common/rules/commands";
import { expect, test } from "vitest";
import { table } from "./simulation";
import { DESK, seat } from "./toy-game";

function seated(names = "ab", seed = 1) {
  const made = table({ desk: DESK, seats: [...names].map(seat), seed });
  made.settle();
  return made;
}
const news = (device) => device.played.post.news.map(({ text }) => text);

test.each([1, 2, 3, 4])("a desk and five seats agree after bad wifi, seed %i", (seed) => {
  const { desk, seats, pick, weather, settle } = seated("abcde", seed);
  const [bought, struck] = [seats.map(() => []), seats.map(() => [])];
  for (let mark = 0; mark < 150; mark++) {
    const [at, action] = [pick(5), pick(6)];
    if (action === 0) {
      desk.send({ type: "strike", to: seats[at].me, mark });
      struck[at].push(mark);
    } else {
      seats[at].send({ type: "buy", by: mark % 2 ? 2 : -1, mark });
      if (action === 1) seats[at].undo();
      else bought[at].push(mark);
    }
    weather();
  }
  settle();
  const { spends, ...pools } = desk.played.state.public;
  expect(spends.toSorted()).toEqual(bought.flat().toSorted());
  const oneByOne = spends.reduce(
    (state, mark) => DESK.reducer.commands.spend(state, { by: mark % 2 ? 2 : -1, mark }).state,
    DESK.state,
  );
  expect(oneByOne.public).toMatchObject(pools);
  for (const [at, each] of seats.entries()) {
    expect(spends.filter((mark) => bought[at].includes(mark))).toEqual(bought[at]);
    expect(each.played.state.offers).toEqual(struck[at]);
    expect(each.room.get("view")).toEqual(desk.played.state.public);
    expect(withId(desk.played.state.roster, each.me).character.bought).toBe(bought[at].length);
    expect(each.played.post.peers.desk.out).toEqual([]);
  }
});

test("of two who spend the last point at once, the second goes into debt and is told", () => {
  const { desk, seats, settle } = seated();
  for (const each of seats) each.send({ type: "buy", by: 1 });
  settle();
  expect(desk.played.state.public).toMatchObject({ pool: 0, debt: 1 });
  expect(seats.flatMap(news)).toEqual(["In debt."]);
});

test("an undo that the other device has built on is refused, and stands here again", () => {
  const { desk, seats, settle } = seated();
  desk.send({ type: "strike", to: seats[0].me, mark: 1 });
  settle();
  seats[0].send({ type: "take" });
  desk.undo();
  settle();
  expect(news(desk)).toEqual(["“Strike” could not be undone there. “Take” rests on it."]);
  expect(desk.played.log.find(({ label }) => label === "Strike").undone).toBeFalsy();
});

test("a seat whose undo is refused learns nothing of what the GM has done since", () => {
  const { desk, seats, settle } = seated("a");
  seats[0].send({ type: "buy", by: 1, mark: 1 });
  settle();
  desk.send({ type: "reckon" });
  seats[0].undo();
  settle();
  expect(news(seats[0])).toEqual([expect.stringContaining("could not be undone there. The game")]);
  expect(news(seats[0]).join()).not.toContain("MARKER");
});

test("a seat can give only a player's commands, and take back only its own", () => {
  const { desk, seats, settle } = seated();
  const id = seats[1].send({ type: "buy", by: 1, mark: 1 });
  settle();
  seats[0].send({ type: "buy", as: "empty" });
  const command = { type: "undo", of: `${id}/0` };
  seats[0].played.post.peers.desk.out.push({ id: "forged", stamp: "z", command });
  seats[0].turn();
  settle();
  expect(news(seats[0])[0]).toBe("“Buy” was refused there. Not yours to give.");
  expect(desk.played.state).toMatchObject({ roster: { length: 2 }, public: { spends: [1] } });
});

test("a letter from long ago that turns up again is not run twice", () => {
  const { desk, seats, settle } = seated("a");
  const [one] = seats;
  one.send({ type: "buy", by: 0, mark: 0 });
  const [first] = one.played.post.peers.desk.out;
  for (let mark = 1; mark < 70; mark++) one.send({ type: "buy", by: 0, mark });
  settle();
  one.room.put({ [`from ${one.me}`]: { letters: [first], receipts: [], place: "" } });
  settle();
  expect(desk.played.state.public.spends).toHaveLength(70);
});

test("damage to the room is ignored, and mended", () => {
  const { desk, seats, settle } = seated();
  const holes = seats[1].room.doc.getMap("post");
  holes.set("view", new Uint8Array(90));
  holes.set(`from ${seats[0].me}`, { letters: 3 });
  holes.set("from nobody000000", holes.get(`from ${seats[1].me}`));
  seats[1].room.put({ "from stranger0000": { letters: [7] }, "sheet stranger0000": 5 });
  seats[0].send({ type: "buy", by: 1, mark: 1 });
  settle();
  expect(seats[1].room.get("view")).toEqual({ pool: 0, debt: 0, spends: [1] });
  expect(desk.played.state.roster).toHaveLength(2);
});

test("a removed seat is told so and heard no more, and a new phone takes over its place", () => {
  const { desk, seats, settle } = table({ desk: DESK, seats: [seat("a"), seat("a")] });
  const [old, fresh] = seats;
  settle([desk, old]);
  fresh.send({ type: "post-open", ...fresh.played.post, claim: old.me });
  settle();
  old.send({ type: "buy", by: 1, mark: 1 });
  settle();
  expect([old, fresh].map(({ room, me }) => room.get(`to ${me}`).place)).toEqual([null, old.me]);
  expect(desk.played.state).toMatchObject({ roster: { length: 1 }, public: { spends: [] } });
});

test("the relay holds only ciphertext, and no notes reach the room", () => {
  const { seats, atRelay } = seated(["Philippa", "Bartholomew"]);
  const { room } = seats[0];
  const readable = JSON.stringify(room.names("").map(room.get));
  expect(readable).toContain("Bartholomew");
  expect(readable).not.toContain("MARKER");
  expect(new TextDecoder().decode(atRelay())).not.toMatch(/Bartholomew|pool/);
});

test("a room does not grow with play", () => {
  const made = table({ desk: DESK, seats: [..."ab"].map(seat), view: () => "view" });
  const sizeAfter = (turns) => {
    for (let mark = 0; mark < turns; mark++) {
      made.seats[mark % 2].send({ type: "buy", by: -1, mark });
      made.settle();
    }
    return made.atRelay().length;
  };
  const early = sizeAfter(10);
  expect(sizeAfter(100) - early).toBeLessThan(100);
});

test("a character that is dismissed loses its seat, and is not put back by its sheet", () => {
  const { desk, seats, settle } = seated("a");
  desk.send({ type: "empty" });
  seats[0].send({ type: "buy", by: 1, mark: 1 });
  settle();
  expect(seats[0].room.get(`to ${seats[0].me}`).place).toBeNull();
  expect(desk.played.state).toMatchObject({ roster: [], public: { spends: [] } });
});

test("a seat at a full table is told so, and sits down when another leaves", () => {
  const { desk, seats, settle } = seated("abcdefghijklm");
  const refusal = ({ room, me }) => room.get(`refused ${me}`);
  const [late, early] = [seats.find(refusal), seats.find((each) => !refusal(each))];
  expect(refusal(late)).toMatch(/full/);
  leave(early.room, early.me);
  early.run({ type: "post-close" });
  settle();
  desk.turn();
  settle();
  expect(refusal(late)).toBeNull();
  expect(Object.keys(desk.played.post.peers)).toContain(late.me);
});
