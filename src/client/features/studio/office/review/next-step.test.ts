import { expect, test } from 'vitest';
import { nextStep } from './next-step';

const ready = {
  saveState: 'saved',
  problems: [{ severity: 'warning' }],
  clashes: [],
  editors: ['eve', 'ann'],
};
const [editor, author, other] = ['eve', 'ann', 'bob'].map((username) => ({
  username,
  isAdmin: username !== 'eve',
}));
const strict = (who) => ({ ...who, requiresApproval: true });

test.each([
  ['an editor hands over', ready, editor, 'share'],
  ['an admin publishes, whatever the warnings', ready, author, 'publish'],
  ['an unsaved edit holds it up', { ...ready, saveState: 'offline' }, author, 'wait'],
  ['an error blocks it', { ...ready, problems: [{ severity: 'error' }] }, author, 'fix'],
  ['a clash blocks it', { ...ready, clashes: [{}] }, author, 'fix'],
  ['nobody approves their own work', ready, strict(author), 'share'],
  ['another admin approves', ready, strict(other), 'approve'],
  ['once approved, its author publishes', { ...ready, approvedBy: 'bob' }, strict(author), 'publish'],
  ['an approval does not let an editor publish', { ...ready, approvedBy: 'bob' }, strict(editor), 'share'],
])('%s', (_name, draft, reviewer, action) => {
  expect(nextStep(draft, reviewer).action).toBe(action);
});
