import { STUDIO_PATH } from '@/shared/office/roles';

export function reviewPath({ id, site }: { id: string; site: string }): string {
  return `${STUDIO_PATH}?${new URLSearchParams({ site, draft: id, section: 'review' }).toString()}`;
}
