import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../prepare.js';
import { STANDALONE_BRANDS } from '../serve-samples.js';

function filesOf(sample) {
  const folder = join(ROOT, 'tenants', sample);
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
}

const colourOf = (index) => `#${((index * 2_654_435_761) % 2 ** 24).toString(16).padStart(6, '0')}`;

/**
 * Writes copies of the standalone samples, in turn. Each has its own name, domains and colour, and its own comment in
 * every file, so that no two files are alike. Returns their main domains.
 */
export function writeBrands(directory, count, samples = STANDALONE_BRANDS) {
  const originals = samples.map((sample) => [sample, filesOf(sample)]);
  return Array.from({ length: count }, (_, index) => {
    const [sample, files] = originals[index % originals.length];
    const id = `brand${index}`;
    for (const [name, text] of files) {
      const path = join(directory, id, name);
      const own =
        name === 'theme.json'
          ? JSON.stringify({ ...JSON.parse(text), brand: colourOf(index + 1) })
          : text
              .replace(new RegExp(`${sample}(?=[\\w-]*\\.example)`, 'g'), id)
              .replaceAll(sample[0].toUpperCase() + sample.slice(1), `Brand ${index}`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, name.endsWith('.json') ? `// ${id}\n${own}` : `${own}<!-- ${id} -->`);
    }
    return `${id}.example`;
  });
}
