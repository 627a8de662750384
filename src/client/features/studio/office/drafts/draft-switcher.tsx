import { ChevronDown, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '@/client/runtime/forms/confirm-dialog';
import { useRuntime } from '@/client/runtime/runtime';
import { Stack } from '@/client/ui/layout';
import { isolated } from '@/shared/english-phrases';
import type { DraftSummary } from '@/shared/features/studio/endpoints/drafts';
import { Crumb, ToolButton } from '../kit/buttons';
import { Field, Input } from '../kit/field';
import { PanelGroup } from '../kit/panel';
import { Popover } from '../kit/popover';
import { useStudioSession } from '../state/studio-context';
import { useDraft } from '../state/use-draft';
import { DraftList } from './draft-list';
import { draftName } from './draft-name';

function DiscardDialog({ target, onClose }: { target: DraftSummary; onClose: () => void }): ReactNode {
  const { api } = useRuntime();
  const { draft } = useStudioSession();
  const discard = async (): Promise<void> => {
    const { id, flush, dropUnsaved, refresh } = draft.getState();
    await Promise.allSettled([flush()]);
    await api('discardDraft', { id: target.id });
    if (id !== target.id) return;
    dropUnsaved();
    await refresh();
  };
  const by = target.editors.length > 0 ? ` by ${target.editors.join(', ')}` : '';
  return (
    <ConfirmDialog
      action="Discard draft"
      question={`“${isolated(draftName(target))}” and all its changes${by} will be lost. The live site stays as it is.`}
      act={discard}
      onClose={onClose}
    />
  );
}

export function DraftSwitcher(): ReactNode {
  const { openDraft } = useStudioSession();
  const [name, rename] = useDraft((draft) => [draft.name, draft.rename] as const);
  const [isOpen, setIsOpen] = useState(false);
  const [discarding, setDiscarding] = useState<DraftSummary>();
  // The server may tidy a name, which must not happen under the cursor.
  const [typed, setTyped] = useState<string>();
  const show = (open: boolean): void => {
    setIsOpen(open);
    setTyped(undefined);
  };
  const open = (id?: string): void => {
    show(false);
    openDraft(id);
  };
  const trigger = (
    <Crumb aria-label={`Drafts: ${draftName({ name })}`}>
      <span>{draftName({ name })}</span>
      <ChevronDown size={14} />
    </Crumb>
  );
  return (
    <>
      <Popover label="Drafts" trigger={trigger} width={360} open={isOpen} onOpenChange={show}>
        <Stack>
          <Field label="Name of this draft" hint="It shows in the history once it is published.">
            {(control) => (
              <Input
                {...control}
                dir="auto"
                maxLength={80}
                placeholder="Such as “Summer campaign”"
                value={typed ?? name}
                onChange={({ target }) => {
                  setTyped(target.value);
                  rename(target.value);
                }}
                onKeyDown={(event) => {
                  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
                  event.preventDefault();
                  show(false);
                }}
              />
            )}
          </Field>
          <PanelGroup
            title="Open drafts"
            action={
              <ToolButton onClick={() => open()}>
                <Plus size={16} />
                New draft
              </ToolButton>
            }
          >
            <DraftList
              onOpen={open}
              onStay={() => show(false)}
              onDiscard={(target) => {
                show(false);
                setDiscarding(target);
              }}
            />
          </PanelGroup>
        </Stack>
      </Popover>
      {discarding && <DiscardDialog target={discarding} onClose={() => setDiscarding(undefined)} />}
    </>
  );
}
