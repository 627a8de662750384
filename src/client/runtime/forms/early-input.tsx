import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { keyframes, styled } from 'styled-components';
import type { FormValues } from './draft';

/** The page's inline script sets `data-early` to "submitted", and stops the browser from submitting the form itself. */
const Holder = styled.div`
  &[data-early='submitted'] form > button::before {
    content: '';
    inline-size: 16px;
    block-size: 16px;
    border: 2px solid;
    border-block-start-color: transparent;
    border-radius: 50%;
    animation: ${keyframes`to { transform: rotate(1turn); }`} 0.8s linear infinite;
  }
`;

function valuesIn(holder: HTMLElement): FormValues {
  const entries = [...new FormData(holder.querySelector('form') ?? undefined)];
  return Object.fromEntries(entries.filter(([, value]) => value !== '')) as FormValues;
}

interface Props {
  /** Called once, as scripts take the form over. */
  onTakeOver: (typed: FormValues, wasSubmitted: boolean) => void;
  children: ReactNode;
}

/** Around a form that the server renders. Without it, hydration would drop what was typed and pressed before scripts arrived. */
export function EarlyInput({ onTakeOver, children }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const takeOver = useEffectEvent(onTakeOver);
  useLayoutEffect(() => {
    const element = holder.current;
    if (element?.dataset.early === undefined) return;
    takeOver(valuesIn(element), element.dataset.early === 'submitted');
    element.removeAttribute('data-early');
  }, []);
  return (
    <Holder ref={holder} data-early="" suppressHydrationWarning>
      {children}
    </Holder>
  );
}
