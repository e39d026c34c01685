/** Each copy of the app on an origin has its own. */
export const cacheName = (root: URL) => `samurai-duel ${root.pathname}`;
