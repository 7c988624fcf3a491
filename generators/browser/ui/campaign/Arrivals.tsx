import { useEffect, useState } from "preact/hooks";
import { hasPlot } from "../../rules/campaign/story";
import { messageOf } from "../../rules/json";
import { Button } from "../Button";
import { today } from "../when";
import { type Brought, type BroughtPlot, brought } from "./brought";
import { newCampaign, type PageContext } from "./context";
import type { DeskProps } from "./kit";

type Props = Omit<DeskProps, "frame"> & { context: PageContext; fragment: string };

/** Takes what a link brings. It asks before it disturbs a game in play. */
export function Arrivals({ campaign, log, send, turn, context, fragment }: Props) {
  const { kit, plays, go } = context;
  const noun = kit.words.plot;
  const [waiting, setWaiting] = useState<BroughtPlot>();
  const [problem, setProblem] = useState("");
  const settle = (panel?: string) => {
    setWaiting(undefined);
    go(fragment.match(/^campaign=[\w-]+/)?.[0] ?? "", true);
    if (panel) turn(panel);
  };
  const taking = (plot: BroughtPlot) =>
    ({ type: "take-plot", ...plot, noun, date: today() }) as const;

  const receive = (arrived: Brought) => {
    if ("command" in arrived) {
      send(arrived.command(campaign));
      return settle("Campaign");
    }
    const link = arrived.story.plot?.link;
    if (campaign.plot?.link === link) return settle("Story");
    // A link that names its campaign was chosen there.
    const loose = !fragment.startsWith("campaign=");
    const home = plays.all.find(
      ({ value: { state } }) => !state.archived && state.plot?.link === link,
    );
    if (loose && home) return go(`campaign=${home.id}&${link}`, true);
    if (hasPlot(campaign) || (loose && arrived.start && log.length > 0)) return setWaiting(arrived);
    if (loose && arrived.start && !plays.all.some(({ value }) => !value.state.archived))
      return startAnew(arrived);
    send(taking(arrived));
    settle("Story");
  };
  const startAnew = (plot: BroughtPlot) => {
    const made = newCampaign(context, plot.story.plot?.name);
    const id = plays.add(`Create ${made.state.name}`, made);
    plays.send(id, taking(plot));
    go(`campaign=${id}&${plot.story.plot?.link}`, true);
  };
  useEffect(() => {
    let wanted = true;
    setWaiting(undefined);
    setProblem("");
    brought(fragment, context).then(
      (arrived) => wanted && arrived && receive(arrived),
      (error) => wanted && setProblem(messageOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [fragment]);

  if (problem)
    return (
      <div class="problem play-line">
        <span role="alert">{problem} Your desk is unchanged.</span>
        <Button onClick={() => settle()}>OK</Button>
      </div>
    );
  if (!waiting) return null;
  const occupied = hasPlot(campaign);
  const texts = waiting.story.clues.map(({ text }) => text);
  const answer = (words: string, command: Parameters<typeof send>[0]) => (
    <Button
      onClick={() => {
        send(command);
        settle("Story");
      }}
    >
      {words}
    </Button>
  );
  return (
    <div class="notice stack" role="alert">
      <p>
        This link holds a new {noun}, but{" "}
        {occupied ? "you have one on the desk" : "this campaign is under way"}. Your roster, notes
        and pools stay either way.
      </p>
      <div class="row row--even">
        {answer(occupied ? "Replace mine" : "Play it here", taking(waiting))}
        <Button onClick={() => startAnew(waiting)}>Start a new campaign</Button>
        {!waiting.start &&
          texts.length > 0 &&
          answer("Add only its Clues", { type: "add-clues", texts })}
        <Button onClick={() => settle()}>{occupied ? "Keep mine" : "Not now"}</Button>
      </div>
    </div>
  );
}
