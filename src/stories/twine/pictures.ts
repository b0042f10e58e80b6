import type { Step } from '../../engine/story/script/steps.ts';
import { marked } from './markup/delimiters.ts';
import { escaped } from './markup/scanner.ts';
import type { CompiledPassage } from './passage.ts';
import type { Routes } from './routes.ts';
import { runningIn } from './steps.ts';

const PICTURE = /<(img|svg|video|iframe|canvas)\b|\[[<>]?img\[|!\[.{0,200}\]\(/i;

/** Whether steps show any text. Links do not count, since those on a line of their own are shown only as choices. */
function showsWords(steps: Step[]): boolean {
  const running = runningIn(steps);
  const inside = running.flatMap((step) => [
    ...('steps' in step ? step.steps : []),
    ...((step.do === 'branch' && step.otherwise) || []),
  ]);
  const hasText = [...steps, ...inside].some((step) => typeof step === 'string' && step.trim());
  return hasText || running.some((step) => step.do === 'print');
}

/** Whether a page has a picture and no text. It needs a caption, since pictures are left out. */
export const isOnlyPicture = (passage: CompiledPassage, routes: Routes) =>
  !routes.included.has(passage) && PICTURE.test(passage.text) && !showsWords(routes.pageOf(passage));

export const captionOf = ({ name }: CompiledPassage): Step[] => ['🖼️ ', ...marked('*')([escaped(name)]), '\n'];
