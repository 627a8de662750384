import { useSuspenseQuery } from '@tanstack/react-query';
import { Inbox, Mail, MessageSquareText } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { styled } from 'styled-components';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { callQuery, useSite } from '@/client/runtime/use-api';
import { useHydrated } from '@/client/runtime/use-page-query';
import { Item, ItemList } from '@/client/ui/item-list';
import { Container, panel } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageBanner } from '@/client/ui/page-banner';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { color, text } from '@/client/ui/tokens';

const POLL_EVERY_MS = 3000;

const List = styled(ItemList)`
  ${panel}
  padding: 4px clamp(16px, 2.5vw, 28px) 18px;
  > li:first-child {
    border: 0;
  }
  p {
    margin-block-start: 4px;
    color: ${color.text};
    font-size: ${text.body};
    white-space: pre-line;
  }
  a {
    color: ${color.brandText};
    text-decoration: underline;
  }
`;

/** Only a link into this site can be followed: a message can hold text that someone typed. */
function withLinks(message: string): ReactNode {
  return message.split(/(\s+)/).map((word, index) =>
    word.startsWith(`${location.origin}/`) ? (
      <a key={index} href={word}>
        {word}
      </a>
    ) : (
      word
    ),
  );
}

function Messages(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const { data: messages } = useSuspenseQuery({
    ...callQuery(api, 'outbox', {}),
    staleTime: 0,
    refetchInterval: POLL_EVERY_MS,
  });
  if (messages.length === 0)
    return <MessagePanel icon={Inbox} title={t('outbox.emptyTitle')} message={t('outbox.empty')} />;
  return (
    <List>
      {messages.map(({ channel, to, subject, text: body, sentDateStr }, index) => (
        <Item
          key={messages.length - index}
          icon={channel === 'sms' ? MessageSquareText : Mail}
          title={<bdi dir="ltr">{to}</bdi>}
          status={sentDateStr}
        >
          {subject}
          <p dir="auto">{withLinks(body)}</p>
        </Item>
      ))}
    </List>
  );
}

export function OutboxPage(): ReactNode {
  const t = useAccountWording();
  const { hue, backdropSeed } = useSite().look;
  // The messages must stay out of the cached page.
  const isHydrated = useHydrated();
  return (
    <Container>
      <PageBanner
        title={t('outbox.title')}
        subtitle={t('outbox.text')}
        scene={{ motif: 'shield', hue, seed: backdropSeed }}
      />
      <Suspense fallback={<PageSkeleton />}>{isHydrated && <Messages />}</Suspense>
    </Container>
  );
}
