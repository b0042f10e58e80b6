import { channelMention } from 'discord.js';
import { actionType } from '../../../engine/core/action.ts';
import { type Button, button, type Optional, phrase, type Screen } from '../../kit/screen.ts';

export const serverView = actionType('server', {});

export const MANAGERS = { access: 'manager' } as const;

const BACK = button(phrase('server-back'), serverView(), '🛠️');

export const PANEL_COLOUR = 0x5865f2;

export const panelScreen = (blocks: Screen['blocks']): Screen => ({ colour: PANEL_COLOUR, audience: 'owner', blocks });

/** One page of the panel. Its last row leads back. */
export const subpage = (blocks: Screen['blocks'], ...ways: Optional<Button>[]) =>
  panelScreen([...blocks, [...ways, BACK]]);

export const channelList = (ids: string[]) => ids.map(channelMention).join(' ');
