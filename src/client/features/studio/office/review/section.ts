import { ListChecks } from 'lucide-react';
import type { StudioSection } from '../studio-section';
import { ReviewScreen } from './review-screen';

export const SECTIONS: StudioSection[] = [
  {
    id: 'review',
    title: 'Review',
    icon: ListChecks,
    order: 85,
    layout: 'wide',
    Panel: ReviewScreen,
    owns: () => undefined,
  },
];
