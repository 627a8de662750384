import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { oneLine } from '@/client/ui/layout';
import { color, radius } from '@/client/ui/tokens';
import { ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { shortName } from './kinds';
import { Thumbnail } from './thumbnail';

const AT_ONCE = 60;

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(148px, 45%), 1fr));
  gap: 12px;
`;

const Tile = styled.button`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  padding: 5px;
  border: 1px solid ${color.line};
  border-radius: calc(${radius.control} + 3px);
  background: ${color.surface};
  text-align: start;
  scroll-margin: 64px;

  &:hover {
    border-color: ${color.muted};
  }

  &[aria-current='true'] {
    border-color: ${color.brandText};
    box-shadow: 0 0 0 1px ${color.brandText};
  }

  b,
  small {
    ${oneLine}
    padding-inline: 5px;
  }

  b {
    padding-block-start: 7px;
    font-size: ${type.label};
    font-weight: 500;
  }

  small {
    color: ${color.muted};
    font-size: ${type.caption};
  }
`;

/** The grid is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent<HTMLButtonElement>): void {
  const { currentTarget: tile, key } = event;
  const tiles = Array.from(tile.parentElement?.children ?? []) as HTMLElement[];
  const columns = tiles.filter(({ offsetTop }) => offsetTop === tiles[0]?.offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (!step) return;
  event.preventDefault();
  tiles[tiles.indexOf(tile) + step]?.focus();
}

interface Props {
  names: readonly string[];
  selected?: string;
  noteOf?: (name: string) => string;
  onSelect: (name: string) => void;
}

export function AssetGrid({ names, selected, noteOf, onSelect }: Props): ReactNode {
  const [limit, setLimit] = useState(AT_ONCE);
  const shown = names.filter((name, index) => index < limit || name === selected);
  const tabStop = shown.find((name) => name === selected) ?? shown[0];
  return (
    <>
      <Grid role="toolbar" aria-label="Files">
        {shown.map((name) => (
          <Tile
            key={name}
            type="button"
            title={name}
            tabIndex={name === tabStop ? 0 : -1}
            aria-current={name === selected}
            onKeyDown={moveFocus}
            onClick={() => onSelect(name)}
          >
            <Thumbnail name={name} />
            <b>
              <bdi>{shortName(name)}</bdi>
            </b>
            {noteOf && <small>{noteOf(name)}</small>}
          </Tile>
        ))}
      </Grid>
      {shown.length < names.length && (
        <ToolButton style={{ justifySelf: 'center' }} onClick={() => setLimit(limit + 2 * AT_ONCE)}>
          Show more ({names.length - shown.length})
        </ToolButton>
      )}
    </>
  );
}
