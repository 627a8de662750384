import type { Settings } from '@/shared/definitions/definition';
import { hasSandboxGames } from '@/shared/features/games/offered';
import { sandboxGameEndpoints } from './endpoints';

export const endpoints = sandboxGameEndpoints;

export const settings = {
  hasSandboxGames: {
    file: ['operations.json', 'aggregator'],
    needs: "the sandbox's games",
    test: hasSandboxGames,
  },
} satisfies Settings;
