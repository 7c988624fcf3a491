import type { ComponentChildren } from "preact";
import type { Played } from "../../rules/play";
import type { Sheet } from "../../rules/sheet";
import { missingPacks } from "../../store/character/catalogue";
import { unknownParts } from "../../store/character/character";
import type { Character, CharacterFormat, GameData } from "../../store/character/schema";
import { Choice } from "../Choice";
import { ErrorBoundary } from "../ErrorBoundary";
import { Glance, useHeadline } from "../live/Glance";
import { Leave } from "../live/Leave";
import { PostNews } from "../live/PostNews";
import { SeatPanel } from "../live/SeatPanel";
import { useKeptRules } from "../live/use-kept-rules";
import { usePanel } from "../live/use-panel";
import { useSeat } from "../live/use-seat";
import { PlayLog } from "../PlayLog";
import { ToolHead } from "../ToolHead";
import { CharacterActions } from "./CharacterActions";
import { type CharacterContext, type CharacterProps, nameOf, type View } from "./kit";
import type { Failure } from "./Refused";
import type { Go } from "./route";

interface Props {
  context: CharacterContext;
  id: string;
  played: Played<Sheet<Character>>;
  view: View;
  go: Go;
  onFailure: (failure?: Failure) => void;
  /** The end of the menu. */
  keeping: ComponentChildren;
  /** Notices, which go beneath the head. */
  children: ComponentChildren;
}

/** Whether the table fits beside a sheet. */
const ROOMY = matchMedia("(min-width: 1420px)").matches;

const VIEWS = [
  ["sheet", "Play"],
  ["build", "Build"],
] as const;

export function OpenCharacter({ view, played, keeping, children, ...rest }: Props) {
  const { context, id, go } = rest;
  const { kit, format, records } = context;
  const { state: sheet, log } = played;
  const { character } = sheet;
  const seat = useSeat(context, id, played);
  const keptRules = useKeptRules(context, id, seat);
  const [[open, turn], latest] = [usePanel(ROOMY), useHeadline(seat, log)];
  const name = nameOf(character, kit);
  const playing = view === "sheet";
  const props: CharacterProps<GameData, Character> = {
    game: format.game,
    sheet,
    character,
    log,
    table: seat?.table,
    send: (command) => records.send(id, command),
    show: (next) => go(next, id, true),
  };
  const Part = view === "build" ? kit.Builder : kit.Sheet;
  return (
    <>
      <ToolHead
        kind={records.kind}
        id={id}
        title={name}
        back={{ label: "All characters", onClick: () => go("list") }}
        latest={latest}
        beat={`${log[0]?.id} ${seat?.standing}`}
        live={
          seat && {
            glance: playing && (seat.table || !seat.over) && (
              <Glance kit={kit.table} seat={seat} open={open} onTurn={turn} />
            ),
            news: <PostNews recordKey={seat.key} news={seat.post.news} />,
          }
        }
        menu={
          <>
            <div class="characters__view">
              <Choice label="View" value={view} options={VIEWS} onChange={props.show} />
            </div>
            {seat && <Leave seat={seat} />}
            <CharacterActions {...rest} character={character} />
            {keeping}
          </>
        }
      >
        {playing && kit.Vitals && <kit.Vitals {...props} />}
      </ToolHead>
      {children}
      {seat && <SeatPanel {...{ context, seat, name, log }} open={open && playing} onTurn={turn} />}
      {keptRules}
      <MissingParts character={character} format={format} />
      <ErrorBoundary>
        <Part {...props} />
      </ErrorBoundary>
      {playing && <PlayLog log={log} />}
    </>
  );
}

function MissingParts({ character, format }: { character: Character; format: CharacterFormat }) {
  const packs = missingPacks(format.game, character.packs);
  const parts = unknownParts(character, format);
  // A library keeps what a character has of a pack that is off or gone.
  if (parts.length === 0) return null;
  return (
    <p class="notice">
      {packs.length > 0 && `This character uses packs that this site lacks: ${packs.join(", ")}. `}
      Kept as written, without their rules: {parts.join(", ")}.
    </p>
  );
}
