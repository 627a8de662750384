import type { ReactNode } from 'react';
import { SchemaForm } from '@/client/features/studio/office/form/schema-form';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { Field, Input } from '@/client/features/studio/office/kit/field';
import { PanelGroup } from '@/client/features/studio/office/kit/panel';
import { useEditor } from '../editor-store';
import { InspectorFrame } from '../inspector-frame';
import type { StudioPage } from '../open-page';
import { SearchPreview, SharePreview } from './page-previews';

const SEARCHED = ['title', 'description', 'noindex'];

export function PageSettings({ page }: { page: StudioPage }): ReactNode {
  const { file, settingsPath, address, kind } = page;
  return (
    <InspectorFrame title="Page settings" row={address}>
      <PanelGroup title="In search results">
        <SearchPreview page={page} />
      </PanelGroup>
      <SchemaForm file={file} path={settingsPath} only={SEARCHED} />
      <PanelGroup title="When it is shared">
        <SharePreview page={page} />
      </PanelGroup>
      <SchemaForm file={file} path={settingsPath} only={['image']} />
      {kind === 'own' && (
        <>
          <Field label="Address">
            {(control) => (
              <div style={{ display: 'flex', gap: 8 }}>
                <Input {...control} readOnly value={address} />
                <ToolButton
                  aria-label="Change address"
                  onClick={() => useEditor.setState({ dialog: { kind: 'move', page } })}
                >
                  Change
                </ToolButton>
              </div>
            )}
          </Field>
          <SchemaForm file={file} path={settingsPath} omit={[...SEARCHED, 'image', 'blocks']} />
        </>
      )}
    </InspectorFrame>
  );
}
