import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useMemo } from 'react';
import { styled } from 'styled-components';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { requireFields } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { useForm } from '@/client/runtime/forms/use-form';
import { AddressSearch, useSearchText } from '@/client/runtime/office/address-search';
import { useRuntime } from '@/client/runtime/runtime';
import { memberQuery, useMemberQuery } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Figure, FigureLines } from '@/client/ui/figures';
import { Status } from '@/client/ui/item-list';
import { Muted } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { ApiError } from '@/shared/api/api-error';
import type { Output } from '@/shared/api/endpoints';
import { normalPath } from '@/shared/pages/page-path';
import { describeViewer, explain, type Explanation, verdictOf } from '@/shared/support/explain';
import { searchParts } from '@/shared/support/find-parts';
import { BadSupportCode, findSupportCode } from '@/shared/support/read-code';
import { STATUS_TITLES } from '@/shared/support/situation';
import { ASSEMBLY } from '../features';
import { partsOf } from './parts-of';

type Reading = Output<'readSupportCode'>;

/** Long enough that showing the reading which the form has just fetched makes no second call. */
const READING_FRESH_MS = 60_000;

const Verdict = styled(Status)`
  white-space: nowrap;
`;

function Visit({
  state,
  situation: { viewer, status },
  caveats,
  page,
}: Reading & { page?: Explanation }): ReactNode {
  const facts = {
    Page: state.route,
    ...(page && !page.shown && { [`Why it is ${verdictOf(page)}`]: page.reasons.join('; ') }),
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

/** Barred parts are listed first. */
function Reasons({ parts }: { parts: Explanation[] }): ReactNode {
  const rows = searchParts(parts, useSearchText() ?? '').toSorted(
    (a, b) => Number(b.barred) - Number(a.barred),
  );
  return (
    <Card title="What they see, and why">
      <AddressSearch label="Find a page, button or flag" />
      <DataTable
        label="Reasons"
        rows={rows}
        empty="Nothing has that name."
        columns={[
          { title: 'What', cell: ({ name }) => <strong>{name}</strong> },
          { title: 'Why', cell: ({ reasons }) => reasons.join('; ') },
          {
            title: 'Verdict',
            cell: (row) => <Verdict $good={row.shown}>{verdictOf(row)}</Verdict>,
            atEnd: true,
          },
        ]}
      />
    </Card>
  );
}

function CodeReading({ code }: { code: string }): ReactNode {
  const reading = useSuspenseQuery({
    ...useMemberQuery('readSupportCode', { code }),
    staleTime: READING_FRESH_MS,
  }).data;
  const parts = useMemo(
    () => partsOf(reading.situation).map((part) => explain(part, reading.situation)),
    [reading],
  );
  const path = ASSEMBLY.findRoute(reading.state.route)?.path ?? normalPath(reading.state.route);
  return (
    <>
      <Visit {...reading} page={parts.find(({ kind, id }) => kind === 'page' && id === path)} />
      <Reasons parts={parts} />
    </>
  );
}

/** Extracts the code, so that the message around it reaches neither the server nor the URL. */
function codeIn(pasted: string): string {
  try {
    return findSupportCode(pasted).code;
  } catch (error) {
    if (!(error instanceof BadSupportCode)) throw error;
    throw new ApiError(400, 'support_code_unusable', error.message, { fields: { code: error.message } });
  }
}

/** It is here and not in a feature, because it reads every feature's manifest. */
export function SupportCodePage(): ReactNode {
  const { api, queries } = useRuntime();
  const [params, setQuery] = usePageQuery();
  const shown = params.get('code');
  const form = useForm({
    initial: { code: shown ?? '' },
    check: (values) => requireFields(values, 'code'),
    async send({ code: pasted = '' }) {
      setQuery({ code: undefined }, { replace: true });
      const code = codeIn(pasted);
      // Fetched here, so that a refusal is shown under the field.
      await queries.fetchQuery(memberQuery(api, undefined, 'readSupportCode', { code }));
      setQuery({ code }, { replace: true });
    },
  });
  return (
    <>
      <Card
        title="Paste a player's code"
        lead="They copy it from the footer, the help centre or an error screen."
      >
        <AccountForm form={form} action="Read it">
          <Field name="code" label="Support code" spellCheck={false} />
        </AccountForm>
      </Card>
      <Suspense fallback={<PageSkeleton rows={5} />}>{shown && <CodeReading code={shown} />}</Suspense>
    </>
  );
}
