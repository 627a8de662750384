import type { AuditSentencesFor, SentenceParts } from '@/server/platform/audit-sentences';
import type { Input } from '@/shared/api/endpoints';
import type { endpoints } from '@/shared/features/agents/definition';
import type { Tier } from '@/shared/features/agents/tiers';
import { englishSource } from '@/shared/wording/english';

function contractName(kind: string): string {
  return (englishSource(`purpose.${kind}`) ?? kind).toLowerCase();
}

const PERIODS: Record<Input<'giveContract'>['period'], string> = {
  fiveMinutes: 'every five minutes',
  hourly: 'every hour',
  daily: 'every day',
  weekly: 'every week',
  semimonthly: 'twice a month',
  monthly: 'every month',
};

function tierText({ from, activeMembers, rate }: Tier, { money }: SentenceParts): string {
  const active = `${activeMembers} active ${activeMembers === 1 ? 'member' : 'members'}`;
  return `${rate}% from ${money(from)}${activeMembers > 0 ? ` with ${active}` : ''}`;
}

export const auditSentences: AuditSentencesFor<typeof endpoints> = {
  giveContract: {
    kind: 'agents',
    describe: ({ kind, period, tiers, replaces = [] }, parts) => {
      const contract = `${replaces.length > 0 ? 'a new' : 'a'} contract for ${contractName(kind)}`;
      const rates = tiers.map((tier) => tierText(tier, parts)).join('; ');
      return `gave ${parts.member} ${contract}, settled ${PERIODS[period]}: ${rates}`;
    },
  },
  endContract: { kind: 'agents', describe: (_, { member }) => `ended a contract or an offer of ${member}'s` },
};
