import { styled } from 'styled-components';
import { Container } from '@/client/ui/layout';

export const Padded = styled(Container)`
  padding-block: 24px;
`;
