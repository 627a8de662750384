import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { ASSEMBLY } from '@/client/app/features';
import { SITE_PARTS } from '@/client/app/site-parts';
import { MenusProvider, useMenu } from '@/client/runtime/menus';
import { createRuntime, RuntimeProvider } from '@/client/runtime/runtime';
import { SERVER_FEATURES } from '@/server/app/features';
import { accountsFeature } from '@/server/features/accounts/feature';
import { firstVisitTo, sceneOf, situationOf } from '@/server/features/support/public';
import { NO_BROWSER } from '@/server/platform/http/browser';
import { createDispatch, enforceGate } from '@/server/platform/http/dispatch';
import { ENDPOINTS, FLAG_IDS, FLAGS } from '@/shared/app/definitions';
import { LOGIN_GATES } from '@/shared/features/accounts/gates';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import { explain } from '@/shared/support/explain';
import { viewerAt } from '@/shared/support/situation';
import { AUDIENCES, GUEST, isOffered, SIGNED_IN } from '@/shared/tenant/gate';
import { everyCombination, holds, pairwiseSets, POSSIBLE_PAIRS, treeOf } from '../support/flag-sets';
import { writeTenant } from '../support/folders';
import { loadTenant } from '../support/load';
import { PASSWORD, startBrand, visitor } from '../support/visitor';

const TEN_FLAGS = [
  'USERNAMEREG3',
  'MOBILENUMREG3',
  'MOBILENUMPASSREG3',
  'REGMOBVERF3',
  'MOBILEVERCODELOGIN3',
  'CHNGPASSVERIF3',
  'DIRECTREG3',
  'FREEPLAY3',
  'PWDEXPFORCECHANGE3',
  'AGENTPOLICY3',
];

const MENUS = 'top phone account centre tools sideBar products help contacts vendors official legal'.split(
  ' ',
);

/** Only an agent holds contracts. */
const factsOf = (role) => [
  'unverified',
  'hasUpline',
  ...(role === 'agent' ? ['dividend', 'hourlySalary'] : []),
];

const ANY_REGISTRATION = ['register', 'registerMobile', 'registerOneClick'];

/**
 * The calls that each gated part exists to make, written apart from the gates so that it can disagree with them.
 * One of the list has to answer while the part is shown, and none while the brand does not offer it.
 */
const CALLS_OF = {
  'control register': ANY_REGISTRATION,
  'control trial': ['trialLogin'],
  'control resetByPhone': ['resetByPhone'],
  'control loginBySms': ['loginCode'],
  'control oneClickLogin': ['oneClickLogin'],
  'control registerByUsername': ['register'],
  'control registerMobile': ['registerMobile'],
  'control registerOneClick': ['registerOneClick'],
  'control registerCode': ['registerCode'],
  'page /register': ANY_REGISTRATION,
  'page /reset': ['resetByLink'],
  'page /promotions': ['promotions'],
  'page /member/rewards': ['rewards'],
  'page /member/missions': ['missions'],
  'page /member/vip': ['vip'],
  'page /member/bonuses': ['bonuses'],
  'page /member/referral': ['referrals'],
  'page /member/messages': ['messages'],
  'page /pointMall': ['mall'],
  'page /pointMall/history': ['redemptions'],
  'page /pointMall/details': ['pointEntries'],
  'page /sponsor': ['infoPages'],
  'page /description': ['infoPages'],
  'modal feedback': ['sendFeedback'],
  'page /member/saferPlay': ['protection', 'playStatement', 'setRealityCheck', 'setMarketing'],
  'modal limit': ['setLimit', 'removeLimit'],
  'modal stopPlaying': ['exclude'],
  'modal identity': ['sendIdentity'],
  'modal realityCheck': ['acknowledgeRealityCheck'],
  'page /member/security': ['security'],
  'page /member/profile': ['profile'],
  'page /member/devices': ['devices'],
  'page /member/wallet': ['funds'],
  'page /member/deposit': ['deposit'],
  'page /member/withdraw': ['withdraw'],
  'page /member/transfer': ['transferToUpline'],
  'page /member/transactions': ['transactions'],
  'page /member/payoutAccounts': ['payoutAccounts'],
  'page /member/gameWallets': ['gameWallets'],
  'page /member/bets': ['bets'],
  'page /member/profit': ['profitAndLoss'],
  'page /winners': ['rankList'],
  'page /lottery': ['recentLotteries'],
  'page /seaLottery': ['recentLotteries'],
  'page /vnLottery': ['recentLotteries'],
  'page /agent': ['teamOverview'],
  'page /agent/contracts': ['contracts'],
  'page /agent/income': ['income'],
  ...Object.fromEntries(CONTRACT_KINDS.map((kind) => [`page /agent/${kind}`, [kind]])),
  'modal contract': ['moveContract'],
  'modal downlineTransfer': ['transferToDownline'],
  'control createDownline': ['createDownline'],
  'control referralLinks': ['links'],
  'page /outbox': ['outbox'],
  'modal logout': ['logout'],
  'modal register': ANY_REGISTRATION,
  'modal finishRegistering': ['registerSocial'],
  'modal forgotPassword': ['forgotByEmail'],
  'modal changePassword': ['changePassword'],
  'modal paymentPassword': ['setPaymentPassword'],
  'modal verifyContact': ['verifyPhone'],
  'modal addAuthenticator': ['startAuthenticator'],
  'modal removeAuthenticator': ['removeAuthenticator'],
};

/** These need no call of their own, or one whose gate is the lobby's. */
const NEED_NO_CALL =
  /^(page \/(help|down|hot|inHouse|rng|live|sports|fish|pvp|esports|lott|elott|cockfight|seamless|)|modal (menu|help|announcements|notices|download|game|trialNotice|login|language|contactCheck))$/;

const dispatch = createDispatch(ENDPOINTS, SERVER_FEATURES);

function admits(gate, tenant, caller) {
  try {
    enforceGate(gate, { tenant, caller });
    return true;
  } catch {
    return false;
  }
}

/** The entries that the site's own menu code gives this viewer. */
function menuEntries(answers, viewer) {
  const runtime = createRuntime(ASSEMBLY, undefined, { language: 'en', wording: {}, imageCdn: '', answers });
  // A server render reads the store's first state.
  Object.assign(runtime.store.getInitialState(), { viewer });
  const entries = [];
  const Collect = () => void entries.push(...MENUS.flatMap(useMenu));
  const menus = createElement(MenusProvider, {}, createElement(Collect));
  renderToStaticMarkup(
    createElement(RuntimeProvider, { runtime }, createElement(StaticRouter, { location: '/' }, menus)),
  );
  runtime.queries.clear();
  return entries;
}

function subjectOf(target) {
  return 'modal' in target ? `modal ${target.modal}` : `page ${ASSEMBLY.findRoute(target.link)?.path}`;
}

/** Worked out from what the server admits, and not from the rules of `marquee check`. */
function deadEndsOf(tenant) {
  const answers = (name) => admits(ENDPOINTS[name].gate, tenant);
  const hasWayBackIn = admits(LOGIN_GATES.mobile, tenant) || answers('loginCode');
  return [
    ...(tenant.flags.DIRECTREG3 && !ANY_REGISTRATION.some(answers) ? ['no-registration-method'] : []),
    ...(tenant.flags.MOBILENUMREG3 && !hasWayBackIn ? ['no-way-back-in'] : []),
  ];
}

function disagreements(situation, tenant, caller, answers) {
  const found = [];
  const verdicts = new Map(SITE_PARTS.map((part) => [`${part.kind} ${part.id}`, part]));
  const isShown = (subject) => explain(verdicts.get(subject), situation).shown;
  for (const [subject, names] of Object.entries(CALLS_OF)) {
    const answered = names.some((name) => admits(ENDPOINTS[name].gate, tenant, caller));
    const offered = verdicts.get(subject).gates.every((gate) => isOffered(gate, tenant));
    if (isShown(subject) && !answered) found.push(`${subject} is shown, and its calls are refused`);
    if (!offered && answered) found.push(`${subject} is switched off, and its calls answer`);
  }
  const subjects = new Set(menuEntries(answers, situation.viewer).map(({ target }) => subjectOf(target)));
  for (const subject of subjects) {
    if (!verdicts.has(subject) || !isShown(subject)) found.push(`a menu leads to ${subject}, which is shut`);
    else if (!(subject in CALLS_OF) && !NEED_NO_CALL.test(subject))
      found.push(`${subject} is not in CALLS_OF`);
  }
  if (!subjects.has('page /')) found.push('no menu leads home');
  if (subjects.has('modal logout') !== admits(SIGNED_IN, tenant, caller)) found.push('signing out is wrong');
  return found;
}

test('each of the 1,024 combinations is a named dead end, or has menus that agree with the server', async () => {
  const server = await startBrand();
  const tokens = {};
  for (const role of AUDIENCES.slice(1)) {
    const account = { username: role, password: PASSWORD, role, facts: factsOf(role) };
    tokens[role] = (await visitor(server).call('sandboxMember', account)).value.token;
  }
  const tally = { deadEnds: 0, sound: 0 };
  for (const flags of everyCombination(TEN_FLAGS)) {
    const folder = writeTenant(server.directory, 'demo', { 'whitelabel.json': treeOf(flags) });
    const { tenant, problems } = await loadTenant(folder, { sandbox: true });
    const about = JSON.stringify(flags);
    const named = problems.map(({ message }) => /\[([a-z-]+)\]$/.exec(message)?.[1]);
    expect(named.sort(), about).toEqual(deadEndsOf(tenant));
    tally[named.length > 0 ? 'deadEnds' : 'sound']++;
    if (named.length > 0) continue;

    const context = {
      tenant,
      db: server.db,
      language: 'en',
      status: 'normal',
      ip: '',
      browser: NO_BROWSER,
      nowMs: server.clock.now,
    };
    const answers = await Promise.all(
      ['status', 'vendors', 'helpTopics'].map(async (name) => [
        name,
        {},
        await dispatch(name, () => ({}), context),
      ]),
    );
    const visit = situationOf(sceneOf(tenant, firstVisitTo(tenant)));
    for (const persona of AUDIENCES) {
      const caller = tokens[persona] && (await accountsFeature.authenticate(tokens[persona], context, true));
      const viewer = viewerAt(tenant, persona, factsOf(persona));
      expect(caller?.viewer ?? GUEST, about).toEqual(viewer);
      expect(disagreements({ ...visit, viewer }, tenant, caller, answers), `${persona} ${about}`).toEqual([]);
    }
  }
  expect(tally).toEqual({ deadEnds: 256, sound: 768 });
}, 240_000);

test("the browser's pairwise sets hold every possible pair of every flag", () => {
  const sets = pairwiseSets();
  expect(POSSIBLE_PAIRS.filter((pair) => !sets.some((flags) => holds(flags, pair)))).toEqual([]);
  for (const flags of sets)
    expect(FLAG_IDS.filter((id) => flags[id] && flags[FLAGS[id].parent] === false)).toEqual([]);
  const children = FLAG_IDS.filter((id) => FLAGS[id].parent).length;
  expect(POSSIBLE_PAIRS).toHaveLength(2 * FLAG_IDS.length * (FLAG_IDS.length - 1) - children);
});
