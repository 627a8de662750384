import { Award, Baseball, Basketball, Bell, Bike, BookOpen, BoxingGlove, Briefcase, CalendarDays, Car, ChartLine, Cherry, ChessKnight, CircleHelp, Clock, Clover, Coins, Crown, Dices, Fish, Flag, Flame, Football, Gamepad2, Gem, Gift, Globe, Goal, GolfBall, Handshake, Headset, Heart, HockeyStick, House, Info, LayoutGrid, Mail, MapPin, Medal, MessageCircle, Newspaper, Percent, Play, Radio, Rocket, RugbyBall, ShieldCheck, ShoppingBag, Smartphone, Spade, Sparkles, Star, TableTennis, Target, TennisBall, Ticket, Timer, Trophy, Tv, UserRound, Users, Volleyball, Wallet, Zap, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IconName } from '@/shared/icon-names';

const ICONS: Record<IconName, LucideIcon> = { award: Award, baseball: Baseball, basketball: Basketball, bell: Bell, bike: Bike, bolt: Zap, book: BookOpen, boxing: BoxingGlove, briefcase: Briefcase, calendar: CalendarDays, car: Car, chart: ChartLine, chat: MessageCircle, cherries: Cherry, clock: Clock, clover: Clover, coins: Coins, crown: Crown, dice: Dices, fish: Fish, flag: Flag, flame: Flame, football: Football, gamepad: Gamepad2, gem: Gem, gift: Gift, globe: Globe, goal: Goal, golf: GolfBall, grid: LayoutGrid, handshake: Handshake, headset: Headset, heart: Heart, help: CircleHelp, hockey: HockeyStick, home: House, horse: ChessKnight, info: Info, mail: Mail, medal: Medal, newspaper: Newspaper, people: Users, percent: Percent, person: UserRound, phone: Smartphone, pin: MapPin, play: Play, radio: Radio, rocket: Rocket, rugby: RugbyBall, shield: ShieldCheck, shop: ShoppingBag, spade: Spade, sparkles: Sparkles, star: Star, tableTennis: TableTennis, target: Target, tennis: TennisBall, ticket: Ticket, timer: Timer, trophy: Trophy, tv: Tv, volleyball: Volleyball, wallet: Wallet };

/** It holds every icon that a brand can name, so import it only from a lazy part. */
export function NamedIcon({ name, size }: { name: IconName; size: number }): ReactNode {
  const Icon = ICONS[name];
  return <Icon size={size} />;
}
