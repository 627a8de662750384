import { TOTP } from 'otpauth';
import { expect } from 'vitest';
import { PASSWORD, visitor } from './visitor';

/** Takes up an invitation. Each code is of a later moment than the last, as a person's would be. */
export async function takeUp(server, link, { node = server, host } = {}) {
  const person = visitor(node, { host });
  const code = link.split('#')[1];
  const { username, secret } = (await person.call('startStaffSetup', { code })).value;
  const nextCode = () => new TOTP({ secret }).generate({ timestamp: (server.clock.now += 30_000) });
  const finish = (password) =>
    person.outcome('finishStaffSetup', { code, password, verificationCode: nextCode() });
  expect([await finish('too short'), await finish(PASSWORD)]).toEqual(['staff_password_short', 'ok']);
  const signIn = (more) => visitor(node).outcome('staffLogin', { username, password: PASSWORD, ...more });
  return Object.assign(person, { code, nextCode, signIn });
}
