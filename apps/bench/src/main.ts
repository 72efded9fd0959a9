import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chart } from './report/chart.js';
import { environment, writeChart, writeSection } from './report/page.js';
import { SUITES } from './suites.js';
import { faultsOf, runTrials } from './trial.js';

const { values: flags, positionals: suiteNames } = parseArgs({
  allowPositionals: true,
  options: {
    workload: { type: 'string', default: '' },
    library: { type: 'string', default: '' },
    repeats: { type: 'string', default: '3' },
    write: { type: 'boolean', default: false },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const repeats = Number(flags.repeats);
const known = SUITES.map(({ name }) => name);
if (suiteNames.some((name) => !known.includes(name))) refuse(`The suites are ${known.join(', ')}.`);
if (!Number.isInteger(repeats) || repeats < 1) refuse('--repeats takes a whole number, from 1.');
if (flags.write && (flags.workload || flags.library)) refuse('--write replaces whole tables, so it takes no filter.');

const matches = (name: string, filter: string): boolean => new RegExp(filter, 'i').test(name);
const chosen = SUITES.filter(({ name }) => suiteNames.length === 0 || suiteNames.includes(name))
  .map((suite) => ({
    ...suite,
    trials: suite.trials.filter(
      ({ workload, subject }) => matches(workload, flags.workload) && matches(subject, flags.library),
    ),
  }))
  .filter(({ trials }) => trials.length > 0);
if (chosen.length === 0) refuse('No workload and library match these filters.');

// The databases of this process and of its workers all go here.
const scratch = (process.env.TMPDIR = mkdtempSync(join(tmpdir(), 'toolchat-bench-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

for (const { name, trials, runsOnce, report } of chosen) {
  const results = await runTrials(trials, runsOnce ? 1 : repeats);
  console.log(`\n## ${name}\n\n${report(results)}\n`);
  const faults = faultsOf(results);
  if (faults.length > 0) {
    console.error(
      `The ${name} suite failed${flags.write ? ', so its table was not written' : ''}:\n${faults.join('\n')}`,
    );
    process.exitCode = 1;
  }
  if (!flags.write || faults.length > 0) continue;
  writeSection(name, report(results));
  if (name === 'browser') writeChart(chart(results));
}
if (flags.write) writeSection('environment', await environment());
process.exit();
