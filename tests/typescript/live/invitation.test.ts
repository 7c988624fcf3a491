import { readFileSync } from "node:fs";
import {
  newInvitation,
  readInvitation,
  relayAddress,
  writeInvitation,
} from "@common/live/invitation";
import { readBackup, writeBackup } from "@common/store/backup";
import { checked } from "@common/store/checked";
import { postSchema } from "@common/store/post";
import { expect, test } from "vitest";

const sample = (name) => readFileSync(`tests/samples/saved/${name}`, "utf8");
const links = sample("invitation-1.txt").trim().split("\n");
const [room, key] = ["00112233445566778899", "0123456789abcdef".repeat(4)];

test.each([
  [0, "relay"],
  [1, "wss://relay.example/relay"],
  [2, ""],
])("invitation %i of format 1 is still read, even inside a sentence", (at, relay) => {
  for (const text of [links[at], `Join us (${links[at]}).`, `${links[at]}.\r\n`])
    expect(readInvitation(text, true)).toEqual({ room, key, relay });
  expect(links[at].split("#")[1]).toBe(writeInvitation({ room, key, relay }));
});

test("each new one has its own room and key, and survives any relay's address", () => {
  const relays = ["ws://[::1]:8000/a(1)", "wss://relay.example/é/"].map((each) =>
    relayAddress(each, false),
  );
  const [one, other] = relays.map(newInvitation);
  expect(new Set([one.room, one.key, other.room, other.key]).size).toBe(4);
  for (const each of [one, other])
    expect(readInvitation(writeInvitation(each), false)).toEqual(each);
});

test.each([
  [links[0].slice(0, -1), /cut short/],
  [`${links[0]}0`, /damaged/],
  [`${links[0]}&rel`, /cut short/],
  [links[0].replace("join=1", "join=2"), /newer/],
  [`${links[2]}javascript%3A%2F%2Fa`, /not a relay’s address/],
  [`${links[2]}ws%3A%2F%2Frelay.example`, /must start with wss/],
  [links[2] + "a".repeat(100_000), /at most 200/],
])("a bad one is refused (%#)", (text, cause) => {
  expect(() => readInvitation(text, true)).toThrow(cause);
});

test("a relay's address may be typed loosely, but cannot disguise its host", () => {
  for (const typed of [" Relay.Example/relay/ ", "HTTPS://relay.example/relay"])
    expect(relayAddress(typed, true)).toBe("wss://relay.example/relay");
  expect(() => relayAddress("wss://book.example@relay.example", true)).toThrow(/not a relay/);
});

test("a saved seat still opens, but neither leaves in a backup nor comes in by one", () => {
  const post = JSON.parse(sample("post-1.json"));
  expect(checked(postSchema, post)).toEqual(post);
  const record = { format: 2, value: { state: {}, log: [], post } };
  const text = writeBackup(new Map([["game/character/a", record]]), new Date());
  expect(text).not.toContain(key);
  const planted = { ...JSON.parse(text), records: [{ key: "game/character/a", ...record }] };
  expect(readBackup(JSON.stringify(planted)).records[0].value).toEqual({ state: {}, log: [] });
});
