import type { CallContext } from '@/server/platform/context';
import { agoText, dateText } from '@/server/platform/date-text';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { digest } from '@/server/platform/tokens';
import type { Output } from '@/shared/api/endpoints';
import {
  forgetDevicesAndNetworks,
  identifyDevice,
  keysOf,
  type RememberedBrowser,
  rememberedBrowsers,
} from '../store/known-devices';
import { callingSession, closeSession, liveSessions } from '../store/sessions';
import { deviceName } from '../store/sign-ins';
import type { Member, Session } from '../tables';

interface Device extends Omit<RememberedBrowser, 'kind'> {
  id: string;
  session?: Session;
  remembered?: RememberedBrowser['kind'];
}

/** Each sign-in, and then each remembered browser that has none. */
async function devicesOf(context: CallContext, member: Member): Promise<Device[]> {
  const browsers = await rememberedBrowsers(context, member);
  const devices = (await liveSessions(context, 'memberId', member.id)).map(({ session }): Device => ({
    ...session,
    session,
    remembered: browsers.find(({ deviceHash }) => deviceHash === session.deviceHash)?.kind,
  }));
  for (const { kind, ...browser } of browsers)
    if (!devices.some(({ deviceHash }) => deviceHash === browser.deviceHash))
      devices.push({ ...browser, id: digest('browser', browser.deviceHash), remembered: kind });
  return devices;
}

function describeDevice(context: CallContext, device: Device): Output<'devices'>[number] {
  const { id, session, remembered, ip, userAgent, lastSeenAtMs } = device;
  return {
    id,
    current: id === context.caller?.sessionId,
    signedIn: session !== undefined,
    remembered,
    name: deviceName(userAgent),
    handheld: /Mobi|Android|iPad/.test(userAgent),
    ip,
    lastSeenDateStr: dateText(lastSeenAtMs, context),
    lastSeenAgoStr: agoText(lastSeenAtMs, context),
  };
}

export const deviceHandlers = {
  async devices(_input, context) {
    return (await devicesOf(context, (await callingSession(context)).member))
      .map((device) => describeDevice(context, device))
      .sort((a, b) => Number(b.current) - Number(a.current));
  },

  async thisBrowser(_input, context) {
    const browsers = await rememberedBrowsers(context, (await callingSession(context)).member);
    const here = identifyDevice(context);
    return { remembered: browsers.find(({ deviceHash }) => deviceHash === here)?.kind };
  },

  async signOutDevices({ id }, context) {
    const { session: current, member } = await callingSession(context);
    const others = (await devicesOf(context, member)).filter(
      (device) => device.id !== current.id && (id ?? device.id) === device.id,
    );
    if (id && others.length === 0) throw new Refusal(404, 'device_unknown');
    for (const { session } of others) if (session) await closeSession(context, session);
    await forgetDevicesAndNetworks(context, member, {
      only: id ? others.flatMap(keysOf) : undefined,
      keep: keysOf(current),
    });
    return {};
  },
} satisfies Partial<Handlers>;
