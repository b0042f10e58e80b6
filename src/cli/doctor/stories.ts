import { loadContent } from '../../content/load.ts';
import { type Finding, fix, ok } from './finding.ts';

const TOPIC = 'Stories';

/** Loads them as a start does, but with no cache, so that nothing is written. */
export async function checkStories(folder: string | undefined): Promise<Finding[]> {
  if (!folder) return [ok(TOPIC, 'There is no stories folder here, so only those that ship are offered.')];
  const findings: Finding[] = [];
  await loadContent(folder, (problem) => findings.push(fix(TOPIC, problem)));
  return findings.length > 0 ? findings : [ok(TOPIC, `No story in ${folder} is left out.`)];
}
