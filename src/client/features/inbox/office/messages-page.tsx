import type { ReactNode } from 'react';
import { CheckField, Field } from '@/client/runtime/forms/field';
import { Action, Actions } from '@/client/runtime/office/action';
import { useRuntime } from '@/client/runtime/runtime';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import type { Input } from '@/shared/api/endpoints';
import { Recipients } from './recipients';

const GROUPS: [to: Input<'sendMessage'>['to'], name: string, whose?: string][] = [
  ['member', 'one member', 'Username'],
  ['team', 'a team', "The agent's username"],
  ['agents', 'all agents'],
  ['everyone', 'everyone'],
];

export function MessagesPage(): ReactNode {
  const { api } = useRuntime();
  return (
    <>
      <Card title="Write a message" lead="It reaches the inbox at once, and cannot be taken back.">
        <Actions>
          {GROUPS.map(([to, name, whose]) => (
            <Action
              key={to}
              subject={to}
              primary={to === 'member'}
              label={`Send to ${name}`}
              title={`Send a message to ${name}?`}
              about="Plain text, shown as you write it. It cannot be taken back."
              initial={{ marketing: to === 'member' ? '' : 'on' }}
              send={({ account, title = '', text = '', marketing }, key) =>
                api('sendMessage', { to, account, title, text, marketing: marketing === 'on' }, key)
              }
            >
              {whose && <Field name="account" label={whose} maxLength={255} />}
              <Field name="title" label="Title" maxLength={120} />
              <Field name="text" label="Text" rows={6} maxLength={2000} />
              <CheckField name="marketing" label="It promotes play" />
              <Recipients to={to} />
            </Action>
          ))}
        </Actions>
      </Card>
      <Card title="Sent" lead="The last 50.">
        <DataTable
          label="Sent messages"
          rows={useMemberApi('sentMessages', {})}
          empty="Nothing has been sent."
          columns={[
            { title: 'Title', cell: ({ title }) => <strong dir="auto">{title}</strong> },
            { title: 'Text', cell: ({ text }) => <bdi>{text}</bdi> },
            { title: 'Sent', cell: ({ staff, dateStr }) => `${dateStr}, by ${staff}` },
            { title: 'Recipients', cell: ({ recipients }) => recipients, atEnd: true, named: true },
          ]}
        />
      </Card>
    </>
  );
}
