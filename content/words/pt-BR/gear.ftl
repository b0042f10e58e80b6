command-gear = Apetrechos, varas, redes e luxos, seus para sempre
    .help = `/gear` tem apetrechos, varas, redes e luxos que valem o pé-de-meia

gear-title = ## 🧰 Casa de pesca: { $shelf }
    .far = -# Apetrechos e varas só contam nas águas distantes, que se abrem quando você bebe Poções do Avatar.
gear-shelf =
    { $shelf ->
        [tackle] Apetrechos
        [rod] Varas
        [net] Redes
       *[finery] Luxos
    }
gear-pick = Ver de perto
gear-owned = já tem
gear-outgrown = menor que a sua
gear-in-use = ✅ em uso
gear-purse = -# Você tem { coins }.
needs-level = 🔒 nível { $level }
gear-effect =
    { $kind ->
        [title] Um título, nos placares e no seu cartão
        [frame] Uma moldura para o seu cartão
       *[monument] Aparece no seu cartão. Cada um custa mais que o anterior
    }
    .tackle =
        { $count ->
            [0] Nenhum peixe das suas águas exige isto ainda
            [one] { $count } peixe das suas águas só morde com isto
           *[other] { $count } peixes das suas águas só mordem com isto
        }
    .even = Igual em qualquer tempo
    .suited = Raros das águas distantes: { $percent }% da chance normal ({ $when }) ou { $usual }% (fora disso)
    .rare = Raros das águas distantes: { $percent }% da chance normal
    .legends = lendas: { $percent }% da chance normal
    .weight = peixes das águas distantes: { $percent }% do peso normal
    .net = Pega { $count } peixes comuns por dia, enquanto você está fora
gear-words =
    { $shelf ->
        [tackle] equipamento, apetrecho, anzol, anzóis
        [rod] vara, vara de pescar, vara de pesca
        [net] rede, rede de pesca
       *[finery] título, moldura
    }
gear-stays = 🧰 O que vem da casa de pesca é para sempre: não dá para vender nem trocar. Nada mudou.
gear-buy = Comprar { $gear } por { coins }
gear-bought = ### Agora você tem { $gear }
gear-use = Usar { $gear }
gear-put-away = Guardar

refusal-owned-already = 🧰 Você já comprou isso depois que esta tela apareceu, então nada foi gasto.
refusal-net-too-small = 🥅 Você já tem uma rede maior, então nada foi gasto.
refusal-not-owned = 🧰 Isso ainda não é seu.
refusal-level-too-low = 🔒 Isso exige um personagem de nível { $level }. Nada foi gasto.
