// A library's items beyond its own page: in search, at a live table and on the desk.
import { readFileSync } from "node:fs";
import { ITEM_HOLES, shownProps } from "@common/live/parcels";
import { MAX_VALUE_BYTES, Room } from "@common/live/room";
import { withHouseRules } from "@common/rules/figures";
import { fileStem } from "@common/rules/words";
import { openIndex } from "@common/search/engine";
import { extended } from "@common/search/extend";
import { badPackName } from "@common/store/library/bundle";
import { carried, unpacked } from "@common/store/library/carried";
import { installedAs } from "@common/store/library/changes";
import { figuresIn } from "@common/store/library/figures";
import { findables } from "@common/store/library/findable";
import { libraryIn } from "@common/store/library/kinds";
import { merged } from "@common/store/library/merge";
import { clashesIn } from "@common/store/library/preview";
import { receiving, shared } from "@common/store/library/sharing";
import { Typeset } from "@common/ui/adventure/Typeset";
import { describe, expect, test } from "vitest";
import { encodeStateAsUpdate } from "yjs";

const [GAME, MARKER] = ["eldritch-world", "zyzzyva"];
const json = (path) => JSON.parse(readFileSync(`build/${path}.json`, "utf8"));
const [game, schema] = [json(`api/v1/${GAME}`), json(`schema/${GAME}-bundle`)];

const weapon = (slug, more = {}) => ({
  id: `${GAME}/weapon/${slug}`,
  name: slug,
  damage: 2,
  ...more,
});
const pack = (name, weapons, more = {}, on = true) => ({
  on,
  bundle: {
    bundle: "dread-and-daring",
    format: 1,
    pack: { name, game: GAME },
    items: { weapons },
    ...more,
  },
});
const many = (count) =>
  Array.from({ length: count }, (_, at) => weapon(`gaff-${at}`, { text: "Barbed. ".repeat(40) }));

function device(saved = {}) {
  const records = new Map<string, never>(
    Object.entries(saved).map(([key, value]) => [
      `${GAME}/${key}`,
      { format: 1, value, saved: 0 } as never,
    ]),
  );
  const library = () => libraryIn(records, GAME, schema);
  return {
    records,
    library,
    game: (options?) => merged(game, library(), options),
    receive(parcels, more = {}) {
      const edits = receiving(records, library(), {
        id: "a",
        name: "Tuesdays",
        parcels,
        rules: {},
        ...more,
      });
      for (const { key, after } of edits)
        after ? records.set(key, after as never) : records.delete(key);
      return edits;
    },
  };
}

const gm = device({
  "pack/a": pack(
    "Boats",
    [
      weapon("oar", { aliases: ["paddle"], text: "Ash, and waterlogged." }),
      weapon(MARKER, { secret: true }),
    ],
    {
      rules: { health: { base: 25 } },
      questions: { [`${GAME}/weapon/oar`]: ["What do I scull with?"] },
    },
  ),
  "pack/b": pack("Off", [weapon(`${MARKER}-off`)], { rules: { sanity: { base: 9 } } }, false),
  "pack/c": pack("Nets", [weapon("net")], { rules: { health: { base: 30 } } }),
  "item/d": { collection: "weapons", item: weapon("gaff") },
  "rules/e": { dread: { per_player: 2 } },
});

test("packs in other scripts are told apart by their names, and their files keep them", () => {
  const library = device({ "pack/a": pack("Том 1", []) }).library();
  const updated = (name) => installedAs(library, pack(name, []).bundle as never)?.id;
  expect(["ТОМ 1", "Книга 1"].map(updated)).toEqual(["a", undefined]);
  expect(["Книга", " ", "House"].map((name) => !badPackName(name))).toEqual([true, false, false]);
  const stems = ["Андрей Б.", "Błażej O'Hara", "ガイド", "../?"].map(fileStem);
  expect(stems).toEqual(["андрей-б", "blazej-ohara", "ガイド", ""]);
});

test("a pack that disagrees with one built into the site is reported, unless it updates it", () => {
  const built = withHouseRules(game, { health: { base: 25 } }, "Site").figures;
  const clashes = (name) =>
    clashesIn(
      device({ "pack/a": pack(name, [], { rules: { health: { base: 30 } } }) }).library(),
      built,
    );
  expect(clashes("Boats")).toEqual([expect.stringContaining("25 in Site, but 30 in Boats")]);
  expect(clashes("Site")).toEqual([]);
});

describe("search", () => {
  const index = json("search/rules");
  const searchOf = (phone) => openIndex(extended(index, findables(game, phone.library())));
  const search = searchOf(gm);

  test.each(["oar", "paddle", "waterlogged", "waterloged", "scull"])(
    "finds an item by %s",
    (query) =>
      expect(search(query)[0]?.entry).toMatchObject({
        name: "oar",
        kind: "Weapon",
        source: "Boats",
        url: `${GAME}/library/#item=${GAME}/weapon/oar`,
      }),
  );
  test("finds no secret, and nothing of a pack that is off", () =>
    expect(JSON.stringify(search(MARKER))).not.toContain(MARKER));
  test("gives the book's answers still, among 2,000 more items", () => {
    const crowded = searchOf(device({ "pack/a": pack("Many", many(2000)) }));
    for (const query of ["run away", "how does armour work", "sanity"])
      expect(crowded(query)[0]?.entry).toEqual(openIndex(index)(query)[0]?.entry);
    expect(crowded("gaff 1234")[0]?.entry.name).toBe("gaff-1234");
  });
});

test("a page is given the house figures that tools have", () => {
  const set = gm.game().figures.filter(({ set_by }) => set_by);
  expect(figuresIn(gm.records, GAME)).toEqual({ "health.base": 30, "dread.per_player": 2 });
  expect(figuresIn(gm.records, GAME)).toEqual(
    Object.fromEntries(set.map((each) => [each.key, each.value])),
  );
});

test("a campaign has only the packs that it chooses, and their house rules", () => {
  const { weapons, rules } = gm.game({ only: ["Boats"] });
  expect(Object.keys(weapons).filter((slug) => !game.weapons[slug])).toEqual(["oar"]);
  expect([rules.health.base, rules.dread.per_player]).toEqual([25, game.rules.dread.per_player]);
});

describe("a live table", () => {
  const { parcels } = shared(game, gm.library(), ["Boats", "My library"], []);
  const added = (phone) => Object.keys(phone.game().weapons).filter((slug) => !game.weapons[slug]);

  test("brings a seat the campaign's public items, once", () => {
    expect(JSON.stringify(parcels)).not.toContain(MARKER);
    const seat = device();
    seat.receive(parcels, { rules: { health: { base: 25 } } });
    expect([added(seat), seat.game().rules.health.base]).toEqual([["gaff", "oar"], 25]);
    expect(seat.receive(parcels, { rules: { health: { base: 25 } } })).toEqual([]);
  });

  test("leaves a character what it has, when the GM takes it away or another table comes", () => {
    const seat = device({ "character/a": { weapons: ["oar"] } });
    seat.receive(parcels);
    seat.receive([[["weapons", weapon("net")]]]);
    expect([added(seat), seat.game().weapons.oar.damage]).toEqual([["net"], 2]);
    seat.receive([], { id: "b", name: "Fridays" });
    expect([added(seat), seat.game().weapons.net.damage]).toEqual([[], 2]);
  });

  test("overrules a seat's older copy of a pack, and doubles nothing", () => {
    const seat = device({
      "pack/a": pack("Boats", [weapon("oar", { damage: 9 }), weapon("gaff")]),
    });
    seat.receive(parcels);
    const { oar, gaff } = seat.game().weapons;
    expect([oar.damage, oar.source, gaff.source]).toEqual([2, "Tuesdays (live table)", "Boats"]);
  });

  test.each([
    [[[["weapons", weapon("oar", { damage: -1 })]]], {}],
    [[[["__proto__", weapon("oar")]]], {}],
    [[[7]], {}],
    [[], { health: { base: 999 } }],
  ])("refuses what is not sound (%#)", (sent, rules) => {
    const seat = device();
    expect(() => seat.receive(sent, { rules })).toThrow();
    expect(seat.records.size).toBe(0);
  });

  test("sends what fits of too large a library, the roster's first, and counts the rest", () => {
    const library = device({ "pack/a": pack("Many", many(2000)) }).library();
    const sent = shared(game, library, ["Many"], [{ weapons: ["gaff-1999"] }]);
    expect(sent.parcels[0]?.[0]?.[1].name).toBe("gaff-1999");
    expect(sent.unsent).toBeGreaterThan(0);
    expect(sent.parcels.flat().length + sent.unsent).toBe(2000);
    const room = new Room("ab".repeat(32));
    room.put(Object.fromEntries(ITEM_HOLES.map((name, at) => [name, sent.parcels[at]])));
    expect(room.oversized.size).toBe(0);
    expect(encodeStateAsUpdate(room.doc).length).toBeLessThan(3 * MAX_VALUE_BYTES);
  });

  test("is sent only the players' side of what is shown", () => {
    const props = {
      handouts: { note: ["Come."], later: [MARKER], tome: ["x".repeat(MAX_VALUE_BYTES)] },
      maps: { rock: { gm: [MARKER], players: ["Jetty"] } },
    };
    const shown = [
      ["tome", "handout"],
      ["note", "handout"],
      ["rock", "map"],
    ].map(([id, kind]) => ({ id, kind }));
    expect(shownProps(props, shown as never)).toEqual({
      handouts: { note: ["Come."] },
      maps: { rock: { players: ["Jetty"] } },
    });
  });
});

test.each([GAME, "achtung-cthulhu"])("all that is typeset for %s is drawn", (id) => {
  const asPiece = (node) => {
    if (!node?.type) return node;
    const { children = [], style: _, viewBox: viewbox, ...settings } = node.props;
    return [node.type, { ...settings, viewbox }, ...[children].flat().map(asPiece)];
  };
  const whole = { ...json(`api/v1/${id}`), figures: [] };
  const files = Object.keys(whole.adventures).flatMap((slug) => [slug, `notes/${slug}`]);
  const lists = files.flatMap((file) => {
    const {
      handouts = {},
      maps = {},
      plot,
      scenes = {},
      addresses,
    } = json(`adventures/${id}/${file}`);
    Object.assign(whole.addresses, addresses);
    const notes = [plot ?? [], Object.values(scenes)].flat();
    return [
      ...Object.values(handouts),
      ...Object.values(maps).flatMap(Object.values),
      ...notes.flatMap(({ opening, sections }) => [opening, ...sections.flat()]),
    ];
  });
  const tidy = (pieces) =>
    JSON.parse(
      JSON.stringify(pieces, (key, each) => (/^(href|data-figure)$/.test(key) ? undefined : each)),
    );
  expect(lists.length).toBeGreaterThan(20);
  for (const pieces of lists)
    expect(tidy(Typeset({ pieces, game: whole }).props.children.map(asPiece))).toEqual(
      tidy(pieces),
    );
});

test("a typeset piece can neither run, fetch nor cover the page", () => {
  const shape = (node) =>
    Array.isArray(node)
      ? node.map(shape)
      : node?.type
        ? [node.type, { ...node.props, children: undefined }]
        : node;
  const drawn = (piece) => shape(Typeset({ pieces: [piece], game }).props.children[0]);
  const settings = {
    onclick: "go()",
    style: "position: fixed",
    class: "exhibit",
    fill: "url(#paint)",
    dangerouslySetInnerHTML: { __html: "<b>" },
    d: "M0 0h4",
  };
  expect(drawn(["path", settings])).toEqual(["path", { d: "M0 0h4" }]);
  for (const kind of ["script", "img", "a", "foreignObject"])
    expect(drawn([kind, { href: "there", "data-item": "constructor" }, "<b>"])).toEqual(["<b>"]);
  expect(drawn({ type: "script" })).toBeNull();
});

describe("items that travel with a character", () => {
  const oar = (damage) => device({ "pack/a": pack("Boats", [weapon("oar", { damage })]) });
  const sent = (from) => carried(game, from.library(), [`${GAME}/weapon/oar`]);
  const arrive = (to, items) => {
    const { edits, clashes } = unpacked(to.records, to.library(), items);
    for (const { key, after } of edits) to.records.set(key, after);
    return clashes;
  };

  test("are found but not offered, are kept once, and follow a newer version", () => {
    const phone = device();
    for (const _ of [1, 2]) expect(arrive(phone, sent(oar(2)))).toEqual([]);
    expect(phone.game().weapons.oar).toMatchObject({ damage: 2, source: "Boats" });
    expect(Object.keys(phone.game().weapons)).not.toContain("oar");
    expect(arrive(phone, sent(oar(3)))[0]).toContain("oar has changed");
    expect([phone.game().weapons.oar.damage, phone.records.size]).toEqual([3, 1]);
  });

  test("never replace what is installed, pass for printed or hold a secret", () => {
    const [mine, phone] = [oar(2), device()];
    expect(arrive(mine, sent(oar(5)))[0]).toContain("differs from the one in Boats");
    expect(mine.game().weapons.oar.damage).toBe(2);
    arrive(phone, [{ ...sent(mine)[0], source: "printed" }]);
    expect(phone.game().weapons.oar.source).toBe("Shared");
    expect(sent(device({ "pack/a": pack("Boats", [weapon("oar", { secret: true })]) }))).toEqual(
      [],
    );
    expect(() =>
      arrive(
        phone,
        sent(mine).map((each) => ({ ...each, item: {} })),
      ),
    ).toThrow("id");
  });
});
