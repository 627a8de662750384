import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { part } from '@/client/ui/part';
import { RichText } from '@/client/ui/rich-text';
import { color, space, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { BlockSection } from './block-section';

const Questions = styled.div`
  inline-size: 100%;
  [data-align='center'] > & {
    max-inline-size: 52rem;
    margin-inline: auto;
  }
`;

const Question = styled.details`
  border-block-end: 1px solid ${color.line};
  text-align: start;
  &:first-child {
    border-block-start: 1px solid ${color.line};
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    min-block-size: ${TOUCH_TARGET};
    padding-block: calc(${space.gap} / 2 + 8px);
    font-size: clamp(${text.body}, 0.9rem + 0.3 * var(--cqi), ${text.lead});
    font-weight: 600;
    line-height: 1.35;
    list-style: none;
    cursor: pointer;
    &::-webkit-details-marker {
      display: none;
    }
    &:hover {
      color: ${color.brandText};
    }
    > span {
      min-inline-size: 0;
    }
    svg {
      color: ${color.brandText};
      transition: transform 0.2s;
    }
  }
  &[open] {
    padding-block-end: 20px;
    summary {
      padding-block-end: 10px;
    }
    summary svg {
      transform: rotate(45deg);
    }
  }
`;

export function FaqBlock({ block }: BlockProps<'faq'>): ReactNode {
  return (
    <BlockSection block={block}>
      <Questions>
        {block.items.map(({ question, answer, open }, index) => (
          <Question key={index} open={open} {...part('question')} suppressHydrationWarning>
            <summary>
              <span>
                <bdi>{question}</bdi>
              </span>
              <Plus size={20} />
            </summary>
            <RichText html={answer} />
          </Question>
        ))}
      </Questions>
    </BlockSection>
  );
}
