import { Network } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { CONTRACTS_GATE } from '@/shared/features/agents/gates';
import { AGENT_HOME } from '@/shared/features/agents/kinds';
import { AGENT_PAGES, pathOf } from './pages';

declare module '@/client/runtime/manifest' {
  interface Modals {
    contract: { id: string };
  }
}

const Page = lazyPart('AgentCentre', () => import('./agent-centre'));

export const agentsFeature: Feature = {
  routes: AGENT_PAGES.map(([name, gate]) => ({ path: pathOf(name), title: `agent.${name}`, gate, Page })),
  menu: [
    { menus: ['account'], order: -60, label: 'agent.centre', icon: Network, target: { link: AGENT_HOME } },
  ],
  modals: {
    contract: {
      gate: CONTRACTS_GATE,
      Component: lazyPart('ContractModal', () => import('./contracts/contract-modal')),
    },
  },
  slots: {
    overlay: {
      gate: CONTRACTS_GATE,
      Component: lazyPart('ContractWatcher', () => import('./contracts/contract-watcher')),
    },
  },
};
