import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { SchemaForm } from '@/client/features/studio/office/form/schema-form';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { PanelGroup } from '@/client/features/studio/office/kit/panel';
import { LAYOUT_FILE } from '@/client/features/studio/office/menus/add-to-menu';
import { useView } from '@/client/features/studio/office/state/use-view';
import { LANDING_PATHS } from '@/shared/pages/page-path';
import { InspectorFrame } from '../inspector-frame';
import { ITEMS } from '../items';

/** Whatever else layout.json has, or comes to have, is edited with the header. */
const EDITED_ELSEWHERE = [...Object.keys(LANDING_PATHS), 'footer', 'menus', 'builtInPages', 'redirects'];

const ELSEWHERE = [
  { section: 'menus', label: 'Links, in Menus' },
  { section: 'pictures', label: 'Logo, in Pictures' },
  { section: 'theme', label: 'Colours, in Theme' },
];

export function LayoutSettings({ part }: { part: 'header' | 'footer' }): ReactNode {
  const { setView } = useView();
  const isHeader = part === ITEMS.header;
  return (
    <InspectorFrame title={isHeader ? 'Header' : 'Footer'} row={part}>
      <SchemaForm
        file={LAYOUT_FILE}
        path={[]}
        {...(isHeader ? { omit: EDITED_ELSEWHERE } : { only: ['footer'] })}
      />
      <PanelGroup title={`More of the ${part}`} hint={`Every page has the same ${part}.`}>
        {ELSEWHERE.map(({ section, label }) => (
          <ToolButton
            key={section}
            style={{ justifyContent: 'space-between' }}
            onClick={() => setView({ section })}
          >
            {label}
            <ArrowRight size={16} />
          </ToolButton>
        ))}
      </PanelGroup>
    </InspectorFrame>
  );
}
