import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { part } from '@/client/ui/part';
import { TOUCH_TARGET } from '@/client/ui/tokens';
import { Logo } from './logo';

const Home = styled(TargetLink)`
  display: flex;
  align-items: center;
  max-inline-size: min(100%, 360px);
  min-block-size: ${TOUCH_TARGET};
`;

export function HomeLink({ className }: { className?: string }): ReactNode {
  return (
    <Home
      {...part('logo')}
      className={className}
      to={{ link: '/' }}
      current={useCurrentRoute()?.path === '/'}
    >
      <Logo />
    </Home>
  );
}
