// The smallest thing that can be played: a capped pool, some figures and a note.
import { changed, refuse, withId, without } from "@common/rules/commands";

export const START = { pool: 3, figures: [], note: "" };

export const COUNTER = {
  name: "game/desk",
  format: 2,
  read: (state) => (state.note.length > 9 ? refuse("The note is too long.") : state),
  upgrade: (pool) => ({ state: { ...START, pool }, log: [] }),
  reducer: {
    game: {},
    remark: (before, after) => (before.pool === after.pool ? "" : `now ${after.pool}`),
    commands: {
      move: (state, { by }) =>
        state.pool + by < 0
          ? refuse("The pool is short.")
          : { state: { ...state, pool: Math.min(20, state.pool + by) }, label: `Move ${by}` },
      add: (state, _, { id }) => ({
        state: { ...state, figures: [...state.figures, { id, hurt: 0 }] },
        label: "Add",
      }),
      hurt: (state, { id }) =>
        withId(state.figures, id) && {
          state: {
            ...state,
            figures: changed(state.figures, id, { hurt: withId(state.figures, id).hurt + 1 }),
          },
          label: "Hurt",
        },
      remove: (state, { id }) => ({
        state: { ...state, figures: without(state.figures, id) },
        label: "Remove",
      }),
      write: (state, { note }) => ({ state: { ...state, note }, label: `Write ${note}` }),
      roll: (state, { face }) => ({ state, label: "Roll", line: `Rolled ${face}` }),
    },
  },
};
