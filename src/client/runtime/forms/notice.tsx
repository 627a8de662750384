import type { ReactNode } from 'react';
import { Button } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { Stack } from '@/client/ui/layout';
import { useWording } from '@/client/ui/use-wording';

interface Props {
  tone: 'success' | 'danger';
  message: string;
  onConfirm: () => void;
}

/** The body of a dialog that only shows a message. */
export function Notice({ tone, message, onConfirm }: Props): ReactNode {
  const t = useWording();
  return (
    <Stack>
      <Callout tone={tone}>{message}</Callout>
      <Button onClick={onConfirm}>{t('in_increase_submit')}</Button>
    </Stack>
  );
}
