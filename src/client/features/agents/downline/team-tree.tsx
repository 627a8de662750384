import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Badge, TextButton } from '@/client/ui/button';
import { Muted } from '@/client/ui/layout';
import { color, text, TOUCH_TARGET } from '@/client/ui/tokens';
import type { ReportRow } from '@/shared/features/agents/reports';
import { pathOf } from '../pages';
import { useAnswer } from '../reports/use-report';

const SHOWN_PER_BRANCH = 30;

const Branches = styled.ul`
  font-size: ${text.small};
  & & {
    margin-inline-start: 4px;
    padding-inline-start: 14px;
    border-inline-start: 1px solid ${color.line};
  }
  summary {
    align-content: center;
    min-block-size: ${TOUCH_TARGET};
    font-weight: 700;
    cursor: pointer;
    > * {
      margin-inline: 4px;
    }
  }
  li > bdi {
    display: block;
    padding: 6px 18px;
    color: ${color.muted};
    unicode-bidi: plaintext;
  }
`;

function Branch({ member, teamSize }: ReportRow<'downline'>): ReactNode {
  const t = useAccountWording();
  const [isOpen, setOpen] = useState(false);
  if (teamSize === 0) return <bdi>{member.account}</bdi>;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <bdi>{member.account}</bdi>
        <Badge>{t('team.below', { count: teamSize })}</Badge>
      </summary>
      {isOpen && <TeamTree memberId={member.id} />}
    </details>
  );
}

/** A branch is fetched when it is opened. The largest come first. */
export function TeamTree({ memberId }: { memberId?: string }): ReactNode {
  const t = useAccountWording();
  const [page, standIn] = useAnswer('downline', { memberId, sort: '-teamSize', pageSize: SHOWN_PER_BRANCH });
  if (!page) return standIn;
  if (page.total === 0) return <Muted>{t('team.nobody')}</Muted>;
  return (
    <Branches>
      {page.content.map((row) => (
        <li key={row.member.id}>
          <Branch {...row} />
        </li>
      ))}
      {page.totalPages > 1 && (
        <li>
          <TextButton
            as={TargetLink}
            to={{ link: `${pathOf('downline')}?member=${memberId ?? ''}` }}
            onClick={() => scrollTo(0, 0)}
          >
            {t('common.seeAll')}
          </TextButton>
        </li>
      )}
    </Branches>
  );
}
