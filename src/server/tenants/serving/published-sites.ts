import type { Clock } from '@/server/platform/clock';
import type { Db } from '@/server/platform/db/database';
import type { Definitions } from '@/shared/definitions/assemble';
import { keepFamily } from '../published/family-state';
import {
  lockPublishing,
  Publications,
  readPublishedAsset,
  replacePublication,
} from '../published/publications';
import { recordFolderEdits, recordLapses } from '../published/site-history';
import type { Publication, Settlement } from '../published/with-published';
import { folderKeyOf } from '../sources/authored-files';
import { foldersHashOf, type LoadedFolder, type Published } from './load-tenant';

/** A node's side of publishing: it lays published changes over the folders, and records what folder edits do to them. */
export class PublishedSites implements Published {
  private readonly publications = new Publications();
  /** By brand, the version of its folders whose lapses have been recorded. */
  private readonly settled = new Map<string, string>();
  /** By family, the folders that its history was last told of. */
  private readonly familyKeys = new Map<string, string>();
  /** The brands of a family share its settlement. */
  private readonly outcomes = new WeakMap<Settlement, Promise<boolean>>();

  private readonly republished = new Set<string>();

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {}

  publicationOf(site: string): Publication | undefined {
    return this.publications.of(site);
  }

  readAsset(key: string): Promise<Buffer> {
    return readPublishedAsset(this.db, key);
  }

  mayLapse(id: string, foldersHash: string): boolean {
    return this.settled.get(id) !== foldersHash;
  }

  /** Reads what is published. Returns the brands and families that have changed since the last time. */
  refresh(): Promise<string[]> {
    return this.publications.refresh(this.db);
  }

  /** As `refresh`, but each stays listed until `markFollowed`, so that a load which fails is repeated. */
  async unfollowed(): Promise<string[]> {
    for (const site of await this.refresh()) this.republished.add(site);
    return [...this.republished];
  }

  markFollowed(): void {
    this.republished.clear();
  }

  /** Call it for the folders that are served, once their revisions are stored. */
  async settle(folders: readonly LoadedFolder[], definitions: Definitions): Promise<void> {
    for (const folder of folders) {
      await this.recordFamilies(folder, definitions);
      let isSettled = true;
      for (const settlement of folder.settlements)
        isSettled &&= await this.replaceOnce(settlement, folder.families.at(-1)?.name ?? folder.id);
      // Whoever got there first has sent a notice, and this folder is judged again then.
      if (isSettled) this.settled.set(folder.id, foldersHashOf(folder));
    }
  }

  private async recordFamilies({ familyLayers }: LoadedFolder, definitions: Definitions): Promise<void> {
    for (const { site, layers, folders } of familyLayers) {
      const folderKey = folderKeyOf(folders);
      if (this.familyKeys.get(site) === folderKey) continue;
      const state = await keepFamily(this.db, { site, layers, folderKey }, definitions);
      await recordFolderEdits(this.db, [state], this.clock.nowMs());
      this.familyKeys.set(site, folderKey);
    }
  }

  private async replaceOnce(settlement: Settlement, top: string): Promise<boolean> {
    const outcome =
      this.outcomes.get(settlement) ??
      this.db.transaction(async (tx) => {
        await lockPublishing(tx, top);
        const isReplaced = await replacePublication(tx, settlement);
        if (isReplaced) await recordLapses(tx, settlement.site, settlement.lapsed);
        return isReplaced;
      });
    this.outcomes.set(settlement, outcome);
    outcome.catch(() => this.outcomes.delete(settlement));
    return outcome;
  }
}
