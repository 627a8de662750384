import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useSite } from '@/client/runtime/use-api';
import { part } from '@/client/ui/part';
import { color, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';

const Strip = styled.aside.attrs(part('play-money-notice'))`
  padding: 5px 12px;
  background: ${color.deep};
  color: ${color.onDeep};
  font-size: ${text.tiny};
  text-align: center;
`;

export function PlayMoneyNotice(): ReactNode {
  const t = useWording();
  return !useSite().settings.live && <Strip aria-label={t('playMoney.label')}>{t('playMoney.notice')}</Strip>;
}
