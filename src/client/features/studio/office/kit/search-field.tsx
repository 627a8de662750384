import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { Input } from './field';

const Box = styled.div`
  position: relative;
  display: flex;
  align-items: center;
  svg {
    position: absolute;
    inset-inline-start: 10px;
    color: ${color.muted};
    pointer-events: none;
  }
  input {
    padding-inline-start: 32px;
  }
`;

interface Props {
  /** It is the placeholder too. */
  label: string;
  value: string;
  onChange: (text: string) => void;
}

export function SearchField({ label, value, onChange }: Props): ReactNode {
  return (
    <Box>
      <Search size={16} />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Box>
  );
}
