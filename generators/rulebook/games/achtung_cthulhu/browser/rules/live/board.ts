// The game's part of the players' view.
import * as v from "valibot";

export const boardSchema = v.object({ momentum: v.number(), threat: v.number() });

export type Board = v.InferOutput<typeof boardSchema>;

export const viewOf = ({ public: desk }: { public: Board }): Board => ({
  momentum: desk.momentum,
  threat: desk.threat,
});
