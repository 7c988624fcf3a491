import { nameOf } from "@common/rules/campaign/state";
import { capitalised, joined, nameIn, signed } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { penalty } from "../../rules/dread";
import { saveWords } from "../../rules/live/favours";
import { suffered } from "../../rules/live/harm";
import type { Aid } from "../../rules/live/letters";
import type { AtSeat } from "../../rules/live/state";
import { fillIn } from "../../rules/record";
import { total } from "../../rules/results";
import { treatment } from "../../rules/roll/wording";
import type { SheetProps } from "../props";
import { Favours } from "./Favours";

const careWords = ({ game }: SheetProps, aid: Aid) =>
  treatment({ ...total(game.rules, [], {}), ...aid }).join("; ");

/** What other devices have left for this sheet, and what it has for one of them. */
export function Inbox(props: SheetProps) {
  const { offers, help, penalty: dread } = props.sheet.play.table;
  const next = joined(
    [
      dread && `${signed(penalty(props.game.rules, dread))} for Dread`,
      help && `${signed(help)} for help`,
    ],
    ", ",
  );
  return (
    <div class="inbox stack" aria-live="assertive">
      {offers.map((offer) => (
        <Offer key={offer.id} {...props} offer={offer} />
      ))}
      <Favours {...props} />
      <Giving {...props} />
      {next && <p class="notice">Your next roll has {next}.</p>}
    </div>
  );
}

function Offer(props: SheetProps & { offer: AtSeat["offers"][number] }) {
  const { game, character, send, offer } = props;
  const answer = (taken: boolean) => () => send({ type: "take-offer", offer: offer.id, taken });
  const [from, words] =
    "aid" in offer
      ? [offer.aid.why, careWords(props, offer.aid)]
      : [
          "From the Keeper",
          `lose ${suffered(game.rules, fillIn(game, character)[offer.harm.track], offer.harm)} ${capitalised(offer.harm.track)}`,
        ];
  return (
    <section class="notice stack" aria-label={from}>
      <p>
        <strong>{from}:</strong> {words}.
      </p>
      <div class="row row--even">
        <Button onClick={answer(false)}>Decline</Button>
        <Button look="primary" onClick={answer(true)}>
          Apply
        </Button>
      </div>
    </section>
  );
}

function Giving(props: SheetProps) {
  const { game, sheet, send, table } = props;
  const { giving } = sheet.play.table;
  if (!giving || !table) return null;
  const allies = table.view.roster.filter(({ id, seated }) => seated && id !== table.place);
  const words = joined(
    [
      careWords(props, giving),
      giving.helps && `add ${giving.helps} to the next roll`,
      giving.lets_reroll && `may re-roll ${nameIn(game.moves, giving.lets_reroll)}`,
      giving.saves && saveWords(giving.saves),
    ],
    "; ",
  );
  return (
    <section class="notice stack" aria-label={`Who gets ${giving.why}?`}>
      <p>
        <strong>Who gets {giving.why}?</strong> They {words}.
      </p>
      <div class="row row--even">
        {allies.map((ally) => (
          <Button
            key={ally.id}
            look="primary"
            onClick={() => send({ type: "give-aid", to: ally.id })}
          >
            {nameOf(ally, "Investigator")}
          </Button>
        ))}
        <Button onClick={() => send({ type: "give-aid" })}>Someone with no seat</Button>
      </div>
    </section>
  );
}
