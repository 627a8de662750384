import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

// Run it once every language has caught up with a change to the English.
const { module } = await runnerImport('./src/server/platform/tenants/translation-status.ts');
writeFileSync(
  'src/shared/wording/translated-from.json',
  `${JSON.stringify(module.platformStamps(), null, 2)}\n`,
);
