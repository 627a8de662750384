import type { ReactNode } from 'react';
import { SITE_PARTS } from '@/client/app/site-parts';
import { explain } from '@/shared/support/explain';
import { keyOf } from '@/shared/support/site-part';
import { NotOffered } from './not-offered';
import type { Staging } from './staging';

/** Behind a shut gate the site shows nothing or its 404 page, and either would look like a broken story. */
export function IfOffered({ staging, children }: { staging: Staging; children: ReactNode }): ReactNode {
  const { setup, situation } = staging;
  const part = SITE_PARTS.find((each) => keyOf(each) === setup.subject);
  const verdict = part && situation.status === 'normal' ? explain(part, situation) : undefined;
  if (!verdict || verdict.shown || verdict.barred) return children;
  return <NotOffered why={`${verdict.name}: hidden, ${verdict.reasons.join(', and ')}.`} />;
}
