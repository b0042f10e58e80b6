# Scenes and portraits are written as in general.yaml.
# A `landmark` is layers that are drawn into Geffen's picture, `behind` 0, 1 or 2 of its rows of towers.
# Each chapter has a strip of the picture to itself, and only light and scenery behind the towers may stray from it.
farthing:
  portrait:
    - { shape: 'M-66 130Q-60 62 0 54Q60 62 66 130z', paint: '#34405c' } # shoulders
    - { shape: 'M-47 -16a9 13 0 1 0 18 0a9 13 0 1 0 -18 0zM29 -16a9 13 0 1 0 18 0a9 13 0 1 0 -18 0z', paint: '#e4b898' } # ears
    - { shape: 'M-36 -22a36 62 0 1 0 72 0a36 62 0 1 0 -72 0z', paint: '#f4d4b8' } # face
    - { shape: 'M-37 -24Q-46 -62 -24 -72Q-32 -48 -37 -24zM37 -24Q46 -62 24 -72Q32 -48 37 -24z', paint: '#7c6c64' } # hair
    - { line: 'M-24 -70Q0 -92 26 -70M-24 -66Q2 -82 28 -64M-4 -84q2 -12 14 -14', width: 2.5, colour: '#7c6c64' } # what is left on top
    - { shape: 'M-31 -20a14 14 0 1 0 28 0a14 14 0 1 0 -28 0zM3 -20a14 14 0 1 0 28 0a14 14 0 1 0 -28 0z', paint: '#fff6ec' } # lenses
    - { line: 'M-31 -20a14 14 0 1 0 28 0a14 14 0 1 0 -28 0zM3 -20a14 14 0 1 0 28 0a14 14 0 1 0 -28 0zM-3 -22h6', width: 3, colour: '#8c6c34' } # spectacles
    - { shape: 'M-19 -19a4 5 0 1 0 8 0a4 5 0 1 0 -8 0zM11 -19a4 5 0 1 0 8 0a4 5 0 1 0 -8 0z', paint: '#2c1820' } # eyes
    - { shape: 'M0 -14L8 10H-6z', paint: '#e0907c' } # nose
    - { line: 'M-27 -41l17 -8M27 -41l-17 -8M-10 22q5 -5 10 -2t10 0', width: 3, colour: '#2c1820' } # brows and mouth
    - { shape: 'M-40 28Q0 46 40 28Q50 44 42 58Q0 72 -42 58Q-50 44 -40 28zM-46 52L-58 108H-34L-22 58z', paint: '#c8483c' } # muffler
    - { line: 'M-26 37l-3 23M0 41v22M26 37l3 23M-49 78l19 2M-52 94l19 2', width: 5, colour: '#ffe2a8' } # stripes
    - { shape: 'M-17 65 58 76 48 145 -27 135z', paint: '#fff6df' } # pages
    - { shape: 'M-22 70 53 80 44 150 -32 139z', paint: '#2c7858' } # ledger
    - { shape: 'M-2 83 33 88 31 102 -5 97z', paint: '#ffd977' } # label
    - { shape: 'M-37 102a10 12 0 1 0 20 0a10 12 0 1 0 -20 0zM42 100a10 12 0 1 0 20 0a10 12 0 1 0 -20 0z', paint: '#f4d4b8' } # hands
  light: '#c4e0b0'
  deep: '#24443c'
  props: [abacus, clarinet]

dunnock:
  portrait:
    - { shape: 'M-72 130Q-68 44 0 36Q68 44 72 130z', paint: '#8c94a8' } # cardigan
    - { shape: 'M-36 44l10 -3l4 20h44l4 -20l10 3L48 130H-48z', paint: '#8c5c38' } # apron
    - { shape: 'M-21 -68a21 18 0 1 0 42 0a21 18 0 1 0 -42 0z', paint: '#948070' } # bun
    - { line: 'M-30 -62L30 -82', width: 3, colour: '#ffd977' } # hairpin
    - { shape: 'M-49 -16a49 46 0 1 0 98 0a49 46 0 1 0 -98 0z', paint: '#b09c88' } # hair
    - { shape: 'M-42 -6Q-12 -16 0 -42Q12 -16 42 -6Q44 44 0 46Q-44 44 -42 -6z', paint: '#f0c8a4' } # face
    - { shape: 'M-35 18a9 6 0 1 0 18 0a9 6 0 1 0 -18 0zM17 18a9 6 0 1 0 18 0a9 6 0 1 0 -18 0zM-5 14a5 4 0 1 0 10 0a5 4 0 1 0 -10 0z', paint: '#e8a088' } # cheeks and nose
    - { shape: 'M-20 3a4 5 0 1 0 8 0a4 5 0 1 0 -8 0zM12 3a4 5 0 1 0 8 0a4 5 0 1 0 -8 0z', paint: '#2c1820' } # eyes
    - { line: 'M-24 -7q7 -1 12 -5M24 -7q-7 -1 -12 -5M-8 28q8 6 16 0', width: 2.5, colour: '#5c3c30' } # brows and mouth
    - { line: 'M-46 112H46', width: 14, colour: '#dce8f8' } # pillowcases
    - { line: 'M-44 97H44', width: 14, colour: '#fff6df' }
    - { line: 'M-42 82H42', width: 14, colour: '#f8dce0' }
    - { line: 'M-40 67H40', width: 14, colour: '#ffffff' }
    - { shape: 'M-68 94a14 19 0 1 0 28 0a14 19 0 1 0 -28 0zM-49 82a7 8 0 1 0 14 0a7 8 0 1 0 -14 0zM40 94a14 19 0 1 0 28 0a14 19 0 1 0 -28 0zM35 82a7 8 0 1 0 14 0a7 8 0 1 0 -14 0z', paint: '#c05444' } # mittens
  light: '#f0d0a0'
  deep: '#4c3438'
  props: [pillow, broom]

tidy-wind:
  sky: ['#1c1848', '#6c3880', '#e07878', '#ffc890']
  shade: '#160e2c'
  layers:
    - { motes: 36, within: [0, 0, 800, 90], colour: '#ffffff90' }
    - { glow: [180, 230, 240], colour: '#ffdca0' }
    - { towers: [[50, 190, 30], [130, 170, 34], [215, 205, 28], [670, 200, 30], [750, 172, 36]], paint: ['#74407c', '#94507c'], windows: '#ffd97780' }
    - { shape: 'M0 300L90 222H720L800 290v10z', paint: ['#40285c', '#1c1238'] } # roof
    - { line: 'M90 222H720M66 244H744M40 268H770', width: 3, colour: '#6c4478' } # slates
    - { shape: 'M520 128h74v100h-74z', paint: ['#a04840', '#582438'] } # chimney
    - { line: 'M522 152h70M522 176h70M522 200h70M546 130v22M570 152v24M542 176v24M566 200v24', width: 2, colour: '#3c183080' } # bricks
    - { shape: 'M512 116h90v14h-90zM528 116l3 -30h20l3 30zM562 116l3 -22h18l3 22z', paint: '#48203c' } # pots
    - { shape: 'M570 71 584 74 578 96 564 92z', paint: '#fff6df', halo: '#ffd977' } # something hidden
    - { shape: 'M338 92Q400 70 462 92Q444 160 404 220Q366 170 338 92zM374 52a26 26 0 1 0 52 0a26 26 0 1 0 -52 0z', paint: ['#e0fff470', '#e0fff420'] } # wind
    - { line: 'M402 218q-22 -8 4 -14M420 190q-10 12 -34 4q-14 -10 14 -14M432 160q-14 16 -54 6q-22 -14 18 -18M448 126q-20 20 -80 8q-34 -18 30 -22M462 92q-30 22 -104 8q-40 -18 30 -20M400 56q-12 -4 -4 -12q18 -8 22 10q-2 22 -26 18q-24 -10 -14 -32q14 -20 40 -10M346 96q-44 10 -62 -18q-4 -18 14 -16M458 98q30 22 58 8', width: 4, colour: '#f0fff8' } # gusts
    - { icon: maple-leaf, at: [[352, 126, 32], [444, 70, -30], [424, 178, 24], [262, 110, -24]], paint: '#ff7840' }
    - { icon: oak-leaf, at: [[438, 134, -32], [356, 54, 26], [378, 190, 22], [488, 128, 22]], paint: '#ffd040' }
    - { icon: linden-leaf, at: [[396, 104, 28], [312, 122, -22], [392, 152, -22]], paint: '#a0d858' }
    - { icon: maple-leaf, at: [[140, 212, 16], [166, 210, 20], [196, 208, 24], [231, 205, 29]], paint: '#401c38' }

ymirs-cellar:
  sky: ['#10202c', '#28383c']
  shade: '#0c1014'
  layers:
    - { shape: 'M20 226V110Q20 14 220 14H580Q780 14 780 110V226z', paint: ['#48402c', '#30281c'] } # vault
    - { glow: [480, 84, 320], colour: '#ffb445' }
    - { shape: 'M0 222h800v78h-800z', paint: ['#382418', '#140c08'] } # floor
    - { shape: 'M60 48h340v176h-340z', paint: ['#a86c34', '#684020'] } # rack
    - { line: 'M82 68h0.1M109 68h0.1M136 68h0.1M163 68h0.1M190 68h0.1M217 68h0.1M244 68h0.1M271 68h0.1M298 68h0.1M325 68h0.1M352 68h0.1M379 68h0.1', width: 20, colour: '#24140c' } # holes
    - { line: 'M82 95h0.1M109 95h0.1M136 95h0.1M163 95h0.1M190 95h0.1M217 95h0.1M244 95h0.1M271 95h0.1M298 95h0.1M325 95h0.1M352 95h0.1M379 95h0.1', width: 20, colour: '#24140c' }
    - { line: 'M82 122h0.1M109 122h0.1M136 122h0.1M163 122h0.1M190 122h0.1M217 122h0.1M244 122h0.1M271 122h0.1M298 122h0.1M325 122h0.1M352 122h0.1M379 122h0.1', width: 20, colour: '#24140c' }
    - { line: 'M82 149h0.1M109 149h0.1M136 149h0.1M163 149h0.1M190 149h0.1M217 149h0.1M244 149h0.1M271 149h0.1M298 149h0.1M325 149h0.1M352 149h0.1M379 149h0.1', width: 20, colour: '#24140c' }
    - { line: 'M82 176h0.1M109 176h0.1M136 176h0.1M163 176h0.1M190 176h0.1M217 176h0.1M244 176h0.1M271 176h0.1M298 176h0.1M325 176h0.1M352 176h0.1M379 176h0.1', width: 20, colour: '#24140c' }
    - { line: 'M82 203h0.1M109 203h0.1M136 203h0.1M163 203h0.1M190 203h0.1M217 203h0.1M244 203h0.1M271 203h0.1M298 203h0.1M325 203h0.1M352 203h0.1M379 203h0.1', width: 20, colour: '#24140c' }
    - { shape: 'M344 100 392 105 388 140 340 135z', paint: '#fff6df' } # card
    - { line: 'M350 110l32 3M349 119l32 3M348 128l20 2', width: 2, colour: '#684020' }
    - { line: 'M480 16V50', width: 3, colour: '#24140c' }
    - { icon: old-lantern, at: [[480, 84, 78]], paint: '#fff0b8', halo: '#ffb445' }
    - { shape: 'M600 98h130v8h-130zM612 106h8v14zM710 106h8l-8 14z', paint: '#24140c' } # shelf
    - { shape: 'M632 66h66v32h-66z', paint: ['#e8503c', '#a02c28'], halo: '#ffb445' } # toffee tin
    - { shape: 'M628 58h74v10h-74zM649 83a16 8 0 1 0 32 0a16 8 0 1 0 -32 0z', paint: '#ffd977' }
    - { shape: 'M460 176h290v13h-290zM478 189h13v52h-13zM720 189h13v52h-13z', paint: ['#c8884a', '#552a14'] } # bench
    - { line: 'M476 170L640 140', width: 6, colour: '#ffe2a8' } # half a rod
    - { line: 'M476 170l42 -8', width: 11, colour: '#a04830' }
    - { line: 'M560 151v8M604 143v8M650 172h78M662 166h56', width: 3, colour: '#e8b870' }
    - { shape: 'M522 168a8 8 0 1 0 16 0a8 8 0 1 0 -16 0z', paint: '#c4ccd8' } # reel
    - { line: 'M640 140q18 4 12 24', width: 1.5, colour: '#fff6df' }

small-fire:
  sky: ['#1c1838', '#382848']
  shade: '#140c1c'
  layers:
    - { shape: 'M90 160v-70a45 45 0 0 1 90 0v70z', paint: ['#243478', '#6874b0'] } # window
    - { motes: 9, within: [100, 66, 70, 70], colour: '#ffffff' }
    - { line: 'M135 46V160M90 104h90M84 162h102', width: 5, colour: '#181028' }
    - { shape: 'M0 212h800v88h-800z', paint: ['#a06c48', '#48281c'] } # floor
    - { glow: [540, 116, 290], colour: '#ff9c3c' }
    - { shape: 'M142 219a8 3.5 0 1 0 16 0a8 3.5 0 1 0 -16 0zM158.5 216a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM159.5 221a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM188 226a8 3.5 0 1 0 16 0a8 3.5 0 1 0 -16 0zM204.5 223a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM205.5 228a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM232 219a8 3.5 0 1 0 16 0a8 3.5 0 1 0 -16 0zM248.5 216a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM249.5 221a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM278 229a8 3.5 0 1 0 16 0a8 3.5 0 1 0 -16 0zM294.5 226a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM295.5 231a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM320 222a8 3.5 0 1 0 16 0a8 3.5 0 1 0 -16 0zM336.5 219a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM337.5 224a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM358 234a8 3.5 0 1 0 16 0a8 3.5 0 1 0 -16 0zM374.5 231a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM375.5 236a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM400 238a8 3.5 0 1 0 16 0a8 3.5 0 1 0 -16 0zM416.5 235a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0zM417.5 240a2.5 1.5 0 1 0 5 0a2.5 1.5 0 1 0 -5 0z', paint: '#24100c' } # footprints
    - { shape: 'M700 84h14v156h-14zM696 78a11 11 0 1 0 22 0a11 11 0 1 0 -22 0zM388 132h14v100h-14zM384 126a11 11 0 1 0 22 0a11 11 0 1 0 -22 0z', paint: '#5c2c18' } # bedposts
    - { shape: 'M402 160h298v42h-298z', paint: '#fff6df' } # sheet
    - { line: 'M648 148h32', width: 28, colour: '#ffffff' } # pillow
    - { shape: 'M402 166q0 -12 12 -12H610V212H402z', paint: ['#58a0a0', '#2c5c6c'] } # blanket
    - { shape: 'M598 153h24v59h-24z', paint: '#f0e4cc' } # turned down
    - { line: 'M404 200H596', width: 4, colour: '#ffe2a8' }
    - { shape: 'M420 188a6 3 0 1 0 12 0a6 3 0 1 0 -12 0zM440 176a6 3 0 1 0 12 0a6 3 0 1 0 -12 0zM464 168a6 3 0 1 0 12 0a6 3 0 1 0 -12 0z', paint: '#24100c' }
    - { line: 'M566 150q38 0 28 -34', width: 11, colour: '#ff7830' } # tail
    - { shape: 'M532 160Q486 160 490 120Q492 100 502 74Q512 84 516 92Q518 62 538 40Q538 66 550 90Q556 80 566 74Q568 98 574 118Q580 160 532 160z', paint: ['#ff5028', '#ffa838'], halo: '#ff9c3c' } # fire
    - { shape: 'M532 158Q502 158 504 132Q508 112 520 112Q528 104 534 90Q540 108 548 112Q562 120 561 134Q560 158 532 158z', paint: ['#ffd050', '#fff4b8'] }
    - { shape: 'M516 130a4 6 0 1 0 8 0a4 6 0 1 0 -8 0zM540 130a4 6 0 1 0 8 0a4 6 0 1 0 -8 0z', paint: '#2c1820' } # eyes
    - { line: 'M528 143q4 4 8 0', width: 2, colour: '#2c1820' }
    - { motes: 12, within: [484, 30, 100, 50], colour: '#ffd977' }

clay-dunnock:
  sky: ['#20283c', '#586884', '#98a4b4']
  shade: '#10141f'
  layers:
    - { towers: [[60, 130, 46], [160, 110, 40], [255, 140, 36], [560, 136, 38], [650, 108, 44], [745, 134, 42]], paint: ['#38445c', '#586480'], windows: '#ffd97780' }
    - { shape: 'M0 196h800v104h-800z', paint: ['#687488', '#242c3c'] } # square
    - { glow: [410, 140, 200], colour: '#ffe2b0' }
    - { shape: 'M102 219Q105 189 112.5 186L109.5 171H96L109.5 164.4L126 132L130.5 164.4L144 171H130.5L127.5 186Q135 189 138 219zM163.2 209.6Q166 181.6 173 178.8L170.2 164.8H157.6L170.2 158.6L185.6 128.4L189.8 158.6L202.4 164.8H189.8L187 178.8Q194 181.6 196.8 209.6zM220.4 202.2Q223 176.2 229.5 173.6L226.9 160.6H215.2L226.9 154.9L241.2 126.8L245.1 154.9L256.8 160.6H245.1L242.5 173.6Q249 176.2 251.6 202.2zM273.6 196.8Q276 172.8 282 170.4L279.6 158.4H268.8L279.6 153.1L292.8 127.2L296.4 153.1L307.2 158.4H296.4L294 170.4Q300 172.8 302.4 196.8zM525.6 196.8Q528 172.8 534 170.4L531.6 158.4H520.8L531.6 153.1L535.2 127.2L548.4 153.1L559.2 158.4H548.4L546 170.4Q552 172.8 554.4 196.8zM574.4 202.2Q577 176.2 583.5 173.6L580.9 160.6H569.2L580.9 154.9L584.8 126.8L599.1 154.9L610.8 160.6H599.1L596.5 173.6Q603 176.2 605.6 202.2zM627.2 209.6Q630 181.6 637 178.8L634.2 164.8H621.6L634.2 158.6L638.4 128.4L653.8 158.6L666.4 164.8H653.8L651 178.8Q658 181.6 660.8 209.6zM684 219Q687 189 694.5 186L691.5 171H678L691.5 164.4L696 132L712.5 164.4L726 171H712.5L709.5 186Q717 189 720 219z', paint: '#303450' } # witches
    - { shape: 'M318 230a92 10 0 1 0 184 0a92 10 0 1 0 -184 0z', paint: '#303848' } # puddle
    - { shape: 'M366 160H426L436 218H356zM372 216h16v6l10 8h-26zM402 216h16v6l10 8h-26z', paint: ['#c87848', '#94502c'] } # skirt
    - { line: 'M424 140Q450 164 468 188', width: 13, colour: '#c87848' } # arm
    - { shape: 'M463 194a9 9 0 1 0 18 0a9 9 0 1 0 -18 0z', paint: '#dc9460' }
    - { shape: 'M422 80a12 12 0 1 0 24 0a12 12 0 1 0 -24 0zM422 110a26 26 0 1 0 52 0a26 26 0 1 0 -52 0z', paint: '#ac6038' } # hair
    - { shape: 'M434 112Q456 110 468 96Q482 124 456 136Q436 138 434 112z', paint: '#e4a06c' } # face
    - { line: 'M448 119q4 4 8 0M463 115q3 3 7 -1M456 129l6 -2', width: 2, colour: '#6c3418' }
    - { shape: 'M430 102Q368 84 352 146L338 214Q366 222 394 212Q400 168 434 136z', paint: ['#a8b0c0', '#646c84'] } # coat
    - { shape: 'M418 94L434 104L438 138L414 130z', paint: '#c8d0dc' } # collar
    - { line: 'M384 122Q364 160 362 208', width: 3, colour: '#545c74' }
    - { shape: 'M406 150a3 3 0 1 0 6 0a3 3 0 1 0 -6 0zM394 172a3 3 0 1 0 6 0a3 3 0 1 0 -6 0zM387 194a3 3 0 1 0 6 0a3 3 0 1 0 -6 0z', paint: '#242838' } # buttons
    - { shape: 'M486 222l10 -8l14 4l-4 10l-14 1z', paint: '#fff6df' } # litter
    - { icon: pointy-hat, at: [[44, 226, 130], [640, 250, -120], [756, 232, -140]], paint: '#141828' }
    - { line: 'M30 14l-8 28M61 81l-8 28M92 148l-8 28M123 45l-8 28M154 112l-8 28M185 179l-8 28M216 76l-8 28M247 143l-8 28M278 40l-8 28M309 107l-8 28M340 174l-8 28M371 71l-8 28M402 138l-8 28M495 169l-8 28M526 66l-8 28M557 133l-8 28M588 30l-8 28M619 97l-8 28M650 164l-8 28M681 61l-8 28M712 128l-8 28M743 25l-8 28M774 92l-8 28', width: 1.5, colour: '#dce8ff70' } # rain

# Chapter 1: from x 15 to 205, above the caption.
tall-windmill:
  landmark:
    - { shape: 'M84 104H132L146 230V300H70V230z', paint: ['#fff6df', '#f0d0b8', '#6c4878', '#120a2c', '#120a2c'] } # mill
    - { shape: 'M78 108Q84 76 108 62Q132 76 138 108z', paint: '#b84858' } # cap
    - { shape: 'M103 190v-10a5 5 0 0 1 10 0v10z', paint: '#5c2c58' }
    - { line: 'M108 104L132 72M108 104L139 128M108 104L83 135M108 104L76 79', width: 7, colour: '#48241c' } # arms
    - { shape: 'M153 22 183 46 142 98 112 74z', paint: '#e8503c' } # doors
    - { shape: 'M190 149 166 179 114 138 138 108z', paint: '#48a8e8' }
    - { shape: 'M63 186 33 162 74 110 104 134z', paint: '#ffc840' }
    - { shape: 'M26 59 50 29 102 70 78 100z', paint: '#48c080' }
    - { shape: 'M154 31 162 37 147 56 139 50zM133 57 141 64 128 79 121 73zM166 41 174 47 160 66 152 59zM146 67 153 73 141 89 133 83zM181 150 175 158 156 143 162 135zM155 129 148 137 133 124 139 117zM171 162 165 170 146 156 153 148zM145 142 139 149 123 137 129 129zM62 177 54 171 69 152 77 158zM83 151 75 144 88 129 95 135zM50 167 42 161 56 142 64 149zM70 141 63 135 75 119 83 125zM35 58 41 50 60 65 54 73zM61 79 68 71 83 84 77 91zM45 46 51 38 70 52 63 60zM71 66 77 59 93 71 87 79z', paint: '#20103850' } # panels
    - { shape: 'M153 70a3 3 0 1 0 6 0a3 3 0 1 0 -6 0zM139 152a3 3 0 1 0 6 0a3 3 0 1 0 -6 0zM57 138a3 3 0 1 0 6 0a3 3 0 1 0 -6 0zM71 56a3 3 0 1 0 6 0a3 3 0 1 0 -6 0zM100 104a8 8 0 1 0 16 0a8 8 0 1 0 -16 0z', paint: '#fff6df' } # knobs and hub

sheet-balloon:
  landmark:
    - { line: 'M134 186Q140 216 176 200', width: 2.5, colour: '#ffe2a8' } # mooring
    - { line: 'M112 138l8 30M156 138l-8 30M134 140v28', width: 2, colour: '#ffe2a8' }
    - { shape: 'M114 142C94 120 70 108 70 74C70 2 198 2 198 74C198 108 174 120 154 142z', paint: ['#ffffff', '#e0d4f4'] } # sheets
    - { shape: 'M120 142C84 84 88 28 128 20C104 44 110 96 128 142zM148 142C184 84 180 28 140 20C164 44 158 96 140 142z', paint: '#a8c8f0' } # ticking
    - { shape: 'M168 60 186 62 184 80 166 78zM123 42 138 39 141 54 126 57z', paint: '#f8b0c0' } # patches
    - { line: 'M74 92q15 18 30 4q15 18 30 2q15 16 30 -2q15 14 30 -4M114 142h40', width: 4, colour: '#e0607c' } # hem
    - { shape: 'M115 166h38l-5 24h-28z', paint: ['#e8b070', '#a05c2c'] } # basket
    - { line: 'M115 167h38M120 178h28', width: 3, colour: '#7c4420' }
    - { line: 'M40 62h9l-9 10h9M50 34h13l-13 14h13', width: 3, colour: '#fff6df' } # snores

great-kite:
  landmark:
    - { line: 'M128 70Q150 170 196 204', width: 2, colour: '#fff6df' } # string
    - { line: 'M95 144Q80 176 56 160T24 190', width: 3, colour: '#fff6df' } # tail
    - { shape: 'M80 163 66 157 82 148zM80 163 94 169 78 178zM52 158 48 144 65 150zM52 158 56 172 39 166zM27 170 12 172 21 156zM27 170 42 168 33 184z', paint: '#ff8cb0' } # bows
    - { shape: 'M151 19 185 95 95 145 71 45z', paint: '#fff6df', halo: '#ffb8d8' } # kite
    - { shape: 'M128 70 139 44 156 83zM151 19 168 57 139 44zM185 95 156 83 168 57z', paint: '#f05848' }
    - { shape: 'M128 70 156 83 111 107zM185 95 140 120 156 83zM95 145 111 107 140 120z', paint: '#40b8b0' }
    - { shape: 'M128 70 111 107 100 57zM95 145 83 95 111 107zM71 45 100 57 83 95z', paint: '#ffc040' }
    - { shape: 'M128 70 100 57 139 44zM71 45 111 32 100 57zM151 19 139 44 111 32z', paint: '#5c8cf0' }
    - { line: 'M151 19 185 95 95 145 71 45zM151 19 95 145zM71 45 185 95z', width: 3, colour: '#fff6df' } # spars

# Chapter 2: from x 205 to 415.
great-fountain:
  landmark:
    - { glow: [296, 110, 100], colour: '#70d8ff' }
    - { shape: 'M288 190Q286 80 268 70Q232 64 222 168Q212 50 262 48Q286 48 296 84Q306 48 330 48Q380 50 370 168Q360 64 324 70Q306 80 304 190z', paint: ['#ffffff', '#88e0ff', '#48a8f0'], halo: '#70d8ff' } # plume
    - { line: 'M296 90V24M293 80Q286 22 262 28M299 80Q306 22 330 28', width: 5, colour: '#e8fcff' } # spray
    - { line: 'M292 184Q280 96 260 112Q246 126 244 178M300 184Q312 96 332 112Q346 126 348 178', width: 6, colour: '#b8f0ff' }
    - { line: 'M254 194Q236 200 232 238M338 194Q356 200 360 238M274 200v38M318 200v38', width: 5, colour: '#88e0ffc0' } # overflow
    - { shape: 'M219 184a3 5 0 1 0 6 0a3 5 0 1 0 -6 0zM367 184a3 5 0 1 0 6 0a3 5 0 1 0 -6 0zM217 204a3 5 0 1 0 6 0a3 5 0 1 0 -6 0zM370 206a3 5 0 1 0 6 0a3 5 0 1 0 -6 0zM245 33a3 5 0 1 0 6 0a3 5 0 1 0 -6 0zM341 33a3 5 0 1 0 6 0a3 5 0 1 0 -6 0zM215 72a3 5 0 1 0 6 0a3 5 0 1 0 -6 0zM371 72a3 5 0 1 0 6 0a3 5 0 1 0 -6 0z', paint: '#d8f8ff' } # drops
    - { shape: 'M250 186h92q-6 22 -38 26l6 28h-28l6 -28q-32 -4 -38 -26z', paint: ['#fff0e0', '#b098c8'] } # bowl
    - { shape: 'M218 240a78 7 0 1 0 156 0a78 7 0 1 0 -156 0z', paint: '#88e0ff' }
    - { shape: 'M214 242h164l-8 32H222z', paint: ['#e8d8f0', '#7c68a8'] } # basin

high-aqueduct:
  landmark:
    - { shape: 'M206 112H414V300H402V166a24 24 0 0 0 -48 0V300H334V166a24 24 0 0 0 -48 0V300H266V166a24 24 0 0 0 -48 0V300H206z', paint: ['#ffe0b0', '#d89878', '#8c5878', '#120a2c'] } # arches
    - { shape: 'M204 102q8.8 -8 17.6 0t17.6 0q8.8 -8 17.6 0t17.6 0q8.8 -8 17.6 0t17.6 0q8.8 -8 17.6 0t17.6 0q8.8 -8 17.6 0t17.6 0q8.8 -8 17.6 0t17.6 0v10H204z', paint: ['#d8f8ff', '#48b8f0'], halo: '#70d8ff' } # water
    - { shape: 'M202 109h216v9h-216z', paint: '#fff0d0' } # parapet
    - { shape: 'M218 135v-6a3 3 0 0 1 6 0v6zM240 135v-6a3 3 0 0 1 6 0v6zM262 135v-6a3 3 0 0 1 6 0v6zM284 135v-6a3 3 0 0 1 6 0v6zM306 135v-6a3 3 0 0 1 6 0v6zM328 135v-6a3 3 0 0 1 6 0v6zM350 135v-6a3 3 0 0 1 6 0v6zM372 135v-6a3 3 0 0 1 6 0v6zM394 135v-6a3 3 0 0 1 6 0v6z', paint: '#84506c' }
    - { line: 'M412 104q10 6 8 40M206 104q-8 6 -6 34', width: 4, colour: '#88e0ffc0' } # spills
    - { shape: 'M256 80Q264 94 292 94Q320 94 330 76Q328 104 292 104Q258 104 256 80z', paint: '#e8503c' } # gondola
    - { shape: 'M274 64a6 6 0 1 0 12 0a6 6 0 1 0 -12 0zM274 71h12l2 23h-16z', paint: '#fff6df' } # gondolier
    - { line: 'M271 59h18M274 78h12M274 86h12', width: 3, colour: '#e8503c' }
    - { line: 'M296 62L262 106', width: 2, colour: '#ffd977' }

rooftop-ship:
  landmark:
    - { shape: 'M234 300V222H222L296 186L370 222H358V300z', paint: ['#c890c8', '#583888', '#120a2c'] } # library
    - { shape: 'M246 250v-12a6 6 0 0 1 12 0v12zM268 250v-12a6 6 0 0 1 12 0v12zM290 250v-12a6 6 0 0 1 12 0v12zM312 250v-12a6 6 0 0 1 12 0v12zM334 250v-12a6 6 0 0 1 12 0v12z', paint: '#ffd977', halo: '#ffd977' }
    - { line: 'M252 160V62M298 160V24M342 160V56M360 152L398 128', width: 4, colour: '#d8a060' } # masts
    - { line: 'M342 58L396 128', width: 1.5, colour: '#fff6df' }
    - { shape: 'M235 74h30q10 13 2 26q-15 -8 -32 0q8 -13 0 -26zM231 104h38q10 19 2 38q-19 -8 -40 0q8 -19 0 -38zM279 42h34q10 19 2 38q-17 -8 -36 0q8 -19 0 -38zM274 84h44q10 29 2 58q-22 -8 -46 0q8 -29 0 -58zM328 70h28q10 14 2 28q-14 -8 -30 0q8 -14 0 -28zM325 102h34q10 20 2 40q-17 -8 -36 0q8 -20 0 -40zM358 84L390 126L366 138z', paint: ['#ffffff', '#ffe2b8'] } # sails
    - { shape: 'M299 20l26 7l-26 8zM253 56l18 6l-18 6zM343 52l18 6l-18 6z', paint: '#f05848' } # pennants
    - { shape: 'M212 138h34l4 14H348l30 -8Q366 192 330 194H246Q216 184 212 138z', paint: ['#d8843c', '#7c3820'] } # hull
    - { line: 'M219 161H369', width: 3, colour: '#ffd977' }
    - { shape: 'M247.5 175a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0zM269.5 175a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0zM291.5 175a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0zM313.5 175a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0zM335.5 175a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0z', paint: '#fff0b8' } # portholes

# Chapter 3: from x 420 to 575.
inland-lighthouse:
  landmark:
    - { shape: 'M510 78L200 0H430zM510 78L548 0H640z', paint: ['#fff0b810', '#fff0b870', '#fff0b8e0'] } # beams
    - { glow: [510, 72, 90], colour: '#ffe9a8' }
    - { shape: 'M491 96 529 96 545 280 475 280z', paint: ['#fffbe8', '#e0c8d8'] } # tower
    - { shape: 'M489 118 531 118 533 144 487 144zM485 170 535 170 538 196 482 196zM480 222 540 222 542 248 478 248z', paint: '#e8443c' } # stripes
    - { shape: 'M520 96h9l16 184h-18z', paint: '#28104838' } # shadow
    - { shape: 'M495 56h30v34h-30z', paint: '#fffbd0', halo: '#ffd977' } # lamp
    - { shape: 'M486 58Q504 46 512 20Q518 46 534 58zM482 88h56v9h-56z', paint: '#d83838' } # roof and gallery
    - { line: 'M484 88V78H536V88M503 58V88M517 58V88', width: 2, colour: '#7c2c38' }
    - { shape: 'M506 164v-8a4 4 0 0 1 8 0v8zM506 216v-8a4 4 0 0 1 8 0v8zM503 280v-14a7 7 0 0 1 14 0v14z', paint: '#38205c' }

great-kettle:
  landmark:
    - { glow: [514, 236, 80], colour: '#ffa060' }
    - { shape: 'M431 108a10 10 0 1 0 20 0a10 10 0 1 0 -20 0zM437 88a15 15 0 1 0 30 0a15 15 0 1 0 -30 0zM454 66a20 20 0 1 0 40 0a20 20 0 1 0 -40 0zM478 52a24 24 0 1 0 48 0a24 24 0 1 0 -48 0zM513 50a17 17 0 1 0 34 0a17 17 0 1 0 -34 0zM484 72a14 14 0 1 0 28 0a14 14 0 1 0 -28 0z', paint: ['#ffffff', '#e0d0f4'], halo: '#e9cfff' } # steam
    - { line: 'M478 158C466 92 562 92 550 158', width: 8, colour: '#c86c34' } # handle
    - { line: 'M498 111q16 -6 32 0', width: 12, colour: '#5c2c20' }
    - { shape: 'M466 216Q436 208 436 170Q436 146 420 136L442 126Q456 146 456 166Q458 180 472 180z', paint: ['#ffc080', '#c05c28'] } # spout
    - { shape: 'M462 236Q440 156 492 148H536Q588 156 566 236z', paint: ['#ffc888', '#e07c38', '#a04420'] } # kettle
    - { shape: 'M486 150Q514 126 542 150zM508 133a6 6 0 1 0 12 0a6 6 0 1 0 -12 0z', paint: '#ffe0a8' } # lid
    - { line: 'M484 151h60M462 235H566', width: 5, colour: '#8c3c1c' }
    - { line: 'M472 204q-4 -28 16 -38', width: 6, colour: '#fff0d0b0' } # shine
    - { shape: 'M476 222a2 2 0 1 0 4 0a2 2 0 1 0 -4 0zM490.5 222a2 2 0 1 0 4 0a2 2 0 1 0 -4 0zM505 222a2 2 0 1 0 4 0a2 2 0 1 0 -4 0zM519.5 222a2 2 0 1 0 4 0a2 2 0 1 0 -4 0zM534 222a2 2 0 1 0 4 0a2 2 0 1 0 -4 0zM548.5 222a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z', paint: '#ffe0a8' } # rivets
    - { shape: 'M466 238h12l-6 38h-12zM550 238h12l6 38h-12z', paint: '#5c2c20' } # trivet
    - { shape: 'M514 274Q480 274 486 246L498 256Q500 244 514 236Q526 244 530 256L542 246Q548 274 514 274z', paint: ['#ff7830', '#fff0a0'], halo: '#ff9c3c' } # fire

little-sun:
  landmark:
    - { rays: [492, 80, 170], colour: '#ffb445' }
    - { glow: [492, 80, 150], colour: '#ff9c3c' }
    - { shape: 'M532 80 550 96 527 100 534 122 512 115 508 138 492 120 476 138 472 115 450 122 457 100 434 96 452 80 434 64 457 60 450 38 472 45 476 22 492 40 508 22 512 45 534 38 527 60 550 64z', paint: ['#ffa030', '#ff6028'], halo: '#ff9c3c' } # flames
    - { shape: 'M453 80a39 39 0 1 0 78 0a39 39 0 1 0 -78 0z', paint: ['#ffe878', '#ffa838'] } # face
    - { shape: 'M461 89a8 5 0 1 0 16 0a8 5 0 1 0 -16 0zM507 89a8 5 0 1 0 16 0a8 5 0 1 0 -16 0z', paint: '#ff7850' } # cheeks
    - { line: 'M470 75q8 8 16 0M498 75q8 8 16 0M482 94q10 10 20 0', width: 3.5, colour: '#8c3818' } # eyes and smile

# Chapter 4: from x 575 to 790, round the moon.
tower-bed:
  landmark:
    - { glow: [738, 96, 80], colour: '#ffc457' }
    - { shape: 'M688 150H786L768 176V300H704V176z', paint: ['#d8a8d0', '#684498', '#120a2c'] } # tower
    - { shape: 'M718 206v-10a5 5 0 0 1 10 0v10zM744 234v-10a5 5 0 0 1 10 0v10z', paint: '#ffd977', halo: '#ffd977' }
    - { shape: 'M698 62h78v66h-78z', paint: ['#ffc868', '#fff0b8'] } # lamplight
    - { shape: 'M698 64h22Q716 92 698 104zM776 64h-22Q758 92 776 104z', paint: '#d84058' } # curtains
    - { shape: 'M698 118h78v20h-78z', paint: '#ffffff' } # sheet
    - { line: 'M708 113h10', width: 13, colour: '#ffffff' } # pillow
    - { shape: 'M705 100a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM708 104a10 10 0 1 0 20 0a10 10 0 1 0 -20 0z', paint: '#948070' } # sleeper
    - { shape: 'M713 106a8 8 0 1 0 16 0a8 8 0 1 0 -16 0z', paint: '#e8b088' }
    - { line: 'M719 105q3 3 6 0', width: 1.5, colour: '#2c1820' }
    - { shape: 'M726 114Q742 100 756 110Q768 104 776 114V140H720z', paint: ['#58a8e0', '#3868b8'] } # quilt
    - { line: 'M696 44V148M778 44V148M696 140H778', width: 6, colour: '#c07838' } # posts
    - { shape: 'M691 40a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM773 40a5 5 0 1 0 10 0a5 5 0 1 0 -10 0z', paint: '#ffd977' }
    - { shape: 'M690 52Q737 30 784 52V64a9.4 8 0 0 1 -18.8 0a9.4 8 0 0 1 -18.8 0a9.4 8 0 0 1 -18.8 0a9.4 8 0 0 1 -18.8 0a9.4 8 0 0 1 -18.8 0z', paint: ['#f06878', '#b82c4c'] } # canopy

golden-key:
  landmark:
    - { rays: [736, 84, 130], colour: '#ffd977' }
    - { glow: [736, 84, 100], colour: '#ffc457' }
    - { shape: 'M682 300V226H670L736 176L802 226H790V300z', paint: ['#c890c8', '#583888', '#120a2c'] } # the Lodgings
    - { shape: 'M696 248v-10a5 5 0 0 1 10 0v10zM719 248v-10a5 5 0 0 1 10 0v10zM742 248v-10a5 5 0 0 1 10 0v10zM765 248v-10a5 5 0 0 1 10 0v10z', paint: '#ffd977', halo: '#ffd977' }
    - { shape: 'M703 54a33 33 0 1 0 66 0a33 33 0 1 0 -66 0zM720 54a16 16 0 1 1 32 0a16 16 0 1 1 -32 0z', paint: ['#fff4b8', '#ffc030'], halo: '#ffc457' } # bow
    - { shape: 'M728 84h16v8h7v9h-7v23h32v13h-12v9h12v13h-32v24h-16V101h-7v-9h7z', paint: ['#ffd040', '#e89820'], halo: '#ffc457' } # shank
    - { line: 'M712 48q4 -16 20 -19M733 108v56', width: 3, colour: '#fffbe8' } # shine

great-rod:
  landmark:
    - { glow: [754, 124, 100], colour: '#ffc457' }
    - { shape: 'M644 276Q690 110 722 48Q744 12 762 34Q744 22 728 52Q700 116 658 280z', paint: ['#fff0c0', '#e0a050'], halo: '#ffc457' } # rod
    - { line: 'M651 276L666 222', width: 17, colour: '#c85838' } # grip
    - { line: 'M676 168l10 3M693 118l9 3M712 72l7 3', width: 5, colour: '#c8382c' } # whipping
    - { line: 'M686 214L698 172L712 122L728 74Q746 30 761 34V90', width: 2, colour: '#fff6df' } # line
    - { shape: 'M667 216a17 17 0 1 0 34 0a17 17 0 1 0 -34 0z', paint: ['#f0f4ff', '#8c94c0'] } # reel
    - { line: 'M684 216l14 16h8M676 216a8 8 0 1 0 16 0a8 8 0 1 0 -16 0z', width: 4, colour: '#48386c' }
    - { shape: 'M744 106h34l5 38h-44z', paint: ['#fffbd0', '#ffc040'], halo: '#ffd977' } # lantern
    - { shape: 'M738 107L761 86L784 107zM736 143h50v8h-50z', paint: '#d85838' }
    - { line: 'M754 108l-2 34M768 108l2 34', width: 2, colour: '#a85c2c' }

four-ribbons:
  behind: 2
  landmark:
    - { shape: 'M800 20C716 24 740 152 634 158C540 160 570 24 440 18S290 70 190 24C290 76 330 24 440 26C560 32 530 170 634 167C750 161 724 36 800 31z', paint: ['#ff5868d0', '#ff5868'], halo: '#ff5868' }
    - { shape: 'M800 45.5C726 49.5 755 169 634 175C528 177 556 41 440 35S290 87 190 41C290 93 330 41 440 43C546 49 518 187 634 184C765 178 734 61.5 800 56.5z', paint: ['#50b0ffd0', '#50b0ff'], halo: '#50b0ff' }
    - { shape: 'M800 71C736 75 771 186 634 192C516 194 543 58 440 52S290 104 190 58C290 110 330 58 440 60C533 66 506 204 634 201C781 195 744 87 800 82z', paint: ['#58e890d0', '#58e890'], halo: '#58e890' }
    - { shape: 'M800 96.5C747 100.5 786 203 634 209C504 211 529 75 440 69S290 121 190 75C290 127 330 75 440 77C519 83 494 221 634 218C796 212 755 112.5 800 107.5z', paint: ['#ffffffd0', '#ffffff'], halo: '#ffffff' }

sleeping-hill:
  behind: 1
  landmark:
    - { shape: 'M520 290Q548 226 590 220L640 200Q650 166 682 170Q704 176 716 184Q744 150 776 160Q794 166 800 176V290z', paint: ['#88d878', '#2c8058', '#184840'] } # shoulder and hip
    - { shape: 'M566 176a14 14 0 1 0 28 0a14 14 0 1 0 -28 0zM574 194a34 34 0 1 0 68 0a34 34 0 1 0 -68 0z', paint: ['#3c9858', '#246c48'] } # a wood for hair
    - { shape: 'M588 204Q612 196 622 170Q648 184 641 208Q632 230 608 228Q592 224 588 204z', paint: ['#c0f0a0', '#98d880'] } # face
    - { line: 'M603 206q6 5 11 -2M623 195q6 5 11 -2M619 217q6 1 10 -5', width: 2.5, colour: '#1c5038' } # eyes and smile
    - { line: 'M676 192Q680 232 636 222', width: 12, colour: '#90d880' } # arm
    - { shape: 'M589.5 178a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM601.5 168a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM579.5 194a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM661.5 182a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM767.5 176a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM779.5 200a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM765.5 222a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM563.5 246a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM665.5 250a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM687.5 184a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0z', paint: '#fffbe8' } # daisies
    - { line: 'M702 140h9l-9 10h9M720 108h14l-14 15h14M746 72h19l-19 20h19', width: 3.5, colour: '#d8ffc8' } # snores
