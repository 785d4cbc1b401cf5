/** Gradescope: a folder such as `submission_1001` for each student, and their names in one YAML file. */
import * as v from 'valibot';
import { decodeText } from '../../../engine/decode-text';
import { isFolder, type FileItem } from '../items';
import { MEGABYTE } from '../work-limits';
import type { Form, HandIn } from './form';

const METADATA = 'submission_metadata.yml';
const LARGEST_METADATA = 20 * MEGABYTE;

const Metadata = v.record(v.string(), v.unknown());
const Submission = v.object({
  ':submitters': v.pipe(v.array(v.object({ ':name': v.string(), ':sid': v.nullish(v.string()) })), v.nonEmpty()),
});

async function readMetadata(file: FileItem): Promise<Record<string, unknown>> {
  if (file.size > LARGEST_METADATA) return {};
  const { parse } = await import('yaml');
  // The failsafe schema reads every value as text, so that an id keeps its leading zeros.
  return v.parse(Metadata, parse(decodeText(await file.read()), { schema: 'failsafe', logLevel: 'error' }));
}

export const gradescope: Form = async (items) => {
  const file = items.find(({ name }) => name === METADATA);
  if (!file || isFolder(file)) return { handIns: [] };
  const metadata = await readMetadata(file).catch((): Record<string, unknown> => ({}));
  const handIns = items.flatMap((item): HandIn[] => {
    const submission = metadata[item.name];
    if (!v.is(Submission, submission)) return [];
    const submitters = submission[':submitters'];
    const student = submitters.map((one) => one[':name']).join(' & ');
    return [{ item, student, id: submitters[0]?.[':sid'] || undefined, file: item.name }];
  });
  const note = handIns.length > 0 ? undefined : `No names could be read in ${METADATA}, so students go by number.`;
  return { handIns, ownFiles: [file], note };
};
