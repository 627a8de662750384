import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, writeFiles } from '@tests/support/folders';
import { failureOf } from '@tests/support/stand-ins';
import { providerSecret } from './provider-secret';

test('a secret file is read at each use, and named while it is missing', async () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const file = join(path, 'token');
  const failure = await failureOf(providerSecret({ file }));
  expect(failure).toMatchObject({ kind: 'notEnabled', message: expect.stringContaining(file) });
  for (const token of ['first', 'rotated']) {
    writeFiles(path, { token: `${token}\n` });
    expect(await providerSecret({ file })).toBe(token);
  }
});
