import type { APIModalInteractionResponseCallbackData, REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Translate } from '../../content/words.ts';
import { type InteractionOutcome, measures } from '../../measures.ts';
import type { Drawing, Studio } from '../../pictures/studio.ts';
import { within } from '../../within.ts';
import { BAG } from '../kit/links.ts';
import { refusalScreen } from '../kit/refusals.ts';
import type { Registry } from '../kit/registry.ts';
import type { Screen } from '../kit/screen.ts';
import type { Sender } from '../reading/sender.ts';
import type { CrowdedMessages } from './crowded-messages.ts';
import { Delivery } from './delivery.ts';
import { withReasonForPrivacy } from './forced-private.ts';
import type { LateEdits } from './late-edits.ts';
import { type Rendered, render } from './render.ts';
import type { Answerable } from './token.ts';
import { isBlockedWord, isMessageGone, isRejection, withoutFiles } from './undelivered.ts';

/** One that arrives this old may be dead already, since its age is only an estimate. */
const LATE_MS = 1500;
/** A picture that is begun at once is worth a blink, since it then needs no second call. */
const BLINK_MS = 120;

export interface Services {
  rest: REST;
  registry: Registry;
  crowded: CrowdedMessages;
  lateEdits: LateEdits;
  /** Absent if the host has turned pictures off. */
  studio: Studio | undefined;
  log: Logger;
}

/** Undefined is for an interaction that has been answered already, or can no longer be. */
export type Reply = Screen | APIModalInteractionResponseCallbackData | undefined;

/** A new message, or the one that the token edits: that which was pressed, or which it has just posted. */
type Target = 'new' | 'original';

/** Answers one interaction: chooses the message that a screen goes on, and gets as much of it there as Discord takes. */
export class Responder {
  readonly delivery: Delivery;
  /** The screen opens as a new message, and not in place of the one that was pressed. */
  leavesMessageAlone = false;
  /** Draws a screen again, in case it is a name that a server's AutoMod has refused. */
  withoutNames: ((refused: Screen) => Promise<Screen>) | undefined;
  /** The message that the screen has gone on, if Discord has said. */
  messageId: string | undefined;
  readonly #interactionId: string;
  readonly #sender: Sender;
  readonly #services: Services;
  readonly #t: Translate;
  readonly #ageOnArrival: number;
  readonly #pressed: { id: string; isPrivate: boolean } | undefined;
  /** A callback does not tell the id of its message, so a message is known by the interaction that posted it. */
  #messageKey: string;
  /** A refusal by Discord that is dealt with before it can reach the router. */
  #mishap: 'late' | 'undelivered' | undefined;

  constructor(interaction: Answerable, sender: Sender, ageMs: number, t: Translate, services: Services) {
    const { id, message } = interaction;
    this.delivery = new Delivery(services.rest, interaction, ageMs);
    this.#interactionId = id;
    this.#sender = sender;
    this.#services = services;
    this.#t = t;
    this.#ageOnArrival = ageMs;
    this.#pressed = message && { id: message.id, isPrivate: sender.origin.isOnPrivateMessage ?? false };
    this.#messageKey = message?.interaction_metadata?.id ?? message?.id ?? id;
  }

  /**
   * Ask before changing anything. A late interaction is acknowledged first, so Discord decides whether it is too old,
   * and a wrong estimate of its age costs only a second call.
   */
  async canAnswer(): Promise<boolean> {
    if (this.#ageOnArrival < LATE_MS) return true;
    return this.delivery.defer().catch((err) => {
      const details = { err, user: this.#sender.userId, ageMs: Math.round(this.#ageOnArrival) };
      this.#services.log.warn(details, 'An interaction came too late to answer, so it changed nothing');
      this.#mishap = 'late';
      return false;
    });
  }

  async answer(answer: Reply): Promise<InteractionOutcome> {
    if (!answer) {
      this.delivery.drop();
      return this.#mishap ?? 'repeated';
    }
    if (!('blocks' in answer)) {
      await this.delivery.openForm(answer);
      return 'answered';
    }
    await this.#show(answer);
    return this.#mishap ?? answer.setback ?? 'answered';
  }

  /** The pressed message, unless there is none or a new one would reach the right people better. */
  #targetFor({ audience, isNews }: Screen): Target {
    if (!this.#pressed) return 'new';
    if (audience === 'unchanged') return 'original';
    if (this.leavesMessageAlone || isNews) return 'new';
    const suits = this.#pressed.isPrivate
      ? audience === 'owner' || this.#sender.origin.isForcedPrivate
      : audience !== 'owner';
    return suits ? 'original' : 'new';
  }

  async #show(screen: Screen): Promise<void> {
    const target = this.#targetFor(screen);
    const isHidden = target === 'new' ? this.#sender.origin.isForcedPrivate : this.#pressed?.isPrivate;
    const dressed = (each: Screen) =>
      isHidden && each.audience === 'crowd' ? withReasonForPrivacy(each, this.#t) : each;
    if (target === 'original') this.messageId = this.#pressed?.id;
    if (!screen.live) return this.#sendOrExplain(dressed(screen), target);

    const { crowded } = this.#services;
    const acknowledge = () => this.delivery.defer();
    if (target === 'new') {
      await this.#sendOrExplain(dressed(screen), target);
      return crowded.adopt(screen, { edit: (newest) => this.#send(dressed(newest), 'original'), acknowledge });
    }
    const edit = (newest: Screen) =>
      newest === screen ? this.#sendOrExplain(dressed(newest), target) : this.#send(dressed(newest), target);
    await crowded.show(screen, { edit, acknowledge });
    await this.delivery.acknowledgement;
  }

  /** If Discord refuses the screen itself, the player is told so in private, and it still counts as a failure. */
  async #sendOrExplain(screen: Screen, target: Target): Promise<void> {
    try {
      await this.#send(screen, target);
    } catch (error) {
      this.#mishap = 'undelivered';
      if (isRejection(error)) await this.#send(refusalScreen(this.#t('discord-refused-answer'), BAG), 'new');
      throw error;
    }
  }

  /** A name is never worth losing an answer for, least of all one that a whole table is waiting on. */
  async #send(screen: Screen, target: Target): Promise<void> {
    try {
      await this.#sendWithUploads(screen, target);
    } catch (error) {
      if (!isBlockedWord(error) || !this.withoutNames) throw error;
      const { blocks } = await this.withoutNames(screen);
      this.#services.log.warn({ err: error }, 'AutoMod refused a message; sending it without names');
      await this.#sendWithUploads({ ...screen, blocks, picture: undefined }, target);
    }
  }

  /** Nor is an upload: if Discord refuses it, the text goes alone. A picture that is not ready follows its text. */
  async #sendWithUploads(screen: Screen, target: Target): Promise<void> {
    const { studio, log } = this.#services;
    const picture = screen.picture?.of;
    const isPrompt = picture && studio?.isPrompt(picture);
    const coming = picture && studio?.draw(picture, this.#sender.userId);
    const drawing = coming && isPrompt ? await within(BLINK_MS, coming, undefined) : undefined;
    try {
      await this.#deliver(screen, target, drawing, drawing ? undefined : coming);
    } catch (error) {
      const textAlone = withoutFiles(screen, this.#t);
      if (!isRejection(error) || (!drawing && textAlone === screen)) throw error;
      log.warn({ err: error }, 'Discord refused an upload; sending the text alone');
      if (drawing) measures.pictureDropped.publish({ reason: 'refused' });
      await this.#deliver(textAlone, target);
    }
  }

  async #deliver(screen: Screen, target: Target, drawing?: Drawing, late?: Promise<Drawing | undefined>) {
    if (target === 'new') this.#messageKey = this.#interactionId;
    const rendered = this.#render(screen, drawing);
    const isPrivate = screen.audience === 'owner' || screen.audience === 'unchanged';
    const mustHide = isPrivate && !this.#sender.origin.isForcedPrivate;
    const sent = target === 'new' ? this.#post(rendered, isPrivate, mustHide, screen) : this.#replace(rendered, screen);

    if (late) void this.#addLate(sent, late, screen);
    await sent;
  }

  async #post(rendered: Rendered, isPrivate: boolean, mustHide: boolean, { live }: Screen): Promise<void> {
    this.messageId = await this.delivery.post(
      rendered,
      { isPrivate, mustHide, wantsId: Boolean(live?.onPosted) },
      this.#t,
    );
  }

  #replace(rendered: Rendered, { live }: Screen): Promise<void> {
    // Once a press is deferred, the player can press on. A live message keeps its own edits in order.
    const isLate = this.delivery.acknowledgement !== undefined && !live;
    return this.#services.lateEdits.show(this.#messageKey, () => this.delivery.edit(rendered), isLate);
  }

  /** The message can be pressed before Discord has said that it was sent, so this does not wait for that. */
  async #addLate(sent: Promise<void>, coming: Promise<Drawing | undefined>, screen: Screen): Promise<void> {
    const { lateEdits, log } = this.#services;
    const late = sent.then(
      () => coming,
      () => undefined,
    );
    try {
      await lateEdits.addPicture(this.#messageKey, late, (drawing) =>
        this.delivery.edit(this.#render(screen, drawing)),
      );
      if (!(await late)) measures.pictureDropped.publish({ reason: 'undrawn' });
    } catch (err) {
      if (isMessageGone(err)) return;
      log.warn({ err }, 'Could not add a picture to its message');
      measures.pictureDropped.publish({ reason: 'refused' });
    }
  }

  #render(screen: Screen, drawing: Drawing | undefined) {
    const words = { t: this.#t, registry: this.#services.registry };
    return render(screen, screen.ownerId ?? this.#sender.userId, words, drawing);
  }
}
