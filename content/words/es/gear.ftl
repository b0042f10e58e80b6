command-gear = Aparejos, cañas, redes y lujos, tuyos para siempre
    .help = `/gear` tiene aparejos, cañas, redes y lujos: ve ahorrando

gear-title = ## 🧰 Almacén de pesca: { $shelf }
    .far = -# Los aparejos y las cañas solo cuentan en las aguas lejanas, que se abren al beber Pociones del Avatar.
gear-shelf =
    { $shelf ->
        [tackle] Aparejos
        [rod] Cañas
        [net] Redes
       *[finery] Lujos
    }
gear-pick = Ver de cerca
gear-owned = en tu poder
gear-outgrown = menor que la tuya
gear-in-use = ✅ en uso
gear-purse = -# Tienes { coins }.
needs-level = 🔒 nivel { $level }
gear-effect =
    { $kind ->
        [title] Un título, en las clasificaciones y en tu tarjeta
        [frame] Un marco para tu tarjeta
       *[monument] Figura en tu tarjeta. Cada uno cuesta más que el anterior
    }
    .tackle =
        { $count ->
            [0] Ningún pez de tus aguas lo pide aún
            [one] { $count } pez de tus aguas solo pica con esto
           *[other] { $count } peces de tus aguas solo pican con esto
        }
    .even = Igual con cualquier clima
    .suited = Peces raros lejanos: pican al { $percent }% de lo normal ({ $when }); si no, al { $usual }%
    .rare = Peces raros lejanos: pican al { $percent }% de lo normal
    .legends = leyendas: pican al { $percent }% de lo normal
    .weight = peces lejanos: { $percent }% del peso normal
    .net = Atrapa { $count } peces comunes al día mientras no estás
gear-words =
    { $shelf ->
        [tackle] equipo, aparejo, anzuelo
        [rod] caña, caña de pescar
        [net] red, red de pesca
       *[finery] título, marco
    }
gear-stays = 🧰 Lo del almacén de pesca es para siempre: no se vende ni se intercambia. Nada cambió.
gear-buy = Comprar { $gear } por { coins }
gear-bought = ### Compra hecha: { $gear }
gear-use = Usar { $gear }
gear-put-away = Guardar

refusal-owned-already = 🧰 Ya compraste eso desde que se mostró, así que no se gastó nada.
refusal-net-too-small = 🥅 Ya tienes una red más grande, así que no se gastó nada.
refusal-not-owned = 🧰 Eso aún no es tuyo.
refusal-level-too-low = 🔒 Eso requiere un personaje de nivel { $level }. No se gastó nada.
