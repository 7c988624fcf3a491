// The game's part of the players' view.
import * as v from "valibot";
import type { Desk } from "../campaign/state";

export const boardSchema = v.object({ dread: v.number() });

export type Board = v.InferOutput<typeof boardSchema>;

export const viewOf = ({ public: desk }: Desk): Board => ({ dread: desk.dread });
