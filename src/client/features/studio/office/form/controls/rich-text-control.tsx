import { type ReactNode, Suspense } from 'react';
import { styled } from 'styled-components';
import { Field } from '@/client/features/studio/office/kit/field';
import { lazyPart } from '@/client/runtime/lazy-part';
import { color, radius } from '@/client/ui/tokens';
import { asText, type ControlProps } from '../field-props';

const Editor = lazyPart('RichTextEditor', () => import('../rich-text/rich-text-editor'));

const Loading = styled.div`
  block-size: 160px;
  border-radius: ${radius.control};
  background: ${color.raised};
`;

export function RichTextControl({ frame, value, onChange, placeholder, language }: ControlProps): ReactNode {
  return (
    <Field {...frame}>
      {(control) => (
        <Suspense fallback={<Loading aria-busy />}>
          <Editor
            control={control}
            label={frame.label}
            html={asText(value) ?? ''}
            {...{ onChange, placeholder, language }}
          />
        </Suspense>
      )}
    </Field>
  );
}
