import { and, eq, inArray, not, or } from 'drizzle-orm';
import { teamMember } from '@/server/features/accounts/public';
import { type BrandContext, type CallContext, callerId, inTransaction } from '@/server/platform/context';
import { found } from '@/server/platform/db/rows';
import { major } from '@/server/platform/http/amounts';
import { enforceGate } from '@/server/platform/http/dispatch';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { countAttempt, type Limit } from '@/server/platform/rate-limits';
import { CONTRACT_KINDS, type ContractKind, KIND_FLAGS } from '@/shared/features/agents/kinds';
import {
  FULL_RATE,
  RATE_DECIMALS,
  rateAt,
  rateText,
  type Tier,
  tierAbove,
} from '@/shared/features/agents/tiers';
import { MAX_AMOUNT_MINOR, toMinor } from '@/shared/money/amount';
import { lockSettlement } from '../settlement/progress';
import { type ContractRow, contracts } from '../tables';
import { describeContract, describeContracts, pageOfContracts } from './describe';
import { openContract, step } from './steps';
import { contractsWhere, endedByAccepting, heldBy, IS_OPEN, isRunningOut } from './store';

const MOVES: Limit = { name: 'contracts', max: 200, windowMinutes: 60 };

/** Checks the tiers, and writes their amounts and rates in canonical form. */
export function readTiers(context: BrandContext, given: readonly Tier[]): Tier[] {
  return given.map(({ from, activeMembers, rate }, index) => {
    const [fromMinor, millionths] = [
      toMinor(from, context.tenant.currency.decimals),
      toMinor(rate, RATE_DECIMALS),
    ];
    const refuse = (field: string, must: string): Refusal =>
      new Refusal(400, 'invalid_field', { 0: `tiers/${index}/${field}`, 1: `must be ${must}` });
    if (fromMinor === undefined || fromMinor > MAX_AMOUNT_MINOR)
      throw refuse('from', `an amount of ${context.tenant.currency.code}, as a decimal string`);
    if (!millionths || millionths > FULL_RATE)
      throw refuse('rate', 'above 0 and at most 100, with up to four decimals');
    return { from: major(context, fromMinor), activeMembers, rate: rateText(millionths) };
  });
}

export function enforceKind(context: CallContext, kind: ContractKind): void {
  enforceGate({ flags: [KIND_FLAGS[kind]] }, context);
}

function isOfKindOffered({ tenant }: BrandContext): ReturnType<typeof inArray> {
  return inArray(
    contracts.kind,
    CONTRACT_KINDS.filter((kind) => tenant.flags[KIND_FLAGS[kind]]),
  );
}

async function negotiating<T>(context: CallContext, work: (tx: CallContext) => Promise<T>): Promise<T> {
  await countAttempt(context, MOVES, callerId(context));
  return inTransaction(context, async (tx) => {
    await lockSettlement(tx);
    return work(tx);
  });
}

async function refuseIfAboveUpline(tx: BrandContext, { uplineId, kind, tiers }: ContractRow): Promise<void> {
  const uplines = uplineId ? await heldBy(tx, uplineId, kind) : undefined;
  if (tierAbove(tiers, uplines?.tiers ?? [])) throw new Refusal(409, 'offer_above_upline');
}

export const contractHandlers = {
  ownContracts: async (_input, context) =>
    describeContracts(
      context,
      await contractsWhere(
        context,
        eq(contracts.memberId, callerId(context)),
        or(IS_OPEN, isRunningOut(context)),
        isOfKindOffered(context),
      ),
    ),

  async contracts({ whose, memberId, ...paging }, context) {
    if (memberId) await teamMember(context, memberId);
    const isAsked =
      whose === 'past'
        ? and(eq(contracts.memberId, callerId(context)), not(IS_OPEN), not(isRunningOut(context)))
        : and(
            eq(contracts.uplineId, callerId(context)),
            memberId ? eq(contracts.memberId, memberId) : undefined,
          );
    return pageOfContracts(context, and(isAsked, isOfKindOffered(context)), paging);
  },

  offerContract: ({ memberId, kind, tiers: given }, context) =>
    negotiating(context, async (tx) => {
      enforceKind(tx, kind);
      const [uplineId, member] = [callerId(tx), await teamMember(tx, memberId)];
      if (member.uplineId !== uplineId || !member.isAgent) throw new Refusal(409, 'not_direct_agent');
      const [tiers, own] = [readTiers(tx, given), await heldBy(tx, uplineId, kind)];
      if (!own) throw new Refusal(409, 'no_own_contract');
      const above = tierAbove(tiers, own.tiers);
      if (above) {
        const uplineRate = rateText(rateAt(own.tiers, above));
        throw new Refusal(
          400,
          'rate_above_own',
          { 0: uplineRate },
          { tier: tiers.indexOf(above), uplineRate },
        );
      }
      return describeContract(
        tx,
        await openContract(tx, { memberId, uplineId, kind, period: own.period, tiers }),
      );
    }),

  moveContract: ({ id, version, move, agreedToEnd = [] }, context) =>
    negotiating(context, async (tx) => {
      const isParty = or(eq(contracts.memberId, callerId(tx)), eq(contracts.uplineId, callerId(tx)));
      const row = found(await contractsWhere(tx, eq(contracts.id, id), isParty));
      enforceKind(tx, row.kind);
      if (row.version !== version) throw new Refusal(409, 'contract_changed');
      const by = row.memberId === callerId(tx) ? 'holder' : 'upline';
      const isAccepting = move === 'accept' && by === 'holder';
      if (isAccepting && row.status === 'offered') await refuseIfAboveUpline(tx, row);
      const ended = isAccepting ? await endedByAccepting(tx, row) : [];
      if (ended.some((each) => !agreedToEnd.includes(each.id)))
        throw new Refusal(409, 'higher_rate_downline', undefined, {
          wouldEnd: (await describeContract(tx, row)).wouldEnd,
        });
      return describeContract(tx, await step(tx, row, { type: move, by }));
    }),
} satisfies Partial<Handlers>;
