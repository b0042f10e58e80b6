gallimaufry:
  portrait:
    - { shape: 'M-100 130Q-90 50 0 44Q90 50 100 130z', paint: '#28787c' } # shawl
    - { shape: 'M-65 -6a15 30 0 1 0 30 0a15 30 0 1 0 -30 0zM35 -6a15 30 0 1 0 30 0a15 30 0 1 0 -30 0z', paint: '#e8e4f0' } # hair
    - { shape: 'M-65 32a13 13 0 1 0 26 0a13 13 0 1 0 -26 0zM-60 32a8 8 0 1 1 16 0a8 8 0 1 1 -16 0zM39 32a13 13 0 1 0 26 0a13 13 0 1 0 -26 0zM44 32a8 8 0 1 1 16 0a8 8 0 1 1 -16 0z', paint: '#ffd977' } # earrings
    - { shape: 'M-46 0a46 54 0 1 0 92 0a46 54 0 1 0 -92 0z', paint: '#d8a078' } # face
    - { shape: 'M-39 16a10 7 0 1 0 20 0a10 7 0 1 0 -20 0zM19 16a10 7 0 1 0 20 0a10 7 0 1 0 -20 0zM0 -6Q14 16 0 20Q-10 18 0 -6z', paint: '#c07858' } # cheeks and nose
    - { shape: 'M-25 -6a5 7 0 1 0 10 0a5 7 0 1 0 -10 0zM9 -3Q20 -16 32 -3Q20 -8 9 -3zM-20 27Q0 34 22 24Q4 50 -20 27z', paint: '#2c1820' } # eye, wink and smile
    - { shape: 'M-56 -12Q-70 -90 0 -92Q70 -90 56 -12Q34 -34 0 -36Q-34 -34 -56 -12zM44 -66Q70 -100 88 -72Q72 -60 54 -58Q92 -58 88 -32Q64 -34 48 -52z', paint: ['#8c48c8', '#542890'] } # headscarf
    - { shape: 'M0 -76q0 16 16 16q-16 0 -16 16q0 -16 -16 -16q16 0 16 -16zM-34 -61q0 9 9 9q-9 0 -9 9q0 -9 -9 -9q9 0 9 -9zM34 -61q0 9 9 9q-9 0 -9 9q0 -9 -9 -9q9 0 9 -9z', paint: '#ffd977' } # stars
    - { shape: 'M-36 92a36 36 0 1 0 72 0a36 36 0 1 0 -72 0z', paint: ['#ffffff', '#70d8f0'] } # crystal ball
    - { shape: 'M-8 70q0 14 14 14q-14 0 -14 14q0 -14 -14 -14q14 0 14 -14zM14 92q0 8 8 8q-8 0 -8 8q0 -8 -8 -8q8 0 8 -8z', paint: '#8c48c8' } # next week
    - { shape: 'M-54 98a12 19 0 1 0 24 0a12 19 0 1 0 -24 0zM30 98a12 19 0 1 0 24 0a12 19 0 1 0 -24 0z', paint: '#d8a078' } # hands
  light: '#d9a8ff'
  deep: '#30205c'
  props: [crystal-ball, backward-time]

ottley:
  portrait:
    - { shape: 'M-88 130Q-84 62 -50 44Q-54 20 -54 -24a54 62 0 0 1 108 0Q54 20 50 44Q84 62 88 130z', paint: ['#ffffff', '#a8d4e4'] } # ghost
    - { shape: 'M-88 130Q-84 62 -50 46L0 112 50 46Q84 62 88 130z', paint: '#4c6478' } # waistcoat
    - { shape: 'M-48 -52Q-36 -92 6 -88Q42 -84 50 -48Q22 -70 -14 -70Q-34 -66 -48 -52z', paint: '#90b0c4' } # hair
    - { shape: 'M-43 -18a20 20 0 1 0 40 0a20 20 0 1 0 -40 0zM3 -18a20 20 0 1 0 40 0a20 20 0 1 0 -40 0zM-5 -22v5h10v-5zM-12 26h24v4h-24z', paint: '#3c2030' } # spectacles and mouth
    - { shape: 'M-38 -18a15 15 0 1 0 30 0a15 15 0 1 0 -30 0zM8 -18a15 15 0 1 0 30 0a15 15 0 1 0 -30 0z', paint: '#e0f4fc' } # lenses
    - { shape: 'M-25 -16a4 6 0 1 0 8 0a4 6 0 1 0 -8 0zM17 -16a4 6 0 1 0 8 0a4 6 0 1 0 -8 0z', paint: '#2c1820' } # eyes
    - { shape: 'M-26 48L26 74V48L-26 74z', paint: '#3c2030' } # bow tie
    - { shape: 'M46 56L60 64 72 92 46 104 34 76 38 60z', paint: '#ffd977' } # label
    - { shape: 'M42 66a3 3 0 1 0 6 0a3 3 0 1 0 -6 0zM43 81l17 -8 1 3 -17 8zM47 90l17 -8 1 3 -17 8z', paint: '#7c4428' } # hole and writing
  light: '#f0b858'
  deep: '#38304c'
  props: [ticket, umbrella]

octopus:
  portrait:
    - { shape: 'M-40 20Q-60 62 -76 16L-94 22Q-80 90 -40 62Q-56 92 -88 92L-74 112Q-36 106 -24 76Q-20 106 -40 130H-12L0 88 12 130H40Q20 106 24 76Q36 106 74 112L88 92Q56 92 40 62Q80 90 94 22L76 16Q60 62 40 20z', paint: ['#f08890', '#d04870'] } # arms
    - { shape: 'M-44 44Q-44 14 -56 -10Q-78 -92 0 -96Q78 -92 56 -10Q44 14 44 44Q0 70 -44 44z', paint: ['#ffb8a0', '#f08890'] } # head
    - { shape: 'M-31 -66a9 6 0 1 0 18 0a9 6 0 1 0 -18 0zM0 -76a6 4 0 1 0 12 0a6 4 0 1 0 -12 0zM21 -58a7 5 0 1 0 14 0a7 5 0 1 0 -14 0z', paint: '#e8788090' } # spots
    - { shape: 'M-39 -4a16 16 0 1 0 32 0a16 16 0 1 0 -32 0zM7 -4a16 16 0 1 0 32 0a16 16 0 1 0 -32 0z', paint: '#fffbe8' } # eyes
    - { shape: 'M-28 0a7 8 0 1 0 14 0a7 8 0 1 0 -14 0zM14 0a7 8 0 1 0 14 0a7 8 0 1 0 -14 0zM-12 36Q0 22 12 36Q0 31 -12 36z', paint: '#2c1820' } # pupils and mouth
    - { shape: 'M-41 -2Q-40 -23 -20 -22Q-8 -20 -5 -9zM41 -2Q40 -23 20 -22Q8 -20 5 -9z', paint: '#d85c78' } # eyelids
    - { shape: 'M-100 28L-98 8Q-112 -26 -92 -28Q-82 -28 -79 -12Q-68 -22 -65 -12L-74 6 -70 22zM100 28L98 8Q112 -26 92 -28Q82 -28 79 -12Q68 -22 65 -12L74 6 70 22z', paint: '#ffd83c' } # rubber gloves
    - { shape: 'M-36 92a36 36 0 1 0 72 0a36 36 0 1 0 -72 0z', paint: '#ffffff' } # plate
    - { shape: 'M-27 92a27 27 0 1 0 54 0a27 27 0 1 0 -54 0zM-23 92a23 23 0 1 1 46 0a23 23 0 1 1 -46 0z', paint: '#5b9bf0' } # pattern
    - { shape: 'M-49 94a11 16 0 1 0 22 0a11 16 0 1 0 -22 0zM27 94a11 16 0 1 0 22 0a11 16 0 1 0 -22 0z', paint: '#ffd83c' } # more gloves
    - { shape: 'M-83 -58a9 9 0 1 0 18 0a9 9 0 1 0 -18 0zM-65 -82a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM69 -54a7 7 0 1 0 14 0a7 7 0 1 0 -14 0zM56 -76a10 10 0 1 0 20 0a10 10 0 1 0 -20 0z', paint: '#ffffff90' } # suds
  light: '#6fe8e8'
  deep: '#0c4468'
  props: [teapot, soap]
