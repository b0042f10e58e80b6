command-forecast = The weather in the far waters, and what is biting
    .help = `/forecast` says where to fish in the far waters, which ranks open

hour =
    { $hour ->
        [dawn] 🌅 Dawn
        [day] 🏞️ Day
        [dusk] 🌇 Dusk
       *[night] 🌙 Night
    }
weather =
    { $weather ->
        [rain] 🌧️ Rain
        [wind] 💨 Wind
        [fog] 🌫️ Fog
       *[sun] ☀️ Sun
    }
hour-until = { $hour } · { $next } comes { $when }
fish-unknown = ❔ Something new
bite = { $fish } · { $percent }% · { coins }
    .legend = 👑 **{ $fish }**, a legend · 1 cast in { $casts }
    .with = -# Biting now, on { $gear }
gear-change = Change tackle or rod (now { $coins } a line)
gear-option = { $gear }: { $coins } a line

forecast-title = ## 🌦️ The fishing forecast
forecast-worth = 🪙 { $coins } a line on { $tackle }
forecast-unknown =
    { $need ->
        [change] ❔ { $count } new on { $tackle }
        [buy] ❔ { $count } new, if you buy { $tackle }
       *[nothing] ❔ { $count } new
    }
forecast-legend =
    { $need ->
        [change] 👑 a legend stirs on { $tackle }
        [buy] 👑 a legend stirs, if you buy { $tackle }
       *[nothing] 👑 a legend stirs
    }
forecast-ahead = -# The next two days: { $ahead }
forecast-shut = 🔒 { $water } opens at Avatar rank { $rank }.
forecast-first = -# The four first waters are the same in any weather. The weather changes at midnight UTC.

net-set = Set the net here
net-hauled = ### 🥅 You haul in the net
net-waiting = -# 🥅 Your net is at { $water }, and will be full in a day.
refusal-no-net = 🥅 You have no net. The outfitter has several.
refusal-net-empty = 🥅 There is nothing in the net yet but water, and that won't stay.
