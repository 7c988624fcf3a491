import type { Context, Handler, Outcome } from "@common/rules/commands";
import type { AchtungCthulhu as Game } from "../../types";

export type News<S> = Pick<NonNullable<Outcome<S>>, "feed" | "tell"> | false | undefined;

/** The same command, with what the rest of a live table hears of it. */
export const announced =
  <S, A>(
    handler: Handler<Game, S, A>,
    news: (after: S, args: A, context: Context<Game>, before: S) => News<S>,
  ): Handler<Game, S, A> =>
  (before, args, context) => {
    const outcome = handler(before, args, context);
    return outcome && { ...outcome, ...news(outcome.state, args, context, before) };
  };
