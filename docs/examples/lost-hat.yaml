title: The Lost Hat
blurb: A witch's hat has blown onto the roof, and seems to like it there.
start: street
flags: [POLITE]

passages:
  street:
    text: |
      A hat sits on the bakery roof. Its owner glares at it, and then at you.
    choices:
      - text: Wish the hat good morning
        to: roof
        sets: POLITE
      - text: Climb straight up
        to: roof

  roof:
    text: |
      The hat shuffles to the far end of the gutter.
    asides:
      - if: POLITE
        text: It tips itself to you, though.
    choices:
      - text: Ask it to come down
        to: home
        if: POLITE
        only: true
      - text: Tempt it with a fish
        to: home
        needs: tilapia
      - text: Lunge
        to: flour

endings:
  home:
    title: Hats Off
    text: The hat hops into your arms. The witch pays up, almost smiling.
    reward: { coins: 50 }
  flour:
    title: Self-Raising
    text: You go through the skylight and into the flour. The hat applauds.
