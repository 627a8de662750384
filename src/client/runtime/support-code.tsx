import { useQuery } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { TextButton } from '@/client/ui/button';
import { color, radius, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { placeOf, writeSupportCode } from '@/shared/support/write-code';
import { closureOf } from '@/shared/tenant/system-status';
import { useRuntime, useSiteState } from './runtime';
import { useApi, useMemberQuery } from './use-api';

const Result = styled.div`
  max-inline-size: 420px;
  color: ${color.muted};
  font-size: ${text.small};
  code {
    display: block;
    margin-block-end: 6px;
    padding: 10px 14px;
    border: 1px solid ${color.line};
    border-radius: min(${radius.card}, 12px);
    background: ${color.raised};
    color: ${color.text};
    font-family: ui-monospace, monospace;
    word-break: break-all;
    -webkit-user-select: all;
    user-select: all;
  }
`;

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/**
 * Copies the support code, and shows it too, since a browser may deny clipboard access. It is not lazy and needs
 * no dialog: it has to work on the screen that says a script did not load.
 */
export function SupportCode(): ReactNode {
  const t = useWording();
  const { assembly } = useRuntime();
  const { status, info } = useApi('status', {});
  const { audience, facts } = useSiteState((state) => state.viewer);
  const location = useLocation();
  const hasFullAccount =
    useSiteState(({ member }) => member !== undefined && !member.forcedChange) && audience !== 'trial';
  // A member's barriers come from this call. Every member's page keeps it fresh.
  const protection = useQuery({
    ...useMemberQuery('protection', {}),
    enabled: hasFullAccount,
    staleTime: Infinity,
  });
  const [shown, setShown] = useState<{ code: string; copied: boolean }>();

  const currentCode = (): string =>
    writeSupportCode({
      ...info,
      tenant: info.id,
      sandbox: info.settings.sandbox,
      mode: document.documentElement.dataset.mode === 'dark' ? 'dark' : 'light',
      persona: audience,
      facts: [...facts, ...(protection.data?.facts ?? [])],
      status: closureOf(status) ?? 'normal',
      ...placeOf(assembly.findRoute(location.pathname, info)?.path, location),
    });
  const copy = async (code: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(code);
      setShown({ code, copied: true });
    } catch {
      setShown({ code, copied: false });
    }
  };
  return (
    <div>
      <TextButton
        disabled={protection.isLoading && protection.failureCount === 0}
        onClick={() => void copy(currentCode())}
      >
        <Copy size={16} />
        {t('support.copy')}
      </TextButton>
      <Result role="status">
        {shown && shown.code === currentCode() && (
          <div ref={reveal}>
            <code dir="ltr" translate="no">
              {shown.code}
            </code>
            {t(shown.copied ? 'support.copied' : 'support.select')}
          </div>
        )}
      </Result>
    </div>
  );
}
