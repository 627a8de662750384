// Loaded into a server that runs with --expose-gc. On SIGUSR2 it collects its garbage and says what it still holds.
process.on('SIGUSR2', () => {
  globalThis.gc();
  setTimeout(() => {
    globalThis.gc();
    console.log(`Resident: ${process.memoryUsage.rss()} bytes`);
  }, 500);
});
