import { writeFileSync } from 'node:fs';
import { importSource } from './import-source.js';

// Run it once every language has caught up with a change to the English.
const { platformStamps } = await importSource('src/cli/locales/translation-status.ts');
writeFileSync('src/shared/wording/translated-from.json', `${JSON.stringify(platformStamps(), null, 2)}\n`);
