import type { SiteInfo } from '@/shared/api/site-info';
import { BadSupportCode, readSupportCode } from '@/shared/support/read-code';
import { type Situation, viewerAt } from '@/shared/support/situation';
import { overridesFor } from '@/shared/tenant/flag-overrides';
import type { MemberFact } from '@/shared/tenant/member-facts';
import { flagValues, type Overrides, resolveFlags, toWireTree } from '@/shared/tenant/resolve-flags';
import type { Choice } from '../choice';
import type { Recording } from '../recording';
import type { Setup } from './setup';

/** A recording, under a story's set-up and the toolbar's choice. */
export interface Staging {
  recording: Recording;
  setup: Setup;
  /** As the visit starts. Signing in or out changes the viewer. */
  situation: Situation;
  /** The panel's own, without the story's. */
  overrides: Overrides;
  /** Those of whoever is, or comes to be, signed in. */
  facts: readonly MemberFact[];
  /** Where the story is not what was asked for. */
  caveats: string[];
}

/** Without its id, agreeing to analytics sends nothing. Without its providers, a form calls no outside service. */
function harmless({ operations: { wallet } }: SiteInfo): Partial<SiteInfo> {
  return { analytics: {}, operations: { wallet, botCheck: { provider: 'none' } } };
}

function readCode(code: string, recording: Recording): Pick<Staging, 'overrides' | 'caveats'> {
  const { id, revision } = recording.statuses.normal.info;
  try {
    const state = readSupportCode(code);
    if (state.tenant !== id)
      return { overrides: {}, caveats: [`The support code is of ${state.tenant}, and ${id} is shown.`] };
    const movedOn = `The support code is of revision ${state.revision}, and this Storybook has ${revision}. The code's flags apply, unless the jurisdiction forces them. Theme, layout, wording, content and settings may differ: "marquee repro" can restore them.`;
    return {
      overrides: overridesFor(recording.flagSources, state.flags),
      caveats: state.revision === revision ? [] : [movedOn],
    };
  } catch (error) {
    if (error instanceof BadSupportCode) return { overrides: {}, caveats: [error.message] };
    throw error;
  }
}

function gameCaveats(route: string, { games }: Recording): string[] {
  const gameCode = /^\/seamless\?.*\bgameCode=([^&]+)/.exec(route)?.[1];
  return !gameCode || games.some((game) => game.gameCode === gameCode)
    ? []
    : [
        `Storybook has a sample of the games, without ${gameCode}, so another stands in. "marquee repro" has them all.`,
      ];
}

export function stagingOf(recording: Recording, setup: Setup, choice: Choice): Staging {
  const pasted = choice.code ? readCode(choice.code, recording) : { overrides: {}, caveats: [] };
  const overrides = { ...pasted.overrides, ...choice.overrides };
  const flagStates = resolveFlags(recording.flagSources, { ...overrides, ...setup.flags });
  const flagged = {
    ...recording.statuses.normal.info,
    ...harmless(recording.statuses.normal.info),
    flags: flagValues(flagStates),
    whitelabelVal: toWireTree(flagStates),
  };
  const site = { ...flagged, ...setup.site?.(flagged) };

  const persona = setup.persona ?? (setup.member && choice.persona === 'guest' ? 'member' : choice.persona);
  const facts = setup.member?.facts ?? choice.facts;
  const viewer = viewerAt(site, persona, facts);
  const status = setup.status ?? (setup.path ? choice.status : 'normal');
  const caveats = [
    ...choice.caveats,
    ...pasted.caveats,
    ...(setup.followsRoute ? gameCaveats(choice.route, recording) : []),
    ...(viewer.audience === persona
      ? []
      : ['With FREEPLAY3 off a trial account is signed out, so this is a guest.']),
    ...(setup.status || status === choice.status
      ? []
      : ['The system status applies only to stories of whole pages.']),
  ];
  const situation = {
    site,
    flagStates,
    settingNeeds: recording.settingNeeds,
    sourceLocations: recording.sourceLocations,
    ownParts: recording.ownParts,
    overriddenBy: 'overridden',
    viewer,
    status,
  };
  return { recording, setup, situation, overrides, facts, caveats };
}
