import type { Rule } from '@/shared/definitions/config';
import { blocksIn } from '@/shared/pages/written-blocks';
import { type JsonPath, quote } from '@/shared/tenant/findings';
import type { LocalisedText } from '@/shared/tenant/localised-text';
import type { WrittenBlock } from '@/shared/tenant/schemas/blocks';
import { embedOf } from './embed';
import { addressesOf } from './player-origins';

type Written<Type extends WrittenBlock['type']> = Extract<WrittenBlock, { type: Type }>;

/** `path` starts at the block. */
type Report = Record<'error' | 'warn', (path: JsonPath, message: string) => void>;

function checkVideo({ video, url, captions }: Written<'video'>, report: Report): void {
  if (!video && !url)
    report.error([], 'video: give it a "video" in assets/, or the "url" of one on YouTube or Vimeo.');
  if (video && url) report.error(['url'], 'url: the block has a "video" too. Keep one of the two.');
  if (url && captions)
    report.warn(['captions'], "captions: they are not used with a url. Add them on the video's own site.");
  for (const address of addressesOf(url))
    if (!embedOf(address))
      report.error(
        ['url'],
        `url: ${quote(address)} is not the address of one video on YouTube or Vimeo. Put any other video in assets/, and name it as "video".`,
      );
}

/** A short row would put its later cells under the wrong headings. */
function checkTable({ headers, rows }: Written<'table'>, report: Report): void {
  for (const [index, { length }] of rows.entries())
    if (length !== headers.length)
      report.error(
        ['rows', index],
        `rows[${index}]: it has ${length} ${length === 1 ? 'cell' : 'cells'}, and "headers" has ${headers.length}. Write "" for an empty cell.`,
      );
}

function checkCards({ items }: Written<'cards'>, report: Report): void {
  for (const [index, item] of items.entries()) {
    if (item.label && !item.link)
      report.warn(['items', index, 'label'], 'label: the card has no "link", so it is not shown.');
    if (Object.keys(item).length === 0) report.warn(['items', index], `items[${index}]: the card is empty.`);
  }
}

function hasPicture({ image, phoneImage }: { image?: LocalisedText; phoneImage?: LocalisedText }): boolean {
  return Boolean(image ?? phoneImage);
}

function checkBlock(block: WrittenBlock, report: Report): void {
  if (block.type === 'video') checkVideo(block, report);
  if (block.type === 'table') checkTable(block, report);
  if (block.type === 'cards') checkCards(block, report);
  if (block.type === 'image' && !hasPicture(block))
    report.warn([], 'image: the block has no "image", so it shows no picture.');
  if (block.type === 'hero' && !hasPicture(block) && !block.title && !block.text)
    report.warn([], 'hero: the block has no "title", "text" or "image".');
}

export const checkBlocks: Rule = ({ files }, findings) => {
  for (const { block, file, path } of blocksIn(files))
    checkBlock(block, {
      error: (rest, message) => findings.error(file, [...path, ...rest], message),
      warn: (rest, message) => findings.warn(file, [...path, ...rest], message),
    });
};
