// A roll, as the table's feed tells it.
import { counted, joined } from "@common/rules/words";
import type { AchtungCthulhu as Game } from "../../types";
import { readRoll } from "../roll/reading";
import type { Roll } from "../roll/record";
import { resultOf } from "../roll/result";
import { whatHappened } from "../roll/tell";

/** What came of it, without the pools. */
export function outcomeWords(game: Game, roll: Roll): string {
  const result = resultOf(game, roll);
  const { complications } = result.pools;
  const trouble = complications && counted(complications, "complication");
  const beaten =
    roll.status === "applied" && readRoll(game, roll).verdict?.contest?.winner === "reactive";
  return joined(
    [...whatHappened(game, roll, result), beaten && "the defender wins", trouble],
    "; ",
  );
}
