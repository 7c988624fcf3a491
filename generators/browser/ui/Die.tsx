const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

interface Props {
  face: number;
  sides: number;
}

/** A die showing a face: pips on a d6, and a number on any other. */
export function Die({ face, sides }: Props) {
  return (
    <svg class="die" viewBox="0 0 48 48" role="img" aria-label={`d${sides} shows ${face}`}>
      {sides === 6 ? (
        <>
          <rect class="die__body" x="3" y="3" width="42" height="42" rx="8" />
          {[...(PIPS[face] ?? "")].map(Number).map((pip) => (
            <circle key={pip} cx={13 + (pip % 3) * 11} cy={13 + Math.floor(pip / 3) * 11} r="3.6" />
          ))}
        </>
      ) : (
        <>
          <path class="die__body" d="M24 2 44 13v22L24 46 4 35V13z" />
          <text x="24" y="25" font-size={face > 99 ? 13 : 20}>
            {face}
          </text>
        </>
      )}
    </svg>
  );
}
