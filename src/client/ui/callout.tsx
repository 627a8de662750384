import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { styled } from 'styled-components';
import { color, radius } from './tokens';

const TONES = {
  success: { Icon: CircleCheck, ink: color.success, role: 'alert' },
  danger: { Icon: TriangleAlert, ink: color.danger, role: 'alert' },
  warning: { Icon: TriangleAlert, ink: color.warning, role: 'status' },
  info: { Icon: Info, ink: color.info, role: 'status' },
};

type Tone = keyof typeof TONES;

const Box = styled.div<{ $tone: Tone }>`
  display: flex;
  gap: 12px;
  padding: 12px 14px;
  border: 1px solid ${({ $tone }) => TONES[$tone].ink};
  border-radius: min(${radius.card}, 14px);
  background: ${color.raised};
  > svg {
    margin-block-start: 2px;
    color: ${({ $tone }) => TONES[$tone].ink};
  }
`;

interface Props {
  tone: Tone;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** The outcome of something the visitor just did, which screen readers announce at once, or else how things stand. */
export function Callout({ tone, ref, children }: Props): ReactNode {
  const { Icon, role } = TONES[tone];
  return (
    <Box ref={ref} role={role} $tone={tone}>
      <Icon size={20} />
      <div>{children}</div>
    </Box>
  );
}
