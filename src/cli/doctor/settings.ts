import { existsSync } from 'node:fs';
import { messageOf } from '../../host-error.ts';
import { type Environment, readEnvFile } from '../env-file.ts';
import { examineSettings, SETTING_NAMES } from '../settings.ts';
import { type Finding, failure, fix, ok } from './finding.ts';

const TOPIC = 'Settings';

/** `unknown` names the settings whose default must not be tried, since the host may have meant something else. */
export function checkSettings(envFile: string, environment: Environment) {
  const findings: Finding[] = [];
  let file: Environment | undefined;
  try {
    file = readEnvFile(envFile, SETTING_NAMES, (warning) => findings.push(fix(TOPIC, warning)));
  } catch (error) {
    findings.push(failure(TOPIC, messageOf(error)));
  }
  const { settings, problems } = examineSettings(file ?? {}, environment);
  findings.push(...Array.from(problems.values(), (problem) => fix(TOPIC, problem)));
  if (findings.length === 0)
    findings.push(
      ok(
        TOPIC,
        existsSync(envFile)
          ? 'Read from the environment and .env.'
          : 'Read from the environment; this folder has no .env.',
      ),
    );
  const unknown = new Set(SETTING_NAMES.filter((name) => problems.has(name) || !(file || environment[name])));
  return { settings, unknown, findings };
}
