// Stands in for the channel between a browser's tabs, so that only the relay carries anything.
export function publish() {}
export function subscribe() {}
export function unsubscribe() {}
