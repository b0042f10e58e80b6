import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isEnding } from '../../src/engine/story/page.ts';
import { wordingOf } from '../../src/engine/story/sheets.ts';
import { checkStory } from '../../src/stories/check.ts';
import { NO_NAMES } from '../support/world.ts';
import { pageAfter } from './playing.ts';

const check = (text, path = 'tale.twee') => checkStory({ path, text }, NO_NAMES);
const twee = (format, text) => `:: StoryData\n{"format":"${format}"}\n:: Start\n${text}\n:: End\nDone.`;

/** Takes each choice by its words, or types it, and tells of the last page. */
function walk({ story, problems }, ...moves) {
  expect(problems).toEqual([]);
  const page = pageAfter(story, moves);
  const { sheets, labels } = wordingOf(page, story);
  return { text: sheets.join(''), labels, isOver: isEnding(page, story) };
}

const play = (checked, ...moves) => walk(checked, ...moves).text;

describe.each([
  [
    'Harlowe',
    [
      ['(set: $a to 2)(set: $a to it * 3 + 1)$a', [], '7'],
      ['(set: $a to 3)(if: $a is 1 or 2)[low](else-if: $a > 2 and < 4)[mid](else:)[high]', [], 'mid'],
      ['(set: $a to (a: "x", "y"))(print: $a\'s 1st + $a\'s last)', [], 'xy'],
      ['(set: $p to (dm: "hp", 3))(set: $p\'s hp to it - 1)$p\'s hp', [], '2'],
      ['(link: "Open")[(set: $a to 1)Gold] $a', ['Open'], 'Gold 0'],
      ['A door.(click: "door")[ It creaks.]', ['door'], 'A door. It creaks.'],
      ['|a)[Boo](link: "Look")[(show: ?a)]', ['Look'], 'Boo'],
      ['(print: visits)\n[[Start]]', ['Start', 'Start'], '3'],
      ['(set: $n to (prompt: "Name?", ""))Hi $n', ['*A*'], 'Hi \\*A\\*'],
      ["(set: $a to \"''b''\")$a {x\ny} <i>z</i> &amp; a_b", [], '**b** x y *z* & a\\_b'],
      ['(live: 2s)[(goto: "End")]', ['Continue'], 'Done.'],
      ['[[Gone->Nowhere]]', [], 'Gone'],
      ['(unless: true)[a](else-if: false)[b](else:)[c](else:)[d]', [], 'c'],
      ['(set: $n to "Al")$n[ ran] $n走了', [], 'Al ran Al走了'],
      ['one two one(replace: "one")[six] |h>[k](append: ?h)[l](prepend: ?h)[j]', [], 'six two six jkl'],
      ['(link-reveal: "a")[ b (link: "c")[d]]', ['a', 'c'], 'a b d'],
      ['Box(click-replace: "Box")[A key.(click: "key")[(goto: "End")]]', ['Box', 'key'], 'Done.'],
      ['Al.(click: "Al")[ Ask Al](click-rerun: "Ask Al")[ No.]', ['Al', 'Ask Al'], 'Al. __Ask Al__ No.'],
      ['Door(click: "Door")[ one](click: "Door")[ two]', ['Door'], '__Door__ one'],
      ['cat(click-append: "cat")[ naps](click-replace: "cat")[owl]', ['cat', 'cat'], 'owl naps'],
      ['|a>[one](click-replace: ?a)[two](click-replace: ?a)[six]', ['one', 'two'], 'six'],
      ['A //red// door.(click: "red door")[Open.]', ['red door'], 'A *red* door.\n\nOpen.'],
      ['|a)[Boo] Look(click: "Look")[(show: ?a)]', ['Look'], 'Boo Look'],
      ['(goto: "B")(set: $a to 5)\n:: B\n$a', [], '0'],
      ['(set: $a to 1)x\n:: H [header]\nh$a\n:: F [footer]\nf$a', [], 'h0\nx\nf1'],
      ['(dropdown: bind $a, "x", "y")[[B]]\n:: B\n$a', ['(x / y)', 'y', 'B'], 'y'],
      ['(checkbox: bind $a, "Hat")[[B]]\n:: B\n$a', ['Hat', 'B'], 'true'],
      ['[[B]]\n:: B\n(print: (history: where its name contains "tar" or "B")\'s length)[[B]]', ['B', 'B'], '2__B__'],
      ['(print: (passage: "End")\'s source)', [], 'Done.'],
      ['(set: $r to "End")[[Back->$r]]\n:: $r\nstub', ['Back'], 'Done.'],
      ['[[B]]\n:: B\none\n:: B\ntwo', ['B'], 'two'],
      ['(set: $a to 5)(set: $a to 1, $b to $a, $c to $a + 1)$a $b $c', [], '1 1 6'],
      ['(set: _i to 9)(for: each _i, 1, 2)[_i ]_i', [], '1 2 9'],
      ['Bell(click-rerun: "Bell")[(set: $n to it + 1) $n]', ['Bell', 'Bell'], '__Bell__ 2'],
      ['(link: "a")[x] (link: "b")[y] (more:)[z]', ['a'], 'x __b__'],
      ['(link: "a")[x] (link: "b")[y] (more:)[z]', ['a', 'b'], 'x y z'],
      ['(event: when $a is >= 1)[lit] (link: "a")[(set: $a to 1)x]', ['a'], 'lit x'],
      ['(event: when $a is 1)[(goto: "End")](link: "a")[(set: $a to 1)(goto: "B")]\n:: B\nb', ['a'], 'b'],
      ['(live: 1s)[(if: $a is 1)[(stop:)lit]] (link: "a")[(set: $a to 1)x]', ['a'], 'lit x'],
      ['(set: $t to 3)(live: 1s)[(set: $t to it - 1)(if: $t is 0)[(goto: "B")]]\n:: B\n$t', ['Let time run out'], '0'],
      [
        '(substring: "growl", 2, -2) (print: "growl"\'s 2ndto3rd) (upperfirst: "aB cD") (str-reversed: "ab")',
        [],
        'row ro Ab cD ba',
      ],
      ['(plural: 1, "elf", "elves") (plural: 2, "ox") (str-replaced: "a", "o", "banana")', [], '1 elf 2 oxs bonono'],
      [
        '(joined: "x", ...(reversed: ...(unique: ...(split: ",", "a,b,a")))) (print: (words: " a  b")\'s length)',
        [],
        'bxa 2',
      ],
      ["(pow: 2, 3) (sqrt: 9) (sign: 4) (trunc: 2.7) (print: (shuffled: 1, 2, 3)'s length)", [], '8 3 1 2 3'],
      ['(set: $l to (a: "x", "y"))(print: $l.join(" or "))', [], 'x or y'],
      ['(set: $l to (a: "x", "y"), $i to 1)(print: $l[0] + $l[$i])', [], 'xy'],
      ['(set: $n to (prompt: [Your //name//?], ""))Hi $n', ['Al'], 'Hi Al'],
      ['(link: "Load " + "A" of (saved-games:))[(load-game: "A")]', [], 'Load'],
      ['(if: false) \\\n [x]y', [], 'y'],
      ['Map<style>img { width: 50% }', [], 'Map'],
      ['Hum<audio src="a.mp3">No sound?(set: $a to 1)\n:: F [footer]\n$a', [], 'Hum\n1'],
      ['(if: true)[a<video src="a.mp4">b]c <i>d<iframe src="a">e</i>f<audio/>g', [], 'ac *d*fg'],
      ['(set: ($a to 1), (($b to 2)))(put: (3 into $c))$a$b$c', [], '123'],
      ['[[Sulk(set: $a to it + 1)->End]] [[Smile->B]]\n:: B\n$a', ['Smile'], '1'],
      ['[[<img src="a.png">(set: $a to 2)->B]]\n:: B\n$a', ['B'], '2'],
      ['(link-reveal: "Tap(set: $a to it + 1)")[ $a]', ['Tap'], 'Tap 1'],
      ['|h>[Tap(set: $a to it + 1)](click: ?h)[ $a]', ['Tap'], 'Tap 1'],
      ['"\'\'-Mo-\'\'"(click: "-Mo-")[ Yes?]', ['-Mo-'], '"**-Mo-**" Yes?'],
      ['(link-repeat: "My site")[(open-url: "https://example.com")]', [], 'My site'],
      ['a<span hidden>b</span><img <img src="a.png">', [], 'a'],
      ['(set: $l to (a: "* one", "* two"))(for: each _e, ...$l)[_e]', [], '• one\n• two'],
      ['(force-input-box: bind _w, "=X=", 1, "Sorry")(event: when _w is "Sorry")[Good.]', ['Type'], 'Sorry\nGood.'],
      ['(force-input: "Sorry")So?', [], 'So?'],
      ['<script>$("html").addClass("night")</script>(group: "playing", "stop")Dark.', [], 'Dark.'],
      ['Wolves (Reward: 5 coins)', [], 'Wolves (Reward: 5 coins)'],
      ['Mood: <select><option>glad</option><option>sad</option></select><input>', [], 'Mood:\n• glad\n• sad'],
      ['<img src="a.png" width="5"\n(set: $a to 1)$a', [], '1'],
      ['[[The [old] mill->End]]', ['The old mill'], 'Done.'],
      ['[[<img src="a.png">->Start]] [[<img src="b.png">->End]]', ['End'], 'Done.'],
      [
        '[[Bell]]\n:: Bell\n(if: (history:)\'s last is "Bell")[Again.](else:)[Hush.]\n[[Ring->Bell]]',
        ['Bell'],
        'Hush.',
      ],
      ['[[Bell]]\n:: Bell\n(if: (history:)\'s last is "Bell")[Again.]\n[[Ring->Bell]]', ['Bell', 'Ring'], 'Again.'],
      ['a\n[[B]]\n:: B\nb\n[[B]] (link-undo: "Undo")', ['B', 'B', 'Undo'], 'b'],
      ['A ***very*** big door.', [], 'A ***very*** big door.'],
      ['**a *b*** ***c** d* ***e* f** *g **h***', [], '**a *b*** ***c** d* ***e* f** *g **h***'],
      ['a\n***\nb\n* * *\nc\n***', [], 'a\n\\*\\*\\*\nb\n\\* \\* \\*\nc\n\\*\\*\\*'],
      ['**2*3**', [], '**2\\*3**'],
      ['1. [[End]]\n[[Coins->End]]: 4', [], '__Coins__: 4'],
      [`[[${'Go on. '.repeat(30)}Now!->End]]`, [], `__${'Go on. '.repeat(30)}Now!__`],
    ],
  ],
  [
    'SugarCube',
    [
      ['<<set $a to {hp: 2}>><<if $a.hp gt 2>>x<<elseif $a.hp eq "2">>y<<else>>z<</if>>', [], 'y'],
      ['[[Go|B][$a to 5]]\n:: B\n$a', ['Go'], '5'],
      ['###### a\n#b\n>c\n>>>>> d', [], '• a\n• b\nc\nd'],
      ['a<audio src="a.mp3">b', [], 'ab'],
      ['[[Go-> End]]\n:: \\ End\nstub', ['Go'], 'Done.'],
      ['Say [[!No|End]] or <<link ">Yes" "End">><</link>>', [], 'Say __!No__ or __\\>Yes__'],
      ['<<set $a to 2>>x\n[[End]]\n:: StoryInterface\n<p data-passage="Bar"></p>\n:: Bar\nHP $a', [], 'x\n\n> HP 2'],
      ['<<remove "#menu-item-saves">><<set $a++>>$a\n[[Anew|Start][state.restart()]]', ['Anew'], '1'],
      ['<<set $a to 1>>[[Go<<set $a to 2>>|B]]\n:: B\n$a', ['Go'], '1'],
      ['<<link "Go<<set $a to 2>>" "B">><</link>>\n:: B\n$a', ['Go'], '2'],
      ['<<goto "B">><<set $a to 1>>\n:: B\n$a', [], '1'],
      ['<<set $l to [1]>><<run $l.push(2)>><<for _i to 0; _i lt $l.length; _i++>>$l[_i]<</for>>', [], '12'],
      ['<span id="a">x</span>\n<<link "Do">><<replace "#a">>y<</replace>><</link>>', ['Do'], 'y'],
      ['<<hi "Al">>\n:: W [widget]\n<<widget "hi">>Hi _args[0]<</widget>>', [], 'Hi Al'],
      ['$a\n[[B]]\n:: B\n<<back>>\n:: StoryInit\nunseen<<set $a to 4>>', ['B', 'Back'], '4'],
      ['<<textbox "$n" "">>!', ['Al'], 'Al!'],
      ['<<if $a lt 1 or $a gte 0>>x<<elseif ndef $a>>y<</if>>', [], 'y'],
      ['<<set _a to 1>><<include "B">>_a\n:: B\n<<set _a to 2>>', [], '2'],
      ['<<linkreplace "a">>b<<linkappend "c">>d<</linkappend>><</linkreplace>>', ['a', 'c'], 'bcd'],
      ['[[B]]\n:: B\n<<= visited("Start")>> <<= turns()>> <<= previous()>>', ['B'], '1 2 Start'],
      ['<<radiobutton "$r" 1 checked>> p\n<<radiobutton "$r" 2>> q\n[[B]]\n:: B\n$r', ['q', 'B'], '2'],
      ['[[B]]\n:: B\none\n:: B\ntwo', ['B'], 'two'],
      ['<<script>>State.variables.a = 1; variables().a += 2<</script>>$a', [], '3'],
      ['<<link "a">><<run Engine.play("End")>><</link>>', ['a'], 'Done.'],
      ['<<set $b to "B">><a @data-passage="$b" data-setter="$a to 2">Go</a>\n:: B\n$a', ['Go'], '2'],
      ['<<for _i, _v range ["a", "b"]>>_i:_v <</for>>', [], '0:a 1:b'],
      ['<<set $l to "a,b".split(",").concat("c")>><<run $l.reverse()>><<= $l.indexOf("a")>> <<= 2 ** 3>>', [], '2 8'],
      [
        '<<= "oak".startsWith("oa")>> <<= "oak".charAt(1)>> <<= "aba".replaceAll("a", "o")>> <<= State.passage>>',
        [],
        'true a obo Start',
      ],
      [
        '<<run Config.history.controls = false>>x\n:: J [script]\n// State.variables is not used\nnew Audio("a").play()',
        [],
        'x',
      ],
      ['x<<silently>><<timed 1s>><<goto "End">><</timed>><</silently>>', ['Continue'], 'Done.'],
      [
        '<<set $t to 3>><<silently>><<repeat 1s>><<set $t -= 1>><<if $t is 0>><<goto "B">><<stop>><</if>><</repeat>><</silently>>\n:: B\n$t',
        ['Let time run out'],
        '0',
      ],
      [
        'A <<link "map">><<script>>Dialog.setup("Map"); Dialog.wiki(Story.get("End").processText()); Dialog.open()<</script>><</link>>.',
        ['map', 'map'],
        'A __map__.\nMap\n\nDone.',
      ],
      ['<<set $a to $a ?? 0>><<set $a to $a ?? 5>>$a <<= typeof $a>> <<= typeof $b>>', [], '0 number undefined'],
      ['<<print $a to 3>> <<= $a += 1>> $a', [], '3 4 4'],
      [`<button onclick="SugarCube.Engine.play('End');">Go</button>`, ['Go'], 'Done.'],
      ['<<run setup.tune("a.mp3")>>x\n:: J [script]\nsetup.tune = (file) => new Audio(file).play()', [], 'x'],
      ['a\n[[B]]\n:: B\nb\n[[B]] <<back>>', ['B', 'B', 'Back'], 'a'],
      ['[[B]]\n:: B\n<<= previous()>>\n[[B]]', ['B', 'B'], 'Start'],
      ['<<if previous() is "">>First<</if>>', [], 'First'],
      ["A ***very*** ''//big''// door.", [], 'A ***very*** ***big*** door.'],
      ['# one\n> two\n|!a|b|', [], '• one\ntwo\na · b'],
    ],
  ],
])('%s', (format, rows) => {
  test.each(rows)('plays %j', (text, moves, shown) => {
    expect(play(check(twee(format, text)), ...moves)).toBe(shown);
  });
});

test.each([
  ['Harlowe', '(set: $a to 1, b to 2)(set: to 3)$a', '0'],
  ['Harlowe', '(set: $a is 1)(set: $a to 1 and $b to 2)$a $b', '0 0'],
  ['Harlowe', '(if: false) a (link: "b") c', 'a c'],
  ['Harlowe', '(display: "Nowhere")a', 'a'],
  ['SugarCube', '<<if false>>a<</if>><<else>>b<</if>>', 'b'],
])('a mistake in %s does nothing, as in Twine, and is noted: %j', (format, text, shown) => {
  const checked = check(twee(format, text));
  expect(play(checked)).toBe(shown);
  expect(checked.notes).toContainEqual({ message: expect.stringMatching(/mistake.*"Start"/) });
});

test.each([
  ['SugarCube', '(set: $a to 1)', 'is Harlowe'],
  ['Harlowe', '<p hidden>[[End]]</p>', 'hides links'],
  ['SugarCube', '<<if $a>><<link "x">><<else>><</link>><</if>>', 'nothing opens it'],
  ['SugarCube', '<<run setup.say("a")>>\n:: J [script]\nsetup.say = (words) => $("p").text(words)', '<<run>>'],
  ['Harlowe', '<input id="a">\n:: J [script]\nwindow.answer = () => $("#a").val()', 'needs a browser'],
  ['Harlowe', '<style>img { width: 50% } [[End]]', 'never closed'],
  ['Harlowe', '<audio src="a.mp3"> [[End]]', 'never closed'],
  ['Harlowe', '(set: ($a to 1, $b to 2))', 'its own brackets'],
  ['Harlowe', '(event: when time > 5s)[x]', '(event:)'],
  ['Harlowe', '<script>$gold = 5</script>', 'JavaScript'],
  ['Harlowe', '(live: 1s)[(set: $t to it + 1)]', '(live:)'],
  ['Harlowe', '[a'.repeat(100_000), 'nested too deeply'],
  ['SugarCube', '<<script>>State.variables.a = Date.now()<</script>>', '<<script>>'],
  ['SugarCube', '<<set $a to 1>><<back>>', '<<back>>'],
  ['Harlowe', "(print: (history: where its name is $a)'s length)", 'name and tags'],
  ['Harlowe', '(print: (history: where its name is "End")\'s last)', 'simple questions'],
  ['Harlowe', Array.from({ length: 26 }, (_, door) => `[[${door}->End]]`).join(''), 'more than 25 links'],
  ['Harlowe', '(set: $pet to "newt")A $pet.(click-replace: "newt")[toad]', '"newt" written out'],
  ['Harlowe', '(display: "End")(append: "Done")[ for]', '"Done" written out'],
  ['Harlowe', 'A //red// door.(replace: "red door")[wall]', '"red door" written out'],
  ['Snowman', '<%= s.a %>', 'only links'],
])('refusal %#, in %s, names its passage and cause', (format, text, cause) => {
  expect(check(twee(format, text)).problems).toEqual([{ passage: 'Start', message: expect.stringContaining(cause) }]);
});

test.each([
  ['SugarCube', '[[End]]\n:: J [script]\nConfig.navigation.override = () => "End"', 'Config.navigation'],
  ['SugarCube', '[[End]]\n:: J [script]\n$(document).on(":passageend", () => Engine.play("End"))', 'Engine.play'],
  ['Harlowe', '[[End]]\n:: J [script]\nwindow.cheat = () => { State.variables.gold = 9 }', 'State.variables'],
  ['Snowman', '<script src="game.js"></script>Begin\n:: A\n[[End]]', 'only by JavaScript'],
])('a %s story that its scripts steer is refused (%#)', (format, text, cause) => {
  expect(check(twee(format, text)).problems).toEqual([{ message: expect.stringContaining(cause) }]);
});

test.each([
  ['{"format":"Harlowe"}\n<!-- draft two -->', '"<!-- draft two -->" after its JSON'],
  ['{"format":"Harlowe" "start":"Start"}', 'not valid JSON, at ""start":"Start"}"'],
  ['{"format":Harlowe}', 'not valid JSON'],
  ['{"start":1}', '"start" must be a name'],
  ['"Harlowe"', 'must be a JSON object'],
  ['{"start":"Porch"}', 'no passage is named "Porch"'],
])('says what is wrong with the StoryData %j', (data, cause) => {
  expect(check(`:: StoryData\n${data}\n:: Start\nHi`).problems).toEqual([{ message: expect.stringContaining(cause) }]);
});

test.each([
  ['(set: $pet to "newt")You see a $pet. (click: "newt")[(goto: "End")]', ['newt']],
  ['(set: $pet to "toad")You see a $pet. (click: "newt")[(goto: "End")]', []],
  ['(set: $pet to "Mr. Newt")You see old $pet. (click-goto: "old Mr. Newt", "End")', ['old Mr. Newt']],
  ['(set: $pet to "newt")(if: false)[A newt.]A $pet. (click: "newt")[(goto: "End")]', ['newt']],
  ['(display: "B")(click: "newt")[a](click: "toad")[b]\n:: B\nA newt.', ['newt']],
  ['A newt.(display: "B")\n:: B\n(click: "newt")[a]', ['newt']],
  ['(click: "newt")[a]\n:: H [header]\nA newt.', ['newt']],
  ['A newt.\n:: F [footer]\n(click: "newt")[a](click: "toad")[b][[Start]]', ['newt', 'Start']],
])('words can be clicked if they are on the page, however they came there: %j', (text, labels) => {
  expect(walk(check(twee('Harlowe', `[[End]]\n${text}`))).labels).toEqual(['End', ...labels]);
});

test('a page is an ending when the words that would lead on are not shown', () => {
  const text =
    '(set: $pet to (either: "newt", "toad"))[[Hall]]\n:: Hall\n[[Pond]]\n:: Pond\n$pet(click-goto: "newt", "End")';
  const checked = check(twee('Harlowe', text));
  expect(play(checked, 'Hall', 'Pond', 'newt')).toBe('Done.');
  expect([...checked.story.endings.keys()].sort()).toEqual(['End', 'Pond']);
});

test.each([
  ['Harlowe', '<img src="a.png">', '🖼️ *Start*'],
  ['Harlowe', '(if: true)[<img src="a.png">]\n[[End]]', '🖼️ *Start*'],
  ['Harlowe', '<img src="a.png" alt="A red door">', '*A red door*'],
  ['Harlowe', '(display: "B")Door\n:: B\n<img src="a.png">', 'Door'],
  ['SugarCube', '[img[a.png][End]]', '🖼️ *Start*'],
])('a picture in %s leaves no blank page: %j', (format, text, shown) => {
  expect(play(check(twee(format, text)))).toBe(shown);
});

test.each([
  ['Harlowe', 'Go [[In] now.', ['[[In]']],
  ['Harlowe', '[End]] or [Go->End]', ['[End]]', '[Go->End]']],
  ['SugarCube', 'Go [End]]', ['[End]]']],
  ['Harlowe', '(set: $coins to 1)$coinz (if: $Coins > 0)[a]', ['$coinz', '$Coins']],
  ['SugarCube', '<<set $p to {hp: 1}>>$p.hq <<if _n>>a<</if>>', ['$p.hq', '_n']],
  ['Harlowe', '(if: true)[(if: visits is 1)[End]] [[a]<h| b] [End] (if: true)[[[Go->End]]]', []],
  [
    'SugarCube',
    '$a [[Go|End][$a to 1]] [img[a.png][End]] <<hi>>\n:: W [widget]\n<<widget "hi">>_args[0]<</widget>>',
    [],
  ],
])('notes each slip in the %s %j', (format, text, slips) => {
  const { problems, notes } = check(twee(format, text));
  expect(problems).toEqual([]);
  expect(notes.flatMap(({ message }) => message.match(/(?<="Start → )[^"]+/g) ?? [])).toEqual(slips);
});

test.each([
  ['Hello.', true],
  ['<<if $name>>Hello again.<</if>>', false],
])('an answer on the last page is an ending unless the next round reads it: %j', (start, isOver) => {
  const checked = check(twee('SugarCube', `${start} [[B]]\n:: B\n<<textbox "$name" "">>\n[[Start Over->Start]]`));
  expect(walk(checked, 'B', 'Al').isOver).toBe(isOver);
});

test.each([
  ['Harlowe', '(link-repeat: "Hum")[la] (link: "Restart")[(restart:)]', ['Hum', 'Restart']],
  ['Harlowe', '(link-repeat: "Hum")[la]', ['Hum', '🏁']],
  ['Harlowe', '(checkbox: bind $a, "Hat")[[Again->Start]]', ['Hat', 'Again']],
  ['Harlowe', '(link: "Look")[a] [[Again->Start]]', ['Look']],
  ['Harlowe', '[[Again->Start]]\n:: F [footer]\n(link-undo: "Undo")', ['Again', 'Undo'], 'Again'],
  ['SugarCube', '<b id="a"></b><<link "Hum">><<append "#a">>la<</append>><</link>> [[Again->Start]]', ['Hum', 'Again']],
])('a last page in %s can be ended, whatever else it offers: %j', (format, text, labels, last = labels.at(-1)) => {
  const checked = check(twee(format, `[[B]]\n:: B\n${text}`));
  expect(walk(checked, 'B')).toMatchObject({ labels, isOver: false });
  expect(walk(checked, 'B', last).isOver).toBe(true);
});

test.each([
  ['Harlowe', '(set: $n to it + 1)', '(set: $n to 9)(link: "Look")[Grey.]'],
  ['SugarCube', '<<set $n++>>', '<<set $n to 9>><<linkreplace "Look">>Grey.<</linkreplace>>'],
])('the way back from a footnote in %s is an undo', (format, count, footnote) => {
  const checked = check(twee(format, `${count}You meet a [[heron]]. [[Walk on->B]]\n:: heron\n${footnote}\n:: B\n$n`));
  expect(walk(checked, 'heron', 'Look')).toEqual({ text: 'Grey.', labels: ['↩️'], isOver: false });
  expect(walk(checked, 'heron', 'Look', '↩️')).toEqual(walk(checked));
  expect(walk(checked, 'heron', '↩️', 'Walk on')).toMatchObject({ text: '1', isOver: true });
  expect(checked.notes).toContainEqual({ message: expect.stringMatching(/footnote.*"heron"/) });
});

describe("the manual's example", () => {
  const ferry = readFileSync('docs/examples/twine/night-ferry.twee', 'utf8');

  test('has two endings and a footnote', () => {
    const { story, notes } = check(ferry);
    expect([...story.endings.keys()]).toEqual(['The Far Bank', 'The Reeds']);
    expect(notes).toEqual([
      { message: expect.stringMatching(/links back to the start.*"The Reeds"/) },
      { message: expect.stringMatching(/footnote.*"heron"/) },
    ]);
  });

  test('leaves a reader with one coin to swim', () => {
    expect(walk(check(ferry), 'Go to the gangway').labels).toEqual(['Swim instead']);
    expect(walk(check(ferry), 'Go to the gangway', 'Swim instead').isOver).toBe(true);
  });
});

test('reads the first story of an archive, and says so', () => {
  const tale = (name) =>
    `<tw-storydata name="${name}" startnode="1" format="Harlowe">
      <tw-passagedata pid="1" name="Start">In ${name}.</tw-passagedata></tw-storydata>`;
  const checked = check(['Ash', 'Elm', 'Oak'].map(tale).join('\n'), 'archive.html');
  expect(play(checked)).toBe('In Ash.');
  expect(checked.notes).toEqual([{ message: 'The archive holds 3 stories. Only the first, "Ash", is read.' }]);
});

test('a computed link finds a passage whose name has a stray space', () => {
  const html = `<tw-storydata name="A" startnode="1" format="Harlowe">
    <tw-passagedata pid="1" name="One">(set: $r to "Two")[[Go|$r]]</tw-passagedata>
    <tw-passagedata pid="2" name=" Two">Here.</tw-passagedata></tw-storydata>`;
  expect(play(check(html, 'a.html'), 'Go')).toBe('Here.');
});

test.each([
  ["''Not'' for\nchildren", 'Not for children'],
  ['<<version>>', ''],
])('gives the subtitle %j and the author with the story', (subtitle, blurb) => {
  const cover = `:: StorySubtitle\n${subtitle}\n:: StoryAuthor\nby [[Al|https://example.com]]`;
  const checked = check(twee('SugarCube', `Hi\n${cover}`));
  expect(checked.story).toMatchObject({ blurb, credit: 'by Al' });
  expect(play(checked)).toBe('Hi');
});

test('reads published HTML, whatever the file is called', () => {
  const html = `\ufeff<html><tw-storydata name="A &amp; B" startnode="2" format="Harlowe">
    <tw-passagedata pid="2" name="One"><i>a</i>\r\nb &lt;b&gt;c&lt;/b&gt;</tw-passagedata></tw-storydata>`;
  const checked = check(html, 'My Tale.html.txt');
  expect(checked.story).toMatchObject({ id: 'my-tale', name: 'A & B' });
  expect(play(checked)).toBe('*a*\nb **c**');
});

test.each([
  ['[[B]]\n:: B\n[[Again->Start]]', ['B']],
  ['(set: $laps to it + 1)[[B]]\n:: B\n[[Again->Start]]', []],
  ['[[About]] [[End]]\n:: About\n[[Back->Start]]', ['End']],
  ['[[Shed]] [[End]]\n:: Shed\n[[Loft]]\n:: Loft\n[[Back to the yard->Start]]', ['End']],
  ['[[Shed]] [[End]]\n:: Shed\n[[Loft]]\n:: Loft\n[[Back to the start->Start]]', ['End', 'Loft']],
  ['[[Shed]] [[End]]\n:: Shed\n[[Loft]] [[Hof->Start]]\n:: Loft\n[[Hof->Start]]', ['End']],
  ['[[Shed]] [[End]]\n:: Shed\n[[Loft]] [[Yard->Start]]\n:: Loft\n[[Try again->Start]]', ['End', 'Loft']],
  ['[[Shed]] [[End]]\n:: Shed\n[[Loft]]\n:: Loft\nBack to [[Start]]', ['End']],
  ['[[Shed]] [[End]]\n:: Shed\n[[Loft]]\n:: Loft\n[[Back to Start->Start]]', ['End']],
  ['[[Shed]] [[End]]\n:: Shed\n[[Loft]]\n:: Loft\nYou return to the [[yard->Start]].', ['End']],
  ['[[Shed]] [[End]]\n:: Shed\n[[Loft]]\n:: Loft\nThe end. Back to [[Start]]', ['End', 'Loft']],
  ['[[Shed]] [[End]]\n:: Shed\n[[Loft]]\n:: Loft\nBack to the [[start->Start]]', ['End', 'Loft']],
  ['[[Pit]] [[End]]\n:: Pit\n[[Start]] over', ['End', 'Pit']],
  ['[[B]]\n:: B\n(set: $score to 5)You got $score. [[Again->Start]]', ['B']],
  ['[[A]]\n:: A\n(set: $n to 1)[[B]]\n:: B\n(set: $n to it + 1)$n [[Again->Start]]', ['B']],
  ['[[A]]\n:: A\n(if: $won)[Welcome back.] [[B]]\n:: B\n(set: $won to true)[[Again->Start]]', []],
  ['You meet a [[heron]] and a [[frog]]. [[End]]\n:: heron\nGrey.\n:: frog\nGreen.', ['End']],
  ['You meet a [[heron]]. [[B]]\n:: heron\nGrey.\n:: B\n[[Again->Start]]', ['B']],
  ['You meet a\u00a0[[heron]]. [[End]]\n:: heron\nGrey.', ['End']],
  ['You can [[jump]] or [[walk on->End]].\n:: jump\nSplash.', ['End', 'jump']],
  ['You could [[jump]]. [[End]]\n:: jump\nSplash. The end.', ['End', 'jump']],
  ['You could [[jump]]. [[End]]\n:: jump [end]\nSplash.', ['End', 'jump']],
  ['You could [[jump]]. [[B]]\n:: B\n[[jump]] [[End]]\n:: jump\nSplash.', ['End', 'jump']],
  ['[[B]] [[End]]\n:: B\nYou could [[jump]].\n[[Back->Start]]\n:: jump\nSplash.', ['End', 'jump']],
  ['You could [[leave]]. [[B]]\n:: B\n[[C]]\n:: C\n[[B]] [[Start]]\n:: leave\nOut.', ['leave']],
  ['[[End]]\n:: F [footer]\n[[Bag]]\n:: Bag\n[[End]]', ['End']],
])('finds the endings of %j', (text, endings) => {
  expect([...check(twee('Harlowe', text)).story.endings.keys()].sort()).toEqual(endings);
});

test.each([
  ['Harlowe', '(if: $a)|(else:)|(set: $a to |(link: "x")|(click: "w")|(show: ?h)|(print: |[|]|<h|)|"|1|{|}|$a|[[End]]'],
  ['SugarCube', '<<if $a>>|<<else>>|<</if>>|<<set $a to |<<link "x">>|<</link>>|<<= |>>|"|1|$a|[[End]]|@@|/*'],
])('any jumble of %s is refused by passage, or shows no markup', (format, pieces) => {
  const piece = fc.constantFrom(...pieces.split('|'), 'w ', '\n', '<b>', '</b>', "''");
  const property = fc.property(fc.array(piece, { maxLength: 10 }), (parts) => {
    const checked = check(twee(format, parts.join('')));
    for (const problem of checked.problems) expect(problem.passage).toBe('Start');
    if (checked.problems.length === 0) expect(play(checked)).not.toMatch(/\(\w+:|<\\?<|\[\\?\[|<\/?b\\?>|\$a/);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
