import { useState } from "preact/hooks";
import type { Invitation } from "../../live/invitation";
import type { Room } from "../../live/room";
import { runQuietly } from "../../live/use-table";
import type { View } from "../../live/view";
import { withId } from "../../rules/commands";
import { keyOf, newId } from "../../store/record";
import { siteUrl } from "../../store/site";
import { Button } from "../Button";
import { welcome } from "../characters/arrivals";
import { type CharacterContext, nameOf } from "../characters/kit";
import { Confirm } from "./Confirm";
import { type Offer, seatOf, seatOffers } from "./seat-offers";

interface Props {
  context: CharacterContext;
  invitation: Invitation;
  room: Room;
  view: View;
  onWatch: () => void;
}

export function Seating({ context, invitation, room, view, onWatch }: Props) {
  const { kit, format, records } = context;
  const { own, roster, ready } = seatOffers(context, invitation, room, view);
  const [asking, ask] = useState<Offer>();
  const characters = siteUrl(`${format.game.id}/characters/`);

  const sit = ({ character, entry, ...offer }: Offer) => {
    const id = offer.id ?? welcome(character, context, true).id ?? "";
    // The sheet is slow to come on bad wifi, and a second tap must not ask for a second seat.
    const me = seatOf(withId(records.all, id)?.value.post, room, invitation)?.me ?? newId();
    const command = { type: "post-open", invitation, me, claim: entry?.id };
    runQuietly(keyOf(records.kind.name, id), command);
    location.assign(`${characters}#sheet=${id}`);
  };
  const list = (heading: string, offers: Offer[]) =>
    offers.length > 0 && (
      <section aria-label={heading}>
        <p class="label">{heading}</p>
        <ul class="roster">
          {offers.map((offer) => {
            const taken = offer.entry?.seated && !offer.mine;
            return (
              <li key={offer.id ?? offer.entry?.id ?? offer.character.name}>
                <button type="button" onClick={() => (taken ? ask(offer) : sit(offer))}>
                  <strong>{nameOf(offer.character, kit)}</strong>{" "}
                  <span>{kit.summary(format.game, offer.character)}</span>{" "}
                  {(taken || offer.mine) && <b class="label">{taken ? "Taken" : "Your seat"}</b>}
                </button>
              </li>
            );
          })}
        </ul>
      </section>
    );
  return (
    <section class="stack live__seating" aria-label="Choose your character">
      <div class="play-line">
        <h3>Who are you playing?</h3>
        <Button onClick={onWatch}>Just watch</Button>
      </div>
      {asking && (
        <Confirm
          text={`${nameOf(asking.character, kit)} is seated on another device, which will lose its seat.`}
          yes="Play on this device"
          act={() => sit(asking)}
          onDone={() => ask(undefined)}
        />
      )}
      {list("On this device", own)}
      {list("In this campaign", roster)}
      {list("Ready to play", ready)}
      <p class="muted">
        Or <a href={characters}>make or import a character</a>, then come back to this page.
      </p>
    </section>
  );
}
