export function Cautions({ of }: { of: (string | undefined)[] }) {
  return (
    <>
      {[...new Set(of)].map(
        (text) =>
          text && (
            <p key={text} class="problem" role="alert">
              {text}
            </p>
          ),
      )}
    </>
  );
}
