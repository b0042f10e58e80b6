import type { Story } from './graph.ts';

/**
 * Keeps what is worked out from a value for as long as that value and this edition of the story last. Running a page's
 * script is most of what a press costs, and the same page is asked for many times.
 */
export function oncePerStory<From extends object, Answer>(work: (from: From, story: Story) => Answer) {
  const byStory = new WeakMap<Story['passages'], WeakMap<From, Answer>>();
  return (from: From, story: Story): Answer => {
    const answers = byStory.get(story.passages) ?? new WeakMap<From, Answer>();
    const answer = answers.get(from) ?? work(from, story);
    byStory.set(story.passages, answers.set(from, answer));
    return answer;
  };
}
