import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import {
  failureOf,
  givenSecret,
  MISSING_SECRET,
  SECRET,
  selfSignedCertificate,
} from '@tests/support/stand-ins';
import { smtpEmail } from './smtp';

const CERTIFICATE = selfSignedCertificate('localhost');
const MAIL = { to: 'ana@player.example', fromName: 'Aurora', subject: 'Your code', text: 'It is 123456.' };
const NO_TLS = { disabledCommands: ['STARTTLS'], allowInsecureAuth: true, authOptional: true };
const NO_ACCOUNT = { user: undefined, password: undefined };

async function setUp({ server: options, settings, ca = CERTIFICATE.cert, mail }) {
  const [logins, mails] = [[], []];
  const server = new SMTPServer({
    ...CERTIFICATE,
    disableReverseLookup: true,
    onAuth({ username, password }, _session, done) {
      logins.push(`${username}:${password}`);
      done(null, { user: username });
    },
    async onData(stream, { envelope, secure }, done) {
      const to = envelope.rcptTo.map(({ address }) => address);
      mails.push({ secure, from: envelope.mailFrom.address, to, lines: (await text(stream)).split('\r\n') });
      done();
    },
    ...options,
  });
  // A client that refuses the certificate hangs up, which the server reports as an error.
  server.on('error', () => {});
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const sender = smtpEmail(
    { host: '127.0.0.1', user: 'site', password: givenSecret(), from: 'help@aurora.example', ...settings },
    // Whatever host the settings name, the connection goes to the stand-in.
    { host: '127.0.0.1', port: listener.address().port, tls: { ca, servername: 'localhost' } },
  );
  return { logins, mails, send: () => sender.send({ ...MAIL, ...mail }) };
}

test.each([
  ['after STARTTLS', {}, true],
  ['in TLS from the start on port 465', { server: { secure: true }, settings: { port: 465 } }, true],
  ...['127.0.0.1', '127.0.0.53', '::1', 'LocalHost'].map((host) => [
    `to a plain relay at ${host} with no account`,
    { server: NO_TLS, settings: { ...NO_ACCOUNT, host } },
    false,
  ]),
])('mail is sent %s', async (_name, options, secure) => {
  const { send, logins, mails } = await setUp(options);
  await send();
  const lines = expect.arrayContaining([
    'From: Aurora <help@aurora.example>',
    'To: ana@player.example',
    'Subject: Your code',
    'Content-Type: text/plain; charset=utf-8',
    'It is 123456.',
  ]);
  expect(mails).toEqual([{ secure, from: 'help@aurora.example', to: [MAIL.to], lines }]);
  expect(logins).toEqual(secure ? [`site:${SECRET}`] : []);
});

test('mail for another machine goes over TLS even with no account', async () => {
  const { send, mails } = await setUp({
    server: { authOptional: true },
    settings: { ...NO_ACCOUNT, host: 'relay.example' },
  });
  await send();
  expect(mails).toMatchObject([{ secure: true }]);
});

test('a line break in a name or subject adds no header', async () => {
  const broken = 'Hello\r\nBcc: bo@player.example';
  const { send, mails } = await setUp({ mail: { fromName: broken, subject: broken } });
  await send();
  expect(mails[0].to).toEqual([MAIL.to]);
  expect(mails[0].lines.filter((line) => line.startsWith('Bcc'))).toEqual([]);
});

test.each([
  ['onRcptTo', 550, '5.1.1', 'rejected'],
  ['onRcptTo', 550, '', 'rejected'],
  ['onRcptTo', 452, '4.5.3', 'quota'],
  ['onMailFrom', 550, '5.4.5', 'quota'],
  ['onAuth', 535, '5.7.8', 'notEnabled'],
  ['onMailFrom', 553, '', 'notEnabled'],
  ['onRcptTo', 530, '', 'notEnabled'],
  ['onRcptTo', 554, '5.7.1', 'notEnabled'],
  ['onRcptTo', 550, '5.1.8', 'notEnabled'],
  ['onRcptTo', 451, '4.3.0', 'unavailable'],
  ['onAuth', 454, '4.7.0', 'unavailable'],
])('a refusal %s with %i %s is %s', async (step, responseCode, status, kind) => {
  const refuse = (_what, _session, done) =>
    done(Object.assign(new Error(`${status} ${SECRET}`), { responseCode }));
  const { send } = await setUp({ server: { [step]: refuse } });
  expect(await failureOf(send())).toMatchObject({
    kind,
    message: expect.stringContaining(`reply ${responseCode}`),
  });
});

test.each([
  ['a server without TLS', { server: NO_TLS }, 'unavailable'],
  ...['relay.example', '192.0.2.25', '127.0.0.1.example', 'localhost.example'].map((host) => [
    `no account at ${host}, which has no TLS`,
    { server: NO_TLS, settings: { ...NO_ACCOUNT, host } },
    'unavailable',
  ]),
  ['an unknown certificate', { ca: selfSignedCertificate('other').cert }, 'unavailable'],
  ['a missing secret', { settings: { password: MISSING_SECRET } }, 'notEnabled'],
  ['a user with no password', { settings: { password: undefined } }, 'notEnabled'],
  ['two recipients', { mail: { to: 'ana@player.example, bo@player.example' } }, 'rejected'],
])('with %s, neither password nor mail is sent', async (_name, options, kind) => {
  const { send, logins, mails } = await setUp(options);
  expect((await failureOf(send())).kind).toBe(kind);
  expect([...logins, ...mails]).toEqual([]);
});
