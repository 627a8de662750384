import { Network } from 'lucide-react';
import { AGENT_HOME, CONTRACTS_GATE } from '../../../shared/agents/kinds';
import { lazyPart } from '../../runtime/lazy-part';
import type { Feature } from '../../runtime/manifest';
import { AGENT_PAGES, pathOf } from './pages';

declare module '../../runtime/manifest' {
  interface Modals {
    contract: { id: string };
  }
}

const Page = lazyPart('AgentCentre', () => import('./agent-centre'));

export const agentFeature: Feature = {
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
