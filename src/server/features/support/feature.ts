import type { SupportState } from '../../../shared/support/code-format';
import { BadSupportCode, readSupportCode } from '../../../shared/support/read-code';
import type { ServerFeature } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { readSource } from '../../platform/tenants/revision-history';
import { resolveTenant } from '../../platform/tenants/tenant';
import { sceneOf, situationOf } from './queries';

function refuse(why: string): never {
  throw new Refusal(400, 'support_code_unusable', { 0: why }).about('code');
}

function decode(code: string): SupportState {
  try {
    return readSupportCode(code);
  } catch (error) {
    if (error instanceof BadSupportCode) refuse(error.message);
    throw error;
  }
}

export const supportFeature: ServerFeature = {
  handlers: {
    async readSupportCode({ code }, { db, tenant }) {
      const state = decode(code);
      const { revision, language, mode, route } = state;
      if (state.tenant !== tenant.id) refuse(`This code is of another brand, ${state.tenant}.`);
      const isCurrent = revision === tenant.revision;
      const source = isCurrent ? undefined : await readSource(db, { tenantId: tenant.id, revision });
      const scene = sceneOf(source ? resolveTenant(tenant.id, source, tenant.settings) : tenant, state);
      const since = source
        ? 'The brand has been edited since. This is the site as it was then.'
        : "That revision is not stored, so this is today's site with the code's flags.";
      return {
        state: { revision, language, mode, route },
        situation: situationOf(scene),
        caveats: [...(isCurrent ? [] : [since]), ...scene.caveats],
      };
    },
  },
};
