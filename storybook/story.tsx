import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType, ReactNode } from 'react';
import { ASSEMBLY } from '@/client/app/features';
import { Site } from '@/client/app/site';
import { BlockList } from '@/client/runtime/blocks';
import { ModalHost } from '@/client/runtime/hosts';
import type { ModalId, ModalRequest, Modals } from '@/client/runtime/manifest';
import { MenusProvider } from '@/client/runtime/menus';
import type { Block } from '@/shared/pages/shown-block';
import { NotOffered } from './stage/not-offered';
import { OpenModal } from './stage/open-modal';
import { Padded } from './stage/padded';
import type { Setup } from './stage/setup';

export interface StoryOptions extends Setup {
  /** For a part that exists at one size only. Other stories follow the toolbar. */
  viewport?: 'phone' | 'laptop';
  play?: StoryObj['play'];
}

export function story(content: ReactNode, { viewport, play, ...setup }: StoryOptions): StoryObj {
  return {
    render: () => <>{content}</>,
    parameters: { setup, plays: Boolean(play) },
    play,
    ...(viewport && { globals: { viewport: { value: viewport } } }),
  };
}

/** A component inside the page's margins. `Content` may use hooks. */
export function sample(Content: ComponentType, options: StoryOptions = {}): StoryObj {
  return story(
    <Padded>
      <Content />
    </Padded>,
    options,
  );
}

/** A component that runs from edge to edge, with working menus and modals. */
export function part(Content: ComponentType, options: StoryOptions = {}): StoryObj {
  return story(
    <MenusProvider>
      <Content />
      <ModalHost />
    </MenusProvider>,
    options,
  );
}

/** The whole site, opened at a path. */
export function page(path: string, options: StoryOptions = {}): StoryObj {
  const route = ASSEMBLY.findRoute(path);
  return story(<Site />, { path, subject: route && `page ${route.path}`, ...options });
}

/** A block, as the server sends it. */
export function block(only: Block, options: StoryOptions = {}): StoryObj {
  return part(() => <BlockList blocks={[only]} landing="landing" />, {
    subject: `block ${only.type}`,
    ...options,
    site: (site) => ({ layout: { ...site.layout, landing: [only] }, ...options.site?.(site) }),
  });
}

/** An open modal. `useProps` picks its props from the tenant's data, or nothing if there is none to pick. */
export function modal<Id extends ModalId>(
  id: Id,
  { useProps, ...options }: StoryOptions & { useProps?: () => Modals[Id] | undefined } = {},
): StoryObj {
  function Opened(): ReactNode {
    const props = useProps ? useProps() : {};
    if (!props) return <NotOffered why={`It has no ${id} to open.`} />;
    return <OpenModal request={{ modal: id, props } as ModalRequest} />;
  }
  return story(
    <MenusProvider>
      <Opened />
    </MenusProvider>,
    { subject: `modal ${id}`, ...options },
  );
}
