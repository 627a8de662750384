import type { StudioSection } from './studio-section';

export const ALL_SECTIONS = Object.values(
  import.meta.glob<StudioSection[]>('./*/section.{ts,tsx}', { eager: true, import: 'SECTIONS' }),
)
  .flat()
  .sort((a, b) => a.order - b.order);
