import { useEffect, useRef } from "preact/hooks";
import { messageOf } from "../../rules/json";
import { titled } from "../../rules/words";
import { isOtherGame, isRefusal } from "../../store/character/schema";
import { encodeFragment } from "../../store/fragment";
import { siteUrl } from "../../store/site";

export interface Failure {
  /** What did not happen: "agent.yml was not opened". */
  what: string;
  error: unknown;
}

export const shareLink = async (game: string, character: unknown): Promise<string> =>
  siteUrl(`${game}/characters/#share=${await encodeFragment(character)}`);

export function Refused({ what, error }: Failure) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "center" }), [error]);
  const problems = isRefusal(error) ? error.problems : [{ message: messageOf(error) }];
  return (
    <div class="problem refused" role="alert" ref={box}>
      <strong>{what}, and nothing was changed.</strong>
      <ul>
        {problems.map(({ line, message }, index) => (
          <li key={index}>{line ? `Line ${line}: ${message}` : message}</li>
        ))}
      </ul>
      {isOtherGame(error) && (
        <button
          type="button"
          class="button"
          onClick={async () => location.assign(await shareLink(error.game, error.value))}
        >
          Open it in {titled(error.game)}
        </button>
      )}
    </div>
  );
}
