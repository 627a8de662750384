import type { ReactNode } from 'react';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import type { OfMember } from '@/client/runtime/office/manifest';
import { saveFile } from '@/client/runtime/records/save-file';
import { useRuntime } from '@/client/runtime/runtime';
import { Card } from '@/client/ui/card';

export function PersonalDataPanel({ memberId, account }: OfMember): ReactNode {
  const { api } = useRuntime();
  return (
    <Card title="Personal data" lead="For a member's request under data protection law.">
      <Actions>
        <Action
          label="Export"
          title={`Export ${account}'s personal data?`}
          about="You get all that is stored about them as one JSON file, without their credentials."
          send={async () => {
            const { fileName, json } = await api('exportMember', { memberId });
            saveFile(fileName, json, 'application/json');
            return {};
          }}
        />
        <Action
          label="Erase"
          title={`Erase ${account}'s personal data?`}
          about="Their name, contacts, documents and messages go for good, and the account closes. The ledger and any exclusion stay. First make sure that the law does not require you to keep these."
          send={({ reason = '' }) => api('eraseMember', { memberId, reason })}
        >
          <ReasonField />
        </Action>
      </Actions>
    </Card>
  );
}
