import { CircleCheck, CircleX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { color, radius } from '@/client/ui/tokens';
import type { Problem } from '@/shared/forms/problem';
import { Field, Input } from '../kit/field';
import { Hint } from '../kit/panel';
import { problemWords } from './rule-words';

const Box = styled(Stack)`
  padding: 12px;
  border-radius: ${radius.control};
  background: ${color.raised};
`;

const Verdict = styled(Hint)`
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;

  svg {
    margin-block-start: 2px;
  }

  &[data-accepted='true'] {
    color: ${color.success};
  }

  &[data-accepted='false'] {
    color: ${color.danger};
  }
`;

interface Props {
  rule: string;
  /** The value as it would be stored, or what is wrong with it. */
  check: (typed: string, nowMs: number) => string | Problem;
}

/** Runs the site's own check on whatever is typed. */
export function TryBox({ rule, check }: Props): ReactNode {
  const [{ typed, atMs }, setTried] = useState({ typed: '', atMs: 0 });
  const result = typed.trim() ? check(typed, atMs) : undefined;
  const isAccepted = result === undefined ? undefined : typeof result === 'string';
  return (
    <Box $gap={6}>
      <Field label="Try an answer">
        {(control) => (
          <Input
            {...control}
            dir="auto"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTried({ typed: target.value, atMs: Date.now() })}
          />
        )}
      </Field>
      <Verdict role="status" data-accepted={isAccepted}>
        {result === undefined && `The rule: ${rule}.`}
        {typeof result === 'string' && (
          <>
            <CircleCheck size={14} /> Accepted{result !== typed && `, and stored as ${result}`}.
          </>
        )}
        {typeof result === 'object' && (
          <>
            <CircleX size={14} /> Refused. The player reads: “{problemWords(result)}”
          </>
        )}
      </Verdict>
    </Box>
  );
}
