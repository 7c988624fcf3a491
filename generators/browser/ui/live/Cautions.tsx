import { Problem } from "../Problem";

export function Cautions({ of }: { of: (string | undefined)[] }) {
  return (
    <>
      {[...new Set(of)].map((text) => (
        <Problem key={text} text={text} />
      ))}
    </>
  );
}
