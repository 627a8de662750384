import { MailOpen, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { ConfirmDialog } from '@/client/runtime/forms/confirm-dialog';
import { useAction } from '@/client/runtime/forms/use-action';
import { MemberCentre } from '@/client/runtime/member-centre';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Badge, TextButton } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { Fold } from '@/client/ui/fold';
import { MessagePanel } from '@/client/ui/message-panel';
import { Pager } from '@/client/ui/pager';

function Messages(): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const [paging, turnTo] = usePageNumber();
  const { content, pageNum, totalPages } = useMemberApi('messages', paging);
  const { messages: unread } = useMemberApi('unreadCount', {});
  const [deleting, setDeleting] = useState<{ id: string; title: string }>();
  const { run: markRead, failure } = useAction((id: string | undefined) =>
    runtime.api('readMessages', { id }).finally(() => refreshMember(runtime)),
  );
  return (
    <Card title={t('inbox.yours')}>
      <FailureNote failure={failure} />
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
            <TextButton aria-haspopup="dialog" onClick={() => setDeleting({ id, title })}>
              <Trash2 size={16} />
              {t('inbox.delete')}
            </TextButton>
          </Fold>
        ))}
      </div>
      {unread > 0 && <TextButton onClick={() => markRead(undefined)}>{t('inbox.readAll')}</TextButton>}
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
      {deleting && (
        <ConfirmDialog
          action={t('inbox.delete')}
          question={t('inbox.deleteText', { 0: `\u2068${deleting.title}\u2069` })}
          act={() => runtime.api('deleteMessage', { id: deleting.id })}
          onClose={() => setDeleting(undefined)}
        />
      )}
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
