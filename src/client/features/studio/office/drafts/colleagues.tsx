import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { color } from '@/client/ui/tokens';
import { type } from '../kit/look';
import { Tooltip } from '../kit/tooltip';
import { useDraft } from '../state/use-draft';

const ACTIVE_MS = 2 * 60_000;
const MAX_SHOWN = 3;

const Faces = styled.div`
  display: flex;
  padding-inline: 6px 4px;
`;

const Face = styled.span`
  display: grid;
  place-items: center;
  inline-size: 28px;
  block-size: 28px;
  margin-inline-start: -4px;
  border: 2px solid ${color.surface};
  border-radius: 50%;
  background: ${color.brandSoft};
  color: ${color.brandText};
  font-size: ${type.caption};
  font-weight: 600;
  text-transform: uppercase;
  &[data-active='true'] {
    z-index: 1;
    box-shadow: 0 0 0 2px ${color.success};
  }
  @media (max-width: 519px) {
    &:not([data-active='true']) {
      display: none;
    }
  }
`;

/** The others who have edited this draft. One whose edit has just arrived has a ring. */
export function Colleagues(): ReactNode {
  const { username } = useStaffSession().staff;
  const others = useDraft(({ editors }) => editors.filter((name) => name !== username).slice(0, MAX_SHOWN));
  const lastJoined = useDraft((draft) => draft.lastJoined);
  const [faded, setFaded] = useState<typeof lastJoined>();
  useEffect(() => {
    const timer = setTimeout(() => setFaded(lastJoined), ACTIVE_MS);
    return () => clearTimeout(timer);
  }, [lastJoined]);

  return (
    others.length > 0 && (
      <Faces>
        {others.map((name) => {
          const isActive = lastJoined !== faded && lastJoined?.editor === name;
          const label = `${name} ${isActive ? 'is editing' : 'has edited'} this draft`;
          return (
            <Tooltip key={name} text={label}>
              <Face role="img" aria-label={label} data-active={isActive}>
                {name.charAt(0)}
              </Face>
            </Tooltip>
          );
        })}
      </Faces>
    )
  );
}
