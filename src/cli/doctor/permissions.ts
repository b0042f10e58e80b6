import { type APIGuildMember, type APIOverwrite, type APIRole, PermissionFlagsBits, Routes } from 'discord.js';
import type { Ask } from './asking.ts';

const union = (bitfields: string[]) => bitfields.reduce((all, bits) => all | BigInt(bits), 0n);

/** What a member may do in a channel. Discord tells that only in an interaction, so this follows its documented order. */
export async function permissionsOf(
  ask: Ask,
  userId: string,
  serverId: string,
  overwrites: APIOverwrite[],
): Promise<bigint> {
  const [roles, member] = await Promise.all([
    ask<APIRole[]>((rest) => rest.get(Routes.guildRoles(serverId))),
    ask<APIGuildMember>((rest) => rest.get(Routes.guildMember(serverId, userId))),
  ]);
  // The role @everyone has the server's own id.
  const held = roles.filter(({ id }) => id === serverId || member.roles.includes(id));
  const inServer = union(held.map(({ permissions }) => permissions));
  if (inServer & PermissionFlagsBits.Administrator) return inServer;
  return [[serverId], member.roles, [userId]].reduce((granted, ids) => {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    // Administrator is the server's to give, and means nothing in an overwrite.
    const allowed = union(layer.map(({ allow }) => allow)) & ~PermissionFlagsBits.Administrator;
    return (granted & ~union(layer.map(({ deny }) => deny))) | allowed;
  }, inServer);
}
