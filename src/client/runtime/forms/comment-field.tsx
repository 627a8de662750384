import type { ReactNode } from 'react';
import { COMMENT_LENGTH, commentLength, commentProblem } from '@/shared/forms/comment';
import type { Problems } from '@/shared/forms/problem';
import { useAccountWording } from '../use-account-wording';
import { useCurrentForm } from './account-form';
import type { FormValues } from './draft';
import { Field } from './field';

type Name = 'comment' | 'content';

export function checkComment(name: Name): (values: FormValues) => Problems {
  return (values) => {
    const problem = commentProblem(values[name] ?? '');
    return problem ? { [name]: problem } : {};
  };
}

export function CommentField({ name }: { name: Name }): ReactNode {
  const length = commentLength(useCurrentForm().values[name] ?? '');
  return (
    <Field
      name={name}
      rows={4}
      hint={useAccountWording()('comment.count', { 0: length, 1: COMMENT_LENGTH.max })}
    />
  );
}
