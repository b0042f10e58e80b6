pim:
  portrait:
    - { shape: 'M-66 130Q-58 74 0 70Q58 74 66 130z', paint: '#3c7c68' } # shoulders
    - { shape: 'M-60 24a14 26 0 1 0 28 0a14 26 0 1 0 -28 0zM32 24a14 26 0 1 0 28 0a14 26 0 1 0 -28 0zM-63 60a11 14 0 1 0 22 0a11 14 0 1 0 -22 0zM41 60a11 14 0 1 0 22 0a11 14 0 1 0 -22 0zM-64 84a9 13 0 1 0 18 0a9 13 0 1 0 -18 0zM46 84a9 13 0 1 0 18 0a9 13 0 1 0 -18 0z', paint: '#d8602c' } # plaits
    - { shape: 'M-44 32a44 46 0 1 0 88 0a44 46 0 1 0 -88 0z', paint: '#ffd8b8' } # face
    - { shape: 'M-36 46a9 6 0 1 0 18 0a9 6 0 1 0 -18 0zM18 46a9 6 0 1 0 18 0a9 6 0 1 0 -18 0z', paint: '#ff9c8c' } # cheeks
    - { shape: 'M-22 29a5 7 0 1 0 10 0a5 7 0 1 0 -10 0zM12 29a5 7 0 1 0 10 0a5 7 0 1 0 -10 0zM-6 59a6 4 0 1 0 12 0a6 4 0 1 0 -12 0zM-28 17l17 -7v3l-17 7zM28 17l-17 -7v3l17 7z', paint: '#2c1820' } # eyes, mouth and brows
    - { shape: 'M-100 -8a100 13 0 1 0 200 0a100 13 0 1 0 -200 0zM-44 -8H44Q22 -70 44 -116Q-26 -84 -44 -8z', paint: '#3c2470' } # hat
    - { shape: 'M-42 -15l5 -13H35l6 13Q0 -6 -42 -15z', paint: '#ffd977' } # hatband
  light: '#8fe0c8'
  deep: '#184850'
  props: [goat, suitcase]

crake:
  portrait:
    - { shape: 'M-62 130Q-54 74 0 70Q54 74 62 130z', paint: '#3c4458' } # shoulders
    - { shape: 'M-40 -24H40L46 70H-46z', paint: '#8c94a4' } # hair
    - { shape: 'M-32 26a32 58 0 1 0 64 0a32 58 0 1 0 -64 0z', paint: '#e8d0c0' } # face
    - { shape: 'M0 14L10 46H-4z', paint: '#c4a090' } # nose
    - { shape: 'M-25 10h19v3h-4a5 6 0 0 1 -11 0h-4zM6 10h19v3h-4a5 6 0 0 1 -11 0H6zM-11 59h22v3h-22zM-26 1h20v3h-20zM6 -1l19 -6v3l-19 6z', paint: '#2c1820' } # eyes, mouth and brows
    - { shape: 'M-76 -28a76 13 0 1 0 152 0a76 13 0 1 0 -152 0zM-44 -28H44Q22 -70 0 -116Q-26 -84 -44 -28z', paint: '#242838' } # hat
    - { shape: 'M-42 -35l5 -13H35l6 13Q0 -26 -42 -35z', paint: '#8c94a4' } # hatband
  light: '#b8cce8'
  deep: '#2c3854'
  props: [magnifying-glass, notebook]

thrupp:
  portrait:
    - { shape: 'M-84 130Q-76 74 0 70Q76 74 84 130z', paint: '#7c2c64' } # shoulders
    - { shape: 'M-62 0a18 18 0 1 0 36 0a18 18 0 1 0 -36 0zM26 0a18 18 0 1 0 36 0a18 18 0 1 0 -36 0zM-67 26a17 17 0 1 0 34 0a17 17 0 1 0 -34 0zM33 26a17 17 0 1 0 34 0a17 17 0 1 0 -34 0zM-59 50a15 15 0 1 0 30 0a15 15 0 1 0 -30 0zM29 50a15 15 0 1 0 30 0a15 15 0 1 0 -30 0z', paint: '#f4f0f8' } # curls
    - { shape: 'M-42 28a42 50 0 1 0 84 0a42 50 0 1 0 -84 0z', paint: '#b87c58' } # face
    - { shape: 'M-35 20a16 16 0 1 0 32 0a16 16 0 1 0 -32 0zM3 20a16 16 0 1 0 32 0a16 16 0 1 0 -32 0zM-4 17v4h8v-4z', paint: '#ffd977' } # spectacles
    - { shape: 'M-31 20a12 12 0 1 0 24 0a12 12 0 1 0 -24 0zM7 20a12 12 0 1 0 24 0a12 12 0 1 0 -24 0z', paint: '#e8c8b0' } # lenses
    - { shape: 'M-22 21a4 5 0 1 0 8 0a4 5 0 1 0 -8 0zM14 21a4 5 0 1 0 8 0a4 5 0 1 0 -8 0zM-12 59Q0 50 12 59Q0 56 -12 59z', paint: '#2c1820' } # eyes and mouth
    - { shape: 'M-36 88a6 6 0 1 0 12 0a6 6 0 1 0 -12 0zM24 88a6 6 0 1 0 12 0a6 6 0 1 0 -12 0zM-25 96a6 6 0 1 0 12 0a6 6 0 1 0 -12 0zM13 96a6 6 0 1 0 12 0a6 6 0 1 0 -12 0zM-12 100a6 6 0 1 0 12 0a6 6 0 1 0 -12 0zM0 100a6 6 0 1 0 12 0a6 6 0 1 0 -12 0z', paint: '#fff6df' } # pearls
    - { shape: 'M-86 -22a86 13 0 1 0 172 0a86 13 0 1 0 -172 0zM-44 -22H44Q22 -70 -14 -116Q-26 -84 -44 -22z', paint: '#2c0c2c' } # hat
    - { shape: 'M-42 -29l5 -13H35l6 13Q0 -20 -42 -29z', paint: '#ffd977' } # hatband
  light: '#f0b0e0'
  deep: '#48204c'
  props: [clothespin, quill-ink]

brack:
  portrait:
    - { shape: 'M-116 130Q-108 74 0 70Q108 74 116 130z', paint: '#28588c' } # shoulders
    - { shape: 'M-50 82H50L60 130H-60z', paint: '#fff6df' } # apron
    - { shape: 'M-70 18a18 36 0 1 0 36 0a18 36 0 1 0 -36 0zM34 18a18 36 0 1 0 36 0a18 36 0 1 0 -36 0z', paint: '#b0a8a0' } # hair
    - { shape: 'M-56 32a56 52 0 1 0 112 0a56 52 0 1 0 -112 0z', paint: '#e8a880' } # face
    - { shape: 'M-47 40a13 10 0 1 0 26 0a13 10 0 1 0 -26 0zM21 40a13 10 0 1 0 26 0a13 10 0 1 0 -26 0zM-9 35a9 8 0 1 0 18 0a9 8 0 1 0 -18 0z', paint: '#e0705c' } # cheeks and nose
    - { shape: 'M-26 18a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM16 18a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM-20 54Q0 60 20 54Q0 78 -20 54z', paint: '#2c1820' } # eyes and mouth
    - { shape: 'M-92 -16a92 13 0 1 0 184 0a92 13 0 1 0 -184 0zM-44 -16H44Q22 -70 24 -116Q-26 -84 -44 -16z', paint: '#3c84c4' } # hat
    - { shape: 'M-42 -23l5 -13H35l6 13Q0 -14 -42 -23z', paint: '#e8f0f8' } # hatband
    - { icon: anchor, at: [[4, -58, 32]], paint: '#ffd977' }
  light: '#ffc880'
  deep: '#1c4058'
  props: [pie-slice, cat]

holgrehenn:
  portrait:
    - { shape: 'M-92 130Q-86 62 0 54Q86 62 92 130z', paint: '#4c3020' } # shoulders
    - { shape: 'M-26 54H26L0 120z', paint: '#fff6df' } # collar
    - { shape: 'M-20 68L20 88V68L-20 88z', paint: '#a83838' } # bow tie
    - { shape: 'M-62 -12a14 26 0 1 0 28 0a14 26 0 1 0 -28 0zM34 -12a14 26 0 1 0 28 0a14 26 0 1 0 -28 0z', paint: '#f4f0f0' } # hair
    - { shape: 'M-48 -10a48 68 0 1 0 96 0a48 68 0 1 0 -96 0z', paint: '#f0c8a8' } # head
    - { shape: 'M-23 -10a4 5 0 1 0 8 0a4 5 0 1 0 -8 0zM15 -10a4 5 0 1 0 8 0a4 5 0 1 0 -8 0z', paint: '#2c1820' } # eyes
    - { shape: 'M0 -6L9 18H-9z', paint: '#d8a080' } # nose
    - { shape: 'M0 20Q-26 12 -38 38Q-12 40 0 28Q12 40 38 38Q26 12 0 20zM-34 -18l24 -12v8zM34 -18l-24 -12v8z', paint: '#ffffff' } # moustache and brows
  light: '#e8b870'
  deep: '#4a2a18'
  props: [coffee-cup, scales]

cauldron-nine:
  sky: ['#140e2e', '#38245c']
  shade: '#100a24'
  layers:
    - { shape: 'M60 150V70a30 40 0 0 1 60 0v80zM190 150V70a30 40 0 0 1 60 0v80zM550 150V70a30 40 0 0 1 60 0v80zM680 150V70a30 40 0 0 1 60 0v80z', paint: '#6858b060' }
    - { rays: [400, 110, 400], colour: '#ffe9a8' }
    - { shape: 'M0 216h800v84H0z', paint: '#24183c' }
    - { glow: [400, 110, 220], colour: '#ffd977' }
    - { icon: cauldron, at: [[70, 190, 70], [160, 190, 76], [256, 190, 82], [544, 190, 82], [640, 190, 76], [730, 190, 70]], paint: '#0c081c' }
    - { shape: 'M338 102a62 16 0 1 0 124 0a62 16 0 1 0 -124 0z', paint: '#fffbd0', halo: '#ffd977' }
    - { icon: cauldron, at: [[400, 156, 170]], paint: '#140e2e' }
    - { motes: 30, within: [340, 20, 120, 70], colour: '#fffbe8' }

brack-cellar:
  sky: ['#24140e', '#3c2214']
  shade: '#180c08'
  layers:
    - { shape: 'M40 220V130a110 100 0 0 1 220 0v90zM290 220V130a110 100 0 0 1 220 0v90zM540 220V130a110 100 0 0 1 220 0v90z', paint: ['#a8642c', '#5c3018'] }
    - { glow: [400, 80, 300], colour: '#ffb445' }
    - { icon: old-lantern, at: [[150, 64, 66], [400, 64, 66], [650, 64, 66]], paint: '#fff0b8', halo: '#ffb445' }
    - { icon: person-in-bed, at: [[100, 188, 96], [204, 188, 96], [600, 188, -96], [704, 188, -96]], paint: '#ffe8c8' }
    - { icon: pie-slice, at: [[400, 160, 76]], paint: '#fff0c8' }
    - { shape: 'M344 194h112v8h-10v18h-8v-18h-76v18h-8v-18h-10z', paint: '#24110a' }

ymir-attic:
  sky: ['#3c2018', '#7c4828']
  shade: '#1c0e0a'
  layers:
    - { rays: [400, 76, 380], colour: '#ffe9a8' }
    - { glow: [400, 76, 200], colour: '#ffd977' }
    - { shape: 'M358 76a42 42 0 1 0 84 0a42 42 0 1 0 -84 0z', paint: '#fff6d0' }
    - { shape: 'M398 32h4v88h-4zM356 74h88v4h-88zM100 134H700v3H100zM30 192H770v3H30z', paint: '#2c160e' }
    - { icon: clothespin, at: [[210, 140, 52], [286, 140, -52], [362, 140, 52], [438, 140, -52], [514, 140, 52], [590, 140, -52]], paint: '#fff0c8' }
    - { icon: clothespin, at: [[130, 198, -62], [220, 198, 62], [310, 198, -62], [400, 198, 62], [490, 198, -62], [580, 198, 62], [670, 198, -62]], paint: '#ffd898' }
    - { shape: 'M0 0H330L0 230zM800 0H470L800 230zM0 250h800v50H0z', paint: '#1c0e0a' }

the-hearing:
  sky: ['#2c1438', '#6c2c48']
  shade: '#140a20'
  layers:
    - { shape: 'M70 190V80a44 54 0 0 1 88 0v110zM210 190V80a44 54 0 0 1 88 0v110zM502 190V80a44 54 0 0 1 88 0v110zM642 190V80a44 54 0 0 1 88 0v110z', paint: ['#d9503c', '#ffcf7a'] }
    - { glow: [400, 100, 200], colour: '#ffe9a8' }
    - { shape: 'M362 94a38 10 0 1 0 76 0a38 10 0 1 0 -76 0z', paint: '#fffbd0', halo: '#ffd977' }
    - { icon: cauldron, at: [[400, 128, 104]], paint: '#24102c' }
    - { shape: 'M0 168h800v132H0z', paint: '#8c4858' }
    - { icon: pointy-hat, at: [[40, 170, 76], [116, 162, -76], [192, 170, 76], [268, 164, -76], [532, 164, 76], [608, 170, -76], [684, 162, 76], [760, 170, -76]], paint: '#381848' }
    - { icon: pointy-hat, at: [[70, 240, -124], [200, 232, 124], [330, 244, -124], [470, 244, 124], [600, 232, -124], [730, 240, 124]], paint: '#140a20' }
