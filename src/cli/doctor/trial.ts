import { randomBytes } from 'node:crypto';
import { type APIMessage, DiscordAPIError, MessageFlags, Routes } from 'discord.js';
import type { Rendered } from '../../discord/replying/render.ts';
import { isMessageGone, isRejection } from '../../discord/replying/undelivered.ts';
import { type Ask, failedRequest } from './asking.ts';
import { flawIn } from './echo.ts';
import { type Finding, fix, ok } from './finding.ts';
import { NoAnswer } from './patience.ts';

const REPORT = 'Please report this.';
const WITHOUT_PICTURES = 'Set PICTURES=off to play without them, and please report this.';

/** One message in a channel, from its post to its deletion. Each step gives its finding, and never rejects. */
export class Trial {
  /** The message as Discord last showed it. */
  kept: APIMessage | undefined;
  /** Discord has stopped answering, so only the deletion is still worth the wait. */
  isStalled = false;
  readonly #ask: Ask;
  readonly #channelId: string;
  readonly #nonce = randomBytes(12).toString('hex');
  readonly #posted = new Set<string>();

  constructor(ask: Ask, channelId: string) {
    this.#ask = ask;
    this.#channelId = channelId;
  }

  async post(topic: string, sample: Rendered, success: string): Promise<Finding> {
    const { body, files } = sample;
    const silent = {
      ...body,
      flags: body.flags | MessageFlags.SuppressNotifications,
      nonce: this.#nonce,
      enforce_nonce: true,
    };
    try {
      const kept = await this.#ask<APIMessage>((rest) =>
        rest.post(Routes.channelMessages(this.#channelId), { body: silent, files }),
      );
      this.#posted.add(kept.id);
      this.kept = kept;
      if (this.#posted.size > 1)
        return fix(topic, `Discord took one post twice, so a retry could double a message. ${REPORT}`);
      return this.#judge(topic, flawIn(kept, sample), success);
    } catch (error) {
      const finding = this.#failed(topic, error, sample);
      if (error instanceof DiscordAPIError) return finding;
      this.isStalled = true;
      return { ...finding, text: `${finding.text} If the test message appears, delete it by hand.` };
    }
  }

  async edit(topic: string, sample: Rendered, success: string): Promise<Finding> {
    const before = this.kept;
    try {
      const route = Routes.channelMessage(this.#channelId, before?.id ?? '');
      this.kept = await this.#ask<APIMessage>((rest) => rest.patch(route, sample));
      return this.#judge(topic, flawIn(this.kept, sample, before), success);
    } catch (error) {
      this.isStalled = error instanceof NoAnswer;
      return this.#failed(topic, error, sample);
    }
  }

  async delete(): Promise<Finding> {
    const deleting = (id: string) =>
      this.#ask((rest) => rest.delete(Routes.channelMessage(this.#channelId, id))).catch((error) => {
        if (!isMessageGone(error)) throw error;
      });
    try {
      await Promise.all(Array.from(this.#posted, deleting));
      return ok('Delete', 'The test message is gone.');
    } catch (error) {
      const finding = failedRequest('Delete', error, REPORT);
      return { ...finding, text: `${finding.text} Delete the test message by hand.` };
    }
  }

  #judge(topic: string, flaw: string | undefined, success: string): Finding {
    return flaw ? fix(topic, `Discord took it, but the message ${flaw}. ${REPORT}`) : ok(topic, success);
  }

  #failed(topic: string, error: unknown, { files }: Rendered): Finding {
    return failedRequest(topic, error, files.length > 0 && isRejection(error) ? WITHOUT_PICTURES : REPORT);
  }
}
