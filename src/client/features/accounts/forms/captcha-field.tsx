import { useMutation } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { Field } from '@/client/runtime/forms/field';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { IconButton } from '@/client/ui/button';
import { ApiError } from '@/shared/api/api-error';

const REFRESH_AT_MOST_EVERY_MS = 1000;

const Refresh = styled(IconButton)`
  padding-inline-end: 10px;
  img {
    block-size: 42px;
    border-radius: 6px;
  }
`;

export function CaptchaField({ required }: { required?: boolean }): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const { failure, change } = useCurrentForm();
  const askedAtMs = useRef(-Infinity);
  const {
    mutate: draw,
    data: picture,
    error,
  } = useMutation({
    mutationFn: () => {
      askedAtMs.current = performance.now();
      return api('captcha', {});
    },
    // One at a time: the cookie names the last picture drawn, and that must be the one on show.
    scope: { id: 'captcha' },
  });
  const refusal = failure?.cause instanceof ApiError ? failure.cause : undefined;
  useEffect(() => {
    if (refusal || askedAtMs.current === -Infinity) draw();
  }, [refusal, draw]);
  const refresh = (): void => {
    if (performance.now() - askedAtMs.current < REFRESH_AT_MOST_EVERY_MS) return;
    change('captcha', '');
    draw();
  };
  return (
    <Field
      name="captcha"
      required={required}
      hint={error?.message}
      after={
        <Refresh type="button" aria-label={t('form.newCaptcha')} onClick={refresh}>
          {picture && <img src={`data:image/png;base64,${picture}`} alt="" />}
          <RefreshCw size={16} />
        </Refresh>
      }
    />
  );
}
