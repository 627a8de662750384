import {
  Bird,
  Cherry,
  Dices,
  Fish,
  Flame,
  Gamepad2,
  type LucideIcon,
  Rocket,
  Spade,
  Ticket,
  Timer,
  Trophy,
} from 'lucide-react';
import type { GameCategory } from '@/shared/features/games/categories';

export const CATEGORY_ICONS: Readonly<Record<GameCategory, LucideIcon>> = {
  HOT: Flame,
  INHOUSE: Rocket,
  RNG: Cherry,
  LIVE: Dices,
  SPORTS: Trophy,
  FISH: Fish,
  PVP: Spade,
  ESPORTS: Gamepad2,
  LOTT: Ticket,
  ELOTT: Timer,
  COCKFIGHT: Bird,
};
