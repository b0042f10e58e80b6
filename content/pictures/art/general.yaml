# Drawings for the pictures in the folder above. A scene is written like a place in ../../art.yaml.
# A portrait is a round locket beside the name, in the colours `light` and `deep`, with two icons as `props`.
# Its layers are measured from the middle of the locket, which has a radius of 124:
#   owl:
#     portrait: [{ icon: owl, at: [[0, 0, 190]], paint: '#ffe2a8' }]
#     light: '#ffd977'
#     deep: '#3a2a6c'
#     props: [moon, quill]
forest:
  sky: ['#1c5048', '#9ccc90', '#f0f0b0']
  shade: '#061c18'
  layers:
    - { glow: [470, 150, 260], colour: '#fffbd0' }
    - { icon: pine-tree, at: [[220, 150, 180], [330, 170, 130], [590, 165, 140], [680, 145, 190]], paint: ['#4c8c6c', '#84b884'] }
    - { rays: [470, -60, 420], colour: '#fffbd0' }
    - { waves: [232, 8, 520], paint: ['#2c6848', '#0a281e'] }
    - { icon: deer, at: [[470, 176, -130]], paint: '#0e3024' }
    - { icon: pine-tree, at: [[30, 120, 340], [150, 150, 250], [770, 125, 340]], paint: '#0a281e' }
    - { icon: mushrooms, at: [[620, 250, 52]], paint: ['#ff8a62', '#ffe2b8'] }

door:
  sky: ['#141430', '#2c2848']
  shade: '#0c0a1c'
  layers:
    - { shape: 'M40 40h90v34H40zM90 82h90v34H90zM20 160h90v34H20zM650 30h90v34h-90zM690 150h90v34h-90zM640 192h90v34h-90z', paint: '#ffffff10' }
    - { glow: [400, 160, 260], colour: '#ffb445' }
    - { shape: 'M296 256V124a104 104 0 0 1 208 0V256z', paint: ['#6a6078', '#3c3450'] }
    - { shape: 'M0 256h800v44H0z', paint: '#141024' }
    - { shape: 'M318 256V124a82 82 0 0 1 164 0V256L560 300H290z', paint: ['#fff0b8', '#ffc457'], halo: '#ffc457' }
    - { shape: 'M322 252V124a76 78 0 0 1 152 0V252z', paint: ['#8a4a24', '#4a2410'] }
    - { shape: 'M358 58h3v194h-3zM397 46h3v206h-3zM436 58h3v194h-3zM322 112h152v10H322zM322 214h152v10H322z', paint: '#24110a' }
    - { shape: 'M446 166a9 9 0 1 1 12 0l4 18h-20z', paint: '#fff0b8', halo: '#ffc457' }
    - { icon: old-lantern, at: [[232, 120, 84], [568, 120, 84]], paint: '#ffd977', halo: '#ffb445' }

storm:
  sky: ['#10142c', '#3c4c78', '#7888b0']
  shade: '#080c1c'
  layers:
    - { glow: [330, 120, 240], colour: '#d0dcff' }
    - { shape: 'M340 40L290 130H326L280 226 376 108H338L384 40z', paint: '#fffbe0', halo: '#ffffff' }
    - { shape: 'M0 0H800V60a70 40 0 0 1 -120 14a80 44 0 0 1 -140 -6a70 40 0 0 1 -120 -8a80 36 0 0 1 -140 0a80 44 0 0 1 -140 10a80 40 0 0 1 -140 -4z', paint: ['#0c1024', '#283054'] }
    - { shape: 'M90 110l-22 54h2l22 -54zM170 130l-22 54h2l22 -54zM230 100l-22 54h2l22 -54zM450 110l-22 54h2l22 -54zM510 140l-22 54h2l22 -54zM570 100l-22 54h2l22 -54zM700 110l-22 54h2l22 -54zM760 130l-22 54h2l22 -54z', paint: '#d0dcff90' }
    - { waves: [218, 14, 480], paint: '#1c2648' }
    - { shape: 'M580 260V200H568L620 156 646 178V160h12V188L672 200H660V260z', paint: '#080c1c' }
    - { shape: 'M608 204h24v22h-24z', paint: '#ffd977', halo: '#ffb445' }
    - { waves: [250, 8, 620], paint: '#080c1c' }

feast:
  sky: ['#2c0e14', '#6b2a1c']
  shade: '#1e0a08'
  layers:
    - { icon: vertical-banner, at: [[90, 56, 120], [710, 56, 120]], paint: '#a83830' }
    - { glow: [400, 130, 340], colour: '#ffb445' }
    - { shape: 'M0 204h800v96H0z', paint: ['#c8884a', '#552a14', '#3a1b0d'] }
    - { icon: hot-meal, at: [[400, 134, 170]], paint: ['#fffbe8', '#ffd977'] }
    - { icon: candles, at: [[252, 160, 104], [548, 160, -104]], paint: '#fff0c8', halo: '#ffb445' }
    - { icon: fruit-bowl, at: [[142, 168, 96]], paint: ['#b8e070', '#f0903c'] }
    - { icon: cheese-wedge, at: [[650, 184, 72]], paint: '#ffd05c' }
    - { icon: wine-bottle, at: [[738, 166, 92]], paint: '#f08c9c' }
    - { icon: jeweled-chalice, at: [[54, 180, 62]], paint: '#ffd977' }

night-road:
  sky: ['#0c1030', '#2c3c80', '#6874b0']
  shade: '#080c20'
  layers:
    - { motes: 60, within: [0, 0, 800, 150], colour: '#ffffffb0' }
    - { glow: [560, 76, 180], colour: '#dce4ff' }
    - { shape: 'M522 76a38 38 0 1 1 76 0a38 38 0 1 1 -76 0', paint: '#fffbe8' }
    - { waves: [160, 10, 560], paint: ['#283468', '#101838'] }
    - { shape: 'M520 166Q430 186 500 212Q560 240 400 300H640Q680 236 556 204Q480 184 530 166z', paint: ['#c4ccf0', '#5c68a0'] }
    - { icon: pine-tree, at: [[60, 140, 190], [160, 160, 120], [760, 170, 170]], paint: '#080c20' }
    - { icon: direction-signs, at: [[370, 170, 120]], paint: '#d8b880' }
