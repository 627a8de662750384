import { SERVER_FEATURES } from '@/server/app/features';
import { catalogueOf } from '@/server/features/games/public';
import { PERSONA_PASSWORD } from '@/server/features/support/persona';
import { systemClock } from '@/server/platform/clock';
import { pageAt, siteIndex } from '@/server/platform/content/pages';
import type { CallContext } from '@/server/platform/context';
import { NO_BROWSER } from '@/server/platform/http/browser';
import { createDispatch } from '@/server/platform/http/dispatch';
import { rehearsalOf } from '@/server/tenants/compile/rehearsal';
import { flagSourcesOf, type Tenant } from '@/server/tenants/tenant';
import type { Endpoint } from '@/shared/api/endpoint';
import type { EndpointName, Input } from '@/shared/api/endpoints';
import { ENDPOINTS } from '@/shared/app/definitions';
import { BET_STATUSES } from '@/shared/features/bets/statuses';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { DEFAULT_PAGE_SIZE } from '@/shared/features/games/find-games';
import { GAME_TYPES } from '@/shared/game-types';
import { ENTRY_KINDS } from '@/shared/money/purposes';
import { recordOf } from '@/shared/records';
import { checkGate, GUEST, type Viewer } from '@/shared/tenant/gate';
import { flagValues, resolveFlags } from '@/shared/tenant/resolve-flags';
import { AGENT_ANSWERS } from '../fixtures/agents';
import { type RecordedCall, UNOFFICIAL_CONTACT, VISITOR_IP } from '../recording';

const GAMES_PER_VENDOR = 8;
const LOTTERIES_PER_VENDOR = 16;

/** These are half of an account's calls, and their answers hold no wording. */
const SAME_IN_EVERY_LANGUAGE: readonly EndpointName[] = [
  'transactions',
  'bets',
  'profitAndLoss',
  'playStatement',
];

export const dispatch = createDispatch(ENDPOINTS, SERVER_FEATURES);

/** The inputs to record for a call. A GET that is not listed and needs no input is recorded with none. */
function inputsFor(
  context: CallContext,
  viewer: Viewer,
  lotteries: readonly Game[],
): { [N in EndpointName]?: Input<N>[] } {
  const { domains, resources = {} } = context.tenant.identity;
  const { pages, pagesByAudience } = siteIndex(context);
  const openPages = [...new Set([...Object.keys(pages), ...pagesByAudience])]
    .map((path) => ({ path }))
    .filter(({ path }) => {
      const page = pageAt(path, context);
      return page && checkGate(page.gate, context.tenant, viewer).open;
    });
  const contacts = new Set([...domains, ...Object.values(resources), UNOFFICIAL_CONTACT]);
  return {
    announcements: [{ types: 'B,PL' }, { types: 'PL,PR' }, { types: 'PU' }],
    checkContact: [...contacts].map((contact) => ({ contact })),
    page: openPages,
    memberPage: openPages,
    wording: [{ part: 'account' }],
    transactions: [
      {},
      { pageSize: 5 },
      { kind: 'transfer', pageSize: 5 },
      ...ENTRY_KINDS.map((kind) => ({ kind })),
    ],
    bets: [
      {},
      ...GAME_TYPES.map((gameType) => ({ gameType })),
      ...BET_STATUSES.map((status) => ({ status })),
    ],
    profitAndLoss: [{}, ...GAME_TYPES.map((gameType) => ({ gameType }))],
    vendorCards: GAME_TYPES.map((gameType) => ({ gameType })),
    lotteryResults: lotteries.map(({ gameCode }) => ({ gameCode })),
    playStatement: [{}, ...[1, 3, 12, 36].map((months) => ({ months }))],
    createHandOff: [{}],
    startAuthenticator: [{ password: PERSONA_PASSWORD }],
    // These are kept in other forms.
    ...recordOf(Object.keys(AGENT_ANSWERS), () => []),
    ownContracts: [],
    status: [],
    gameList: [],
    hotGames: [],
    // Stories run no bot check and seal nothing.
    botChallenge: [],
    encryptionKey: [],
  };
}

/** The brand on sandbox providers, with every flag on that its jurisdiction allows. */
export function recordingContext(
  services: Pick<CallContext, 'db' | 'keys' | 'requestSelf' | 'ledgerHooks' | 'sites'>,
  tenant: Tenant,
  language: string,
): CallContext {
  const rehearsal = rehearsalOf(tenant);
  return {
    ...services,
    tenant: {
      ...rehearsal,
      flags: flagValues(
        resolveFlags(
          flagSourcesOf(tenant),
          recordOf(Object.keys(tenant.flags), () => true),
        ),
      ),
      operations: { ...rehearsal.operations, rateLimits: { enabled: false } },
    },
    language,
    host: { name: tenant.mainDomain, port: '' },
    protocol: 'https',
    ip: VISITOR_IP,
    status: 'normal',
    nowMs: systemClock.nowMs(),
    browser: { ...NO_BROWSER, userAgent: 'Chrome Mobile Android' },
    warn: console.warn,
  };
}

/** Asks the real handlers. A guest makes the public calls, and anyone else those for their kind of account. */
export async function recordCalls(
  context: CallContext,
  viewer: Viewer,
  token?: string,
  inAnotherLanguage?: readonly RecordedCall[],
): Promise<RecordedCall[]> {
  const hasLotteries = !token && checkGate(ENDPOINTS.lotteryMenu.gate, context.tenant, viewer).open;
  const menu = hasLotteries ? await dispatch('lotteryMenu', () => ({}), context) : [];
  const listed = inputsFor(
    context,
    viewer,
    menu.flatMap(({ games }) => games),
  );
  const calls: RecordedCall[] = [];
  for (const [name, { method, request, gate, staff }] of Object.entries(ENDPOINTS) as [
    EndpointName,
    Endpoint,
  ][]) {
    if (staff || Boolean(gate?.audience) !== Boolean(token) || !checkGate(gate, context.tenant, viewer).open)
      continue;
    if (inAnotherLanguage && SAME_IN_EVERY_LANGUAGE.includes(name)) {
      calls.push(...inAnotherLanguage.filter(([called]) => called === name));
      continue;
    }
    const inputs: object[] = listed[name] ?? (method === 'GET' && !request.required?.length ? [{}] : []);
    for (const input of inputs) calls.push([name, input, await dispatch(name, () => input, context, token)]);
  }
  return calls;
}

/** All ten thousand, each with its picture, would make the build a hundred megabytes. */
export async function sampleGames(context: CallContext): Promise<Game[]> {
  if (!checkGate(ENDPOINTS.gameList.gate, context.tenant, GUEST).open) return [];
  const { games, hot } = await catalogueOf(context);
  const counts = new Map<string, number>();
  const isAmongFirst = ({ gameType, vassalage, subType }: Game): boolean => {
    const group = `${gameType} ${subType ?? vassalage}`;
    counts.set(group, (counts.get(group) ?? 0) + 1);
    return (counts.get(group) ?? 0) <= (gameType.endsWith('LOTT') ? LOTTERIES_PER_VENDOR : GAMES_PER_VENDOR);
  };
  return [...new Set([...hot.slice(0, DEFAULT_PAGE_SIZE), ...games.filter(isAmongFirst)])];
}
