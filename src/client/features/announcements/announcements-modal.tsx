import { Megaphone } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { styled } from 'styled-components';
import type { ModalProps } from '@/client/runtime/manifest';
import { useApi } from '@/client/runtime/use-api';
import { Chip } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { FinePrint } from '@/client/ui/fine-print';
import { Muted, Stack } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { Pager } from '@/client/ui/pager';
import { RichText } from '@/client/ui/rich-text';
import { SideMenu, WithSideMenu } from '@/client/ui/side-menu';
import { from, screenHeight, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Notice } from '@/shared/features/announcements/endpoints';
import { PromotionButton } from './promotion-button';

const PER_PAGE = 8;
const VISIBLE_PAGES = 2;

type Item = Pick<Notice, 'title' | 'startDateStr' | 'promotionId' | 'conditions'> & {
  summary?: string;
  content?: string;
};

const Panes = styled(WithSideMenu)`
  min-block-size: ${screenHeight(40)};
  align-content: start;
  h3 {
    font-size: ${text.lead};
  }
  ${from.desktop} {
    grid-template-columns: 280px minmax(0, 1fr);
    min-block-size: 450px;
    ${Chip} {
      text-align: start;
    }
  }
`;

/** The notices and then the promotions: their titles, beside the one that is chosen. */
export function AnnouncementsModal({ onClose }: ModalProps<'announcements'>): ReactNode {
  const t = useWording();
  const { notices, promotions } = useApi('announcements', { types: 'PL,PR' });
  const items: Item[] = [
    ...notices,
    ...promotions.map((promotion) => ({ ...promotion, promotionId: promotion.id })),
  ];
  const [chosen, choose] = useState(0);
  const first = chosen - (chosen % PER_PAGE);
  const item = items[chosen];
  return (
    <Dialog wide title={t('announcements.title')} onClose={onClose}>
      {item ? (
        <Panes>
          <Stack $gap={10}>
            <SideMenu key={first} aria-label={t('announcements.title')}>
              {items.slice(first, first + PER_PAGE).map(({ title }, place) => (
                <Chip
                  key={place}
                  aria-pressed={first + place === chosen}
                  onClick={() => choose(first + place)}
                >
                  {title}
                </Chip>
              ))}
            </SideMenu>
            <Pager
              page={first / PER_PAGE + 1}
              pages={Math.ceil(items.length / PER_PAGE)}
              numbers={VISIBLE_PAGES}
              onTurn={(page) => choose((page - 1) * PER_PAGE)}
            />
          </Stack>
          <Stack as="article" $gap={10} aria-live="polite">
            <h3 dir="auto">{item.title}</h3>
            {item.startDateStr && <Muted>{item.startDateStr}</Muted>}
            {item.summary && <p dir="auto">{item.summary}</p>}
            {item.content && <RichText html={item.content} />}
            <FinePrint sentences={item.conditions} />
            <Suspense>{item.promotionId && <PromotionButton id={item.promotionId} />}</Suspense>
          </Stack>
        </Panes>
      ) : (
        <MessagePanel
          compact
          icon={Megaphone}
          title={t('announcements.noneTitle')}
          message={t('announcements.none')}
        />
      )}
    </Dialog>
  );
}
