import { type ReactNode, useEffect } from 'react';
import { keyframes, styled } from 'styled-components';
import { useRuntime, useSiteState } from '../../runtime/runtime';
import { color, layer, radius, shadow } from '../../ui/tokens';

const SHOWN_MS = 6000;

const Region = styled.div`
  position: fixed;
  inset: auto 14px 84px;
  z-index: ${layer.toast};
  display: grid;
  justify-items: center;
  pointer-events: none;
  p {
    padding: 12px 20px;
    border-radius: min(${radius.card}, 14px);
    background: ${color.text};
    color: ${color.canvas};
    font-weight: 600;
    box-shadow: ${shadow.floating};
    animation: ${keyframes`from { transform: translateY(16px); }`} 0.25s ease-out;
  }
`;

export function ToastHost(): ReactNode {
  const { store } = useRuntime();
  const toast = useSiteState((state) => state.toast);
  useEffect(() => {
    const timer = setTimeout(() => store.setState({ toast: undefined }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [store, toast]);
  return <Region aria-live="polite">{toast && <p>{toast.text}</p>}</Region>;
}
