import type { Db } from '@/server/platform/db/database';
import { Refusal } from '@/server/platform/http/refusal';
import type { Layer } from '@/server/tenants/compile/layer';
import { NO_SITES } from '@/server/tenants/serving/sites';
import type { Definitions } from '@/shared/definitions/assemble';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { COMMAND_LINE } from '@/shared/office/audit-actions';
import type { Clash } from '@/shared/site/merge-sites';
import { insertDraft } from '../drafts/store-draft';
import { createPreviewLink } from '../preview/links';
import { publishDraft, restoreRevision } from '../publishing/publish-draft';
import { compileSite } from '../sites/compile-site';
import { readLiveSite } from '../sites/live-site';
import { problemsOfSite } from '../sites/site-problems';
import type { Studio } from '../sites/studio';
import { filesFromLayer } from './files-from-layer';

/** What a command is about. */
export interface SiteTask {
  directory: string;
  site: string;
  /** The site, or the brands of that family. */
  brands: string[];
  nowMs: number;
}

export interface Refused {
  refused: string;
  problems?: SiteProblem[];
  clashes?: Clash[];
}

interface Drafted {
  draft: string;
  /** On `domain`. */
  previewPath: string;
  domain?: string;
  problems: SiteProblem[];
}

type Task<Input, Result> = (db: Db, input: SiteTask & Input) => Promise<Result | Refused>;

interface StudioTasks {
  draftSite: Task<{ layer: Layer; name: string }, Drafted>;
  publishSite: Task<{ id: string }, { revision: string }>;
  restoreSite: Task<{ revision: string }, { revision?: string; draft?: string }>;
}

const ACTOR = { username: COMMAND_LINE, ip: '' };

export function studioTasks(definitions: Definitions): StudioTasks {
  const task =
    <Input, Result>(
      work: (studio: Studio, input: SiteTask & Input) => Promise<Result>,
    ): Task<Input, Result> =>
    async (db, input) => {
      const { directory, site, brands, nowMs } = input;
      const sites = { ...NO_SITES, directory };
      try {
        return await work(
          { db, nowMs, definitions, sites, brand: brands[0] ?? site, brandsOf: () => brands },
          input,
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { refused: error.officeMessage(definitions) ?? error.errorCode, ...error.value };
      }
    };

  return {
    draftSite: task(async (studio, { site, brands, layer, name }) => {
      const live = await readLiveSite(studio, site);
      const files = await filesFromLayer(studio, live, layer);
      const { id } = await insertDraft(studio, live, { author: COMMAND_LINE, name, files });
      const shownAs = { ...studio, tenant: { id: studio.brand } };
      const { path } = await createPreviewLink(shownAs, { draftId: id, createdBy: COMMAND_LINE });
      const domain = (await compileSite(studio, live, live.files)).claims[0]?.domain;
      return {
        draft: id,
        previewPath: path,
        domain,
        problems: await problemsOfSite(studio, live, files, brands),
      };
    }),
    publishSite: task(async (studio, { site, id }) => ({
      revision: await publishDraft(studio, ACTOR, { site, id }),
    })),
    restoreSite: task((studio, { site, revision }) => restoreRevision(studio, ACTOR, { site, revision })),
  };
}
