export const NOT_LOADED = "The adventure's text did not load. Check your connection, then reload.";
