// Loaded into the bot's process, to tell the benchmark how much processor time it has used, or how much memory is live.
process.on('message', (question) => {
  if (question === 'memoryUsage') globalThis.gc?.();
  process.send?.(question === 'memoryUsage' ? process.memoryUsage() : process.cpuUsage());
});
