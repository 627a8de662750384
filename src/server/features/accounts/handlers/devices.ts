import { agoText, dateText } from '../../../platform/date-text';
import type { Handlers } from '../../../platform/http/feature';
import { Refusal } from '../../../platform/http/refusal';
import { forgetPlaces, keysOf } from '../store/places';
import { callingSession, closeSession, liveSessions } from '../store/sessions';
import { deviceName } from '../store/sign-ins';

export const deviceHandlers = {
  async devices(_input, context) {
    const { session: current, member } = await callingSession(context);
    return (await liveSessions(context, 'memberId', member.id))
      .map(({ session: { id, ip, userAgent, lastSeenAtMs } }) => ({
        id,
        current: id === current.id,
        name: deviceName(userAgent),
        handheld: /Mobi|Android|iPad/.test(userAgent),
        ip,
        lastSeenDateStr: dateText(lastSeenAtMs, context),
        lastSeenAgoStr: agoText(lastSeenAtMs, context),
      }))
      .sort((a, b) => Number(b.current) - Number(a.current));
  },

  async signOutDevices({ id }, context) {
    const { session: current, member } = await callingSession(context);
    const others = (await liveSessions(context, 'memberId', member.id))
      .map(({ session }) => session)
      .filter((session) => session.id !== current.id && (id ?? session.id) === session.id);
    if (id && others.length === 0) throw new Refusal(404, 'device_unknown');
    for (const session of others) await closeSession(context, session);
    await forgetPlaces(context, member, {
      only: id ? others.flatMap(keysOf) : undefined,
      keep: keysOf(current),
    });
    return {};
  },
} satisfies Partial<Handlers>;
