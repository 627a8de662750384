import { OFFICE_PATH } from '@/shared/office/roles';

/** An empty page that runs the site's code. The Studio frames it, and answers its calls. */
export const CANVAS_PATH = `${OFFICE_PATH}/canvas`;

/** The page sends this to its own `<iframe>`, with a `CanvasPage`, once it can be told what to show. */
export const CANVAS_READY = 'canvas:ready';

/** The page's document gets this each time that it has drawn an edit. */
export const CANVAS_UPDATED = 'preview:updated';

/** In one request. */
export const MAX_CALLS = 100;
