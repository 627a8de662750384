import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Contract } from '@/shared/features/agents/endpoints/contracts';
import { contractIn } from '@stories/fixtures/agents';
import { modal, sample } from '@stories/story';
import { ContractList } from './contract-list';

export default { title: 'Machines/Contract' } satisfies Meta;

function showing({ status }: Contract, story: StoryObj): StoryObj {
  return { ...story, parameters: { ...story.parameters, states: [`contract ${status}`] } };
}

/** As its holder is asked. */
function popup(contract: Contract): StoryObj {
  const calls = { ownContracts: { answer: [contract] } };
  return showing(contract, modal('contract', { persona: 'agent', useProps: () => contract, calls }));
}

/** As the upline who gave it sees it. */
function listed(contract: Contract): StoryObj {
  return showing(
    contract,
    sample(() => <ContractList contracts={[contract]} party="upline" empty="" />, { persona: 'agent' }),
  );
}

const endsStr = 'Feb 1, 2027, 12:00 AM';

export const Offered = popup(contractIn('offered'));
export const OfferedBelowADownline = popup(
  contractIn('offered', { wouldEnd: [{ id: 'given', account: 'agent1', rate: '15' }] }),
);
export const Active = listed(contractIn('active'));
export const EndRequested = popup(contractIn('endRequested'));
export const Rejected = listed(contractIn('rejected', { startsStr: undefined }));
export const Withdrawn = listed(contractIn('withdrawn', { startsStr: undefined }));
export const Replaced = listed(contractIn('replaced', { endsStr }));
export const Ended = listed(contractIn('ended', { endsStr }));
