// Loaded before a server under test. From SIGTERM on, its long timers run ten times as fast.
const realSetTimeout = setTimeout;

process.once('SIGTERM', () => {
  globalThis.setTimeout = (act, ms, ...rest) => realSetTimeout(act, ms >= 10_000 ? ms / 10 : ms, ...rest);
});
