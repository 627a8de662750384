import { type ReactNode, useMemo, useState } from 'react';
import type { Output } from '../../../shared/api/endpoints';
import { describeViewer, explain, verdictOf } from '../../../shared/support/explain';
import { searchParts } from '../../../shared/support/find-parts';
import { STATUS_TITLES } from '../../../shared/support/situation';
import { AccountForm } from '../../runtime/forms/account-form';
import { blanks } from '../../runtime/forms/draft';
import { Field } from '../../runtime/forms/field';
import { useForm } from '../../runtime/forms/use-form';
import { useRuntime } from '../../runtime/runtime';
import { Card, CardPair } from '../../ui/card';
import { DataTable } from '../../ui/data-table';
import { Figure, FigureLines } from '../../ui/figures';
import { Status } from '../../ui/item-list';
import { Muted } from '../../ui/layout';
import { TextField } from '../../ui/text-field';
import { SITE_PARTS } from '../site-parts';

type Reading = Output<'readSupportCode'>;

function Visit({ state, situation: { viewer, status }, caveats }: Reading): ReactNode {
  const facts = {
    Page: state.route,
    'Language and mode': `${state.language}, ${state.mode}`,
    'System status': STATUS_TITLES[status],
    Revision: state.revision,
  };
  return (
    <Card title="Their visit" lead={`This is ${describeViewer(viewer)}.`}>
      <FigureLines>
        {Object.entries(facts).map(([label, value]) => (
          <Figure key={label} label={label}>
            {value}
          </Figure>
        ))}
      </FigureLines>
      {caveats.map((caveat) => (
        <Muted key={caveat}>{caveat}</Muted>
      ))}
    </Card>
  );
}

function Reasons({ situation }: Reading): ReactNode {
  const [search, setSearch] = useState('');
  const all = useMemo(() => SITE_PARTS.map((part) => explain(part, situation)), [situation]);
  const rows = searchParts(all, search);
  return (
    <Card title="What they see, and why">
      <TextField
        type="search"
        label="Find a button, page, dialog or flag"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <DataTable
        label="Reasons"
        rows={rows}
        empty="Nothing has that name."
        columns={[
          { title: 'What', cell: ({ name }) => <strong>{name}</strong> },
          { title: 'Why', cell: ({ reasons }) => reasons.join('; ') },
          {
            title: 'Verdict',
            cell: (row) => <Status $good={row.shown}>{verdictOf(row)}</Status>,
            atEnd: true,
          },
        ]}
      />
    </Card>
  );
}

/** It is here and not in a feature, because it reads every feature's manifest. */
export function SupportCodePage(): ReactNode {
  const { api } = useRuntime();
  const [reading, setReading] = useState<Reading>();
  const form = useForm({
    check: (values) => blanks(values, 'code'),
    async send({ code = '' }) {
      setReading(undefined);
      setReading(await api('readSupportCode', { code }));
    },
  });
  return (
    <>
      <CardPair>
        <Card
          title="Paste a player's code"
          lead="They copy it from the footer, the help centre or an error screen."
        >
          <AccountForm form={form} action="Read it">
            <Field name="code" label="Support code" spellCheck={false} maxLength={2000} />
          </AccountForm>
        </Card>
        {reading && <Visit {...reading} />}
      </CardPair>
      {reading && <Reasons {...reading} />}
    </>
  );
}
