import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'oxfmt';
import { expect, test } from 'vitest';
import { FAMILY_BRANDS } from '../../scripts/serve-samples.js';

const { printWidth } = JSON.parse(readFileSync('.oxfmtrc.json', 'utf8'));

function textFilesOf(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile() && isUtf8(readFileSync(path)));
}

/** Formatted first, so that a long line counts as the lines that it would be broken into. */
async function linesOf(path: string): Promise<number> {
  const { code, errors } = await format(path, readFileSync(path, 'utf8'), { printWidth });
  expect(errors).toEqual([]);
  return code.trimEnd().split('\n').length;
}

test.each(FAMILY_BRANDS)('%s is a brand in under 40 lines', async (id) => {
  const files = textFilesOf(join('tenants', id));
  expect(files).toContain(join('tenants', id, 'tenant.json'));
  const lines = await Promise.all(files.map(linesOf));
  expect(lines.reduce((sum, count) => sum + count)).toBeLessThan(40);
});
