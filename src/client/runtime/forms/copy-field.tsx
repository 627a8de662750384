import { Copy } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { IconButton } from '@/client/ui/button';
import { TextField } from '@/client/ui/text-field';
import { useSiteState } from '../runtime';
import { useAccountWording } from '../use-account-wording';

/** A read-only value with a copy button. Without clipboard access, the button still selects it. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const t = useAccountWording();
  const showToast = useSiteState((state) => state.showToast);
  const input = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(value);
    showToast(t('form.copied'));
  };
  return (
    <TextField
      ref={input}
      label={label}
      value={value}
      dir="ltr"
      readOnly
      after={
        <IconButton
          type="button"
          aria-label={t('form.copy')}
          onClick={() => void copy().catch(() => input.current?.select())}
        >
          <Copy size={18} />
        </IconButton>
      }
    />
  );
}
