import { HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMoney } from '@/client/runtime/money';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { TextButton } from '@/client/ui/button';
import { Muted, Row } from '@/client/ui/layout';
import { text } from '@/client/ui/tokens';

/** What the tightest deposit limit leaves, if there is one. */
export function useDepositRoom(): string | undefined {
  const limits = useMemberApi('protection', {}).limits.filter(({ kind }) => kind === 'deposit');
  return limits.toSorted((a, b) => Number(a.left) - Number(b.left))[0]?.left;
}

/** What the member's deposit limits still allow, and the way to them. */
export function DepositRoom(): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  const room = useDepositRoom();
  return (
    <Row $justify="space-between" style={{ fontSize: text.small, rowGap: 0, marginBlockEnd: -8 }}>
      <Muted>{room ? t('deposit.room', { 0: money.text(room) }) : t('deposit.noLimit')}</Muted>
      <TextButton as={TargetLink} to={{ link: '/member/saferPlay' }}>
        <HeartHandshake size={16} />
        {t('help.saferPlay')}
      </TextButton>
    </Row>
  );
}
