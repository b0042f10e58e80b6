command-play = Abre el juego: dónde estás, adónde ir y qué hacer ahora
    .help = `/play` lo abre todo, y el botón azul siempre es un buen paso.
command-travel = Teletranspórtate gratis
    .place = Adónde ir
    .help = `/travel` te lleva adonde sea, gratis y al instante
travel-note =
    { $activity ->
        [here] estás aquí
        [shut] se abre en el rango { $rank }
        [fish] pesca
        [shop] compras
       *[craft] pociones
    }

menu-title = ## { $emoji } Estás aquí: { $place }
menu-welcome = Llegas con una caña mágica y nada más. Viaja, pesca y prepara la **Poción del Avatar de Ymir**, o mete a tus amistades en una historia. Ante la duda, pulsa el botón azul.
menu-carried =
    { $count ->
        [0] 🎒 bolsa vacía
        [one] 🎒 { $count } objeto
       *[other] 🎒 { $count } objetos
    }
menu-places = Viajar a…
menu-more = Diario, pociones y más
menu-help = Ayuda
menu-close = Cerrar
menu-closed = -# Panel guardado. `/play` lo trae de vuelta.

way-alone =
    ## 🎣 Por mi cuenta
    ⚗️ **Prepara pociones.** Cuatro aguas esconden un pez raro cada una. Con ellos salen cuatro Pociones Chakra, y con ellas la **Poción del Avatar de Ymir**, que trae de cabeza a las brujas desde hace cuarenta años.
    🧙 **Métete en líos**, con tu propio personaje.
    🗓️ **Vuelve mañana**: habrá pedidos nuevos y otra página de una historia.
way-friends =
    ## 👥 En compañía
    Empieza algo aquí, y cualquiera del canal puede unirse.
    📖 **Historias:** voten qué pasa, con papeles secretos
    🔍 **Misterio:** un caso nuevo, y alguien del grupo es cómplice
    🪶 **Cuento:** lo escriben ustedes, frase a frase
    🏮 **Expedición:** cinco minutos tentando a la suerte
    .later = ¿Falta gente? Planea una **noche de juego**, o lean **una página al día**.
    .no-server = -# En un servidor también puedes planear una noche de juego, y leer en grupo una página al día.
    .more = Caldero, intercambios, tus historias y más

news-title = ## 👋 Mientras no estabas
news-net = 🥅 Tu red tiene **{ $count }** de { $holds } peces.
news-orders =
    { $count ->
        [one] 📜 Te espera un pedido por valor de { coins }.
       *[other] 📜 Te esperan **{ $count }** pedidos por valor de { coins }.
    }
news-streak =
    { $streak ->
        [one] 🔥 Entrega uno para empezar otra racha.
       *[other] 🔥 Entrega uno hoy para una racha de **{ $streak }** días.
    }
news-weather = { $weather } · **{ $water }**: ahí es donde mejor se pesca ahora.
news-record = 🏆 { $name } te quitó el récord de { $fish }, con { $weight }.
news-cauldron = 🍲 El caldero de { $brew } está al **{ $percent }%**.

place-alt = Vista de { $place }. { $blurb }
place-common-fish = { $fish } · común · { coins }
place-rare-fish = { $fish } · pez raro, { $percent }% · { coins }
place-more-fish = … y { $count } más, en tu diario
place-bait = -# Con Cebo Mágico de la tienda sube al { $percent }%.

refusal-wrong-place =
    { $activity ->
        [fish] 🎣 { $place }: aquí solo pescarías un resfriado. Elige unas aguas:
        [shop] 🏪 { $place }: Holgrehenn no reparte hasta aquí. Se compra y se vende en la tienda.
       *[craft] ⚗️ { $place }: aquí no hay caldero. Las pociones se preparan en Geffen.
    }
refusal-water-shut = 🌟 Tu caña aún no encuentra esas aguas. Se abren en el rango de Avatar { $rank }.
