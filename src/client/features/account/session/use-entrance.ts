import { useNavigate } from 'react-router-dom';
import type { ExtraCheck, SignedIn } from '../../../../shared/api/account-parts';
import { extraCheckOf } from '../../../runtime/forms/failure';
import { useRuntime } from '../../../runtime/runtime';
import { startSession } from '../../../runtime/session';
import { forgetPendingCodes } from '../codes/pending-codes';
import { AGENT_HOME } from '../../../../shared/agents/kinds';

export interface Entrance {
  /** Takes a member in and to their home page. */
  enter: (signedIn: SignedIn) => void;
  askForMore: (check: ExtraCheck) => void;
  /** Waits for a call that signs in, and does one of the two. */
  admit: (signingIn: Promise<SignedIn>) => Promise<void>;
}

export function useEntrance(): Entrance {
  const runtime = useRuntime();
  const navigate = useNavigate();
  const { openModal, closeModal } = runtime.store.getState();

  const enter: Entrance['enter'] = ({ token, userInfo }) => {
    startSession(runtime, token, userInfo);
    forgetPendingCodes();
    closeModal();
    void navigate(userInfo.isAgent ? AGENT_HOME : '/', { replace: true });
  };
  const askForMore: Entrance['askForMore'] = (props) => openModal({ modal: 'extraCheck', props });
  const admit: Entrance['admit'] = (signingIn) =>
    signingIn.then(enter, (error: unknown) => {
      const check = extraCheckOf(error);
      if (!check) throw error;
      askForMore(check);
    });
  return { enter, askForMore, admit };
}
