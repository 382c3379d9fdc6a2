import { equity } from '../equity/equity.js';
import type { EquityOptions } from '../equity/query/options.js';
import type { EquityResult } from '../equity/result-types.js';
import type { Asked } from './equity.js';
import { equityPage } from './equity-page.js';
import { prepareReportFile } from './report-file.js';
import { studiesOf } from './study-runs.js';

/** Writes the page, and returns the result of `options` as they are. An interrupted run writes nothing. */
export async function writeEquityReport(
  path: string,
  options: EquityOptions,
  inputFiles: string[],
  asked: Asked = {},
): Promise<EquityResult> {
  const file = prepareReportFile(path, inputFiles);
  const result = await equity(options);
  const studies = result.complete ? await studiesOf(options, result) : undefined;
  if (!studies) return { ...result, warnings: [...result.warnings, `interrupted, so "${path}" was not written`] };
  file.write(equityPage(result, studies, asked));
  return result;
}
