import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkClass, grade, readLabels } from '../accuracy/labelled';

describe.each(['test/students', 'test/students/harder'])('%s', (folder) => {
  test.each(['football', 'bunco', 'rap'])('every %s report agrees with its label', async (game) => {
    const labels = readLabels(folder).filter((label) => label.game === game);
    const reports = await checkClass(game, join(folder, game));
    expect(reports).toHaveLength(labels.length);

    for (const label of labels) {
      const isRun = label.language !== 'javascript';
      const wanted = label.correct
        ? { accused: false, cleared: isRun }
        : { passed: false, named: true, overblamed: false };
      expect
        .soft(
          grade(
            label,
            reports.find(({ student }) => student === label.id),
          ),
          label.id,
        )
        .toEqual(wanted);
    }
  });
});
