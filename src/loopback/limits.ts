import { ComponentType, MessageFlags, TextInputStyle } from 'discord.js';
import { ApiError, type Component, type Message, type Modal } from './types.ts';

export const UPLOAD_LIMIT = 10 * 1024 * 1024;

const { ActionRow, Button, Container, File, Label, MediaGallery, Section, Separator, TextDisplay, Thumbnail } =
  ComponentType;
const SELECTS = [3, 5, 6, 7, 8];
const IN_CONTAINER = [ActionRow, TextDisplay, Section, MediaGallery, Separator, File];
const LINK_STYLE = 5;

export function demand(holds: unknown, rule: string): asserts holds {
  if (!holds) throw new ApiError(400, 50035, `Invalid Form Body: ${rule}`);
}

export function sized(value: { length: number } | undefined, least: number, most: number, what: string): void {
  const length = value?.length ?? 0;
  if (length < least || length > most) demand(false, `${what} must have length ${least} to ${most}, not ${length}`);
}

export function distinct(values: unknown[], what: string): void {
  demand(new Set(values).size === values.length, `${what} must be distinct`);
}

/** Every component of a tree, parents first. */
export function flatten(components: Component[], into: Component[] = []): Component[] {
  for (const component of components) {
    into.push(component);
    if (component.components) flatten(component.components, into);
    const child = component.accessory ?? component.component;
    if (child) flatten([child], into);
  }
  return into;
}

function onlyOf(components: Component[], types: number[], where: string): void {
  demand(
    components.every(({ type }) => types.includes(type)),
    `${where} holds a component that it may not`,
  );
}

/** Testing one takes longer than all of a message's other checks. There are only a few thousand. */
const soundEmoji = new Set<string>();

function checkEmoji({ emoji }: Pick<Component, 'emoji'>): void {
  const name = emoji?.name ?? '';
  if (!emoji || emoji.id || soundEmoji.has(name)) return;
  demand(/^\p{RGI_Emoji}$/v.test(name), `${name} is not one fully-qualified emoji`);
  soundEmoji.add(name);
}

function checkInput({ custom_id, style, value = '', placeholder, min_length = 0, max_length = 4000 }: Component): void {
  sized(custom_id, 1, 100, 'a custom_id');
  demand(style === TextInputStyle.Short || style === TextInputStyle.Paragraph, 'an input is short or a paragraph');
  sized({ length: max_length }, 1, 4000, 'max_length');
  sized({ length: min_length }, 0, max_length, 'min_length');
  sized([...value], 0, max_length, 'an input value');
  sized(placeholder, 0, 100, 'an input placeholder');
}

function checkComponent(component: Component): void {
  const children = component.components ?? [];
  switch (component.type) {
    case ActionRow:
      sized(children, 1, 5, 'a row');
      onlyOf(children, children.length === 1 ? [Button, ...SELECTS] : [Button], 'a row');
      break;
    case Button:
      sized(component.label, component.emoji ? 0 : 1, 80, 'a button label');
      checkEmoji(component);
      if (component.style === LINK_STYLE) {
        sized(component.url, 1, 512, 'a link');
        demand(!component.custom_id, 'a link button has no custom_id');
      } else sized(component.custom_id, 1, 100, 'a custom_id');
      break;
    case ComponentType.StringSelect:
      sized(component.options, 1, 25, 'a select');
      distinct(component.options?.map(({ value }) => value) ?? [], 'option values');
      for (const option of component.options ?? []) {
        sized(option.label, 1, 100, 'an option label');
        sized(option.value, 1, 100, 'an option value');
        sized(option.description, 0, 100, 'an option description');
        checkEmoji(option);
      }
      break;
    case ComponentType.TextInput:
      checkInput(component);
      break;
    case Section:
      sized(children, 1, 3, 'a section');
      onlyOf(children, [TextDisplay], 'a section');
      demand(component.accessory, 'a section needs an accessory');
      onlyOf([component.accessory], [Button, Thumbnail], 'an accessory');
      break;
    case TextDisplay:
      sized(component.content?.trim(), 1, 4000, 'a text display');
      break;
    case Thumbnail:
      sized(component.description, 0, 1024, 'alt text');
      break;
    case MediaGallery:
      sized(component.items, 1, 10, 'a gallery');
      for (const item of component.items ?? []) sized(item.description, 0, 1024, 'alt text');
      break;
    case Container:
      sized(children, 1, 40, 'a container');
      onlyOf(children, IN_CONTAINER, 'a container');
      break;
    case Label:
      sized(component.label, 1, 45, 'a label');
      sized(component.description, 0, 100, 'a label description');
      demand(component.component, 'a label wraps one input');
  }
  if (SELECTS.includes(component.type)) {
    sized(component.custom_id, 1, 100, 'a custom_id');
    sized(component.placeholder, 0, 150, 'a select placeholder');
    sized({ length: component.max_values ?? 1 }, 1, 25, 'max_values');
    sized(component.default_values, 0, component.max_values ?? 1, 'default_values');
  }
}

function checkTree(components: Component[]): Component[] {
  const all = flatten(components);
  all.forEach(checkComponent);
  distinct(all.map(({ custom_id }) => custom_id).filter(Boolean), 'custom ids');
  return all;
}

function checkUploads(all: Component[], { files }: Message): void {
  const referenced = all
    .flatMap(({ media, file, items }) => items?.map((item) => item.media) ?? media ?? file ?? [])
    .filter(({ url }) => url.startsWith('attachment://'))
    .map(({ url }) => url.slice('attachment://'.length));
  const uploaded = files.map(({ name }) => name);
  for (const name of referenced) demand(uploaded.includes(name), `attachment://${name} was not uploaded`);
  for (const name of uploaded) demand(referenced.includes(name), `no component shows the upload ${name}`);
}

export function checkMessage(message: Message): void {
  const all = checkTree(message.components);
  sized(message.files, 0, 10, 'the list of uploads');
  for (const { bytes } of message.files) sized(bytes, 1, UPLOAD_LIMIT, 'an upload');
  if (!(message.flags & MessageFlags.IsComponentsV2)) {
    sized(message.content, 0, 2000, 'content');
    sized(message.components, 0, 5, 'the list of rows');
    onlyOf(message.components, [ActionRow], 'a message without the V2 flag');
    demand(message.content || message.embeds.length || all.length || message.files.length, 'the message is empty');
    return;
  }
  demand(!message.content && !message.embeds.length, 'a V2 message has no content or embeds');
  onlyOf(message.components, [Container, ...IN_CONTAINER], 'a message');
  sized(all, 1, 40, 'the list of components');
  sized({ length: all.reduce((sum, { content }) => sum + (content?.length ?? 0), 0) }, 0, 4000, 'the text');
  checkUploads(all, message);
}

export function checkModal(modal: Modal): void {
  sized(modal.title, 1, 45, 'a modal title');
  sized(modal.custom_id, 1, 100, 'a custom_id');
  sized(modal.components, 1, 5, 'a modal');
  onlyOf(modal.components, [Label, TextDisplay], 'a modal');
  demand(!checkTree(modal.components).some(({ disabled }) => disabled), 'nothing in a modal may be disabled');
}
