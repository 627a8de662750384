import type { ReactNode } from 'react';
import { Field } from '@/client/runtime/forms/field';
import { Action, Actions } from '@/client/runtime/office/action';
import { EMPTY_QUEUE, useQueue, QueueMember } from '@/client/runtime/office/queue-parts';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import type { Output } from '@/shared/api/endpoints';
import { isolated } from '@/shared/office/names';
import { MAX_QUEUED } from '@/shared/office/queues';

function Answers({ id, member, content, language, hasInbox }: Output<'feedbackQueue'>[number]): ReactNode {
  const { api } = useRuntime();
  const sender = member ? isolated(member.account) : 'a visitor';
  return (
    <Actions>
      {hasInbox && (
        <Action
          primary
          label="Reply"
          title={`Reply to ${sender}`}
          about={`“${content}”`}
          send={({ reply = '' }) => api('closeFeedback', { id, reply })}
        >
          <Field
            name="reply"
            label="Reply"
            rows={5}
            maxLength={2000}
            hint={`It goes to their inbox. Their language is ${language}.`}
          />
        </Action>
      )}
      <Action
        label="Close"
        title={`Close the feedback from ${sender}?`}
        about="It leaves the queue, and nothing is sent."
        send={() => api('closeFeedback', { id })}
      />
    </Actions>
  );
}

export function FeedbackQueue(): ReactNode {
  const t = useAccountWording();
  return (
    <Card
      title="To answer"
      lead={`The oldest ${MAX_QUEUED}. Someone with no inbox is answered by e-mail, if they left an address.`}
    >
      <DataTable
        label="Feedback"
        rows={useQueue('feedbackQueue', {})}
        keyOf={({ id }) => id}
        empty={EMPTY_QUEUE}
        columns={[
          {
            title: 'From',
            cell: ({ member, email }) => (
              <>
                {member ? <QueueMember member={member} /> : 'A visitor'} {email && <p>{email}</p>}
              </>
            ),
          },
          {
            title: 'About',
            cell: ({ questionType, dateStr }) => `${t(`question.${questionType}`)}, ${dateStr}`,
          },
          { title: 'Message', cell: ({ content }) => <q dir="auto">{content}</q> },
          { title: 'Answer', cell: (feedback) => <Answers {...feedback} />, wide: true },
        ]}
      />
    </Card>
  );
}
