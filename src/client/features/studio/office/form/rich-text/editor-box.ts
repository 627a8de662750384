import { styled } from 'styled-components';
import { color, faded, radius, screenHeight } from '@/client/ui/tokens';

/** The toolbar and the text, which looks roughly as it will on the site. */
export const EditorBox = styled.div`
  border: 1px solid ${faded(color.muted, 60)};
  border-radius: ${radius.control};
  background: ${color.surface};

  &[data-invalid='true'] {
    border-color: ${color.danger};
  }

  .tiptap {
    position: relative;
    min-block-size: 120px;
    max-block-size: 340px;
    padding: 10px;
    overflow: auto;
    border-radius: ${radius.control};
    outline-offset: -1px;
    font-size: var(--studio-input-text, 1rem);
    line-height: 1.55;

    > * + * {
      margin-block-start: 0.7em;
    }
  }

  &[data-large='true'] .tiptap {
    block-size: ${screenHeight(58)};
    max-block-size: none;
    padding: 16px 20px;
    font-size: 1rem;
  }

  &[data-empty='true'] .tiptap::before {
    content: attr(aria-placeholder);
    position: absolute;
    inset: 10px;
    overflow: hidden;
    color: ${color.muted};
    pointer-events: none;
  }

  .tiptap {
    h3 {
      font-size: 1.25em;
    }

    h4 {
      font-size: 1.1em;
    }

    h5 {
      font-size: 1em;
    }

    ul,
    ol {
      padding-inline-start: 1.4em;
      list-style: revert;
    }

    a {
      color: ${color.brandText};
      text-decoration: underline;
    }

    blockquote {
      margin-inline: 0;
      padding-inline-start: 12px;
      border-inline-start: 3px solid ${color.line};
    }

    img:not(.ProseMirror-separator) {
      display: inline-block;
      max-inline-size: 100%;
      block-size: auto;
      border-radius: ${radius.control};
    }

    table {
      inline-size: 100%;
      border-collapse: collapse;
      table-layout: fixed;
    }

    th,
    td {
      padding: 4px 6px;
      border: 1px solid ${color.line};
      text-align: start;
      vertical-align: top;
    }

    th {
      background: ${color.raised};
    }

    .selectedCell {
      background: ${color.brandSoft};
    }

    .ProseMirror-selectednode {
      outline: 2px solid ${color.brandText};
    }
  }
`;
