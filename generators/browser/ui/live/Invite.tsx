import { useEffect, useState } from "preact/hooks";
import { type Invitation, writeInvitation } from "../../live/invitation";
import { askHost, onLoopback } from "../../live/relays";
import { siteUrl } from "../../store/site";
import { CopyButton } from "../CopyButton";
import { Menu } from "../Menu";

/** The link, and its QR code if another device could open it. */
export function Invite({ game, invitation }: { game: string; invitation: Invitation }) {
  const here = siteUrl("");
  // A laptop may have joined another network since last week, so these are never stored.
  const [roots, setRoots] = useState(onLoopback() ? undefined : [here]);
  useEffect(() => {
    if (!roots) void askHost().then((host) => setRoots(host?.addresses ?? []));
  }, []);
  const [chosen, choose] = useState<string>();
  if (!roots) return <div aria-busy="true" />;
  const root = chosen ?? roots[0] ?? here;
  const link = `${root}${game}/table/#${writeInvitation(invitation)}`;
  return (
    <div class="stack">
      {!invitation.relay ? (
        <p class="notice">
          This site has no relay, so only this browser’s windows can join: for phones, run{" "}
          <code>rulebook host</code> on a laptop, or enter a relay’s address below.
        </p>
      ) : roots.length === 0 ? (
        <p class="notice">
          Only this computer can open this address. To let phones in, join their wifi and run{" "}
          <code>rulebook host</code>.
        </p>
      ) : (
        <QrCode text={link} />
      )}
      <div class="row">
        <label class="field">
          Invitation link
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <CopyButton text={link}>Copy link</CopyButton>
      </div>
      {roots.length > 1 && (
        <Menu
          label="If phones cannot open it, try another address"
          value={root}
          options={roots.map((each) => [each, each])}
          groups={[]}
          onChange={choose}
        />
      )}
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const [code, setCode] = useState<{ size: number; path: string } | "failed">();
  useEffect(() => {
    import("../../live/qr").then(
      ({ qrCode }) => setCode(qrCode(text)),
      () => setCode("failed"),
    );
  }, [text]);
  if (code === "failed") return <p class="notice">The QR code did not load. Send the link.</p>;
  const size = code?.size ?? 1;
  return (
    <svg class="live__code" role="img" aria-label="QR code to scan" viewBox={`0 0 ${size} ${size}`}>
      <path d={code?.path} />
    </svg>
  );
}
