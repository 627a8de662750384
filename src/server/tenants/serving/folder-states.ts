import type { Clock } from '@/server/platform/clock';
import type { CheckedFolder } from './folder-checks';
import { foldersHashOf } from './load-tenant';
import { STILL_MS } from './missing-files';

/** What is remembered of a folder. It has none of the files' bytes, so a folder that had to wait is read again. */
export interface FolderState extends Pick<
  CheckedFolder,
  'id' | 'problems' | 'claims' | 'version' | 'awaitedFile'
> {
  /** Of the folder and its families. */
  hash: string;
  /** When this version of them was first read. */
  stillSinceMs: number;
  /** What a folder without errors is waiting for: files that it last had, or a domain that another tenant holds. */
  waitsFor?: 'files' | 'domain';
  /** Those that keep it from being served. */
  missingFiles?: string[];
}

/** Each brand's folder as it was last read, and what it is waiting for. */
export class FolderStates {
  private readonly states = new Map<string, FolderState>();
  /** Those that are waiting for something, and need no edit to be tried again. */
  private readonly waitingStates = new Map<string, FolderState>();

  constructor(private readonly clock: Clock) {}

  get ids(): string[] {
    return [...this.states.keys()].sort();
  }

  get waiting(): FolderState[] {
    return [...this.waitingStates.values()];
  }

  of(id: string): FolderState | undefined {
    return this.states.get(id);
  }

  /** It lacks files that it last had, and they may still be on their way. */
  isIncomplete(folder: CheckedFolder): boolean {
    return folder.missingFiles.length > 0 && !this.isStill(folder);
  }

  remember(
    folder: CheckedFolder,
    { isLoaded, isIncomplete }: Record<'isLoaded' | 'isIncomplete', boolean>,
  ): FolderState {
    const { id, tenant, problems, claims, version, awaitedFile, missingFiles, settlements } = folder;
    const isUnsettled = isLoaded && settlements.some((each) => each.restsOnAbsence) && !this.isStill(folder);
    const state: FolderState = {
      id,
      problems,
      claims,
      version,
      awaitedFile,
      waitsFor: isUnsettled || isIncomplete ? 'files' : tenant && !isLoaded ? 'domain' : undefined,
      missingFiles: isIncomplete ? missingFiles : undefined,
      hash: foldersHashOf(folder),
      stillSinceMs: this.stillSinceMs(folder),
    };
    this.states.set(id, state);
    if (state.waitsFor || awaitedFile) this.waitingStates.set(id, state);
    else this.waitingStates.delete(id);
    return state;
  }

  /** False if it was not known. */
  forget(id: string): boolean {
    this.waitingStates.delete(id);
    return this.states.delete(id);
  }

  private stillSinceMs(folder: CheckedFolder): number {
    const before = this.states.get(folder.id);
    return before?.hash === foldersHashOf(folder) ? before.stillSinceMs : this.clock.nowMs();
  }

  private isStill(folder: CheckedFolder): boolean {
    return this.clock.nowMs() - this.stillSinceMs(folder) >= STILL_MS;
  }
}
