// Time and place at a live table.
import { expect, test } from "vitest";
import { group } from "../group";
import { trial } from "../seat";

test("New round and New scene reach every sheet, even one with a roll waiting", () => {
  const { desk, seats, settle } = group();
  const all = (key) => seats.map((seat) => seat.sheet().character[key]);
  for (const seat of seats) {
    seat.send({ type: "adjust", count: "stress", by: 4 });
    seat.roll(trial(), [5], { plan: { critical: true } });
  }
  desk.send({ type: "end-round", round: 1 });
  settle();
  expect([all("fortune_spent"), all("stress")]).toEqual([
    [0, 0],
    [4, 4],
  ]);
  desk.send({ type: "start-scene", sceneId: desk.send({ type: "add-scene" }) });
  settle();
  seats[1].send({ type: "go-unrested" });
  expect(all("stress")).toEqual([0, 4]);
});

test("an agent who moves has the zone's Cover on both devices, until that is undone", () => {
  const { desk, seats, settle, figure } = group();
  const [ada] = seats;
  desk.send({ type: "add-ground", list: "zones", text: "Quay" });
  desk.send({ type: "set-cover", id: desk.played.state.public.zones[0].id, cover: 2 });
  settle();
  const [zone] = ada.view().board.zones;
  const where = () => [figure("Ada").zone, figure("Ada").cover, ada.sheet().character.cover];
  ada.send({ type: "move-me", ...zone });
  settle();
  expect(where()).toEqual([zone.id, 2, 2]);
  ada.undo();
  settle();
  expect(where()).toEqual(["", 0, 0]);
});
