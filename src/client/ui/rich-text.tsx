import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { part } from './part';
import { color, radius, text } from './tokens';

const Prose = styled.div`
  max-inline-size: min(76ch, 100%);
  /* No wider than its words, so that text in the other direction still stands at the page's start side. */
  @supports (inline-size: fit-content) {
    inline-size: fit-content;
  }
  color: ${color.muted};
  line-height: 1.65;
  > * + * {
    margin-block-start: 0.8em;
  }
  h2,
  h3,
  h4,
  h5,
  strong,
  b,
  th {
    color: ${color.text};
  }
  > * + :is(h2, h3) {
    margin-block-start: 1.3em;
  }
  h3 {
    font-size: ${text.lead};
  }
  ul,
  ol {
    padding-inline-start: 1.3em;
    list-style: revert;
  }
  a {
    color: ${color.brandText};
    text-decoration: underline;
  }
  img {
    max-inline-size: 100%;
    block-size: auto;
    border-radius: ${radius.card};
  }
  table {
    inline-size: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 8px;
    border-block-end: 1px solid ${color.line};
    text-align: start;
  }
`;

/** Only for a brand's HTML, which the server sanitised when it loaded the folder. Never for a player's text. */
export function RichText({ html }: { html: string }): ReactNode {
  return <Prose {...part('rich-text')} dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
}
