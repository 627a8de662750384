import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { container } from '@/client/ui/container-query';
import { part } from '@/client/ui/part';
import { color, text } from '@/client/ui/tokens';

/** Words in the scripts that have long ones, and that a line cannot break within. */
const WORDS = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Tamil}\d]+/gu;

/** A word this long may be wider than a card. */
const LONG_WORD = 13;

/** It takes a line of its own, and so is hyphenated only when a whole line is too short for it. */
const LongWord = styled.span`
  display: inline-block;
  max-inline-size: 100%;
  -webkit-hyphens: auto;
  @supports (hyphens: auto) {
    hyphens: auto;
  }
`;

/** How many letters the longest word has. */
export function longestWordIn(words = ''): number {
  return Math.max(1, ...(words.match(WORDS) ?? []).map((word) => word.length));
}

function hyphenated(words: string): ReactNode {
  if (longestWordIn(words) < LONG_WORD) return words;
  return words
    .split(/(\s+)/)
    .map((word, index) => (longestWordIn(word) < LONG_WORD ? word : <LongWord key={index}>{word}</LongWord>));
}

const Group = styled.div`
  ${container}
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--heading-gap, 10px);
  inline-size: 100%;
  > :is(h1, h2, h3) {
    /* Smaller where its longest word would otherwise break. A bold letter is about 0.62 em wide. */
    --fitting: max(${text.small}, 100 * var(--cqi) / var(--letters) / 0.62);
    font-size: min(var(--title-size, clamp(1.45rem, 1rem + 2.4 * var(--cqi), 2.2rem)), var(--fitting));
    letter-spacing: var(--title-spacing, -0.015em);
    text-wrap: balance;
  }
`;

const Eyebrow = styled.p`
  color: ${color.brandText};
  font-size: ${text.tiny};
  font-weight: 700;
  letter-spacing: 0.12em;
  text-transform: uppercase;
  /* Spacing would pull joined letters apart. */
  [dir='rtl'] & {
    font-size: ${text.small};
    letter-spacing: 0;
  }
`;

const Text = styled.p`
  max-inline-size: 62ch;
  margin-inline: var(--centring, 0);
  color: ${color.muted};
  font-size: var(--text-size, ${text.body});
  line-height: 1.55;
  white-space: pre-line;
`;

export interface HeadingKeys {
  eyebrow?: string;
  title?: string;
  text?: string;
}

interface Props {
  of: HeadingKeys;
  as?: 'h1' | 'h2' | 'h3';
}

/** A title with its eyebrow and text. A parent sizes it with `--title-size` and `--text-size`. */
export function Heading({ of: { eyebrow, title, text }, as: Title = 'h2' }: Props): ReactNode {
  if (!eyebrow && !title && !text) return null;
  return (
    <Group style={{ '--letters': longestWordIn(title) }}>
      {eyebrow && (
        <Eyebrow {...part('eyebrow')}>
          <bdi>{eyebrow}</bdi>
        </Eyebrow>
      )}
      {title && (
        <Title {...part('block-title')}>
          <bdi>{hyphenated(title)}</bdi>
        </Title>
      )}
      {text && (
        <Text {...part('block-text')}>
          <bdi>{hyphenated(text)}</bdi>
        </Text>
      )}
    </Group>
  );
}

/** The level of the headings inside a block, which must not skip one. */
export function itemLevelOf({ title }: HeadingKeys): 'h2' | 'h3' {
  return title ? 'h3' : 'h2';
}
