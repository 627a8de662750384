import { UPDATE_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** Writes to Storybook's address what has changed inside the frame. */
export function setGlobals(globals: Record<string, string | undefined>): void {
  // A frame among other brands' would steer them all, as if it were the toolbar.
  if (window.frameElement?.hasAttribute('data-beside-others')) return;
  addons.getChannel().emit(UPDATE_GLOBALS, { globals });
}
