import { eq } from 'drizzle-orm';
import { setContractsHeld } from '@/server/features/accounts/public';
import type { BrandContext } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { Refusal } from '@/server/platform/http/refusal';
import { notifyMembers } from '@/server/platform/live/notices';
import { type ContractEvent, nextStatus } from '@/shared/features/agents/contract-machine';
import { type ContractHistoryEvent, isHeld, type Party } from '@/shared/features/agents/contract-statuses';
import { settleFrom } from '../settlement/schedule';
import { contractHistory, type ContractRow, contracts } from '../tables';
import {
  contractsWhere,
  downlineContractsAbove,
  heldBy,
  IS_HELD,
  nextBoundary,
  startOf,
  type Terms,
} from './store';

// Everything here needs `lockSettlement` first. It keeps one rule true: whoever holds or is offered a contract
// has an upline whose own has the same period, and pays at least as much at every base and number of active members.

async function announce(
  tx: BrandContext,
  row: ContractRow,
  news: ContractHistoryEvent,
  by: Party,
): Promise<void> {
  const { tenantId, id: contractId, version, memberId, uplineId } = row;
  await tx.db
    .insert(contractHistory)
    .values({ tenantId, contractId, version, news, by, createdAtMs: tx.nowMs });
  const held = await contractsWhere(tx, eq(contracts.memberId, memberId), IS_HELD);
  await setContractsHeld(
    tx,
    memberId,
    held.map(({ kind }) => kind),
  );
  await notifyMembers(tx, uplineId ? [memberId, uplineId] : [memberId], 'team');
}

async function endDownlineContractsAbove(
  tx: BrandContext,
  row: Terms,
  tiers?: Terms['tiers'],
): Promise<void> {
  for (const given of await downlineContractsAbove(tx, row, tiers))
    await step(tx, given, { type: 'end', by: 'rules' });
}

/** Ends the contracts that conflict with these terms. Resolves to when they start. */
async function takeEffect(tx: BrandContext, terms: Terms): Promise<number> {
  const startsAtMs = await startOf(tx, terms);
  const old = await heldBy(tx, terms.memberId, terms.kind);
  if (old) await step(tx, old, { type: 'replace', by: 'rules' });
  await endDownlineContractsAbove(tx, terms, terms.tiers);
  await settleFrom(tx, terms, startsAtMs);
  return startsAtMs;
}

export async function step(tx: BrandContext, row: ContractRow, event: ContractEvent): Promise<ContractRow> {
  const status = nextStatus(row.status, event);
  if (!status) throw new Refusal(409, 'contract_changed');
  const changes: Partial<ContractRow> = { status, version: row.version + 1 };
  if (isHeld(status) && !isHeld(row.status)) changes.startsAtMs = await takeEffect(tx, row);
  // The running period is still paid on the old terms.
  if (isHeld(row.status) && !isHeld(status))
    changes.endsAtMs = await nextBoundary(tx, row, row.startsAtMs ?? 0);
  const changed = found(
    await tx.db
      .update(contracts)
      .set(changes)
      .where(rowsOf(contracts, tx, { id: row.id }))
      .returning(),
  );
  const goesOn = row.status === 'endRequested' && status === 'active';
  await announce(
    tx,
    changed,
    goesOn ? (event.by === 'holder' ? 'endRejected' : 'endWithdrawn') : status,
    event.by,
  );
  if (status === 'ended') await endDownlineContractsAbove(tx, row);
  return changed;
}

/** Creates an upline's offer, which replaces their last of that kind. With no upline, it creates a contract given by staff. */
export async function openContract(tx: BrandContext, terms: Terms): Promise<ContractRow> {
  const { memberId, kind, uplineId } = terms;
  const isEarlierOffer = [
    eq(contracts.memberId, memberId),
    eq(contracts.kind, kind),
    eq(contracts.status, 'offered'),
  ];
  for (const offer of await contractsWhere(tx, ...isEarlierOffer))
    await step(tx, offer, { type: 'withdraw', by: 'upline' });
  const standing = uplineId
    ? { status: 'offered' as const }
    : { status: 'active' as const, startsAtMs: await takeEffect(tx, terms) };
  const row = found(
    await tx.db
      .insert(contracts)
      .values({ tenantId: tx.tenant.id, ...terms, ...standing })
      .returning(),
  );
  await announce(tx, row, uplineId ? 'offered' : 'given', uplineId ? 'upline' : 'staff');
  return row;
}
