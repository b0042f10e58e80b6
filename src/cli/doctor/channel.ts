import { type APIChannel, Constants, RESTJSONErrorCodes, Routes } from 'discord.js';
import { lacksWith } from '../../discord/reading/sender.ts';
import type { Lack } from '../../engine/core/rule.ts';
import { codeOf } from '../../host-error.ts';
import { type Ask, failedRequest } from './asking.ts';
import { type Finding, fix, note, ok, skip } from './finding.ts';
import { permissionsOf } from './permissions.ts';
import type { Drawings } from './pictures.ts';
import { tryPosting } from './posting.ts';

const TOPIC = 'Channel';
const HOW_TO_NAME = 'Right-click a text channel, choose Copy Link, and give that to --channel.';
const PERMISSION_NAMES: Partial<Record<Lack, string>> = {
  view: 'View Channel',
  send: 'Send Messages',
  'send-in-threads': 'Send Messages in Threads',
  attach: 'Attach Files',
};

/** The id in `123`, `<#123>`, or a link to a channel or to a message in it. */
function channelIdIn(typed: string): string | undefined {
  const bare = typed.trim().replace(/^<(.*)>$/, '$1');
  return /^(?:#|(?:https?:\/\/)?(?:\w+\.)?discord(?:app)?\.com\/channels\/[@\w]+\/)?([1-9]\d{0,19})(?:\/\d*)?(?:\?.*)?$/i.exec(
    bare,
  )?.[1];
}

function whyUnseen(error: unknown): Finding {
  if (codeOf(error) === RESTJSONErrorCodes.UnknownChannel)
    return fix(TOPIC, `Discord has no such channel. ${HOW_TO_NAME}`);
  if (codeOf(error) !== RESTJSONErrorCodes.MissingAccess) return failedRequest(TOPIC, error);
  return fix(
    TOPIC,
    "The bot can't see it. Add the bot to that server with the invite link, and give it View Channel there.",
  );
}

function judge(lacks: Lack[], hasPictures: boolean, inThreads: Lack[]): Finding {
  const give = (some: Lack[]) => `Give the bot ${some.map((lack) => PERMISSION_NAMES[lack]).join(' and ')} there`;
  if (lacks.some((lack) => hasPictures || lack !== 'attach')) return fix('Permissions', `${give(lacks)}.`);
  if (lacks.length > 0) return note('Permissions', `It can post text. ${give(lacks)}, if you turn pictures on.`);
  if (inThreads.length > 0)
    return note('Permissions', `It can post. ${give(inThreads)}, if people play in its threads.`);
  return ok('Permissions', 'The bot has all that it needs there.');
}

const fetchChannel = (ask: Ask, id: string) => ask<APIChannel>((rest) => rest.get(Routes.channel(id)));

async function checkPermissions(ask: Ask, botId: string, serverId: string, channel: APIChannel, hasPictures: boolean) {
  try {
    // A thread has the overwrites of the channel that it is in.
    const parentId = 'thread_metadata' in channel && channel.parent_id;
    const ruling = parentId ? await fetchChannel(ask, parentId) : channel;
    const overwrites = ('permission_overwrites' in ruling && ruling.permission_overwrites) || [];
    const granted = await permissionsOf(ask, botId, serverId, overwrites);
    const lacks = lacksWith(granted, Boolean(parentId));
    return { lacks, finding: judge(lacks, hasPictures, lacksWith(granted, true)) };
  } catch (error) {
    // Posting may work all the same.
    return { lacks: [], finding: failedRequest('Permissions', error) };
  }
}

export async function* checkChannel(
  ask: Ask,
  botId: string,
  typed: string,
  drawings: Drawings | undefined,
): AsyncGenerator<Finding> {
  const id = channelIdIn(typed);
  // What was typed is not repeated, in case the clipboard still held the token.
  if (!id) return yield fix(TOPIC, `That is not a channel's id or link. ${HOW_TO_NAME}`);
  let channel: APIChannel;
  try {
    channel = await fetchChannel(ask, id);
  } catch (error) {
    return yield whyUnseen(error);
  }
  const serverId = 'guild_id' in channel && channel.guild_id;
  if (!serverId || !Constants.GuildTextBasedChannelTypes.some((type) => type === channel.type))
    return yield fix(TOPIC, `That is a category, a forum or a DM, where Geffen doesn't post. ${HOW_TO_NAME}`);
  if ('thread_metadata' in channel && channel.thread_metadata?.archived)
    return yield fix(TOPIC, 'That thread is closed. Open it again, or name another channel.');
  yield ok(TOPIC, `The bot can see ${id}.`);

  const { lacks, finding } = await checkPermissions(ask, botId, serverId, channel, drawings !== undefined);
  yield finding;
  if (lacks.some((lack) => lack !== 'attach')) return yield skip('Post', 'It needs those permissions first.');
  yield* tryPosting(ask, botId, id, lacks.includes('attach') ? undefined : drawings);
}
