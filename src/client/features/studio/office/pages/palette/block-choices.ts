import { copyJson } from '@/shared/copy-json';
import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import { foldForSearch } from '@/shared/name-search';
import { helpOf } from '@/shared/site/help-text';
import { blockLabel } from '@/shared/site/labels';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import type { DraftBlock } from '../tree/block-lists';
import { shapeOfBlock } from '../tree/block-names';

/** A block that is not named here is listed last, so a new one needs no line. */
const GROUPS: Record<string, string[]> = {
  'Text and pictures': ['hero', 'richText', 'image', 'video', 'columns', 'cards', 'steps', 'faq', 'table'],
  Campaigns: ['callToAction', 'countdown', 'registerForm', 'banners', 'promotions', 'notices', 'appDownload'],
  Games: [
    'gameRail',
    'hotGames',
    'categoryRail',
    'categories',
    'vendorLanes',
    'winners',
    'liveTables',
    'nextDraws',
    'lotteryResults',
  ],
};

export interface BlockChoice {
  block: DraftBlock;
  label: string;
  help?: string;
}

export function sampleOf(type: string, samples: StudioInfo['blockSamples']): DraftBlock {
  return { type, ...copyJson(samples[type]) };
}

/** Whether a text has every word that was typed. */
export function hasWords(text: string, search: string): boolean {
  const folded = foldForSearch(text);
  return foldForSearch(search)
    .split(' ')
    .every((word) => folded.includes(word));
}

/** The palette's groups. A search gives one, with the blocks whose name matches first. */
export function blockChoices(
  samples: StudioInfo['blockSamples'],
  root: SchemaNode,
  search: string,
): [title: string, choices: BlockChoice[]][] {
  const grouped = Object.values(GROUPS).flat();
  const others = Object.keys(samples).filter((type) => !grouped.includes(type));
  const groups = Object.entries({ ...GROUPS, More: others }).map(
    ([title, types]): [string, BlockChoice[]] => [
      title,
      types
        .filter((type) => type in samples)
        .map((type) => ({
          block: sampleOf(type, samples),
          label: blockLabel(type, root),
          help: helpOf(shapeOfBlock(type, root)),
        })),
    ],
  );
  if (!search.trim()) return groups.filter(([, choices]) => choices.length > 0);
  const all = groups.flatMap(([, choices]) => choices);
  const found = new Set([
    ...all.filter(({ label }) => hasWords(label, search)),
    ...all.filter(({ block, label, help = '' }) => hasWords(`${label} ${block.type} ${help}`, search)),
  ]);
  return found.size > 0 ? [['Results', [...found]]] : [];
}
