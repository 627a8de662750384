/** The icons that a brand's files can name. */
export const ICON_NAMES = ['award', 'baseball', 'basketball', 'bell', 'bike', 'bolt', 'book', 'boxing', 'briefcase', 'calendar', 'car', 'chart', 'chat', 'cherries', 'clock', 'clover', 'coins', 'crown', 'dice', 'fish', 'flag', 'flame', 'football', 'gamepad', 'gem', 'gift', 'globe', 'goal', 'golf', 'grid', 'handshake', 'headset', 'heart', 'help', 'hockey', 'home', 'horse', 'info', 'mail', 'medal', 'newspaper', 'people', 'percent', 'person', 'phone', 'pin', 'play', 'radio', 'rocket', 'rugby', 'shield', 'shop', 'spade', 'sparkles', 'star', 'tableTennis', 'target', 'tennis', 'ticket', 'timer', 'trophy', 'tv', 'volleyball', 'wallet'] as const;

export type IconName = (typeof ICON_NAMES)[number];
