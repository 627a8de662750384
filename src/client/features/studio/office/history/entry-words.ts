import { FolderPen, type LucideIcon, Network, Rocket, RotateCcw } from 'lucide-react';
import { listed } from '@/shared/english-phrases';
import type { HistoryEntry } from '@/shared/features/studio/endpoints/history';
import { quoted } from '@/shared/site/describe-place';

export const ENTRY_ICONS: Record<HistoryEntry['kind'], LucideIcon> = {
  publish: Rocket,
  rollback: RotateCcw,
  folder: FolderPen,
  family: Network,
};

/** `all` is as much of the history as has been loaded, in which a restored revision may be found. */
export function entryTitle({ kind, title, position }: HistoryEntry, all: readonly HistoryEntry[]): string {
  if (kind === 'folder') return position === 1 ? 'The site as it began' : 'Edited outside the Studio';
  if (kind === 'family') return `Published for the family ${title?.replace(/^_/, '') ?? ''}`.trim();
  if (kind === 'publish') return title ? `Published ${quoted(title)}` : 'Published';
  const restored = all.find((other) => other.revision === title && other.position < position);
  return restored ? `Restored version ${restored.position}` : 'Restored an earlier version';
}

export function entryPeople({ kind, author, editors, approvedBy }: HistoryEntry): string {
  if (!author) return kind === 'folder' ? "In the brand's files on the server" : '';
  const others = editors.some((editor) => editor !== author);
  return [`By ${author}`, others && `edited by ${listed(editors)}`, approvedBy && `approved by ${approvedBy}`]
    .filter(Boolean)
    .join(', ');
}
