import type { Rule } from '@/shared/definitions/config';
import { nearest } from '@/shared/suggest';
import { isFlagId } from '@/shared/tenant/flags';
import type { ListedFlag } from '@/shared/tenant/resolve-flags';

const FILE = 'whitelabel.json';

export function listedTwice(id: string, firstLine: number): string {
  return `${id} is listed twice, on and off (see line ${firstLine}). Keep one.`;
}

export const checkFlags: Rule = ({ flagSources: { declared, listed }, flagStates, profile }, findings) => {
  const first = new Map<string, ListedFlag>();

  for (const flag of listed) {
    const { id, enabled, path } = flag;
    const earlier = first.get(id);
    if (earlier) {
      if (earlier.enabled !== enabled) {
        const line = findings.lineOf(FILE, earlier.path);
        findings.error(FILE, path, listedTwice(id, line));
      }
      continue;
    }
    first.set(id, flag);

    if (!isFlagId(declared, id)) {
      const meant = nearest(id, Object.keys(declared));
      const advice = meant ? ` Did you mean "${meant}"?` : '';
      findings.warn(
        FILE,
        [...path, 'modId'],
        `${id} is not a flag that Marquee knows. It is kept and passed on.${advice}`,
      );
    }
    const state = flagStates[id];
    if (!state || state.on === enabled) continue;
    const why =
      state.cause.by === 'ancestor'
        ? `its parent ${state.cause.ancestor} is off. Turn that on, or set ${id} to "0"`
        : `jurisdiction ${profile?.id} forces it. Remove it from this file`;
    findings[state.cause.by === 'ancestor' ? 'warn' : 'overrule'](
      FILE,
      [...path, 'enabled'],
      `${id} is "${Number(enabled)}" but stays ${state.on ? 'on' : 'off'}: ${why}.`,
    );
  }
};
