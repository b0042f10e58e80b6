// Loaded into the bot's process, to tell the benchmark how much memory is live.
process.on('message', () => {
  globalThis.gc?.();
  process.send?.(process.memoryUsage());
});
