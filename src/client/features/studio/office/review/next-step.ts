import { counted } from '@/shared/english-phrases';
import type { Draft } from '../state/draft-types';

export interface Reviewer {
  username: string;
  isAdmin: boolean;
  requiresApproval: boolean;
  isFamily?: boolean;
}

export interface NextStep {
  action: 'wait' | 'fix' | 'share' | 'approve' | 'publish';
  title: string;
  message: string;
}

type Facts = Pick<Draft, 'saveState' | 'problems' | 'clashes' | 'editors' | 'approvedBy'> & {
  isChecking: boolean;
};

const UNSAVED = {
  saving: 'This takes a moment.',
  offline: 'The server cannot be reached. Your edits are kept, and are saved as soon as it can be.',
  refused: 'The server refused the latest edits. Undo them, or drop them.',
  clash: 'First decide between your edits and those of your colleague.',
};

/** What stands between a draft and the live site, for this person. The server checks all of it again. */
export function nextStep(draft: Facts, reviewer: Reviewer): NextStep {
  const { username, isAdmin, requiresApproval, isFamily } = reviewer;
  const admin = isFamily ? 'admin of the family' : 'admin';
  const { saveState, problems, clashes, editors, approvedBy } = draft;
  if (saveState !== 'saved') return { action: 'wait', title: 'Not saved yet', message: UNSAVED[saveState] };
  if (draft.isChecking)
    return { action: 'wait', title: 'Checking every brand', message: 'This takes a moment.' };
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const blocks = [
    errors > 0 && `fix ${counted(errors, 'problem')}`,
    clashes.length > 0 && `decide on ${counted(clashes.length, 'value')} that the live site has changed too`,
  ].filter(Boolean);
  if (blocks.length > 0)
    return {
      action: 'fix',
      title: 'This cannot be published yet',
      message: `First ${blocks.join(', and ')}.`,
    };

  const approval = approvedBy ? `${approvedBy} has approved it. ` : '';
  if (!isAdmin) {
    const todo = requiresApproval && !approvedBy ? 'approve and publish' : 'publish';
    const message = `${approval}An ${admin} must ${todo} this draft. Send them the link to this review.`;
    return { action: 'share', title: 'Ready for an admin', message };
  }
  if (!requiresApproval || approvedBy)
    return {
      action: 'publish',
      title: 'Ready to publish',
      message: `${approval}Visitors see it within seconds, and History can bring back today's site.`,
    };
  if (editors.includes(username)) {
    const message = `You worked on this draft, so another ${admin} must approve it. Send them the link to this review.`;
    return { action: 'share', title: 'Needs a second person', message };
  }
  return {
    action: 'approve',
    title: 'Needs your approval',
    message:
      'Publish it now, or approve it for any admin to publish later. A further edit takes the approval back.',
  };
}
