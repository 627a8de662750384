import { Languages } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature, MenuEntry } from '@/client/runtime/manifest';
import { useSite } from '@/client/runtime/use-api';
import { flagImage } from './flag-images';

declare module '@/client/runtime/manifest' {
  interface Modals {
    language: object;
  }
}

function useLanguageMenu(): MenuEntry[] {
  const { language, languages } = useSite();
  const image = flagImage(languages.find(({ tag }) => tag === language)?.flag);
  return [
    {
      menus: ['tools'],
      order: 0,
      label: 'language.title',
      icon: Languages,
      image,
      target: { modal: 'language' },
    },
  ];
}

export const languageFeature: Feature = {
  useMenu: useLanguageMenu,
  modals: {
    language: {
      gate: { settings: { hasLanguageChoice: true } },
      Component: lazyPart('LanguageModal', () => import('./language-modal')),
    },
  },
};
