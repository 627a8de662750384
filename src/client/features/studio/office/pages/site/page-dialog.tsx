import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { useStudioSession } from '@/client/features/studio/office/state/studio-context';
import { Dialog } from '@/client/ui/dialog';
import { Form } from '@/client/ui/form';
import { Stack } from '@/client/ui/layout';
import type { SiteFiles } from '@/shared/site/site-files';
import { announce, moveFocus, useEditor } from '../editor-store';

const Buttons = styled.div`
  display: flex;
  justify-content: flex-end;
  gap: 8px;
`;

export const closeDialog = (): void => useEditor.setState({ dialog: undefined });

export interface Outcome {
  files: SiteFiles;
  /** Names the step for Undo. */
  label: string;
  said: string;
  /** The page to show next. */
  page: string;
  item?: string;
}

interface Props {
  title: string;
  action: string;
  isDanger?: boolean;
  /** Undefined while a field needs fixing. */
  onSubmit: () => Outcome | undefined;
  children: ReactNode;
}

/** Asks about a change to the site's pages, and makes it as one undo step. */
export function PageDialog({ title, action, isDanger, onSubmit, children }: Props): ReactNode {
  const { draft, view } = useStudioSession();
  function submit(form: HTMLFormElement): void {
    const outcome = flushSync(onSubmit);
    if (!outcome) return form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    flushSync(() => {
      draft.getState().editFiles(outcome.files, outcome.label);
      view.getState().setView({ page: outcome.page, item: outcome.item });
      closeDialog();
    });
    announce(outcome.said);
    moveFocus('inspector', 'page', 'new page');
  }
  return (
    <Dialog title={title} onClose={closeDialog}>
      <Form onSubmit={submit}>
        <Stack>
          {children}
          <Buttons>
            <ToolButton onClick={closeDialog}>Cancel</ToolButton>
            <ToolButton
              type="submit"
              $tone={isDanger ? 'danger' : 'primary'}
              style={isDanger ? { boxShadow: 'inset 0 0 0 1px' } : undefined}
            >
              {action}
            </ToolButton>
          </Buttons>
        </Stack>
      </Form>
    </Dialog>
  );
}
