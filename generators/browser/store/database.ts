import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { asStored, type Stored } from "./record";

const NAME = "dread-and-daring";
const STORE = "records";
/** Some browsers neither open the database nor fail to. */
const PATIENCE_MS = 8000;

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  connection ??= new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The database did not open.")), PATIENCE_MS);
    openDB(NAME, 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      blocking: disconnect,
      terminated: disconnect,
    }).then(resolve, reject);
  });
  return connection;
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

type Transaction<M extends IDBTransactionMode> = IDBPTransaction<unknown, [typeof STORE], M>;

function abandon(transaction?: { abort: () => void }): void {
  try {
    transaction?.abort();
  } catch {
    // It has already ended, or is about to.
  }
}

async function using<M extends IDBTransactionMode, T>(
  mode: M,
  work: (transaction: Transaction<M>) => Promise<T>,
): Promise<T> {
  let transaction: Transaction<M> | undefined;
  // WebKit freezes a page that is left with its locks held, and the next would wait for ever.
  // The journal still has whatever was being written.
  const onLeaving = ({ persisted }: PageTransitionEvent) => persisted && abandon(transaction);
  addEventListener("pagehide", onLeaving);
  try {
    transaction = (await connect()).transaction(STORE, mode);
    return await work(transaction);
  } catch (error) {
    // Safari drops the connection of a page left in the background, and a new one works.
    disconnect();
    throw error;
  } finally {
    removeEventListener("pagehide", onLeaving);
  }
}

const read = (range?: IDBKeyRange): Promise<[string, Stored][]> =>
  using("readonly", async ({ store, done }) => {
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    return keys.map((key, index) => [String(key), asStored(values[index])]);
  });

export const readAll = async (): Promise<Map<string, Stored>> => new Map(await read());

/** The records whose keys start in one of these ways. */
export async function readUnder(starts: string[]): Promise<Map<string, Stored>> {
  const ranges = starts.map((start) => IDBKeyRange.bound(start, `${start}\uffff`));
  return new Map((await Promise.all(ranges.map(read))).flat());
}

/**
 * Reads these records, lets `change` alter the map, and writes what it altered: all in one
 * transaction, so that no other tab comes between. Gives the map once it is saved.
 */
export const transact = (
  keys: string[],
  change: (records: Map<string, Stored>) => void,
): Promise<Map<string, Stored>> =>
  using("readwrite", async (transaction) => {
    const { store, done } = transaction;
    const work = async () => {
      const values = await Promise.all(keys.map((key) => store.get(key)));
      const records = new Map<string, Stored>();
      for (const [index, key] of keys.entries())
        if (values[index] !== undefined) records.set(key, asStored(values[index]));
      change(records);
      await Promise.all([...records].map(async ([key, stored]) => store.put(stored, key)));
      await Promise.all(keys.filter((key) => !records.has(key)).map((key) => store.delete(key)));
      return records;
    };
    const saving = work();
    // A write that throws would otherwise leave the ones before it to be saved alone.
    saving.catch(() => abandon(transaction));
    return (await Promise.all([saving, done]))[0];
  });
