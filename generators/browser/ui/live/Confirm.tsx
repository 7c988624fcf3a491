import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../Button";

interface Props {
  text: string;
  yes: string;
  act: () => void;
  /** After either answer. */
  onDone: () => void;
}

export function Confirm({ text, yes, act, onDone }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
    box.current?.querySelector<HTMLElement>("button:last-child")?.focus();
  }, [text]);
  const agree = () => {
    onDone();
    act();
  };
  return (
    <div class="notice stack" role="alert" ref={box}>
      <p>{text}</p>
      <div class="row row--even">
        <Button look="primary" onClick={agree}>
          {yes}
        </Button>
        <Button onClick={onDone}>Cancel</Button>
      </div>
    </div>
  );
}
