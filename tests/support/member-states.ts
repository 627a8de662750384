import { expect } from '@playwright/test';
import officeCalls from '@/client/app/office/office-calls.generated.json' with { type: 'json' };
import { fillPath } from '@/shared/api/call-path';
import calls from '@/shared/api/calls.generated.json' with { type: 'json' };
import { DEMO_ADMIN, picture, proofForm } from './money';
import { NEW_PASSWORD, newIdentity, PASSWORD } from './player';

const ADULT = { fullname: 'Ana Example', birthday: '1990-12-31' };
const CONTRACTS = {
  dividend: 'weekly',
  dailyWage: 'daily',
  hourlySalary: 'hourly',
  realTimeSalary: 'fiveMinutes',
};

/** Someone who makes calls by their names, and keeps the token that one gives. */
function callerAt({ port }, brand) {
  async function call(name, input = {}) {
    const { method, path } = calls[name] ?? officeCalls[name];
    const [url, rest] = fillPath(path, input);
    const form = input.images && proofForm(input.images);
    const query = method === 'GET' ? `?${new URLSearchParams(rest)}` : '';
    const response = await fetch(`http://127.0.0.1:${port}${url}${query}`, {
      method,
      headers: {
        'x-forwarded-host': `${brand}.localhost`,
        'idempotency-key': crypto.randomUUID(),
        ...(!form && { 'content-type': 'application/json' }),
        ...(call.token && { authorization: `Bearer ${call.token}` }),
      },
      body: method === 'GET' ? undefined : (form ?? JSON.stringify(rest)),
    });
    const answer = await response.json();
    expect(answer, name).toMatchObject({ success: true });
    call.token = answer.value.token ?? call.token;
    call.memberId = answer.value.userInfo?.id ?? call.memberId;
    return answer.value;
  }
  return call;
}

export async function castAt(server, brand) {
  const [player, staff] = [callerAt(server, brand), callerAt(server, brand)];
  await staff('staffLogin', DEMO_ADMIN);
  return { server, player, staff, someoneElse: () => callerAt(server, brand) };
}

function register({ player }) {
  const { username, email } = newIdentity();
  const secrets = { password: PASSWORD, confirmPassword: PASSWORD };
  return player('register', { username, email, ...secrets, ...ADULT, termsAccepted: true });
}

async function sendDocument({ player }) {
  await player('sendIdentity', { images: [await picture().toBuffer()] });
}

function byStaff(name, input) {
  return ({ staff, player }) => staff(name, { memberId: player.memberId, reason: 'A test', ...input });
}

const does = (name, input) => (cast) => cast.player(name, input);

async function signInAsGiven({ player }, { account, username = account, password }) {
  await player('login', { username, password, type: 'username' });
}

async function becomeTopAgent(cast) {
  await signInAsGiven(cast, await cast.staff('createTopAgent', { username: newIdentity().username }));
}

const replacePassword = does('changePassword', {
  newPassword: NEW_PASSWORD,
  confirmNewPassword: NEW_PASSWORD,
  termsAccepted: true,
});

async function becomeDownline(cast) {
  const agent = { ...cast, player: cast.someoneElse() };
  for (const step of [becomeTopAgent, replacePassword]) await step(agent);
  const username = newIdentity().username;
  await signInAsGiven(cast, await agent.player('createDownline', { username, role: 'member' }));
  await replacePassword(cast);
}

const setPaymentPassword = (password) =>
  does('setPaymentPassword', { password, paymentPassword: '135790', confirmPaymentPassword: '135790' });

async function moveToListedAddress({ player }) {
  const email = `${newIdentity().username}@register.example`;
  await player('emailCode', { email });
  const verificationCode = /\d{6}/.exec((await player('outbox'))[0].text)[0];
  await player('verifyEmail', { email, password: PASSWORD, verificationCode });
}

function playFor(minutes) {
  return async ({ player, server }) => {
    const [{ gameCode }] = (await player('gameList', { gameType: 'RNG' })).content;
    for (let played = 0; played <= minutes; played += 5) {
      await player('launchGame', { gameCode });
      if (played < minutes) await server.passFiveMinutes();
    }
  };
}

const waitFiveMinutes = ({ server }) => server.passFiveMinutes();

const isVerified = [register, does('sandboxIdentity')];
const mayPlay = [...isVerified, does('declineLimit')];

/** Each state's brand, the facts that it is about, and the steps by which a real member gets there. */
export const MEMBER_STATES = {
  'a new member': ['aurora', ['identityNeeded'], register],
  'a member whose document is waiting': ['aurora', ['identityPending'], register, sendDocument],
  'a member whose document was rejected': [
    'aurora',
    ['identityRejected'],
    register,
    sendDocument,
    byStaff('decideIdentity', { decision: 'reject' }),
  ],
  'a verified member': ['aurora', ['depositPromptDue'], ...isVerified],
  'a member with a payment password': [
    'aurora',
    ['noPayoutAccount'],
    ...mayPlay,
    setPaymentPassword(PASSWORD),
  ],
  'a member on a break': ['aurora', ['onTimeOut'], ...mayPlay, does('exclude', { kind: 'timeOut', days: 3 })],
  'a self-excluded member': [
    'aurora',
    ['selfExcluded'],
    register,
    does('exclude', { kind: 'selfExclusion', months: 6 }),
  ],
  'a member whom staff excluded': [
    'aurora',
    ['excludedByStaff'],
    register,
    byStaff('imposeExclusion', { kind: 'imposed', indefinite: true }),
  ],
  'a member who closed their account': [
    'aurora',
    ['accountClosed'],
    register,
    does('exclude', { kind: 'closure' }),
  ],
  'a member on the exclusion register': ['aurora', ['onExclusionRegister'], register, moveToListedAddress],
  'a member at their time limit': [
    'aurora',
    ['timeLimitReached'],
    ...mayPlay,
    playFor(10),
    does('setLimit', { kind: 'time', period: 'day', amount: '10' }),
  ],
  'a member at a reality check': [
    'aurora',
    ['realityCheckDue'],
    ...mayPlay,
    does('setRealityCheck', { minutes: 20 }),
    playFor(15),
    waitFiveMinutes,
  ],
  'an agent who was given a password': ['tucano', ['givenPassword'], becomeTopAgent],
  'a member without details': ['tucano', ['detailsMissing'], becomeDownline],
  'a member without limits': [
    'tucano',
    ['limitsMissing'],
    becomeDownline,
    (cast) => cast.player('updateProfile', { ...ADULT, idNumber: newIdentity().cpf }),
  ],
  'a downline who can withdraw': [
    'lantern',
    ['hasUpline'],
    becomeDownline,
    setPaymentPassword(NEW_PASSWORD),
    does('addPayoutAccount', {
      bankName: 'A bank',
      accountName: 'Ana',
      accountNumber: '12345678',
      paymentPassword: '135790',
    }),
  ],
  'an agent with every contract': [
    'lantern',
    ['dividend'],
    becomeTopAgent,
    replacePassword,
    ...Object.entries(CONTRACTS).map(
      ([kind, period]) =>
        ({ staff, player }) =>
          staff('giveContract', {
            memberId: player.memberId,
            kind,
            period,
            tiers: [{ from: '0', activeMembers: 1, rate: '0.001' }],
          }),
    ),
  ],
  'a trial account': ['lantern', [], does('trialLogin')],
};
