import type { ReactNode } from 'react';
import { SchemaForm } from '../../form/schema-form';
import { ToolButton } from '../../kit/buttons';
import { Field, Input } from '../../kit/field';
import { useEditor } from '../editor-store';
import { InspectorFrame } from '../inspector-frame';
import type { StudioPage } from '../open-page';
import { PagePreviews } from './page-previews';

const PREVIEWED = ['title', 'description', 'image', 'noindex'];

export function PageSettings({ page }: { page: StudioPage }): ReactNode {
  const { file, settingsPath, address, kind } = page;
  return (
    <InspectorFrame title="Page settings" row={address}>
      <SchemaForm file={file} path={settingsPath} only={PREVIEWED} />
      <PagePreviews page={page} />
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
          <SchemaForm file={file} path={settingsPath} omit={[...PREVIEWED, 'blocks']} />
        </>
      )}
    </InspectorFrame>
  );
}
