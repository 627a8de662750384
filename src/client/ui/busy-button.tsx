import { LoaderCircle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { Button } from './button';

const Spinner = styled(LoaderCircle)`
  animation: ${keyframes`to { transform: rotate(1turn); }`} 0.8s linear infinite;
`;

/** While busy it ignores presses but keeps the focus, which a disabled button would lose. */
export function BusyButton({
  busy,
  onClick,
  children,
  ...rest
}: ComponentProps<typeof Button> & { busy: boolean }): ReactNode {
  return (
    <Button {...rest} aria-disabled={busy} onClick={busy ? (event) => event.preventDefault() : onClick}>
      {busy && <Spinner size={18} />}
      {children}
    </Button>
  );
}
