import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { OFFICE_PATH } from '@/shared/office/roles';
import { SiteLink } from '../site-link';

const Underlined = styled(SiteLink)`
  display: inline-block;
  min-inline-size: 24px;
  padding-block: 2px;
  color: ${color.brandText};
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 3px;
`;

export function OfficeLink({ path, children }: { path: string; children: ReactNode }): ReactNode {
  return <Underlined to={OFFICE_PATH + path}>{children}</Underlined>;
}

export function MemberLink({ member }: { member: { id: string; account: string } }): ReactNode {
  return (
    <OfficeLink path={`/members/${member.id}`}>
      <bdi>{member.account}</bdi>
    </OfficeLink>
  );
}
