import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importSource } from './import-source.js';
import { ROOT } from './prepare.js';

function write(files) {
  for (const [path, text] of Object.entries(files)) writeFileSync(join(ROOT, path), text);
}

write((await importSource('scripts/generated-routes.ts')).generatedRoutes());
write((await importSource('scripts/generated-files.ts')).generatedFiles());
