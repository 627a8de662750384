import { MailOpen, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FailureNote } from '../../runtime/forms/account-form';
import { useAction } from '../../runtime/forms/use-action';
import { MemberCentre } from '../../runtime/member-centre';
import { usePageNumber } from '../../runtime/records/use-page-number';
import { useRuntime } from '../../runtime/runtime';
import { refreshMember } from '../../runtime/session';
import { useAccountWording } from '../../runtime/use-account-wording';
import { useMemberApi } from '../../runtime/use-api';
import { Badge, TextButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Fold } from '../../ui/fold';
import { MessagePanel } from '../../ui/message-panel';
import { Pager } from '../../ui/pager';

function Messages(): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const [paging, turnTo] = usePageNumber();
  const { content, pageNum, totalPages } = useMemberApi('messages', paging);
  const { messages: unread } = useMemberApi('unreadCount', {});
  const change = useAction((call: () => Promise<unknown>) => call().finally(() => refreshMember(runtime)));
  const markRead = (id?: string): void => change.run(() => runtime.api('readMessages', { id }));
  return (
    <Card title={t('inbox.yours')}>
      <FailureNote failure={change.failure} />
      {content.length === 0 && (
        <MessagePanel compact icon={MailOpen} title={t('inbox.noneTitle')} message={t('inbox.none')} />
      )}
      <div>
        {content.map(({ id, title, text, read, dateStr }) => (
          <Fold
            key={id}
            group="message"
            note={dateStr}
            title={
              <>
                <bdi>{title}</bdi> {!read && <Badge>{t('inbox.unread')}</Badge>}
              </>
            }
            onOpen={read ? undefined : () => markRead(id)}
          >
            <p dir="auto" style={{ whiteSpace: 'pre-line' }}>
              {text}
            </p>
            <TextButton onClick={() => change.run(() => runtime.api('deleteMessage', { id }))}>
              <Trash2 size={16} />
              {t('inbox.delete')}
            </TextButton>
          </Fold>
        ))}
      </div>
      {unread > 0 && <TextButton onClick={() => markRead()}>{t('inbox.readAll')}</TextButton>}
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
    </Card>
  );
}

export function InboxPage(): ReactNode {
  return (
    <MemberCentre>
      <Messages />
    </MemberCentre>
  );
}
