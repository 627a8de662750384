import type { ServerFeature } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { resolveTenant } from '@/server/tenants/compile/resolve-tenant';
import { readSource } from '@/server/tenants/sources/stored-revisions';
import type { SupportState } from '@/shared/support/code-format';
import { BadSupportCode, readSupportCode } from '@/shared/support/read-code';
import { sceneOf, situationOf } from './public';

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
    async readSupportCode({ code }, { db, tenant, nowMs }) {
      const state = decode(code);
      const { revision, language, mode, route } = state;
      if (state.tenant !== tenant.id) refuse(`This code is of another brand, ${state.tenant}.`);
      const isCurrent = revision === tenant.revision;
      const source = isCurrent ? undefined : await readSource(db, { tenantId: tenant.id, revision });
      const scene = sceneOf(
        source
          ? resolveTenant(tenant.id, source, {
              definitions: tenant.definitions,
              sandbox: tenant.settings.sandbox,
            })
          : tenant,
        state,
      );
      const since = source
        ? 'The brand has been edited since. This is the site as it was then.'
        : "That revision is not stored, so this is today's site with the code's flags.";
      return {
        state: { revision, language, mode, route },
        situation: situationOf(scene, nowMs),
        caveats: [...(isCurrent ? [] : [since]), ...scene.caveats],
      };
    },
  },
};
