// Each language's words for times, rewritten to the few English ones that when-phrase.ts reads.
// Names of weekdays and months are left for chrono, in the spelling that it knows.
import { type Chrono, casual as english } from 'chrono-node/en';
import { casual as spanish } from 'chrono-node/es';
import { casual as portuguese } from 'chrono-node/pt';

export interface Language {
  chrono: Chrono;
  rewrites: [RegExp, string][];
}

/** A pattern of whole words, in lower case without accents, and what it becomes. They apply in order. */
type Rewrite = [pattern: string, to: string];

const counting = (words: string): Rewrite[] => words.split(' ').map((word, index) => [word, `${index + 1}`]);

const ENGLISH: Rewrite[] = [
  ['right now|right away|asap', 'now'],
  ['(.+) from now', 'in $1'],
  ['in in', 'in'],
  ['(?:a )?half (?:an )?hour', '30 minutes'],
  ['(?:a )?quarter of an hour', '15 minutes'],
  ...counting('one two three four five six seven eight nine ten eleven twelve'),
  ['fifteen', '15'],
  ['twenty', '20'],
  ['thirty', '30'],
  ['forty.?5', '45'],
  ['an? (hour|minute|day|week)', '1 $1'],
  ['(\\d+) (?:hours? and a half|and a half hours)', '$1 hours 30 minutes'],
  ['half past (\\d+)', '$1:30'],
  ['(?:a )?quarter (?:past|after) (\\d+)', '$1:15'],
  ['(?:a )?quarter to (\\d+)', '$1 minus 15'],
  ['(\\d+) ?o.?clock', 'at $1'],
  ['([a-z]{3,})(\\d[\\d:]*[ap]m)', '$1 $2'],
  ['(\\d\\d?)([0-5]\\d) ?([ap]m)', '$1:$2$3'],
  ['(\\d\\d?) (15|30|45) ?pm(?<!(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\w* \\d.*)', '$1:$2pm'],
  ['(\\d[\\d:]*(?:[ap]m)?)[ -]?ish', 'at $1'],
  ['(\\d+)([ap])', '$1$2m'],
  ['(?:the )?day after tomorrow', 'in 2 days'],
  ['tmrw?|tmw|tomm?orr?ow|tomo', 'tomorrow'],
  ['tonight|tonite', 'today night'],
  ['this (morning|afternoon|evening)', 'today $1'],
  ['(?:in the|at) (morning|afternoon|evening|night)', '$1'],
  ['evening', 'night'],
  ['midday', 'noon'],
  ['(?:of )?next week', 'nextweek'],
  ['this coming|coming|this week', 'this'],
  ['weds', 'wed'],
  ['tues', 'tue'],
  ['(?:on|the) (\\d\\d?)(?! ?[ap]m)', 'day $1'],
  ['around|about|sharp|on|the', ''],
];

const SPANISH: Rewrite[] = [
  ['ahora(?: mismo)?|ya(?: mismo)?', 'now'],
  ['media hora', '30 minutes'],
  ['(?:un )?cuarto de hora', '15 minutes'],
  ...counting('un[oa]? dos tres cuatro cinco seis siete ocho nueve diez once doce'),
  ['quince', '15'],
  ['veinte', '20'],
  ['veintiun[oa]', '21'],
  ['veintidos', '22'],
  ['veintitres', '23'],
  ['treinta', '30'],
  ['primero|1ro|1o', '1'],
  ['dentro de|en(?= \\d| hora)', 'in'],
  // These often mean a week and a fortnight, so they are left unread.
  ['in (?:8|15) dias', '?'],
  ['in hora y media', 'in 90 minutes'],
  ['in (\\d+) horas? y media', 'in $1 hours 30 minutes'],
  ['(\\d+) y media', '$1:30'],
  ['(\\d+) y cuarto', '$1:15'],
  ['(?<=las? )(\\d+) y (\\d\\d)', '$1:$2'],
  ['menos cuarto', 'minus 15'],
  ['menos', 'minus'],
  ['(?:a la |a )?media ?noche', 'midnight'],
  ['(12|[1-3])(:\\d\\d)? del medio ?dia', '$1$2 pm'],
  ['(?:al |a |del )?medio ?dia', 'noon'],
  ['esta (noche|tarde|manana)', 'today por la $1'],
  ['(?:de|por|en|a) la manana', 'morning'],
  ['(?:(?:de|por|en|a) la )?tarde', 'afternoon'],
  ['(?:(?:de|por|en|a) la )?noche', 'night'],
  ['(?:de|por|en|a) la madrugada', 'dawn'],
  ['pasado manana', 'in 2 days'],
  ['manana|mnn', 'tomorrow'],
  ['hoy', 'today'],
  ['ayer', 'yesterday'],
  ['(?:de )?(?:la )?(?:proxima semana|semana (?:que viene|proxima))', 'nextweek'],
  ['proxim[oa]|que viene', 'next'],
  ['(?:de )?esta semana|este', 'this'],
  ['(?:a eso de|sobre|como a|para|tipo|a) las?|alas|las|tipo', 'at'],
  ['horas?', 'hours'],
  ['minutos?', 'minutes'],
  ['(?<=in \\d+ )dias?', 'days'],
  ['semanas?', 'weeks'],
  ['dia', 'day'],
  ['y', 'and'],
  ['del', 'de'],
  ['el (\\d\\d?)', 'day $1'],
  ['en punto|(?:para )?el', ''],
];

const PORTUGUESE: Rewrite[] = [
  ['agora(?: mesmo)?|ja', 'now'],
  ['meia hora', '30 minutes'],
  // After a number, "dez" is December.
  ...counting('uma? dois|duas tres quatro cinco seis sete oito nove (?<!\\d\\s|de\\s)dez onze doze'),
  ['quinze', '15'],
  ['vinte e ([1-3])', '2$1'],
  ['vinte', '20'],
  ['trinta', '30'],
  ['primeiro|1o', '1'],
  ['daqui(?: a)?|dentro de|em(?= \\d)', 'in'],
  // As in Spanish.
  ['in (?:8|15) dias', '?'],
  ['in (\\d+) ?(?:horas?|h) e meia', 'in $1 hours 30 minutes'],
  ['meia.?noite e meia', '12:30 am'],
  ['meio.?dia e meia', '12:30 pm'],
  ['(\\d+)(?: horas?|h)? e meia', '$1:30'],
  ['(?<=as )(\\d+) e (\\d\\d)', '$1:$2'],
  ['(?:as? )?meia.?noite', 'midnight'],
  ['(?:ao )?meio.?dia', 'noon'],
  ['n?(?:esta|essa) (noite|tarde|manha)', 'today de $1'],
  ['(?:d[ae]|pela) manha', 'morning'],
  ['(?:(?:d[ae]|a|pela) )?tarde', 'afternoon'],
  ['(?:(?:d[ae]|a|pela) )?noite', 'night'],
  ['d[ae] madrugada', 'dawn'],
  ['depois de amanha', 'in 2 days'],
  ['amanha|amn', 'tomorrow'],
  ['hoje|hj', 'today'],
  ['ontem', 'yesterday'],
  ['(?:[dn]a )?(?:proxima semana|semana que vem)', 'nextweek'],
  ['proxim[oa]|que vem', 'next'],
  ['[dn]es[st]a semana|n?es[st][ea]', 'this'],
  // "sexta 19 às 22h" is a range unless the 19 is marked as a day.
  ['(?<!dia )\\d\\d? as \\d.*', '?'],
  ['(\\d+) h (\\d\\d)', '$1h$2'],
  ['(?:la pelas|por volta das|umas|as?)(?= \\d)', 'at'],
  ['horas?', 'hours'],
  ['minutos?', 'minutes'],
  ['(?<=in \\d+ )dias?', 'days'],
  ['semanas?', 'weeks'],
  ['dia', 'day'],
  ['e', 'and'],
  ...'segunda terca quarta quinta sexta'.split(' ').map((day, index): Rewrite => [`${index + 2}a(?:[ -]feira)+`, day]),
  ['(\\w+)[ -]feira', '$1'],
  ['em ponto|n[oa]', ''],
  ['terca', 'terça'],
  ['marco', 'março'],
];

const language = (chrono: Chrono, rewrites: Rewrite[]): Language => ({
  chrono,
  rewrites: rewrites.map(([pattern, to]) => [new RegExp(`(?<![^ ])(?:${pattern})(?![^ ])`, 'g'), to]),
});

const en = language(english, ENGLISH);
const es = language(spanish, SPANISH);
const pt = language(portuguese, PORTUGUESE);

/** The languages to try, in order. Many people keep Discord in English and type in their own. */
export function languagesFor(text: string, locale: string | undefined): Language[] {
  if (locale?.startsWith('es')) return [es, en, pt];
  // "mar" is March to everybody else, and must not become the Spanish Tuesday.
  const spanishIfSafe = /\bmar\b/.test(text) ? [] : [es];
  return locale?.startsWith('pt') ? [pt, en, ...spanishIfSafe] : [en, ...spanishIfSafe, pt];
}

export const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The text in lower case, without accents or the punctuation that means nothing. */
export function folded(text: string): string {
  return tidy(
    tidy(text.replace('ª', 'a feira').normalize('NFKD').toLowerCase())
      .replace(/[\p{M}\p{Cf}]/gu, '')
      .replace(/(?<![a-z])([ap])\.? ?m\b\.?/g, '$1m')
      .replace(/(?<=\d) ?: ?(?=\d)/g, ':')
      .replace(/(?<=\d)t(?=\d\d:)/, ' ')
      .replace(/(?<=\d),(?=\d ?h)/, '.')
      .replace(/[,!?¡¿()"]|\.(?!\d)|(?<=[a-z]) - /g, ' ')
      .replace('@', ' at '),
  );
}

export function rewritten(text: string, { rewrites }: Language): string {
  return tidy(rewrites.reduce((words, [pattern, to]) => words.replace(pattern, to), text));
}
