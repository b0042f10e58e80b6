export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping = false;
  const onSignal = async () => {
    // Under npm, one Ctrl+C arrives twice: from the terminal, and passed on by npm.
    if (stopping) return;
    stopping = true;
    await stop();
    process.exit();
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
}
