import React, { type ReactNode, useState } from 'react';
import { addons, useChannel, useGlobals } from 'storybook/manager-api';
import { styled } from 'storybook/theming';
import { MEMBER_FACT_IDS, MEMBER_FACTS } from '../../src/shared/tenant/member-facts';
import { textOf, wordsOf } from '../globals';
import { CodeForm } from './code-form';
import { FlagTree } from './flag-tree';
import { Body, Callout, Check, Column, Head, Quiet } from './parts';
import { ReasonList } from './reason-list';
import { type Report, REPORT_EVENT } from './report';

const Columns = styled.div(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 7fr) minmax(0, 9fr) minmax(0, 5fr)',
  gap: 1,
  height: '100%',
  overflow: 'auto',
  background: theme.appBorderColor,
  fontSize: 13,
  lineHeight: '18px',
  '@container (max-width: 560px)': {
    gridTemplateColumns: 'minmax(0, 1fr)',
    gridAutoRows: 'minmax(260px, 1fr)',
  },
}));

function Facts(): ReactNode {
  const [globals, updateGlobals] = useGlobals();
  const chosen = wordsOf(globals.facts);
  const toggle = (fact: string): void =>
    updateGlobals({
      facts: MEMBER_FACT_IDS.filter((each) => chosen.includes(each) !== (each === fact)).join(' '),
    });
  return (
    <fieldset style={{ margin: '14px 0 0', padding: 0, border: 0 }}>
      <legend style={{ padding: 0, fontWeight: 700 }}>The member or agent…</legend>
      {MEMBER_FACT_IDS.map((fact) => (
        <Check key={fact}>
          <input type="checkbox" checked={chosen.includes(fact)} onChange={() => toggle(fact)} />
          {MEMBER_FACTS[fact]}
        </Check>
      ))}
    </fieldset>
  );
}

function lastReport(): Report | undefined {
  return (addons.getChannel().last(REPORT_EVENT) as [Report] | undefined)?.[0];
}

export function Panel(): ReactNode {
  const [report, setReport] = useState(lastReport);
  useChannel({ [REPORT_EVENT]: setReport });
  const code = textOf(useGlobals()[0].code);
  if (!report)
    return (
      <Head>
        <Quiet>Waiting for the story…</Quiet>
      </Head>
    );
  return (
    <div style={{ containerType: 'inline-size', height: '100%' }}>
      <Columns>
        <FlagTree report={report} />
        <ReasonList explanations={report.explanations} />
        <Column aria-label="Player">
          <Head>
            <h2>Support code</h2>
          </Head>
          <Body>
            <CodeForm key={code} tenantIds={report.tenantIds} applied={code} />
            {report.caveats.map((caveat) => (
              <Callout key={caveat} role="status">
                {caveat}
              </Callout>
            ))}
            <Facts />
          </Body>
        </Column>
      </Columns>
    </div>
  );
}
