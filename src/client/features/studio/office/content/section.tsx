import { BookOpen, GalleryHorizontal, Gift, type LucideIcon, Megaphone, Trophy } from 'lucide-react';
import { useMemo } from 'react';
import { useStudio } from '../state/use-studio';
import type { StudioSection } from '../studio-section';
import { ContentInspector } from './content-inspector';
import { type ContentFile, contentFilesOf, isContentFile, itemOf } from './content-lists';
import { ContentPanel } from './content-panel';

interface Shelf {
  id: string;
  title: string;
  heading?: string;
  icon: LucideIcon;
  order: number;
  /** Without any, it has every content file that no other has, so a new one needs no line here. */
  files?: string[];
}

const SHELVES: Shelf[] = [
  { id: 'banners', title: 'Banners', icon: GalleryHorizontal, order: 30, files: ['content/banners.json'] },
  {
    id: 'popups',
    title: 'Popups',
    heading: 'Popups and announcements',
    icon: Megaphone,
    order: 32,
    files: ['content/popups.json', 'content/announcements.json'],
  },
  { id: 'promotions', title: 'Promotions', icon: Gift, order: 34, files: ['content/promotions.json'] },
  {
    id: 'help',
    title: 'Help',
    heading: 'Help and terms',
    icon: BookOpen,
    order: 36,
    files: ['content/help.json', 'content/pages.json'],
  },
  { id: 'content', title: 'Rewards', heading: 'Rewards and more', icon: Trophy, order: 38 },
];

function sectionOf({ files, heading, ...shelf }: Shelf): StudioSection {
  const has = (file: string): boolean =>
    files?.includes(file) ?? (isContentFile(file) && !SHELVES.some((other) => other.files?.includes(file)));

  function useFiles(): ContentFile[] {
    const { schemas } = useStudio();
    return useMemo(() => {
      const own = contentFilesOf(schemas).filter(({ file }) => has(file));
      return files ? own.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file)) : own;
    }, [schemas]);
  }

  return {
    ...shelf,
    group: 'content',
    layout: 'canvas',
    Panel: function Panel() {
      return <ContentPanel heading={heading ?? shelf.title} icon={shelf.icon} files={useFiles()} />;
    },
    Inspector: function Inspector() {
      return <ContentInspector files={useFiles()} />;
    },
    owns: (file, path) => (has(file) ? itemOf(file, path) : undefined),
  };
}

export const SECTIONS = SHELVES.map(sectionOf);
