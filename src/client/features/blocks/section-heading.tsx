import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { sectionHead } from '@/client/ui/section';
import { text } from '@/client/ui/tokens';
import { Heading, type HeadingKeys } from './heading';

const Head = styled.div`
  ${sectionHead}
  --title-size: var(--section-head-size, ${text.heading});
  --title-spacing: var(--section-head-spacing, -0.01em);
  --heading-gap: 6px;
  --text-size: min(${text.body}, var(--title-size) * 0.88);
  /* Room around the words, for the styles that draw a bar or a rule. */
  --room: min(11px, var(--section-head-gap, 0px) * 2);
  padding-block: var(--section-head-above, var(--room)) var(--room);
  margin-block-end: calc(var(--room) / -2);
`;

/** In the theme's style for sections, so that it matches the rails around it. A centred one is larger, and has no ornament. */
export function SectionHeading({ of: block }: { of: HeadingKeys & { align?: string } }): ReactNode {
  const heading = <Heading of={block} />;
  return block.title && block.align !== 'center' ? <Head>{heading}</Head> : heading;
}
