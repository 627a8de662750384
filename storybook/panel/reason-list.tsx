import React, { type ReactNode, useState } from 'react';
import { Badge, Link } from 'storybook/internal/components';
import { useStorybookApi } from 'storybook/manager-api';
import { styled } from 'storybook/theming';
import { type Explanation, verdictOf } from '../../src/shared/support/explain';
import { searchParts } from '../../src/shared/support/find-parts';
import { routeAsGlobal, WHOLE_SITE_STORY } from '../../src/shared/support/storybook-link';
import { Body, Check, Column, Field, Head, Quiet } from './parts';

const Item = styled.li(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: '68px minmax(0, 1fr)',
  alignItems: 'baseline',
  justifyItems: 'start',
  padding: '4px 0',
  borderTop: `1px solid ${theme.appBorderColor}`,
  overflowWrap: 'anywhere',
}));

/** The list that `marquee explain` prints. Calls join it once something is searched for. */
export function ReasonList({ explanations }: { explanations: Explanation[] }): ReactNode {
  const [search, setSearch] = useState('');
  const [onlyHidden, setOnlyHidden] = useState(false);
  const api = useStorybookApi();
  const open = (path: string): void => {
    api.updateGlobals({ route: routeAsGlobal(encodeURI(path)), query: '' });
    api.selectStory(WHOLE_SITE_STORY);
  };
  const listed = searchParts(explanations, search).filter(({ shown }) => !(onlyHidden && shown));
  return (
    <Column aria-label="Reasons">
      <Head>
        <h2>Shown or hidden</h2>
        <Check>
          <input
            type="checkbox"
            checked={onlyHidden}
            onChange={({ target }) => setOnlyHidden(target.checked)}
          />
          Hidden only
        </Check>
        <Field
          type="search"
          aria-label="Find a feature"
          placeholder="Button, page or flag"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </Head>
      <Body tabIndex={0}>
        <ul>
          {listed.map((each) => (
            <Item key={`${each.kind} ${each.id}`}>
              <Badge compact status={each.shown ? 'positive' : each.barred ? 'warning' : 'negative'}>
                {verdictOf(each)}
              </Badge>
              <span>
                <strong>{each.name}</strong> <Quiet>{each.reasons.join('; ')}</Quiet>{' '}
                {each.kind === 'page' && each.shown && !each.id.includes(':') && (
                  <Link isButton aria-label={`Open ${each.id}`} onClick={() => open(each.id)}>
                    Open
                  </Link>
                )}
              </span>
            </Item>
          ))}
        </ul>
        {listed.length === 0 && <Quiet>Nothing matches.</Quiet>}
      </Body>
    </Column>
  );
}
