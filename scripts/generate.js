import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importSource } from './import-source.js';
import { ROOT } from './prepare.js';

const { generatedFiles } = await importSource('scripts/generated-files.ts');
for (const [path, text] of Object.entries(generatedFiles())) writeFileSync(join(ROOT, path), text);
