import type { BrandContext } from '@/server/platform/context';
import { major } from '@/server/platform/http/amounts';
import type { SandboxMemberHook } from '@/server/platform/http/feature';
import { CONTRACT_KINDS, type ContractKind } from '@/shared/features/agents/kinds';
import { rateText } from '@/shared/features/agents/tiers';
import type { Period } from '@/shared/periods';
import { openContract, step } from './contracts/steps';
import { heldBy, type Terms } from './contracts/store';
import { lockSettlement } from './settlement/progress';

/** A made-up top agent's terms. The rate is in millionths. */
export const SAMPLE_TERMS: Record<ContractKind, { period: Period; rate: bigint }> = {
  dividend: { period: 'weekly', rate: 250_000n },
  dailyWage: { period: 'daily', rate: 6000n },
  hourlySalary: { period: 'hourly', rate: 2000n },
  realTimeSalary: { period: 'fiveMinutes', rate: 1000n },
};

/** Given by staff, or offered by the upline and accepted. Call `lockSettlement` first. */
export async function giveSampleContract(tx: BrandContext, terms: Terms): Promise<void> {
  const row = await openContract(tx, terms);
  if (terms.uplineId) await step(tx, row, { type: 'accept', by: 'holder' });
}

/** Real contracts, on the upline's own terms. An upline who holds none of that kind is given one first. */
export const giveContracts: SandboxMemberHook = async (tx, { id, uplines }, { role, facts = [] }) => {
  const kinds = CONTRACT_KINDS.filter((kind) => role === 'agent' && facts.includes(kind));
  if (kinds.length > 0) await lockSettlement(tx);
  for (const kind of kinds) {
    const { period, rate } = SAMPLE_TERMS[kind];
    let terms = { period, tiers: [{ from: major(tx, 0n), activeMembers: 1, rate: rateText(rate) }] };
    for (const [at, memberId] of [...uplines, id].entries()) {
      const held = await heldBy(tx, memberId, kind);
      if (held) terms = { period: held.period, tiers: held.tiers };
      else await giveSampleContract(tx, { ...terms, kind, memberId, uplineId: uplines[at - 1] ?? null });
    }
  }
};
