command-craft = Mira las pociones o prepara una
    .potion = Qué receta abrir
    .help = `/craft` prepara pociones, en Geffen

potions-title = ## ⚗️ Las pociones de las brujas
potion-ready = lista para preparar
potion-materials = { $count } de { $total } materiales
potion-held = **{ $count } en tu bolsa**

recipe-takes = Lleva uno de cada:
recipe-material = { $mark } **{ $item }** · tienes { $count }
recipe-source =
    { $kind ->
        [fish] -# Captura rara · { $place }
        [potion] -# Se prepara en { $place }
       *[good] -# Se vende por { coins } · { $place }
    }
recipe-uncaught = 🎣 Para eso falta pescar: { $fish }
recipe-away = Lo tienes todo. El caldero está en Geffen.
recipe-too-many =
    { $most ->
        [0] Tus peces y monedas aún no alcanzan para una.
       *[other] Tus peces y monedas solo alcanzan para { $most }.
    }
brew-takes = -# Para preparar { $count }, de tu bolsa sale: { $items }
recipe-craft = Preparar
recipe-reopen = Abrir la receta

missing-buy = Comprar lo que falta: { coins }
missing-bought = 🛒 A la tienda y de vuelta a Geffen: { $items }, por { coins }.
brew =
    { $coins ->
        [0] Preparar { $count } × { $potion }
       *[other] Comprar ({ coins }) y preparar { $count }
    }
crafted =
    { $count ->
        [one] ### { $emoji } Preparaste una { $potion }
       *[other] ### { $emoji } Preparaste { $potion } × { $count }
    }
    { $blurb }
crafted-avatar =
    { $count ->
        [one] # { $emoji } ¡Preparaste una { $potion }!
       *[other] # { $emoji } ¡Preparaste { $potion } × { $count }!
    }
    Por todo Geffen, las brujas sueltan la cuchara y se quedan mirando.
crafted-cost = -# Los materiales que faltaban costaron { coins }.
craft-again = Preparar otra { $potion }
potion-card = Una tarjeta de { $potion }, que brilla en su frasco
    .heading = RECIÉN HECHA

refusal-already-crafted = ⚗️ Ya preparaste { $potion } desde que abriste esa receta, así que el botón no hizo nada.
refusal-price-changed = ⚗️ Tu bolsa cambió desde que se mostró ese precio, así que no se gastó nada.
