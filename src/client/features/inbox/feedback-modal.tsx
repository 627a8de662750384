import { type ReactNode, useState } from 'react';
import { INBOX_GATE } from '../../../shared/content-gates';
import { QUESTION_TYPES, type QuestionType } from '../../../shared/feedback-types';
import { AccountForm } from '../../runtime/forms/account-form';
import { checkComment, CommentField } from '../../runtime/forms/comment-field';
import { Field } from '../../runtime/forms/field';
import { Notice } from '../../runtime/forms/notice';
import { useForm } from '../../runtime/forms/use-form';
import type { ModalProps } from '../../runtime/manifest';
import { useRuntime } from '../../runtime/runtime';
import { useAccountWording } from '../../runtime/use-account-wording';
import { useGates } from '../../runtime/use-gates';
import { Dialog } from '../../ui/dialog';
import { FilterChips } from '../../ui/filter-chips';
import { Muted } from '../../ui/layout';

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
