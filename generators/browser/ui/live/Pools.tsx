/** A board's pools, large enough to read across a room. */
export function Pools({ pools }: { pools: [name: string, figure: number | string][] }) {
  return (
    <div class="live__pools">
      {pools.map(([name, figure]) => (
        <p key={name}>
          {name} <strong>{figure}</strong>
        </p>
      ))}
    </div>
  );
}
