import { type CSSProperties, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { session } from '@/client/runtime/storage';

interface Windowing {
  /** The items to render: from `first` up to, and not including, `end`. */
  first: number;
  end: number;
  style?: CSSProperties;
}

/** Reads the columns and the row's height from the grid, so CSS alone decides them and the server need not know. */
function measure(grid: HTMLElement, total: number, atLeast: number): Windowing {
  const { gridTemplateColumns, gridTemplateRows, rowGap } = getComputedStyle(grid);
  const [columns, gap] = [gridTemplateColumns.split(' ').length, parseFloat(rowGap)];
  // A bounding box loses precision far down the page, and a thousand rows would make of that a jump of the footer.
  const pitch = parseFloat(gridTemplateRows) + gap;
  const rows = Math.ceil(total / columns);
  const shownRows = Math.max(Math.ceil((2 * innerHeight) / pitch), atLeast / columns);
  const aboveRows = Math.floor((-grid.getBoundingClientRect().top - innerHeight / 2) / pitch);
  const firstRow = Math.max(0, Math.min(aboveRows, Math.ceil(rows - shownRows)));
  return {
    first: firstRow * columns,
    end: Math.min(total, Math.ceil(firstRow + shownRows) * columns),
    style: { blockSize: rows * pitch - gap, paddingBlockStart: firstRow * pitch },
  };
}

/** The browser cannot restore this place itself: when it tries, the grid has yet to get its height. */
function useKeptPlace(hasHeight: boolean): void {
  const { key, pathname, search } = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop;
  const entry = `${key} ${pathname}${search}`;
  useLayoutEffect(() => {
    if (!hasHeight) return;
    const places = JSON.parse(session.get('gridPlaces') ?? '[]') as [entry: string, top: number][];
    const kept = isReturn ? places.find((place) => place[0] === entry)?.[1] : undefined;
    if (kept) scrollTo(0, kept);
    let top = scrollY;
    const note = (): void => void (top = scrollY);
    const keep = (): void =>
      session.set(
        'gridPlaces',
        JSON.stringify([[entry, top], ...places.filter((place) => place[0] !== entry).slice(0, 9)]),
      );
    const listening = new AbortController();
    addEventListener('scroll', note, { signal: listening.signal });
    addEventListener('pagehide', keep, { signal: listening.signal });
    return () => {
      listening.abort();
      keep();
    };
  }, [hasHeight, entry, isReturn]);
}

/** For a grid of items of one height that scrolls with the page. Only those near the screen are rendered. */
export function useWindowing(
  total: number,
  atLeast: number,
): [RefObject<HTMLUListElement | null>, Windowing] {
  const grid = useRef<HTMLUListElement>(null);
  const [windowing, setWindowing] = useState<Windowing>({ first: 0, end: Math.min(total, atLeast) });
  useLayoutEffect(() => {
    const update = (): void => {
      const next = grid.current && measure(grid.current, total, atLeast);
      if (next) setWindowing((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    const listening = new AbortController();
    for (const event of ['scroll', 'resize']) addEventListener(event, update, { signal: listening.signal });
    update();
    return () => listening.abort();
  }, [total, atLeast]);
  useKeptPlace(windowing.style !== undefined);
  return [grid, windowing];
}
