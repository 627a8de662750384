import type { Section } from '@/shared/api/parts';
import type { LocalisedText } from '@/shared/tenant/localised-text';
import type { Pictured } from '@/shared/tenant/schemas/content-parts';
import { pictureOf } from './pictures';
import { type Reader, textOf } from './reader';

export function sectionOf(
  {
    title,
    content = '',
    link,
    ...picture
  }: Pictured & { title: LocalisedText; content?: LocalisedText; link?: string },
  index: number,
  context: Reader,
): Section {
  return {
    title: textOf(title, context),
    content: textOf(content, context),
    link,
    ...pictureOf(picture, index, context),
  };
}
