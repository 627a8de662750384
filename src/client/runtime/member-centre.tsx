import { type ReactNode, Suspense } from 'react';
import { styled } from 'styled-components';
import { Avatar } from '@/client/ui/avatar';
import { Backdrop } from '@/client/ui/backdrop';
import { Badge, Chip } from '@/client/ui/button';
import { FittedTitle } from '@/client/ui/fitted-title';
import { Container, onArt, oneLine, Stack } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { SideMenu, WithSideMenu } from '@/client/ui/side-menu';
import { from, radius } from '@/client/ui/tokens';
import { useCurrentInView } from '@/client/ui/use-current-in-view';
import { artUrl } from '@/shared/art-urls';
import { EntryCount } from './entry-count';
import { type MenuItem, useMenu } from './menus';
import { useSiteState } from './runtime';
import { StaleNote } from './stale-note';
import { TargetLink } from './target-link';
import { useAccountWording } from './use-account-wording';
import { useSite } from './use-api';
import { useCurrentRoute } from './use-gates';

const Band = styled.div`
  ${onArt}
  display: flex;
  align-items: center;
  gap: clamp(14px, 2vw, 24px);
  margin-block: clamp(12px, 2vw, 24px);
  padding: clamp(18px, 3vw, 36px);
  border-radius: ${radius.card};
  /* On a phone the title runs across the backdrop's bright side. */
  @media (max-width: 639px) {
    > img:first-child {
      opacity: 0.45;
    }
  }
  p {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  bdi {
    ${oneLine}
  }
`;

const Menu = styled(SideMenu).attrs({ role: 'navigation' })`
  svg {
    display: none;
    ${from.tablet} {
      display: block;
    }
  }
`;

interface CentreProps {
  label: string;
  items: readonly Pick<MenuItem, 'text' | 'target' | 'current' | 'icon' | 'counter'>[];
  children: ReactNode;
}

/** The layout of a signed-in page: its title, and a menu of related pages. */
export function Centre({ label: name, items, children }: CentreProps): ReactNode {
  const t = useAccountWording();
  const { hue, backdropSeed } = useSite().look;
  const member = useSiteState((state) => state.member);
  const title = useCurrentRoute()?.title;
  const menu = useCurrentInView(title);
  if (!member) return <PageSkeleton />;
  return (
    <Container>
      <Band>
        <Backdrop src={artUrl('backdrop', { motif: 'shield', hue, seed: backdropSeed })} eager />
        <Avatar avatar={member.avatar} size={68} />
        <Stack $gap={0} style={{ flex: 1 }}>
          <FittedTitle>{t(title ?? 'account.mine')}</FittedTitle>
          <p>
            <bdi>{member.nickname ?? member.account}</bdi>
            {member.isAgent && <Badge>{t('role.agent')}</Badge>}
          </p>
        </Stack>
      </Band>
      <WithSideMenu>
        <Menu ref={menu} aria-label={name}>
          {items.map(({ text: label, target, current, icon: Icon, counter }) => (
            <Chip as={TargetLink} key={label} to={target} current={current}>
              {Icon && <Icon size={18} />}
              {label}
              {counter && <EntryCount counter={counter} />}
            </Chip>
          ))}
        </Menu>
        <Stack>
          <StaleNote />
          <Suspense fallback={<PageSkeleton rows={8} />}>{children}</Suspense>
        </Stack>
      </WithSideMenu>
    </Container>
  );
}

export function MemberCentre({ children }: { children: ReactNode }): ReactNode {
  return (
    <Centre label={useAccountWording()('account.mine')} items={useMenu('centre')}>
      {children}
    </Centre>
  );
}
