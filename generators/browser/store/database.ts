import { type IDBPDatabase, openDB } from "idb";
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

/**
 * Reads every record, lets `change` alter the map, and writes what it altered: all in one
 * transaction, so that no other tab comes between. Resolves once that is on disk.
 */
export async function transact(
  change?: (records: Map<string, Stored>) => void,
): Promise<Map<string, Stored>> {
  try {
    const { store, done } = (await connect()).transaction(STORE, change ? "readwrite" : "readonly");
    const work = async () => {
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      const found = new Map(keys.map((key, index) => [String(key), asStored(values[index])]));
      const records = new Map(found);
      change?.(records);
      const written = [...records].filter(([key, stored]) => found.get(key) !== stored);
      const deleted = [...found.keys()].filter((key) => !records.has(key));
      await Promise.all(written.map(async ([key, stored]) => store.put?.(stored, key)));
      await Promise.all(deleted.map(async (key) => store.delete?.(key)));
      return records;
    };
    return (await Promise.all([work(), done]))[0];
  } catch (error) {
    // Safari drops the connection of a page left in the background, and a new one works.
    disconnect();
    throw error;
  }
}
