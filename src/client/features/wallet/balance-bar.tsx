import { useQuery } from '@tanstack/react-query';
import { Eye, EyeOff, Plus, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { Amount } from '@/client/runtime/money';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { TargetLink } from '@/client/runtime/target-link';
import { useMemberQuery } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Button, IconButton } from '@/client/ui/button';
import { visuallyHidden, VisuallyHidden } from '@/client/ui/layout';
import { color, from, radius, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { HIDDEN_AMOUNT, useHiddenBalance } from './use-hidden-balance';

const Bar = styled.div`
  display: flex;
  margin-inline-end: 2px;
  border-radius: ${radius.control};
  background: ${color.raised};
  font-size: ${text.small};
  font-weight: 700;
  font-variant-numeric: tabular-nums;
  > :first-child {
    padding-inline: 12px 8px;
  }
  ${IconButton} svg {
    color: ${color.muted};
  }
  ${Button} {
    min-inline-size: ${TOUCH_TARGET};
    padding: 0;
  }
  [aria-busy='true'] svg {
    animation: ${keyframes`to { transform: rotate(1turn); }`} 0.8s linear infinite;
  }
  /* On a phone the figure itself hides and shows, and the wallet page has the refresh button. */
  .roomy {
    display: none;
  }
  @media (max-width: 1023px) {
    ${Button} span {
      ${visuallyHidden}
    }
  }
  ${from.tablet} {
    margin-inline-end: 8px;
    .roomy {
      display: inline-flex;
    }
  }
  ${from.desktop} {
    ${Button} {
      gap: 4px;
      padding-inline: 12px 16px;
    }
  }
`;

export function BalanceBar(): ReactNode {
  const t = useWording();
  const runtime = useRuntime();
  const mayAsk = useSiteState((state) => !state.member?.forcedChange);
  const { data, isFetching } = useQuery({ ...useMemberQuery('balance', {}), enabled: mayAsk });
  const [hidden, toggle] = useHiddenBalance();
  const deposit = { link: '/member/deposit' };
  const EyeIcon = hidden ? EyeOff : Eye;
  const figure = data ? <Amount value={data.available} /> : '…';
  return (
    <Bar role="group" aria-label={t('wallet.balance')}>
      <IconButton onClick={toggle}>
        {hidden ? <span aria-hidden>{HIDDEN_AMOUNT}</span> : figure}
        <VisuallyHidden>{t(hidden ? 'wallet.show' : 'wallet.hide')}</VisuallyHidden>
        <EyeIcon size={16} className="roomy" />
      </IconButton>
      <IconButton
        className="roomy"
        aria-label={t('wallet.refresh')}
        aria-busy={isFetching}
        onClick={() => void refreshMember(runtime)}
      >
        <RefreshCw size={16} />
      </IconButton>
      {useGates().canReach(deposit) && (
        <Button as={TargetLink} to={deposit}>
          <Plus size={18} />
          <span>{t('wallet.deposit')}</span>
        </Button>
      )}
    </Bar>
  );
}
