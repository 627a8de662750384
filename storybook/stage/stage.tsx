import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { ASSEMBLY } from '@/client/app/features';
import { assemble } from '@/client/runtime/assembly';
import { ErrorBoundary } from '@/client/runtime/error-boundary';
import { createRuntime, type Runtime, RuntimeProvider } from '@/client/runtime/runtime';
import { setMember } from '@/client/runtime/session';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { HasResizedCopies } from '@/client/ui/picture';
import type { Audience } from '@/shared/tenant/gate';
import type { Choice } from '../choice';
import type { FlowReply } from '../globals';
import type { Recording } from '../recording';
import { BrandDocument } from './brand-document';
import { IfOffered } from './if-offered';
import { PlainLinks } from './plain-links';
import { memberOf } from './recorded-answers';
import { replayAnswers, replayApi } from './replay';
import { Reporter } from './reporter';
import { resetStorage } from './reset-storage';
import { setGlobals } from './set-globals';
import type { Setup } from './setup';
import { type Staging, stagingOf } from './staging';
import { VisitInAddress } from './visit-in-address';

interface Props {
  recording: Recording;
  setup: Setup;
  choice: Choice;
  children: ReactNode;
}

interface Visit {
  staging: Staging;
  runtime: Runtime;
  setReply: (reply: FlowReply) => void;
}

interface VisitProps extends Props {
  onSignIn: (persona: Audience) => void;
  onSignOut: () => void;
}

function startVisit({ recording, setup, choice, onSignOut }: VisitProps): Visit {
  resetStorage();
  const staging = stagingOf(recording, setup, choice);
  const { viewer } = staging.situation;
  let { reply } = choice;
  const runtime: Runtime = createRuntime(
    assemble([...ASSEMBLY.features, setup.feature ?? {}]),
    replayApi(staging, () => ({ viewer: runtime.store.getState().viewer, reply }), onSignOut),
    {
      language: recording.language,
      wording: recording.wording,
      // Pictures lie beside the story's frame, wherever Storybook is hosted.
      imageCdn: '.',
      answers: replayAnswers(staging, { viewer, reply }),
    },
  );
  if (viewer.audience !== 'guest') setMember(runtime, memberOf(staging, viewer.audience));
  runtime.store.setState({ sessionKnown: true, token: setup.staff ? 'story' : undefined });
  return { staging, runtime, setReply: (chosen) => (reply = chosen) };
}

/** One visit to one brand, through the site's real providers. */
function OneVisit(props: VisitProps): ReactNode {
  const { recording, setup, choice, children, onSignIn } = props;
  const [{ staging, runtime, setReply }] = useState(() => startVisit(props));
  useEffect(() => () => runtime.queries.clear(), [runtime]);
  useEffect(() => void setReply(choice.reply), [setReply, choice.reply]);
  return (
    <RuntimeProvider runtime={runtime}>
      <MemoryRouter initialEntries={[setup.followsRoute ? choice.route : (setup.path ?? '/')]}>
        <BrandDocument recording={recording} mode={choice.mode} isOffice={Boolean(setup.staff)} />
        <PlainLinks />
        <Reporter staging={staging} />
        {setup.followsRoute && <VisitInAddress route={choice.route} onSignIn={onSignIn} />}
        <ErrorBoundary>
          <Suspense fallback={<PageSkeleton />}>
            <IfOffered staging={staging}>{children}</IfOffered>
          </Suspense>
        </ErrorBoundary>
      </MemoryRouter>
    </RuntimeProvider>
  );
}

/** A persona from the toolbar starts a new visit, as a new key does. One that only follows a sign-in inside the frame does not. */
export function Stage(props: Props): ReactNode {
  const { persona } = props.choice;
  const [visit, setVisit] = useState({ number: 0, chosen: persona, inFrame: persona });
  if (persona !== visit.chosen)
    setVisit({ number: visit.number + Number(persona !== visit.inFrame), chosen: persona, inFrame: persona });
  const onSignIn = (inFrame: Audience): void => {
    setVisit((current) => ({ ...current, inFrame }));
    setGlobals({ persona: inFrame });
  };
  const onSignOut = (): void => {
    setVisit((current) => ({ ...current, number: current.number + 1, inFrame: 'guest' }));
    setGlobals({ persona: 'guest', route: '', query: '' });
  };
  const choice = { ...props.choice, persona: visit.inFrame };
  return (
    <HasResizedCopies value={false}>
      <OneVisit key={visit.number} {...props} choice={choice} onSignIn={onSignIn} onSignOut={onSignOut} />
    </HasResizedCopies>
  );
}
