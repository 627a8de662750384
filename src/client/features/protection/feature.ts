import { HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature, MenuEntry } from '@/client/runtime/manifest';
import { memberPages } from '@/client/runtime/member-pages';
import { useGates } from '@/client/runtime/use-gates';
import type { Protection } from '@/shared/features/protection/endpoints/member';
import type { LimitKind, LimitPeriod } from '@/shared/features/protection/kinds';
import { MEMBERS } from '@/shared/tenant/gate';

declare module '@/client/runtime/manifest' {
  interface Modals {
    limit: { kind: LimitKind; period?: LimitPeriod };
    stopPlaying: { kind: 'timeOut' | 'selfExclusion' | 'closure' };
    identity: object;
    realityCheck: object;
  }
  interface Slots {
    /** Around a member's way to deposit or play. `heading` is given when a barrier would be the whole page. */
    unlessBarred: { act: keyof Protection['barriers']; heading?: 'h1'; children: ReactNode };
    /** Around what a member on a time-out, excluded or closed is not shown. */
    unlessRestricted: { children: ReactNode };
  }
}

const { routes, menu } = memberPages(-44, [
  [
    'saferPlay',
    'help.saferPlay',
    HeartHandshake,
    MEMBERS,
    ['account'],
    lazyPart('SaferPlayPage', () => import('./safer-play-page')),
  ],
]);

/** Someone without the tools gets the article about them. */
function useFooterLink(): MenuEntry[] {
  const link = useGates().isOpen(MEMBERS) ? '/member/saferPlay' : '/help#responsible-gaming';
  return [{ menus: ['legal'], order: -1, label: 'help.saferPlay', target: { link } }];
}

export const protectionFeature: Feature = {
  routes,
  menu,
  useMenu: useFooterLink,
  modals: {
    limit: { gate: MEMBERS, Component: lazyPart('LimitModal', () => import('./limit-modal')) },
    stopPlaying: {
      gate: MEMBERS,
      Component: lazyPart('StopPlayingModal', () => import('./stop-playing-modal')),
    },
    identity: { gate: MEMBERS, Component: lazyPart('IdentityModal', () => import('./identity-modal')) },
    realityCheck: {
      gate: MEMBERS,
      Component: lazyPart('RealityCheckModal', () => import('./reality-check-modal')),
    },
  },
  slots: {
    unlessBarred: { Component: lazyPart('UnlessBarred', () => import('./unless-barred')) },
    unlessRestricted: { Component: lazyPart('UnlessRestricted', () => import('./unless-restricted')) },
    overlay: { gate: MEMBERS, Component: lazyPart('RealityWatcher', () => import('./reality-watcher')) },
  },
};
