import { relayAddress } from "../../live/invitation";
import { findRelay, isSecure } from "../../live/relays";
import { AddressForm } from "./AddressForm";

/** An empty address goes back to the site's own relay, if it has one. */
export function RelayForm({ relay, onDone }: { relay: string; onDone: (relay: string) => void }) {
  const enter = (typed: string) =>
    typed.trim() ? onDone(relayAddress(typed, isSecure())) : void findRelay().then(onDone);
  return (
    <AddressForm label="Relay address" button="Use this relay" first={relay} onEnter={enter} />
  );
}
