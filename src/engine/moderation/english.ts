import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/*
 * The library sees through disguises such as "sh1iit", but it also matches inside words, and knows only some of the
 * innocent ones: it stops at cockpit, shiitake, "cumplir" and "análise". So here a match must be the whole word, but for
 * what English puts before and after a curse.
 */

const anyOf = (...patterns: string[]) => `(?:${patterns.join('|')})`;

const BEFORE = /^\d*(ape|bat|bull|chicken|dip|dog|horse)?$/;
const COMPOUNDS = 'ate|bag|face|g|hat|head|h[o0]le|io|less|load|lord|[o0]t|ograph(y|ic)|pot|show|storm|s?ucker|wipe';
const AFTER = new RegExp(`^(${COMPOUNDS})?(e?[drs]|o|y|z|ing|ie[rs]|iest)?s?\\d*$`);
/** No innocent word holds one of these, unless the library knows of it. */
const UNMISTAKABLE = /fuck|nigger|bitch/;

/** Everyday words and phrases that are spelt like a curse, or like its disguise. */
const INNOCENT = anyOf(
  'annals?|assr|boob(y|ies)|booboos?|chink(ed|ing)|cummings|dick(er|ey|ie|y)s?|fagots?|f[aeo]ck(s|ed|less)?|fu|scatt?',
  'fagged|retarding|shiites?|titters?|rapp(ed|ee)s?|cumm?e[rs]*',
  'chinks? (of|in)|cum laude|pussy.(cat|willow)s?|(blue|coal|great) tits?|tit.for.tat|van dyke|wild ass(es)?',
  '(moby|spotted|k\\.).dick|dick (tracy|turpin|van dyke|whittington)|tom,? dick,? (and|or) harry',
  'cock.(a.doodle|and.bull|crow(s|ed)?|robin)|(cocks?|pricks?) (her|his|its|my|their|your) (ears?|eyebrow|fingers?|head|thumb)',
  // Spanish and Portuguese. A "rape" is a monkfish.
  'negr(?!oes|oid)\\p{L}+|\\p{L}anal(s|es)?|p?añal(es)?|ass[eo]|retard[oe]s?|bestial(es)?|rapés?|(al|del|el|un) rape|rape abisal',
);
const INNOCENTS = new RegExp(`(?<![\\p{L}\\p{N}])${INNOCENT}(?![\\p{L}\\p{N}])`, 'giu');

/** Letters and digits, with any signs among them that may stand for letters. A mark at the end is only punctuation. */
const WORD = /[\p{L}\p{N}$@](?:[\p{L}\p{M}\p{N}$@!*|]*[\p{L}\p{M}\p{N}$])?/gu;
/** Where a name such as "BigBadWolf" has its joints. */
const JOINT = /(?<=\p{Ll})(?=\p{Lu})/gu;

let matcher: RegExpMatcher | undefined;

function isCurse(typed: string): boolean {
  const word = typed.toLowerCase();
  // A number is only a number, and so is a road such as the A55.
  if (/^\p{L}?\d+$/u.test(word) || !/\p{L}|\$\$/u.test(word)) return false;
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) => {
    // The library leaves a doubled or drawn-out last letter out of its match.
    const after = word.slice(endIndex).replace(/^(.)\1*/su, '');
    return UNMISTAKABLE.test(word) || (BEFORE.test(word.slice(0, startIndex)) && AFTER.test(after));
  });
}

/** The first word of a text that is on the library's list, which is of English alone. */
export function curseIn(text: string): string | undefined {
  const readings = [...new Set([text, text.replace(JOINT, ' ')])];
  return readings.flatMap((each) => each.replace(INNOCENTS, ' ').match(WORD) ?? []).find(isCurse);
}
