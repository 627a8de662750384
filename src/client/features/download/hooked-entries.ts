import { DOWNLOAD_SHORTCUT } from './feature';

export const HOOKED_ENTRIES = [DOWNLOAD_SHORTCUT];
