/** The result of the work, or `fallback` if it is not ready in time. The work itself goes on. */
export async function within<Result>(ms: number, work: Promise<Result>, fallback: Result): Promise<Result> {
  const late = Promise.withResolvers<Result>();
  const timer = setTimeout(late.resolve, ms, fallback);
  try {
    return await Promise.race([work, late.promise]);
  } finally {
    clearTimeout(timer);
  }
}
