command-forecast = O tempo nas águas distantes, e o que está mordendo
    .help = `/forecast` diz onde pescar nas águas distantes, que se abrem com os graus

hour =
    { $hour ->
        [dawn] 🌅 Amanhecer
        [day] 🏞️ Dia
        [dusk] 🌇 Entardecer
       *[night] 🌙 Noite
    }
weather =
    { $weather ->
        [rain] 🌧️ Chuva
        [wind] 💨 Vento
        [fog] 🌫️ Neblina
       *[sun] ☀️ Sol
    }
hour-until = { $hour } · { $next } chega { $when }
fish-unknown = ❔ Algo novo
bite = { $fish } · { $percent }% · { coins }
    .legend = 👑 **{ $fish }**, uma lenda · 1 a cada { $casts } lançamentos
    .with = -# Mordendo agora, com { $gear }
gear-change = Trocar apetrecho ou vara ({ $coins } por linha)
gear-option = { $gear }: { $coins } por linha

forecast-title = ## 🌦️ A previsão da pesca
forecast-worth = 🪙 { $coins } por linha com { $tackle }
forecast-unknown =
    { $need ->
        [change] ❔ { $count } a descobrir com { $tackle }
        [buy] ❔ { $count } a descobrir, se você comprar { $tackle }
       *[nothing] ❔ { $count } a descobrir
    }
forecast-legend =
    { $need ->
        [change] 👑 uma lenda rondando com { $tackle }
        [buy] 👑 uma lenda rondando, se você comprar { $tackle }
       *[nothing] 👑 uma lenda rondando
    }
forecast-ahead = -# Próximos dois dias: { $ahead }
forecast-shut = 🔒 { $water }: abre no grau { $rank } de Avatar.
forecast-first = -# As quatro primeiras águas são iguais em qualquer tempo. O tempo muda à meia-noite UTC.

net-set = Armar a rede aqui
net-hauled = ### 🥅 Você puxa a rede
net-waiting = -# 🥅 Sua rede está armada ({ $water }), e enche em um dia.
refusal-no-net = 🥅 Você não tem rede. A casa de pesca tem várias.
refusal-net-empty = 🥅 Por enquanto só tem água na rede, e nem ela quer ficar.
