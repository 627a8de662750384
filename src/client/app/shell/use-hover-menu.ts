import { type HTMLAttributes, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

/** The delay before opening or closing, so that a pointer which is only passing does neither. */
const INTENT_MS = 140;

interface HoverMenu {
  openIndex: number | undefined;
  /** For a list item that holds an entry followed by its menu. */
  itemProps: (index: number) => HTMLAttributes<HTMLElement>;
}

/** A menu opens under a mouse or with the down arrow, and closes on Escape, on a click, or when it is left. */
export function useHoverMenu(): HoverMenu {
  const [openIndex, setOpenIndex] = useState<number>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const show = (index: number | undefined, delayMs: number): void => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setOpenIndex(index), delayMs);
  };

  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') setOpenIndex(undefined);
    };
    addEventListener('keydown', closeOnEscape);
    return () => removeEventListener('keydown', closeOnEscape);
  }, []);

  return {
    openIndex,
    itemProps: (index) => ({
      onPointerEnter: ({ pointerType }) => pointerType === 'mouse' && show(index, INTENT_MS),
      onPointerLeave: () => show(undefined, INTENT_MS),
      onClick: () => show(undefined, 0),
      onBlur: ({ currentTarget, relatedTarget }) =>
        !currentTarget.contains(relatedTarget) && setOpenIndex(undefined),
      onKeyDown: (event) => {
        const controls = (): HTMLElement[] => [
          ...event.currentTarget.querySelectorAll<HTMLElement>('a, button'),
        ];
        if (event.key === 'Escape') controls()[0]?.focus();
        if (event.key !== 'ArrowDown') return;
        event.preventDefault();
        flushSync(() => setOpenIndex(index));
        controls()[controls().indexOf(event.target as HTMLElement) + 1]?.focus();
      },
    }),
  };
}
