import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { switchMode } from '@/client/runtime/switch-mode';
import { useSite } from '@/client/runtime/use-api';
import { IconButton } from '@/client/ui/button';
import { VisuallyHidden } from '@/client/ui/layout';
import { useWording } from '@/client/ui/use-wording';

/** The cached page cannot know the mode, so both icons are rendered and CSS shows one. */
export function ModeSwitch({ labelled = false }: { labelled?: boolean }): ReactNode {
  const t = useWording();
  if (useSite().look.lockMode) return null;
  const [Control, Label] = labelled ? (['button', 'span'] as const) : [IconButton, VisuallyHidden];
  return (
    <Control onClick={switchMode}>
      <Moon size={22} className="light-only" />
      <Label className="light-only">{t('mode.toDark')}</Label>
      <Sun size={22} className="dark-only" />
      <Label className="dark-only">{t('mode.toLight')}</Label>
    </Control>
  );
}
