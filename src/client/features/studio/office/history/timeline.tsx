import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Status } from '@/client/ui/item-list';
import { color, radius } from '@/client/ui/tokens';
import { counted } from '@/shared/english-phrases';
import type { HistoryEntry } from '@/shared/features/studio/endpoints/history';
import { type } from '../kit/look';
import { ENTRY_ICONS, entryPeople, entryTitle } from './entry-words';

const Entry = styled.button`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 10px;
  inline-size: 100%;
  padding: 10px;
  border-radius: ${radius.card};
  font-size: ${type.body};
  text-align: start;
  overflow-wrap: anywhere;

  &:hover {
    background: ${color.raised};
  }

  &[aria-current='true'] {
    background: ${color.brandSoft};
  }

  > svg {
    box-sizing: content-box;
    padding: 7px;
    border: 1px solid ${color.line};
    border-radius: 50%;
    background: ${color.surface};
    color: ${color.brandText};
  }

  b,
  small {
    display: block;
  }

  b {
    font-weight: 600;
  }

  small {
    color: ${color.muted};
    font-size: ${type.caption};
  }
`;

interface Props {
  entries: readonly HistoryEntry[];
  shown: HistoryEntry;
  onChoose: (entry: HistoryEntry) => void;
}

export function Timeline({ entries, shown, onChoose }: Props): ReactNode {
  return (
    <ul aria-label="Versions, newest first">
      {entries.map((entry) => {
        const { position, kind, when, isLive, lapsed } = entry;
        const Icon = ENTRY_ICONS[kind];
        return (
          <li key={position}>
            <Entry type="button" aria-current={entry === shown} onClick={() => onChoose(entry)}>
              <Icon size={16} />
              <span>
                <b>{entryTitle(entry, entries)}</b>
                <small>
                  Version {position} · <time dateTime={when.at}>{when.dateStr}</time>
                </small>
                <small>{entryPeople(entry)}</small>
                {lapsed.length > 0 && <small>Replaced {counted(lapsed.length, 'published change')}</small>}
                {isLive && <Status $good>Live now</Status>}
              </span>
            </Entry>
          </li>
        );
      })}
    </ul>
  );
}
