import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToolButton } from '../kit/buttons';
import { useGoTo } from '../state/use-go-to';

/** The blocks that show something which is edited in another section. */
const CONTENT: Record<string, { file: string; label: string }> = {
  banners: { file: 'content/banners.json', label: 'Edit the banners' },
  notices: { file: 'content/announcements.json', label: 'Edit the announcements' },
  promotions: { file: 'content/promotions.json', label: 'Edit the promotions' },
  registerForm: { file: 'register.json', label: 'Edit the form’s fields' },
};

export function ContentLink({ type }: { type: string }): ReactNode {
  const [content, goTo] = [CONTENT[type], useGoTo()];
  const open = content && goTo(content.file, []);
  return (
    open && (
      <ToolButton $tone="primary" onClick={open}>
        {content.label}
        <ArrowRight size={16} />
      </ToolButton>
    )
  );
}
