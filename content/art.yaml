# How places and items look in pictures. An id with no entry gets its section's `default`.
# Icons are named as at https://game-icons.net. A picture is 800 wide and 300 high, measured from the top left.
# A `paint` is one colour, or a list of them blended from top to bottom.
#
# A place has a `sky`, a dark `shade` to go behind lettering, and `layers` from back to front:
#   glow, rays: [x, y, radius] of a light
#   icon:       drawn `at` each [x, y, size]; a negative size mirrors it, and `halo` makes it shine
#   shape:      SVG path data, which can have a `halo` too
#   line:       SVG path data, traced with a pen of some `width` and `colour`
#   waves:      [y, rise, length] of water or hills, filled to the bottom
#   towers:     each [x, y of the eaves, width], with lit `windows`
#   motes:      so many specks `within` [x, y, width, height]; `stretch` draws them out into ripples
places:
  default:
    sky: ['#1d2a5c', '#7a6aa8', '#ffc9a0']
    shade: '#111a38'
    layers:
      - { motes: 50, within: [0, 0, 800, 120], colour: '#ffffffa0' }
      - { glow: [560, 170, 220], colour: '#ffe7b8' }
      - { waves: [170, 22, 560], paint: '#565694' }
      - { waves: [200, 2, 90], paint: ['#7f9ac8', '#1d2a5c'] }
      - { icon: sailboat, at: [[560, 180, 100]], paint: '#111a38' }

  geffen:
    sky: ['#150d3a', '#4a2a8c', '#d983b8']
    shade: '#120a2c'
    layers:
      - { motes: 110, within: [0, 0, 800, 190], colour: '#ffffffb0' }
      - { glow: [630, 92, 210], colour: '#e9cfff' }
      - { icon: witch-flight, at: [[630, 92, 140]], paint: ['#fffbe8', '#ffe2a8'] }
      - { waves: [215, 16, 430], paint: '#7a4aa8' }
      - towers: [[40, 170, 30], [135, 150, 28], [215, 180, 34], [300, 140, 28], [470, 160, 30], [565, 205, 32], [680, 215, 28], [765, 165, 30]]
        paint: ['#4d2f8c', '#6a3d9c']
        windows: '#ffc9a070'
      - { glow: [385, 230, 240], colour: '#ff9ec8' }
      - towers: [[85, 150, 44], [175, 205, 46], [255, 180, 38], [335, 160, 36], [432, 150, 34], [385, 100, 54], [510, 215, 46], [725, 205, 44]]
        paint: ['#251552', '#190e3c']
        windows: '#ffd977'
      - { waves: [272, 8, 600], paint: '#120a2c' }
      - { icon: cat, at: [[620, 254, 56]], paint: '#120a2c' }

  holgrehenn-store:
    sky: ['#2c150e', '#6b3a1c', '#3a1d10']
    shade: '#1e0e08'
    layers:
      - { shape: 'M0 0h22v300H0zM288 0h16v300h-16zM496 0h16v300h-16zM778 0h22v300h-22z', paint: '#24110a' }
      - { glow: [400, 110, 340], colour: '#ffb445' }
      - { shape: 'M22 96h266v10H22zM22 182h266v10H22zM512 96h266v10H512zM512 182h266v10H512zM398 0h4v36h-4z', paint: '#2a130a' }
      - { icon: spiral-bottle, at: [[60, 68, 60], [668, 154, 60]], paint: ['#c6f7e2', '#35b59a'], halo: '#35b59a' }
      - { icon: potion-ball, at: [[182, 71, 54], [730, 69, -58]], paint: ['#ffd0ec', '#e0569e'], halo: '#e0569e' }
      - { icon: standing-potion, at: [[128, 154, 62], [552, 68, 62]], paint: ['#d3ecff', '#5b9bf0'], halo: '#5b9bf0' }
      - { icon: covered-jar, at: [[120, 73, 50], [732, 158, 52]], paint: ['#e8b070', '#a85c2c'] }
      - { icon: amphora, at: [[62, 150, 68], [612, 67, 62]], paint: ['#f09a62', '#a8482a'] }
      - { icon: book-pile, at: [[246, 75, 58], [606, 161, 56]], paint: ['#f2d9a0', '#c08a4a'] }
      - { icon: crystal-ball, at: [[194, 155, 58]], paint: ['#f0dcff', '#9b6dff'], halo: '#9b6dff' }
      - { icon: mason-jar, at: [[252, 159, 50], [670, 73, 50], [548, 160, 48]], paint: '#ffe2a0' }
      - { glow: [400, 72, 100], colour: '#fff0b8' }
      - { icon: lantern-flame, at: [[400, 66, 76]], paint: '#2a130a' }
      - { icon: scales, at: [[352, 184, 76]], paint: '#2a130a' }
      - { icon: cat, at: [[444, 184, 84]], paint: '#1e0e08' }
      - { shape: 'M0 218h800v12H0z', paint: ['#e8a552', '#8a4a20'] }
      - { shape: 'M0 230h800v70H0z', paint: ['#3a1b0d', '#552a14'] }
      - { motes: 40, within: [250, 20, 300, 190], colour: '#ffe9b070' }

  taal-lake:
    sky: ['#3a1440', '#d9503c', '#ffcf7a', '#ffcf7a']
    shade: '#2a0e24'
    layers:
      - { glow: [170, 135, 220], colour: '#ffe9a8' }
      - { shape: 'M134 128a36 36 0 1 1 72 0a36 36 0 1 1 -72 0', paint: '#fff3c8' }
      - { shape: 'M0 110L60 128 110 150 190 142 270 166 380 150 470 168 620 140 700 104 750 118 800 92V210H0z', paint: ['#8c3450', '#d96a56'] }
      - { shape: 'M0 196h800v104H0z', paint: ['#ffb067', '#b5404a', '#4a1838'] }
      - { shape: 'M486 92C440 70 470 44 505 48C500 16 560 6 585 24C620 -6 720 4 740 26C690 22 660 52 615 46C600 74 540 60 518 92z', paint: ['#5c2448c0', '#ff9c62'] }
      - { glow: [500, 92, 110], colour: '#ffc457' }
      - { shape: 'M310 208Q430 180 472 92L490 97 506 92 528 95Q570 180 700 208z', paint: ['#5c1e3a', '#34122e'] }
      - { shape: 'M472 92L490 97 506 92 528 95 534 118 521 106 516 132 527 168 507 136 502 108 489 114 478 146 480 106z', paint: ['#ffe98a', '#ff5a2a'], halo: '#ff5a2a' }
      - { shape: 'M310 208H700Q570 226 528 276H472Q430 226 310 208z', paint: ['#34122e90', '#34122e00'] }
      - { motes: 26, within: [440, 20, 130, 70], colour: '#ffdf8a' }
      - { motes: 40, within: [0, 205, 800, 70], stretch: 14, colour: '#ffd9a060' }
      - { icon: boat-fishing, at: [[232, 186, 70]], paint: '#2a0e24' }
      - { icon: palm-tree, at: [[748, 214, -190], [690, 262, -110]], paint: '#200a1c' }

  galathea-deep:
    sky: ['#1f6fc4', '#0f2f78', '#050b2c']
    shade: '#040920'
    layers:
      - { rays: [330, -70, 480], colour: '#a8e4ff' }
      - { icon: giant-squid, at: [[700, 105, 190]], paint: '#0a205c90' }
      - { icon: double-fish, at: [[250, 62, 40], [292, 84, 32], [215, 96, 28], [330, 54, 26]], paint: '#8fc8ff70' }
      - { shape: 'M0 70L50 96 72 160 130 190 190 260 330 300H0zM800 150L750 176 720 226 620 256 560 300H800z', paint: ['#0c2360', '#050b2c'] }
      - { icon: jellyfish, at: [[140, 92, 78], [215, 168, -52], [610, 60, 40]], paint: ['#ffd0f4', '#9b7dff80'], halo: '#d07dff' }
      - { shape: 'M419 0h2v112h-2z', paint: '#d3ecffb0' }
      - { glow: [420, 136, 110], colour: '#8ffff0' }
      - { icon: fishing-hook, at: [[416, 132, 46]], paint: '#f0fffc' }
      - { icon: angler-fish, at: [[540, 168, -124]], paint: ['#6fd8e8', '#1f4fa0'] }
      - { icon: coral, at: [[735, 255, 100]], paint: ['#ff8fb8', '#5a2f90'], halo: '#ff8fb860' }
      - { icon: algae, at: [[655, 266, 76]], paint: ['#5fe8c8', '#144878'] }
      - { motes: 80, within: [0, 0, 800, 280], colour: '#b8f0ff70' }

  dagupan-mangrove-forests:
    sky: ['#1f6048', '#a8d080', '#f4efb0', '#f4efb0']
    shade: '#082018'
    layers:
      - { glow: [410, 120, 260], colour: '#fffbd0' }
      - { icon: oak, at: [[215, 140, 130], [315, 158, -92], [505, 160, 88], [590, 138, -134]], paint: ['#5c9c68', '#9cc488'] }
      - { shape: 'M0 196h800v104H0z', paint: ['#bfdc98', '#3c8c70', '#124438'] }
      - { rays: [410, -40, 420], colour: '#fffbd0' }
      - { motes: 40, within: [0, 202, 800, 70], stretch: 13, colour: '#f4ffd060' }
      - shape: >-
          M88 40Q104 110 92 140Q30 150 8 236h9Q40 168 90 160Q56 186 52 240h9Q70 196 102 172L104 236h9L118 172Q150 190 158 240h9Q164 186 134 160Q190 166 208 232h9Q200 150 126 138Q118 100 170 50L156 42 116 88 112 40z
          M712 40Q696 110 708 150Q770 160 792 256h-9Q760 178 710 170Q744 196 748 264h-9Q730 206 698 182L696 260h-9L682 182Q650 200 642 262h-9Q636 196 666 170Q610 176 588 252h-9Q600 160 674 148Q682 100 630 50L644 42 684 88 688 40z
        paint: ['#0e3828', '#0a281e']
      - shape: >-
          M0 0H310a30 26 0 0 1 -46 26a38 30 0 0 1 -66 22a40 30 0 0 1 -72 12a44 32 0 0 1 -78 8a34 30 0 0 1 -48 14z
          M800 0H490a30 26 0 0 0 46 26a38 30 0 0 0 66 22a40 30 0 0 0 72 12a44 32 0 0 0 78 8a34 30 0 0 0 48 14z
        paint: ['#0a2c20', '#1c5c3a']
      - { icon: heron, at: [[410, 170, 104]], paint: '#0e3828' }
      - { icon: tropical-fish, at: [[150, 98, 36], [650, 98, -36]], paint: '#f0702a' }
      - { icon: reed, at: [[262, 196, 54], [540, 200, -48]], paint: '#1c5c3a' }
      - { motes: 46, within: [0, 20, 800, 200], colour: '#f8ff9cc0' }

  mindanao-current:
    sky: ['#2a8fd0', '#b8ecf0', '#fff4d0', '#fff4d0']
    shade: '#06304c'
    layers:
      - { glow: [660, 66, 190], colour: '#fffbe0' }
      - { shape: 'M630 66a30 30 0 1 1 60 0a30 30 0 1 1 -60 0', paint: '#fffdf0' }
      - { shape: 'M40 92a26 22 0 0 1 38 -18a36 32 0 0 1 70 -2a28 22 0 0 1 46 20zM450 68a22 16 0 0 1 32 -12a28 24 0 0 1 54 0a22 14 0 0 1 34 12z', paint: ['#ffffff', '#ffffff70'] }
      - { waves: [158, 5, 150], paint: ['#62cfdc', '#2a9cc0'] }
      - { icon: shooner-sailboat, at: [[330, 130, 150]], paint: ['#0c4468', '#06304c'] }
      - { icon: pointy-hat, at: [[232, 62, 36]], paint: '#5a36a8' }
      - { waves: [188, 9, 220], paint: ['#2fb4cc', '#1478a8'] }
      - { icon: dolphin, at: [[530, 160, 88], [596, 186, 56]], paint: ['#0c4468', '#1478a8'] }
      - { icon: big-wave, at: [[725, 180, -160]], paint: ['#ffffff', '#62cfdc', '#1484b0'] }
      - { waves: [222, 13, 300], paint: ['#e8fffc', '#1890b8', '#1484b0', '#1078a4', '#0e6c98', '#0c608c', '#0a5480'] }
      - { motes: 44, within: [0, 168, 800, 100], stretch: 16, colour: '#ffffff60' }
      - { waves: [264, 12, 380], paint: ['#0c608c', '#06304c'] }

  agusan-marsh:
    sky: ['#4a5c7c', '#d8b8a0', '#f8e4b0', '#f8e4b0']
    shade: '#14241c'
    layers:
      - { glow: [300, 140, 240], colour: '#fff0c8' }
      - { icon: willow-tree, at: [[70, 130, 150], [200, 156, -84], [720, 126, -160]], paint: ['#4c6c58', '#8ca078'] }
      - { shape: 'M0 190h800v110H0z', paint: ['#d8cc98', '#5c8468', '#1c3c30'] }
      - { shape: 'M410 132L480 76 550 132H534V176H556V183H530V212H524V183H436V212H430V183H404V176H426V132z', paint: ['#4c3824', '#241c14'] }
      - { shape: 'M446 140h20v20h-20zM490 140h22v36h-22z', paint: '#ffd977', halo: '#ffd977' }
      - { motes: 36, within: [0, 196, 800, 80], stretch: 16, colour: '#fff4d050' }
      - { icon: canoe, at: [[310, 196, 76]], paint: '#1c2c20' }
      - { icon: lotus, at: [[590, 226, 50], [650, 256, 64], [190, 214, 36]], paint: ['#ffe4f0', '#f078b0'] }
      - { icon: reed, at: [[750, 240, -140], [36, 226, 110]], paint: '#14281c' }

  tubbataha-reef:
    sky: ['#6fe8e8', '#1ca0c8', '#0c5490']
    shade: '#062c4c'
    layers:
      - { rays: [420, -60, 460], colour: '#ffffff' }
      - { icon: school-of-fish, at: [[250, 84, 110], [690, 70, -70]], paint: '#0c6ca080' }
      - { icon: sea-turtle, at: [[450, 104, 120]], paint: ['#d8f8c0', '#1c7c78'] }
      - { icon: coral, at: [[210, 216, 110], [520, 226, -100]], paint: ['#b890f0', '#2c60a8'] }
      - { waves: [256, 10, 420], paint: ['#f0dca8', '#5c94a0'] }
      - { icon: coral, at: [[80, 196, 170], [720, 196, -180]], paint: ['#ffb0a0', '#e84880'] }
      - { icon: algae, at: [[340, 226, 84], [606, 234, -84]], paint: ['#ffe878', '#3ca878'] }
      - { icon: clownfish, at: [[596, 140, 56], [160, 110, -44]], paint: '#ff9030' }
      - { motes: 50, within: [0, 0, 800, 240], colour: '#ffffff80' }

  underground-river:
    sky: ['#0c0c20', '#243450', '#142838']
    shade: '#080a18'
    layers:
      - { shape: 'M320 196Q316 90 400 70Q490 84 492 196z', paint: ['#e0fff0', '#48c0a8'], halo: '#70ffd8' }
      - { glow: [404, 160, 280], colour: '#58e0c0' }
      - { shape: 'M0 196h800v104H0z', paint: ['#38b0a0', '#124858', '#081828'] }
      - { shape: 'M0 0H800V150L770 60 742 128 712 50 668 156 634 48 590 104 560 36 516 92 484 28 420 50 384 22 340 84 312 30 262 124 230 42 184 98 154 46 110 164 72 56 40 110 0 70z', paint: ['#080a18', '#2c3c58'] }
      - { shape: 'M0 240V130L30 190 62 150 92 204 150 170 180 224zM800 250V170L764 196 730 150 700 210 650 184 610 232z', paint: ['#2c3c58', '#080a18'] }
      - { motes: 34, within: [160, 202, 500, 70], stretch: 13, colour: '#b0ffe860' }
      - { icon: canoe, at: [[404, 186, 92]], paint: '#080a18' }
      - { icon: bat, at: [[360, 112, 34], [540, 130, 46], [250, 150, 38]], paint: '#080a18' }
      - { motes: 70, within: [0, 0, 800, 90], colour: '#80ffe0c0' }

  donsol-bay:
    sky: ['#5878c8', '#ffc8b0', '#ffe8b8', '#ffe8b8']
    shade: '#0a2848'
    layers:
      - { glow: [560, 120, 220], colour: '#fff4d0' }
      - { shape: 'M40 150Q170 122 226 40H240Q300 122 440 150z', paint: ['#6c6498', '#b090a8'] }
      - { shape: 'M0 148h800v152H0z', paint: ['#70d0d8', '#1c84b0', '#0a3c68'] }
      - { shape: 'M330 218Q340 190 440 190L500 194 536 172 540 200 650 214 700 178 682 222 698 252 648 228Q540 246 470 246L490 274 424 246Q334 244 330 218z', paint: '#0a3c68c0' }
      - { motes: 60, within: [356, 202, 190, 34], colour: '#e0ffffc0' }
      - { icon: small-fishing-sailboat, at: [[560, 118, 96]], paint: '#18305c' }
      - { icon: seagull, at: [[420, 60, 40], [680, 50, -30]], paint: '#ffffff' }
      - { motes: 30, within: [0, 152, 800, 30], stretch: 14, colour: '#fff4d070' }
      - { icon: palm-tree, at: [[756, 190, -220]], paint: '#0a2040' }

  benham-rise:
    sky: ['#101c48', '#080c28', '#140c30']
    shade: '#04061a'
    layers:
      - { shape: 'M0 260L130 226 250 170H470L560 214 800 250V300H0z', paint: ['#24407c', '#080c28'] }
      - { shape: 'M540 84L250 170 400 220z', paint: ['#fff4b880', '#fff4b810'] }
      - { glow: [540, 84, 110], colour: '#ffe9a0' }
      - { icon: mini-submarine, at: [[584, 76, -104]], paint: ['#ffe08a', '#b87428'] }
      - { icon: sperm-whale, at: [[150, 84, 190]], paint: '#1c306890' }
      - { icon: coral, at: [[300, 148, 60], [430, 152, -50]], paint: ['#a0fff0', '#3878c0'], halo: '#58e0ff' }
      - { shape: 'M650 300L672 190H690L706 260 722 216H738L764 300z', paint: ['#ff7a48', '#201030', '#080c28'] }
      - { glow: [682, 186, 80], colour: '#ff7a48' }
      - { motes: 110, within: [0, 0, 800, 280], colour: '#80f0ff90' }

  sea-of-clouds:
    sky: ['#1c1c5c', '#7868c0', '#ffc0c8', '#ffc0c8']
    shade: '#1c1848'
    layers:
      - { motes: 80, within: [0, 0, 800, 130], colour: '#ffffffc0' }
      - { glow: [480, 84, 200], colour: '#fff0e0' }
      - { shape: 'M434 84a46 46 0 1 1 92 0a46 46 0 1 1 -92 0', paint: '#fff8e8' }
      - { shape: 'M560 200L650 120 680 146 710 130 790 200z', paint: ['#584898', '#b090c8'] }
      - { waves: [182, 9, 110], paint: ['#ffe8f0', '#a888d0'] }
      - { shape: 'M40 260L150 130 196 112 236 116 250 160 340 260z', paint: ['#241c54', '#6858a8'] }
      - { icon: fishing, at: [[232, 88, 70]], paint: '#181440' }
      - { icon: salmon, at: [[400, 160, 48], [570, 176, -36]], paint: ['#fff0b8', '#ff9060'] }
      - { waves: [218, 13, 170], paint: ['#ffffff', '#b8a0e0', '#8870c0'] }
      - { waves: [258, 14, 230], paint: ['#e0d0f8', '#7860b0'] }

# An item has an `icon`, a `light` colour for itself and a `deep` one to stand against. Fish are in fish-art.yaml.
# A potion that `unites` others is shown as a finale, with them round it.
potions:
  default: { icon: sparkles, light: '#d9a8ff', deep: '#5a2f9c' }
  fire-chakra-potion: { icon: flame, light: '#ffa83c', deep: '#a82420' }
  water-chakra-potion: { icon: drop, light: '#62c8ff', deep: '#1a48b0' }
  earth-chakra-potion: { icon: peaks, light: '#b0d860', deep: '#3c5c20' }
  air-chakra-potion: { icon: tornado, light: '#c0f4ec', deep: '#3c8094' }
  ymirs-avatar-potion:
    icon: sun
    light: '#ffe08a'
    deep: '#d0489c'
    unites: [air-chakra-potion, fire-chakra-potion, water-chakra-potion, earth-chakra-potion]

# Any other item.
items:
  default: { icon: swap-bag, light: '#f2d9a0', deep: '#7c4c28' }
  witchmoss: { icon: fern, light: '#a8f078', deep: '#24603c' }
  gold: { icon: two-coins, light: '#ffd977', deep: '#8a5410' }
  majestic-water: { icon: water-flask, light: '#8fd8ff', deep: '#1c58a0' }
  wondrous-vinegar: { icon: wine-bottle, light: '#f0a070', deep: '#782838' }
  magical-bait: { icon: earth-worm, light: '#ffa8d8', deep: '#5a2f9c' }
  healing-tonic: { icon: heart-bottle, light: '#ff8c8c', deep: '#981c30' }
  might-draught: { icon: beer-stein, light: '#ffb454', deep: '#843818' }
  wits-tea: { icon: teapot, light: '#8fe0c8', deep: '#185860' }
  charm-perfume: { icon: delicate-perfume, light: '#f0b0f0', deep: '#84287c' }
  ancient-relic: { icon: amphora, light: '#d8c898', deep: '#544c30' }

# A frame for the profile's card is a band of some `width`, edged with `trim` and streaked with any `grain`.
# It has an icon in its `corners`, and may have `studs` all round and a `crest` on top.
frames:
  driftwood-frame:
    width: 28
    paint: ['#b8a084', '#7c644c']
    trim: '#4c3828'
    grain: '#4c382890'
    corners: { icon: rope-coil, size: 48, paint: '#f2e2b8' }
  coral-frame:
    width: 34
    paint: ['#ff9c8c', '#d84880', '#1c8ca0']
    trim: '#ffe4d8'
    studs: { icon: scallop, size: 24, paint: '#fff6df' }
    corners: { icon: coral, size: 76, paint: ['#fff0e0', '#ffb0a0'] }
  starlight-frame:
    width: 42
    paint: ['#2838a8', '#8858e0', '#2838a8']
    trim: '#e0ecff'
    studs: { icon: sparkles, size: 34, paint: ['#ffffff', '#a8e4ff'] }
    corners: { icon: polar-star, size: 88, paint: ['#ffffff', '#a8e4ff'] }
    crest: { icon: moon, size: 54, paint: ['#ffffff', '#ffe9a8'] }
  dragon-frame:
    width: 52
    paint: ['#d83820', '#680c18', '#d83820']
    trim: '#ffd977'
    grain: '#ffd97740'
    studs: { icon: flame, size: 42, paint: ['#ffa020', '#f05818'] }
    corners: { icon: spiked-dragon-head, size: 104, paint: ['#fff6df', '#ffd977', '#e09a32'] }
    crest: { icon: crown, size: 84, paint: ['#fff6df', '#ffd977', '#e09a32'] }
