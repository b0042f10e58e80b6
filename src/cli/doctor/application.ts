import { type APIApplication, ApplicationIntegrationType, OAuth2Scopes } from 'discord.js';
import { inviteLink } from '../../discord/connecting/application.ts';
import { packagePath } from '../../paths.ts';
import { ENDPOINT_URL, PORTAL } from '../advice.ts';
import { type Finding, fix, note, ok } from './finding.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** An application that has never chosen is for servers alone. */
const installsOf = ({ integration_types_config }: APIApplication) => integration_types_config ?? { [GuildInstall]: {} };

export const hasUserInstall = (application: APIApplication) => UserInstall in installsOf(application);

function checkInstalls(application: APIApplication): Finding {
  const forServers = installsOf(application)[GuildInstall];
  if (!forServers)
    return fix('Installs', `No server can add it. Tick Guild Install on the Installation page at ${PORTAL}.`);
  if (forServers.oauth2_install_params?.scopes.includes(OAuth2Scopes.Bot) === false)
    return note(
      'Installs',
      "Discord's own Add App button leaves the bot out, so it can't post. Share Geffen's invite link, or add the scope bot to Guild Install on the Installation page.",
    );
  return hasUserInstall(application)
    ? ok('Installs', 'Servers and users can add it.')
    : note(
        'Installs',
        'Only servers can add it. To let people play anywhere, tick User Install on the Installation page, and restart.',
      );
}

function checkInvite({ id, bot_require_code_grant, approximate_guild_count: servers }: APIApplication): Finding {
  if (bot_require_code_grant)
    return fix(
      'Invite',
      `The invite link can't work. Turn off Requires OAuth2 Code Grant on the Bot page at ${PORTAL}.`,
    );
  return servers === 0
    ? note('Invite', `It is in no server yet. Open ${inviteLink(id)}`)
    : ok('Invite', inviteLink(id));
}

/** What is set in the Developer Portal. The endpoint URL is never printed, since it may hold a key. */
export const checkApplication = (application: APIApplication): Finding[] => [
  application.interactions_endpoint_url
    ? fix('Endpoint', ENDPOINT_URL)
    : ok('Endpoint', 'There is no Interactions Endpoint URL, so commands reach the bot.'),
  checkInstalls(application),
  checkInvite(application),
  application.privacy_policy_url
    ? ok('Privacy', 'The application links to a privacy policy.')
    : note(
        'Privacy',
        `Discord asks for a Privacy Policy URL on the General Information page. Start from ${packagePath('docs', 'privacy.md')}.`,
      ),
];
