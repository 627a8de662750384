import type { MenuEntry } from '@/client/runtime/manifest';

export const HOOKED_ENTRIES: readonly MenuEntry[] = [
  { id: 'helpTopics', menus: ['help'], order: 0, label: { text: 'Help topics' }, target: { link: '/help' } },
];
