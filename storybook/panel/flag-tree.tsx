import React, { type ReactNode } from 'react';
import { Badge, Button } from 'storybook/internal/components';
import { useGlobals } from 'storybook/manager-api';
import { isFlagId } from '../../src/shared/tenant/flags';
import { type Overrides, resolveFlags } from '../../src/shared/tenant/resolve-flags';
import { NO_OVERRIDES, overrideGlobals } from '../globals';
import { Body, Check, Column, Head, Quiet } from './parts';
import type { FlagRow, Report } from './report';

/** Switching a flag back to what the folder says leaves no override. */
function toggled({ flagSources, overrides }: Report, { id, on }: FlagRow): Overrides {
  const others = Object.fromEntries(Object.entries(overrides).filter(([other]) => other !== id));
  return resolveFlags(flagSources, others)[id]?.on === on ? { ...others, [id]: !on } : others;
}

function whyLocked(
  { id, cause, parent, setByStory }: FlagRow,
  { flags, flagSources }: Report,
): string | undefined {
  if (!isFlagId(flagSources.declared, id)) return 'Marquee does not know this flag';
  if (setByStory) return 'Set by this story';
  if (cause.by === 'jurisdiction') return 'Forced by the jurisdiction';
  return flags.some((other) => other.id === parent && !other.on) ? `${parent} is off` : undefined;
}

function Branch({ report, parent }: { report: Report; parent?: string }): ReactNode {
  const [, updateGlobals] = useGlobals();
  const { declared } = report.flagSources;
  const rows = report.flags.filter((row) => row.parent === parent);
  if (rows.length === 0) return null;
  return (
    <ul style={{ paddingLeft: parent && 22 }}>
      {rows.map((row) => {
        const locked = whyLocked(row, report);
        return (
          <li key={row.id}>
            <Check title={row.why}>
              <input
                type="checkbox"
                checked={row.on}
                disabled={Boolean(locked)}
                onChange={() => updateGlobals(overrideGlobals(toggled(report, row)))}
              />
              <span>
                <strong>{row.id}</strong>{' '}
                {row.id in report.overrides && !row.setByStory && (
                  <Badge compact status="warning">
                    Overridden
                  </Badge>
                )}{' '}
                <Quiet>{locked ?? (isFlagId(declared, row.id) && declared[row.id].meaning)}</Quiet>
              </span>
            </Check>
            <Branch report={report} parent={row.id} />
          </li>
        );
      })}
    </ul>
  );
}

export function FlagTree({ report }: { report: Report }): ReactNode {
  const [, updateGlobals] = useGlobals();
  const count = Object.keys(report.overrides).length;
  return (
    <Column aria-label="Flags">
      <Head>
        <h2>Flags</h2>
        {count > 0 && <Quiet>{count} overridden</Quiet>}
        <Button ariaLabel="Reset flags" disabled={count === 0} onClick={() => updateGlobals(NO_OVERRIDES)}>
          Reset
        </Button>
      </Head>
      <Body>
        <Branch report={report} />
      </Body>
    </Column>
  );
}
