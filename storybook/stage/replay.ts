import { ApiError } from '@/shared/api/api-error';
import type { Endpoint } from '@/shared/api/endpoint';
import type { Api, EndpointName, Input, Output } from '@/shared/api/endpoints';
import { ENDPOINTS } from '@/shared/app/definitions';
import type { PageData } from '@/shared/page-contract';
import type { Viewer } from '@/shared/tenant/gate';
import { gateRefusal } from '@/shared/tenant/gate-refusal';
import { CLOSURES } from '@/shared/tenant/system-status';
import type { FlowReply } from '../globals';
import { checkAnswer } from './check-answer';
import type { FlowContext } from './flow';
import { flowReply } from './flows';
import { callsOf, memberOf, recordedAnswer } from './recorded-answers';
import type { CallOverride, Refused } from './setup';
import type { Staging } from './staging';

/** What can change during a visit. */
export interface Moment {
  viewer: Viewer;
  reply: FlowReply;
}

type Outcome = Refused | { answer: unknown } | 'loading' | 'unrecorded';

function gateOrStatusRefusal(
  { gate, alwaysAnswers }: Endpoint,
  { situation }: Staging,
  viewer: Viewer,
): Refused | undefined {
  const { status, site } = situation;
  if (status !== 'normal' && !alwaysAnswers)
    return { refuse: CLOSURES[status].errorCode, status: CLOSURES[status].httpStatus };
  const refusal = gateRefusal(gate, site, viewer);
  return refusal && { ...refusal, refuse: refusal.errorCode };
}

function flowContextOf(staging: Staging, viewer: Viewer): FlowContext {
  return {
    flags: staging.situation.site.flags,
    member: (role = viewer.audience === 'guest' ? 'member' : viewer.audience) => memberOf(staging, role),
    recorded: (name) => callsOf(staging, viewer).find((call) => call[0] === name)?.[2] as Output<typeof name>,
  };
}

function outcomeOf<N extends EndpointName>(
  staging: Staging,
  { viewer, reply }: Moment,
  name: N,
  input: Input<N>,
): Outcome {
  const refused = gateOrStatusRefusal(ENDPOINTS[name], staging, viewer);
  if (refused) return refused;
  const override: CallOverride<N> | undefined = staging.setup.calls?.[name];
  if (override === 'error') return { refuse: 'server_error', status: 500 };
  if (override && typeof override !== 'function') return override;

  const standard = flowReply(name, input, staging.setup.reply ?? reply, flowContextOf(staging, viewer)) ?? {
    answer: recordedAnswer(staging, viewer, name, input) as Output<N> | undefined,
  };
  if ('refuse' in standard) return standard;
  if (standard.answer === undefined) return 'unrecorded';
  return override ? { answer: override(standard.answer) } : standard;
}

function errorOf({ refuse, status = 400, value, field }: Refused, { recording }: Staging): ApiError {
  const message = recording.errors[`error.${refuse}`] ?? refuse;
  return new ApiError(status, refuse, message, field ? { ...value, fields: { [field]: message } } : value);
}

export function replayApi(staging: Staging, now: () => Moment, onSignOut: () => void): Api {
  return (name, input) =>
    new Promise((resolve) => {
      const outcome = outcomeOf(staging, now(), name, input);
      if (outcome === 'loading') return;
      if (outcome === 'unrecorded')
        throw new ApiError(
          501,
          'not_recorded',
          `Storybook has no recording of ${name} ${JSON.stringify(input)}.`,
        );
      if ('refuse' in outcome) throw errorOf(outcome, staging);
      // Given its answer, the site would load a new document in place of the story.
      if (name === 'logout') return onSignOut();
      checkAnswer(name, outcome.answer);
      resolve(outcome.answer as Output<typeof name>);
    });
}

/** The answers that a story starts with, as a page from the server does. */
export function replayAnswers(staging: Staging, moment: Moment): PageData['answers'] {
  return [['status', {}] as const, ...staging.recording.calls].flatMap(
    ([name, input]): PageData['answers'] => {
      const outcome = outcomeOf(staging, moment, name, input);
      if (typeof outcome === 'string' || 'refuse' in outcome) return [];
      checkAnswer(name, outcome.answer);
      return [[name, input, outcome.answer]];
    },
  );
}
