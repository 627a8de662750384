import { type ReactNode, Suspense, useDeferredValue } from 'react';
import type { Assembly } from '@/client/runtime/assembly';
import { ErrorBoundary } from '@/client/runtime/error-boundary';
import type { BlockProps, Gated, LazyPart } from '@/client/runtime/manifest';
import type { Block } from '@/shared/pages/shown-block';

type Props = BlockProps<Block['type']>;

function steady(Component: LazyPart<Props>): LazyPart<Props> {
  function SteadyBlock({ block, ...rest }: Props): ReactNode {
    const shown = useDeferredValue(block);
    return (
      <ErrorBoundary place={JSON.stringify(shown)}>
        {/* Without an element, the Studio would take it for a block with nothing to show. */}
        <Suspense fallback={<span hidden />}>
          <Component {...rest} block={shown} />
        </Suspense>
      </ErrorBoundary>
    );
  }
  return Object.assign(SteadyBlock, { load: Component.load });
}

/** An edited block may need a script or a call. It stays as it was until that has arrived, and the page around it too. */
export function withSteadyBlocks(assembly: Assembly): Assembly {
  const parts = Object.entries(assembly.blocks as Record<string, Gated<Props>>);
  const blocks = parts.map(([type, part]) => [type, { ...part, Component: steady(part.Component) }] as const);
  return { ...assembly, blocks: Object.fromEntries(blocks) };
}
