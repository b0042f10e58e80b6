command-help = How to play

help-title = ## ❓ What would you like to do?
help-wish =
    { $topic ->
        [together] Play with friends now
        [server] Get my server together
        [daily] See what is new today
        [character] Be somebody
        [writing] Write a story
        [data] See or delete my data
       *[potions] Fish and brew
    }
help-answer =
    { $topic ->
        [together] Start a `/story`, a `/mystery`, a `/tale` or an `/expedition`, and they join in.
        [server] Plan a `/night`, fill the `/cauldron`, or run `/story mode: daily`.
        [daily] The witches have `/orders`, and the `/forecast` has turned.
        [character] Roll a `/character`, and go on an `/adventure`.
        [writing] `/write` one in forms, or `/submit` one from Twine.
        [data] `/data export` or `/data delete`.
       *[potions] `/travel` to a water, `/fish`, then `/craft`. Or `/play`, and press the blue button.
    }
help-more = Tell me more about…
help-privacy = Privacy
