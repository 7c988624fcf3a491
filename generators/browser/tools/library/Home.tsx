import { capitalised } from "../../rules/words";
import { nounOf } from "../../store/form/fields";
import { modelOf } from "../../store/library/writing";
import { siteUrl } from "../../store/site";
import { Backup } from "../../ui/Backup";
import { Button } from "../../ui/Button";
import { ToolHead } from "../../ui/ToolHead";
import type { PageProps } from "./context";
import { Export } from "./Export";
import { RulesInForce } from "./HouseRules";
import { Install } from "./Install";
import { ItemList } from "./ItemList";
import { Packs } from "./Packs";
import { type KeptTable, TABLES_PAGE, tablesTool, useKeptTables } from "./tables";

export function Home(props: PageProps & { missing: boolean }) {
  const { shelf, kit, head, missing } = props;
  const { form, library } = shelf;
  const own = shelf.entries.filter(({ own }) => own).reverse();
  const tables = useKeptTables();
  const open = async ({ stored }: KeptTable) => {
    // That page says what is wrong with one that cannot be opened.
    const link = await tablesTool()
      .then(({ linkTo }) => linkTo(stored))
      .catch(() => "");
    location.assign(siteUrl(TABLES_PAGE) + link);
  };
  const changed = form.game.figures.some(({ value, printed }) => value !== printed);
  return (
    <>
      <ToolHead {...head} back={undefined} title="On this device" />
      {missing && (
        <p class="notice" role="alert">
          That has been removed, or is in the library of another device.
        </p>
      )}
      <div class="library__columns">
        <div class="stack">
          <nav class="stack" aria-label="Write your own">
            <h3>Write your own</h3>
            <div class="library__kinds">
              {kit.collections.map((name) => (
                <a key={name} class="button" href={`#new=${name}`}>
                  {capitalised(nounOf(modelOf(name, form), form))}
                </a>
              ))}
              <a class="button" href="#rules">
                House rules
              </a>
              <a class="button" href={siteUrl(TABLES_PAGE)}>
                Table
              </a>
            </div>
          </nav>
          <section class="stack" aria-label="Packs">
            <h3>Packs</h3>
            <Install shelf={shelf} />
            <Packs shelf={shelf} />
          </section>
        </div>
        <section class="stack" aria-label="What you have written">
          <h3>What you have written</h3>
          {own.length + tables.length + library.rules.length === 0 ? (
            <p class="muted">
              Nothing yet. Whatever you write or install is in every builder, sheet, roller and desk
              on this device, with or without a connection.
            </p>
          ) : (
            <ItemList shelf={shelf} entries={own} />
          )}
          {tables.length > 0 && (
            <fieldset class="row">
              <legend>Tables, for any game</legend>
              {tables.map((table, at) => (
                <Button key={at} onClick={() => open(table)}>
                  {table.name}
                </Button>
              ))}
            </fieldset>
          )}
          {changed && <RulesInForce figures={form.game.figures} />}
          {own.length + tables.length + library.rules.length > 0 && (
            <Export shelf={shelf} tables={tables} />
          )}
        </section>
      </div>
      <Backup />
    </>
  );
}
