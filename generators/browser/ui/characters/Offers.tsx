import { nameOf as campaignName } from "../../rules/campaign/state";
import { rosterFor } from "../../store/campaign/rosters";
import { encodeFragment } from "../../store/fragment";
import { siteUrl } from "../../store/site";
import { Button } from "../Button";
import { type Arrival, add } from "./arrivals";
import { type CharacterContext, nameOf } from "./kit";

interface Props {
  context: CharacterContext;
  arrival: Arrival;
  onAnswer: (arrival: Arrival) => void;
}

/** What can be done with a character that was sent: update the one here, and a GM's roster. */
export function Offers({ context, arrival: { id = "", sent, waiting }, onAnswer }: Props) {
  if (!sent) return null;
  const { kit, format, records } = context;
  const name = nameOf(sent, kit);
  const campaign = rosterFor(format.game.id, sent);
  const roster = campaign && `the roster of ${campaignName(campaign, "campaign")}`;
  const enrol = async () => {
    const fragment = `campaign=${campaign?.id}&share=${await encodeFragment(sent)}`;
    location.assign(siteUrl(`${format.game.id}/gm/#${fragment}`));
  };
  if (!waiting)
    return campaign ? (
      <Button onClick={enrol}>{campaign.known ? `Update ${roster}` : `Add to ${roster}`}</Button>
    ) : null;
  const update = () => {
    const command = { type: "set", label: `Update ${name}`, values: sent };
    records.send(id, command);
    onAnswer({ id, sent, news: `Updated ${name}.`, routine: true });
    if (campaign?.known) void enrol();
  };
  return (
    <div class="notice stack" role="alert">
      <p>
        Another version of {name} has arrived. Update the one below
        {campaign?.known && `, and ${roster}`}?
      </p>
      <div class="row row--even">
        <Button look="primary" onClick={update}>
          Update {name}
        </Button>
        <Button onClick={() => onAnswer(add(sent, context))}>Keep both</Button>
      </div>
    </div>
  );
}
