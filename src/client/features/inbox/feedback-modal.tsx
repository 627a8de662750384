import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { checkComment, CommentField } from '@/client/runtime/forms/comment-field';
import { Field } from '@/client/runtime/forms/field';
import { Notice } from '@/client/runtime/forms/notice';
import { useForm } from '@/client/runtime/forms/use-form';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useGates } from '@/client/runtime/use-gates';
import { Dialog } from '@/client/ui/dialog';
import { FilterChips } from '@/client/ui/filter-chips';
import { Muted } from '@/client/ui/layout';
import { QUESTION_TYPES, type QuestionType } from '@/shared/features/inbox/feedback-types';
import { INBOX_GATE } from '@/shared/features/inbox/gates';

export function FeedbackModal({ onClose }: ModalProps<'feedback'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const hasInbox = useGates().isOpen(INBOX_GATE);
  const [questionType, setType] = useState<QuestionType>('account');
  const [isSent, setSent] = useState(false);
  const form = useForm({
    check: checkComment('content'),
    async send({ content = '', email }) {
      await api('sendFeedback', { questionType, content, email });
      setSent(true);
    },
  });
  return (
    <Dialog title={t('feedback.title')} onClose={onClose}>
      {isSent ? (
        <Notice
          tone="success"
          message={t(hasInbox ? 'feedback.toInbox' : 'feedback.thanks')}
          onConfirm={onClose}
        />
      ) : (
        <AccountForm form={form} action={t('feedback.send')}>
          <Muted>{t('feedback.about')}</Muted>
          <FilterChips
            label={t('feedback.about')}
            options={QUESTION_TYPES}
            value={questionType}
            labelOf={(type) => t(`question.${type}`)}
            onChange={setType}
          />
          <CommentField name="content" />
          {!hasInbox && <Field name="email" hint={t('feedback.emailHint')} />}
        </AccountForm>
      )}
    </Dialog>
  );
}
