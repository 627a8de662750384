import { ensureBuilt } from './prepare.js';

// npm runs this after an install, for `npm pack` and git addresses. If a build began that install, it goes on itself.
if (!process.env.MARQUEE_BUILDING) ensureBuilt({ force: !process.argv.includes('--if-stale') });
