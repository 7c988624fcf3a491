import { useState } from "preact/hooks";
import type { Character, Game, RecordWriter } from "../pdf/record";
import { messageOf } from "../rules/json";
import { fileStem } from "../rules/words";
import { inHomeScreenApp } from "../store/home-screen";
import { PAPERS, rememberPaper, usualPaper } from "../store/paper";
import { siteUrl } from "../store/site";
import { Choice } from "./Choice";
import { download } from "./download";
import { SavedRecords } from "./SavedRecords";

const UNREACHABLE =
  "The blank record could not be fetched. Check your connection, then try again. " +
  "Your character is unchanged.";

function unreachable(): never {
  throw new Error(UNREACHABLE);
}

async function read(path: string): Promise<Uint8Array> {
  const response = await fetch(siteUrl(path)).catch(unreachable);
  if (!response.ok) unreachable();
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}

interface Props {
  game: Game;
  character: Character;
  loadWriter: () => Promise<RecordWriter>;
}

/** Fills the character's printed record. The PDF library is fetched only on the click. */
export function DownloadPdf({ game, character, loadWriter }: Props) {
  const [paper, setPaper] = useState(usualPaper);
  const [news, setNews] = useState<{ busy?: true; status?: string; problem?: string }>({});

  function choose(chosen: string) {
    setPaper(chosen);
    rememberPaper(chosen);
  }

  async function make() {
    if (news.busy) return;
    setNews({ busy: true, status: "Filling in the record…" });
    try {
      const loading = Promise.all([import("../pdf/record"), loadWriter()]);
      const [{ filledRecord }, writer] = await loading.catch(unreachable);
      const { bytes, warning } = await filledRecord(writer, game, character, paper, read);
      const name = `${fileStem(character.name ?? "") || game.id}-${paper}.pdf`;
      void download(name, bytes as Uint8Array<ArrayBuffer>, "application/pdf");
      setNews({ status: `${inHomeScreenApp ? "Made" : "Downloaded"} ${name}.`, problem: warning });
    } catch (error) {
      setNews({ problem: messageOf(error) });
    }
  }

  return (
    <div class="download-pdf">
      <div class="row">
        <Choice label="Paper" value={paper} options={PAPERS} onChange={choose} />
        <button type="button" class="button" aria-busy={news.busy} onClick={make}>
          Download PDF
        </button>
      </div>
      <SavedRecords game={game.id} character={character} paper={paper} loadWriter={loadWriter} />
      <p class="muted" role="status">
        {news.status}
      </p>
      <div class="problem" role="alert">
        {news.problem}
      </div>
    </div>
  );
}
