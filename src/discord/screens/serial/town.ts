import { held } from '../../../engine/bag.ts';
import type { Arguments } from '../../../engine/core/action.ts';
import { actionType } from '../../../engine/core/action.ts';
import { hasServed, isKnownTo, type Mark, markFields, markOf, serveVisitor } from '../../../engine/serial/town.ts';
import { HOME, type Place } from '../../../engine/world.ts';
import { goodsLabel, goodsText, purse } from '../../kit/goods.ts';
import { after, showing } from '../../kit/handlers.ts';
import { BAG, goTo, PLACES, tripsFor } from '../../kit/links.ts';
import type { Illustration, Menu, Scene, Screen } from '../../kit/screen.ts';
import { button, lines } from '../../kit/screen.ts';
import { spendButton } from '../../kit/spending.ts';
import { guided } from '../guide.ts';

const visitorView = actionType('visitor', markFields);

const nameOfMark = ({ at, chapter }: Mark) => ({ at, chapter });

/** A place, with any landmarks that seasons have left in it. */
export function placePicture({ id, name, blurb }: Place, marks: Mark[], { content, t }: Scene): Illustration {
  const landmarks = marks.flatMap(({ picture }) => content.pictures.find(picture ?? '') ?? []);
  return {
    alt: t('place-alt', { place: name, blurb: landmarks.map(({ alt }) => alt).join(' ') || blurb }),
    of: { kind: 'place', place: id, name, landmarks: landmarks.map((each) => each.id) },
  };
}

export const visitorsMenu = (marks: Mark[], { player, t }: Scene): Menu | false =>
  marks.length > 0 && {
    menu: t('visitors', { count: marks.filter((mark) => !hasServed(player, mark)).length }),
    options: marks.map((mark) =>
      button(mark.visitor.name, visitorView(nameOfMark(mark)), hasServed(player, mark) ? '✅' : '📦'),
    ),
  };

function visitor(scene: Scene, args: Arguments<typeof markFields>): Screen {
  const { player, content, t } = scene;
  const mark = markOf(args, player, scene);
  const { name, text, wants, reward } = mark.visitor;
  const isOpen = !hasServed(player, mark);
  const lacking = Object.keys(wants).filter((item) => held(player, item) < (wants[item] ?? 0));
  const trips =
    lacking.length > 0 ? tripsFor(lacking, content) : [player.location !== HOME && goTo(content.places.get(HOME))];
  const terms = { wants: goodsText({ items: wants }, scene), reward: goodsText(reward, scene) };
  return {
    colour: content.places.get(HOME).colour,
    blocks: [
      lines(`## ${name}`, text),
      isOpen ? t('visitor-terms', terms) : t('refusal-visitor-served'),
      isOpen && !isKnownTo(mark, player) && t('refusal-visitor-shy', { rank: mark.chapter }),
      [...(isOpen ? [spendButton(scene, serveVisitor(args)), ...trips] : []), BAG, PLACES],
    ],
  };
}

export const townScreens = [
  showing(visitorView, visitor),
  after(
    serveVisitor,
    (scene, { mark: { visitor } }) => ({
      colour: scene.content.places.get(HOME).colour,
      blocks: [
        lines(`## ${visitor.name}`, visitor.won),
        lines(scene.t('visitor-paid', { reward: goodsText(visitor.reward, scene) }), purse(scene)),
        ...guided(scene, [BAG, PLACES]),
      ],
    }),
    {
      spendButton: (scene, { mark }) =>
        button(
          scene.t('visitor-serve', { items: goodsLabel({ items: mark.visitor.wants }, scene) }),
          serveVisitor(nameOfMark(mark)),
          '📦',
          'primary',
        ),
    },
  ),
];
