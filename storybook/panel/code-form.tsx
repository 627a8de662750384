import React, { type FormEvent, type ReactNode, useState } from 'react';
import { Button } from 'storybook/internal/components';
import { useStorybookApi } from 'storybook/manager-api';
import { BadSupportCode, readSupportCode } from '../../src/shared/support/read-code';
import { globalsOf, WHOLE_SITE_STORY } from '../../src/shared/support/storybook-link';
import { writeSupportCode } from '../../src/shared/support/write-code';
import { NO_OVERRIDES } from '../globals';
import { Callout, Field } from './parts';

export function CodeForm({ tenantIds, applied }: { tenantIds: string[]; applied: string }): ReactNode {
  const api = useStorybookApi();
  const [pasted, setPasted] = useState(applied);
  const [problem, setProblem] = useState<string>();

  const apply = (event: FormEvent): void => {
    event.preventDefault();
    try {
      const state = readSupportCode(pasted);
      if (!tenantIds.includes(state.tenant))
        return setProblem(
          `This code is of ${state.tenant}, and this Storybook was built without that tenant.`,
        );
      setProblem(undefined);
      api.updateGlobals({ ...NO_OVERRIDES, ...globalsOf(state, writeSupportCode(state)) });
      api.selectStory(WHOLE_SITE_STORY);
    } catch (error) {
      if (!(error instanceof BadSupportCode)) throw error;
      setProblem(error.message);
    }
  };
  return (
    <form onSubmit={apply}>
      <div style={{ display: 'flex', gap: 8 }}>
        <Field
          aria-label="Support code"
          placeholder="Paste a player's code"
          spellCheck={false}
          style={{ flex: 1 }}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        <Button type="submit" variant="solid" ariaLabel={false}>
          Show
        </Button>
      </div>
      {problem && <Callout role="alert">{problem}</Callout>}
    </form>
  );
}
