import { TENANTS } from 'virtual:tenants';
import { FLAG_IDS } from '@/shared/app/definitions';
import { STATUS_TITLES } from '@/shared/support/situation';
import { queryFromGlobal, routeFromGlobal } from '@/shared/support/storybook-link';
import { type Audience, AUDIENCES } from '@/shared/tenant/gate';
import { MEMBER_FACT_IDS, type MemberFact } from '@/shared/tenant/member-facts';
import type { Overrides } from '@/shared/tenant/resolve-flags';
import type { SystemStatusName } from '@/shared/tenant/system-status';
import type { Mode } from '@/shared/theme/tokens';
import { FLOW_REPLIES, type FlowReply, textOf, wordsOf } from './globals';
import { toolbarValue } from './toolbar';

/** What the toolbar and the panel say. */
export interface Choice {
  tenantId: string;
  language: string;
  mode: Mode | undefined;
  persona: Audience;
  facts: MemberFact[];
  reply: FlowReply;
  status: SystemStatusName;
  overrides: Overrides;
  code: string;
  /** A path, with its query. */
  route: string;
  /** What the address asked for and cannot have. */
  caveats: string[];
}

function keyOf<K extends string>(options: Record<K, string>, value: unknown): K | undefined {
  return (Object.keys(options) as K[]).find((key) => key === value);
}

/** The values come from a URL, so any that makes no sense gives way to a default. */
export function readChoice(globals: Record<string, unknown>): Choice {
  const { tenant, language, mode, persona, facts, reply, status, on, off, code, route, query } = globals;
  const { id, languages } =
    TENANTS.find((entry) => entry.id === tenant || toolbarValue(entry.id) === tenant) ?? TENANTS[0];
  const overridden = FLAG_IDS.filter((flag) => [...wordsOf(on), ...wordsOf(off)].includes(flag));
  const ignored = (name: string, asked: unknown[], known: readonly unknown[]): string[] =>
    asked.flatMap((value) =>
      [...known, '', 'default'].includes(value)
        ? []
        : `There is no ${name} "${textOf(value)}" here, so it is ignored.`,
    );
  const caveats = [
    ...ignored('tenant', [tenant], [id, toolbarValue(id)]),
    ...ignored(
      'language',
      [language],
      languages.map(({ tag }) => tag),
    ),
    ...ignored('persona', [persona], AUDIENCES),
    ...ignored('fact', wordsOf(facts), MEMBER_FACT_IDS),
    ...ignored('flag', [...wordsOf(on), ...wordsOf(off)], FLAG_IDS),
  ];
  return {
    caveats,
    tenantId: id,
    language: (languages.find(({ tag }) => tag === language) ?? languages[0])?.tag ?? 'en',
    mode: mode === 'light' || mode === 'dark' ? mode : undefined,
    persona: AUDIENCES.find((audience) => audience === persona) ?? 'guest',
    facts: MEMBER_FACT_IDS.filter((fact) => wordsOf(facts).includes(fact)),
    reply: keyOf(FLOW_REPLIES, reply) ?? 'success',
    status: keyOf(STATUS_TITLES, status) ?? 'normal',
    overrides: Object.fromEntries(overridden.map((flag) => [flag, wordsOf(on).includes(flag)])),
    code: textOf(code),
    route: routeFromGlobal(textOf(route)) + queryFromGlobal(textOf(query)),
  };
}

/** A change of this starts a new visit. The others change the one that is going on, and the stage decides about the persona. */
export function visitKey(choice: Choice): string {
  return JSON.stringify({
    ...choice,
    mode: undefined,
    reply: undefined,
    route: undefined,
    persona: undefined,
  });
}
