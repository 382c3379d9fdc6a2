import { equity } from '../equity/equity.js';
import type { EquityOptions } from '../equity/query/options.js';
import type { EquityResult } from '../equity/results/types.js';
import { RunoutError } from '../support/errors.js';
import type { Study } from './breakdowns.js';
import type { Asked } from './equity.js';
import { equityPage } from './equity-page.js';
import { prepareReportFile } from './report-file.js';
import { studyRuns } from './study-runs.js';

/** Writes the page, and returns the result of `options` as they are. An interrupted run writes nothing. */
export async function writeEquityReport(
  path: string,
  options: EquityOptions,
  inputFiles: string[],
  asked: Asked = {},
): Promise<EquityResult> {
  const file = prepareReportFile(path, inputFiles);
  const result = await equity(options);
  const studies = result.complete ? await carryOut(studyRuns(options, result)) : undefined;
  if (!studies) return { ...result, warnings: [...result.warnings, `interrupted, so "${path}" was not written`] };
  file.write(equityPage(result, studies, asked));
  return result;
}

/** Undefined if the work was interrupted. */
async function carryOut(runs: readonly EquityOptions[]): Promise<Study[] | undefined> {
  const studies: Study[] = [];
  try {
    for (const run of runs) {
      const { breakdown, ...result } = await equity({
        ...run,
        onProgress: (progress) =>
          run.onProgress?.({ ...progress, fraction: (studies.length + progress.fraction) / runs.length }),
      });
      if (!result.complete || !breakdown) return undefined;
      studies.push({ ...result, breakdown });
    }
  } catch (error) {
    if (error instanceof RunoutError && error.code === 'ABORTED') return undefined;
    throw error;
  }
  return studies;
}
