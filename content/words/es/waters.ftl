command-forecast = El clima en las aguas lejanas, y qué está picando
    .help = `/forecast` dice dónde pescar en las aguas lejanas, que se abren con los rangos

hour =
    { $hour ->
        [dawn] 🌅 Alba
        [day] 🏞️ Día
        [dusk] 🌇 Ocaso
       *[night] 🌙 Noche
    }
weather =
    { $weather ->
        [rain] 🌧️ Lluvia
        [wind] 💨 Viento
        [fog] 🌫️ Niebla
       *[sun] ☀️ Sol
    }
hour-until = { $hour } · luego, { $next } ({ $when })
fish-unknown = ❔ Algo nuevo
bite = { $fish } · { $percent }% · { coins }
    .legend = 👑 **{ $fish }**, una leyenda · 1 de cada { $casts } lances
    .with = -# Pica ahora, con { $gear }
gear-change = Cambiar aparejo o caña (ahora { $coins } por sedal)
gear-option = { $gear }: { $coins } por sedal

forecast-title = ## 🌦️ El pronóstico de pesca
forecast-worth = 🪙 { $coins } por sedal con { $tackle }
forecast-unknown =
    { $need ->
        [change] ❔ { $count } por descubrir con { $tackle }
        [buy] ❔ { $count } por descubrir, si compras { $tackle }
       *[nothing] ❔ { $count } por descubrir
    }
forecast-legend =
    { $need ->
        [change] 👑 una leyenda se agita con { $tackle }
        [buy] 👑 una leyenda se agita, si compras { $tackle }
       *[nothing] 👑 una leyenda se agita
    }
forecast-ahead = -# Los próximos dos días: { $ahead }
forecast-shut = 🔒 { $water }: se abre en el rango de Avatar { $rank }.
forecast-first = -# Las cuatro primeras aguas son iguales con cualquier clima. El clima cambia a medianoche UTC.

net-set = Echar la red aquí
net-hauled = ### 🥅 Recoges la red
net-waiting = -# 🥅 Tu red está echada ({ $water }), y se llenará en un día.
refusal-no-net = 🥅 No tienes red. En el almacén de pesca hay varias.
refusal-net-empty = 🥅 En la red aún no hay más que agua, y no piensa quedarse.
