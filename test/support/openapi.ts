import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';

const ROUTES = [
  [/^\/interactions\//, '/interactions/{interaction_id}/{interaction_token}/callback'],
  [/^\/channels\/\d+\/messages$/, '/channels/{channel_id}/messages'],
  [/^\/channels\//, '/channels/{channel_id}/messages/{message_id}'],
  [/\/messages\/\d+$/, '/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}'],
  [/@original$/, '/webhooks/{webhook_id}/{webhook_token}/messages/@original'],
  [/^\/webhooks\//, '/webhooks/{webhook_id}/{webhook_token}'],
  [/\/commands$/, '/applications/{application_id}/commands'],
];

/** Discord's documentation asks for this bitfield as a string, as discord.js sends it. The schema has it once parsed. */
const asParsed = (body) =>
  JSON.parse(JSON.stringify(body), (key, value) =>
    key === 'default_member_permissions' && value ? Number(value) : value,
  );

function load(path) {
  const { paths, components } = JSON.parse(readFileSync(path, 'utf8'));
  const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });
  ajv.addSchema({ paths, components }, 'discord');
  return ({ method, path, body }) => {
    if (body === undefined) return undefined;
    const route = ROUTES.find(([pattern]) => pattern.test(path))[1].replaceAll('/', '~1');
    const pointer = `/paths/${route}/${method.toLowerCase()}/requestBody/content/application~1json/schema`;
    const validate = ajv.getSchema(`discord#${encodeURI(pointer)}`);
    return validate(asParsed(body))
      ? undefined
      : `${method} ${path} breaks the schema: ${ajv.errorsText(validate.errors)}`;
  };
}

/** What Discord's published schema finds wrong with a request. It checks only if DISCORD_OPENAPI names that file. */
export const schemaProblem = process.env.DISCORD_OPENAPI ? load(process.env.DISCORD_OPENAPI) : () => undefined;
