import { listed } from '@/shared/english-phrases';
import { includesLanguage, isInLanguage } from '@/shared/pages/when';
import { languageLabel } from '@/shared/site/labels';
import { AUDIENCE_NAMES } from '@/shared/support/explain';
import { type Audience, flagsLacking, type Gate } from '@/shared/tenant/gate';
import type { When } from '@/shared/tenant/schemas/when';
import { isPast, momentText } from '../form/moments';

export interface Viewing {
  persona: Audience;
  language: string;
  languages: readonly string[];
  flags: Readonly<Record<string, boolean>>;
  flagName: (id: string) => string;
  timeZone: string;
  nowMs: number;
}

export interface Hidden {
  why: string;
  /** A change of view that takes this reason away. */
  cure?: {
    label: string;
    view: { persona: Audience } | { language: string } | { section: string; item?: string };
  };
}

function byDate({ startsAt, endsAt }: When, { timeZone, nowMs }: Viewing): Hidden | undefined {
  if (isPast(endsAt, timeZone, nowMs)) return { why: `Ended ${momentText(endsAt, timeZone)}` };
  return isPast(startsAt, timeZone, nowMs) === false
    ? { why: `Starts ${momentText(startsAt, timeZone)}` }
    : undefined;
}

function byAudience(audience: readonly Audience[] | undefined, { persona }: Viewing): Hidden | undefined {
  const [first] = audience ?? [];
  if (!audience || !first || audience.includes(persona)) return undefined;
  return {
    why: `Only for ${listed(audience.map((each) => AUDIENCE_NAMES[each][1]))}`,
    cure: { label: `View as ${AUDIENCE_NAMES[first][0]}`, view: { persona: first } },
  };
}

function byLanguage(when: When, viewing: Viewing): Hidden | undefined {
  const { languages = [] } = when;
  if (languages.length === 0 || isInLanguage(when, viewing.language)) return undefined;
  const language = viewing.languages.find((each) => languages.some((tag) => includesLanguage(tag, each)));
  return {
    why: `Only in ${listed(languages.map(languageLabel))}`,
    cure: language ? { label: `View in ${languageLabel(language)}`, view: { language } } : undefined,
  };
}

function byFlags(gate: Gate, { flags, flagName }: Viewing): Hidden | undefined {
  const [off] = flagsLacking(gate, flags);
  return (
    off && {
      why: `Switched off: ${flagName(off)}`,
      cure: { label: 'Open Features', view: { section: 'features', item: off } },
    }
  );
}

function byFacts({ facts }: Gate): Hidden | undefined {
  if (!facts) return undefined;
  const who = facts.includes('hasUpline')
    ? 'members who belong to an agent'
    : 'agents who hold this kind of contract';
  return { why: `Only for ${who}, and a preview has no real account` };
}

/** Why a page or a block with this `when`, whose feature has this gate, is not on the canvas. Empty if nothing hides it. */
export function whyHidden(when: When = {}, gate: Gate = {}, viewing: Viewing): Hidden[] {
  return [
    byFlags(gate, viewing) ?? byFlags({ flags: when.flags as Gate['flags'] }, viewing),
    byDate(when, viewing),
    byAudience(when.audience, viewing) ?? byFacts(gate) ?? byAudience(gate.audience, viewing),
    byLanguage(when, viewing),
  ].filter((reason) => reason !== undefined);
}
