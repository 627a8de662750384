import { Headset, type LucideIcon, MessageCircle, MessagesSquare, Send, ThumbsUp } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature, MenuEntry } from '@/client/runtime/manifest';
import { useSite } from '@/client/runtime/use-api';
import type { SiteInfo } from '@/shared/api/site-info';
import type { ResourceName } from '@/shared/tenant/resources';

declare module '@/client/runtime/manifest' {
  interface Modals {
    contactCheck: object;
  }
}

/** The contacts that the side bar shows. The footer lists them all. */
const SIDE_BAR_ICONS: Partial<Record<ResourceName, LucideIcon>> = {
  customerService1: Headset,
  customerService2: MessagesSquare,
  whatsapp: MessageCircle,
  whatsapp2: MessageCircle,
  whatsapp3: MessageCircle,
  telegram: Send,
  facebook: ThumbsUp,
};

export function contactEntries(resources: SiteInfo['resources']): MenuEntry[] {
  return resources.flatMap(({ name, url, resourceType }, index): MenuEntry[] => {
    if (name === 'android' || name === 'ios') return [];
    const icon = SIDE_BAR_ICONS[name];
    const target = { link: url, inWindow: resourceType === 'service' };
    return [
      {
        id: name,
        menus: icon ? ['contacts', 'sideBar'] : ['contacts'],
        order: 300 + index,
        label: `contact.${name}`,
        icon,
        target,
      },
    ];
  });
}

function useContactMenu(): MenuEntry[] {
  return contactEntries(useSite().resources);
}

export const contactFeature: Feature = {
  menu: [{ menus: ['official'], order: 0, label: 'contactCheck.title', target: { modal: 'contactCheck' } }],
  useMenu: useContactMenu,
  modals: {
    contactCheck: { Component: lazyPart('ContactCheckModal', () => import('./contact-check-modal')) },
  },
};
