// The least game that a table can play: one pool, which runs into debt.
import { changed, refuse, withId } from "@common/rules/commands";

const only = (type) => (command) =>
  command.type === type ? command : refuse("Not yours to give.");

export const DESK = {
  state: { roster: [], public: { pool: 1, debt: 0, spends: [] }, notes: "MARKER" },
  reducer: {
    hear: only("spend"),
    commands: {
      spend(state, { by, mark }) {
        const { pool, debt, spends } = state.public;
        const short = Math.max(0, by - pool);
        const now = { pool: pool - by + short, debt: debt + short, spends: [...spends, mark] };
        return { state: { ...state, public: now }, label: "Spend", reply: short ? "In debt." : "" };
      },
      reckon: (state) => ({
        state: { ...state, notes: state.public.spends.length > 0 ? "Reckoned" : state.notes },
        label: "MARKER",
      }),
      empty: (state) => ({ state: { ...state, roster: [] }, label: "Empty" }),
      strike: (state, { to, mark }) => ({
        state,
        label: "Strike",
        tell: [{ to, command: { type: "offer", mark } }],
      }),
      "follow-sheet"(state, { place, values }) {
        const character = { ...withId(state.roster, place)?.character, ...values };
        const roster = withId(state.roster, place)
          ? changed(state.roster, place, { character })
          : [...state.roster, { id: place, character }];
        return { state: { ...state, roster }, label: "Sheet", line: false };
      },
    },
  },
};

export const seat = (name) => ({
  state: { character: { name, bought: 0, notes: "MARKER" }, offers: [] },
  reducer: {
    hear: only("offer"),
    commands: {
      buy: (state, { by, mark, as = "spend" }) => ({
        state: { ...state, character: { ...state.character, bought: state.character.bought + 1 } },
        label: "Buy",
        tell: [{ command: { type: as, by, mark } }],
      }),
      offer: (state, { mark }) => ({
        state: { ...state, offers: [...state.offers, mark] },
        label: "Offer",
      }),
      take: (state) =>
        state.offers.length > 0 ? { state: { ...state, offers: [] }, label: "Take" } : undefined,
    },
  },
});
