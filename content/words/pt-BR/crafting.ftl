command-craft = Veja as poções, ou prepare uma
    .potion = Qual receita abrir
    .help = `/craft` prepara poções em Geffen

potions-title = ## ⚗️ As poções das bruxas
potion-ready = já dá para preparar
potion-materials = { $count } de { $total } materiais
potion-held = **{ $count } na sua bolsa**

recipe-takes = Leva um de cada:
recipe-material = { $mark } **{ $item }** · você tem { $count }
recipe-source =
    { $kind ->
        [fish] -# Peixe raro · { $place }
        [potion] -# Poção · { $place }
       *[good] -# À venda por { coins } · { $place }
    }
recipe-uncaught = 🎣 Para isso, ainda falta pescar: { $fish }
recipe-away = Você tem tudo. O caldeirão fica em Geffen.
recipe-too-many =
    { $most ->
        [0] Seus peixes e moedas ainda não dão para uma.
       *[other] Seus peixes e moedas só dão para { $most }.
    }
brew-takes = -# Preparar { $count } gasta da sua bolsa: { $items }
recipe-craft = Preparar
recipe-reopen = Abrir a receita

missing-buy = Comprar o resto: { coins }
missing-bought = 🛒 Um pulo na loja e de volta a Geffen: { $items }, por { coins }.
brew =
    { $coins ->
        [0] Preparar { $count }× { $potion }
       *[other] Pagar { coins } e preparar { $count }
    }
crafted =
    { $count ->
        [one] ### { $emoji } Você preparou { $potion }
       *[other] ### { $emoji } Você preparou { $potion } × { $count }
    }
    { $blurb }
crafted-avatar =
    { $count ->
        [one] # { $emoji } Você preparou { $potion }!
       *[other] # { $emoji } Você preparou { $potion } × { $count }!
    }
    Por toda Geffen, as bruxas largam a colher de pau e arregalam os olhos.
crafted-cost = -# Os materiais que faltavam custaram { coins }.
craft-again = Preparar mais 1 { $potion }
potion-card = Uma carta de { $potion }, brilhando no frasco
    .heading = SAIU DO FOGO

refusal-already-crafted = ⚗️ Você já preparou { $potion } depois de abrir essa receita, então esse toque não fez nada.
refusal-price-changed = ⚗️ Sua bolsa mudou desde que esse preço apareceu, então nada foi gasto.
