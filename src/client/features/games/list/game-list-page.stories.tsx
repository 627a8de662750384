import type { Meta } from '@storybook/react-vite';
import { page } from '@stories/story';

export default { title: 'Features/Game lists' } satisfies Meta;

export const Hot = page('/hot');
export const InHouse = page('/inHouse');
export const Slots = page('/rng');
export const Live = page('/live');
export const Sports = page('/sports');
export const Fishing = page('/fish');
export const Cards = page('/pvp');
export const Esports = page('/esports');
export const Lottery = page('/lott');
export const InstantLottery = page('/elott');
export const Cockfight = page('/cockfight');
export const OfATag = page('/sports?tag=football');
export const OfAVendor = page('/gameListCenter/pt/rng');
export const OfAnUnknownVendor = page('/gameListCenter/nobody/rng');
export const FavouritesEmpty = page('/hot?filter=favourites', { member: {} });
export const PageLoading = page('/hot', { calls: { gameList: 'loading' } });
export const PageEmpty = page('/hot?search=no+such+game');
export const PageError = page('/hot', { calls: { gameList: 'error' } });
