import { useEffect } from "preact/hooks";
import { addClues, hasMystery, readMystery } from "../../../rules/eldritch-world/desk/mystery";
import type { DeskState } from "../../../rules/eldritch-world/desk/state";
import { Button } from "../../../ui/Button";
import { useArrival } from "../../../ui/useArrival";
import type { DeskProps } from "./saved";

/** Takes a generated mystery from the address. It asks before it replaces one in play. */
export function Arrival({ game, desk, onLoad }: DeskProps & { onLoad: () => void }) {
  const { arrived: generated, problem, settle } = useArrival((link) => readMystery(game, link));
  const take = (label: string, change: (old: DeskState) => DeskState) => {
    desk.update(label, change, "The mystery is on the desk");
    settle();
    onLoad();
  };
  const known = generated?.mystery.link === desk.state.mystery?.link;
  const asks = generated && !known && hasMystery(desk.state);
  useEffect(() => {
    if (generated && !asks) {
      take("Load a mystery", (old) => (hasMystery(old) ? old : { ...old, ...generated }));
    }
  }, [generated]);

  if (problem) {
    return (
      <p class="problem" role="alert">
        {problem} Your desk is unchanged.
      </p>
    );
  }
  if (!asks) return null;
  return (
    <div class="notice stack" role="alert">
      <p>
        This link holds a new mystery, but you have one on the desk. Your notes and Dread stay
        either way.
      </p>
      <div class="row row--even">
        <Button onClick={() => take("Replace the mystery", (old) => ({ ...old, ...generated }))}>
          Replace mine
        </Button>
        <Button
          onClick={() => take("Add a mystery's Clues", (old) => addClues(old, generated.clues))}
        >
          Add only its Clues
        </Button>
        <Button onClick={settle}>Keep mine</Button>
      </div>
    </div>
  );
}
