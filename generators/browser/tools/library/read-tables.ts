// Bundled apart, since the reader of pasted tables is large and only an export needs it.
export { readTable } from "../../rules/paste";
