import type { DraftSummary } from '@/shared/features/studio/endpoints/drafts';

export function draftName({ name }: Pick<DraftSummary, 'name'>): string {
  return name.trim() || 'Untitled draft';
}
