import { ChevronDown } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { css, styled } from 'styled-components';
import type { MenuGroup } from '@/client/runtime/arrange-menu';
import { panel } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { color, from, radius, screenHeight, shadow, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { EntryIcon } from './entry-icon';
import { EntryLink } from './entry-link';

/** Unless the group is positioned, its panel stands against the bar, so that a scrolling list does not clip it. */
const PLACES = {
  below: css`
    > ul {
      inset-block-start: calc(100% + 4px);
      inset-inline: 8px;
    }
    ${from.desktop} {
      position: relative;
      /* Half of the panel is narrower than the page's margin and half of the group, so it stays on the screen. */
      min-inline-size: 96px;
      > ul {
        inset-inline: calc(50% - 118px);
      }
    }
  `,
  above: css`
    > ul {
      inset-block-end: calc(100% + 6px);
      inset-inline: 8px;
    }
  `,
  beside: css`
    > ul {
      inset-block-end: 0;
      inset-inline-end: calc(100% + 8px);
      inline-size: 240px;
    }
  `,
};

const Details = styled.details<{ $place: keyof typeof PLACES }>`
  summary {
    justify-content: center;
    list-style: none;
    cursor: pointer;
    &::-webkit-details-marker {
      display: none;
    }
  }
  &[open] .chevron {
    transform: scaleY(-1);
  }
  > ul {
    ${panel}
    --focus: ${color.brandText};
    position: absolute;
    z-index: 1;
    max-block-size: calc(${screenHeight(100)} - 220px);
    min-block-size: 56px;
    padding: 6px;
    border-radius: min(${radius.card}, 16px);
    overflow-y: auto;
    overscroll-behavior: contain;
    color: ${color.text};
    box-shadow: ${shadow.floating};
  }
  ${({ $place }) => PLACES[$place]}
`;

const Row = styled(EntryLink)`
  display: flex;
  align-items: center;
  gap: 12px;
  inline-size: 100%;
  min-block-size: ${TOUCH_TARGET};
  padding: 6px 12px;
  border-radius: min(${radius.control}, 10px);
  font-size: ${text.small};
  font-weight: 600;
  line-height: 1.3;
  overflow-wrap: anywhere;
  outline-offset: -2px;
  svg {
    color: ${color.brandText};
  }
  &:hover {
    background: ${color.raised};
  }
  &[aria-current] {
    background: ${color.brandSoft};
    color: ${color.brandText};
  }
`;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function moveFocus(event: KeyboardEvent<HTMLDetailsElement>): void {
  const group = event.currentTarget;
  const step = STEPS[event.key];
  const controls = [...group.querySelectorAll<HTMLElement>('summary, a, button')];
  if (event.key === 'Escape') {
    group.open = false;
    controls[0]?.focus();
  } else if (step) {
    event.preventDefault();
    group.open = true;
    controls.at((controls.indexOf(event.target as HTMLElement) + step) % controls.length)?.focus();
  }
}

interface Props {
  group: MenuGroup;
  place: keyof typeof PLACES;
  iconSize: number;
  /** Styles the summary, as the menu does its other entries. */
  className?: string;
}

/** A group that opens over the page. The browser opens and closes a `details`, so it works before scripts arrive. */
export function DropDown({ group, place, iconSize, className }: Props): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const close = (): void => details.current?.removeAttribute('open');
  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      if (!(target instanceof Node && details.current?.contains(target)))
        details.current?.removeAttribute('open');
    };
    const stop = new AbortController();
    for (const type of ['pointerdown', 'focusin', 'popstate'])
      addEventListener(type, closeIfOutside, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  const hasIcons = group.items.some(({ icon, image }) => icon ?? image);
  return (
    // It may have been opened before hydration.
    <Details ref={details} name={place} $place={place} onKeyDown={moveFocus} suppressHydrationWarning>
      <summary
        {...part('nav-item')}
        className={className}
        aria-current={group.current || undefined}
        title={place === 'beside' ? group.text : undefined}
      >
        <EntryIcon entry={group} size={iconSize} always={place !== 'below'} />
        <span>{group.text}</span>
        {place === 'below' && <ChevronDown size={14} className="chevron" />}
      </summary>
      <ul>
        {group.items.map((item, index) => (
          <li key={index}>
            <Row entry={item} iconSize={18} alwaysIcon={hasIcons} onClick={close} />
          </li>
        ))}
      </ul>
    </Details>
  );
}
