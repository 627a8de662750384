import { Check, Copy, ExternalLink } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { QrCode } from '@/client/ui/qr-code';
import { color, radius } from '@/client/ui/tokens';
import type { Output } from '@/shared/api/endpoints';
import { ToolButton } from '../kit/buttons';
import { Field, Input } from '../kit/field';
import { Hint } from '../kit/panel';

export type NewLink = Output<'sharePreview'>;

const Card = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 16px;
  padding: 16px;
  border-radius: ${radius.card};
  background: ${color.raised};

  > :first-child {
    flex: 1 1 220px;
    align-content: start;
  }
  figure {
    display: grid;
    justify-items: center;
    gap: 6px;
  }
`;

const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
`;

export function NewLinkCard({ link, previewUrl, qrCode }: NewLink): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'selected'>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(previewUrl);
      setOutcome('copied');
    } catch {
      input.current?.select();
      setOutcome('selected');
    }
  }

  return (
    <Card>
      <Stack $gap={12}>
        <Field
          label="Preview link"
          hint={`Works until ${link.expires.dateStr}. Copy it now: it cannot be looked up later.`}
        >
          {(control) => (
            <Input
              {...control}
              ref={input}
              readOnly
              value={previewUrl}
              onFocus={({ target }) => target.select()}
            />
          )}
        </Field>
        <Actions>
          <ToolButton $tone="primary" aria-live="polite" onClick={() => void copy()}>
            {outcome === 'copied' ? <Check size={16} /> : <Copy size={16} />}
            {outcome === 'copied' ? 'Copied' : 'Copy link'}
          </ToolButton>
          <ToolButton as="a" href={previewUrl} target="_blank" rel="noreferrer">
            <ExternalLink size={16} />
            Open
          </ToolButton>
        </Actions>
        {outcome === 'selected' && (
          <Hint role="status">This browser would not copy it. It is selected, for you to copy.</Hint>
        )}
      </Stack>
      <figure>
        <QrCode src={qrCode} subject="the preview" size={116} />
        <Hint as="figcaption">Scan with a phone</Hint>
      </figure>
    </Card>
  );
}
