avatar-potions =
    { $cost ->
        [one] { $cost } Poción del Avatar
       *[other] { $cost } Pociones del Avatar
    }
avatar-title = ## 🌟 Avatar de rango { $rank }
avatar-next-rank = Cada rango mejora un poder. El rango { $rank } pide { avatar-potions }, y tienes { $count }.
avatar-highest = Ymir no pasó de aquí. Se habría puesto furiosa.
avatar-choose = **Elige qué poder mejorar.**

power =
    { $power ->
        [water] Agua
        [fire] Fuego
        [earth] Tierra
       *[air] Aire
    }
power-effect =
    { $power ->
        [water] { $lines } sedales por lance, con un solo cebo
        [fire] +{ $bonus } en tiradas de encuentro y +{ $richer }% de monedas
        [earth] peces un { $heavier }% más pesados
       *[air] { $orders } pedidos al día
    }
power-now = -# Ahora: { $effect }
power-next = -# Siguiente nivel: { $effect }

drink = Beber { avatar-potions }
drank-first =
    # 🌟 Eres el Avatar

    Sabe a humo, luego a lluvia, luego a tierra removida y luego a nada, como una ventana que se abre.

    A lo lejos, cuatro aguas se quedan quietas y se giran a mirarte. En Geffen todos los calderos hierven a la vez, y trescientas brujas, que llevan cuarenta años esperando esto, dicen que justo iban a probar eso mismo.

    Llegaste con una caña de pescar. Aquí termina esa historia, y resulta que el frasco tenía otra etiqueta debajo: *Repetir según necesidad.*
drank =
    ### 🌟 Avatar de rango { $rank }
    De un trago. Los elementos se arriman un poco más.
drank-cost = -# Bebiste { avatar-potions } · en la bolsa: { $count }

grow-confirm =
    ## { $emoji } ¿Subir { $power } al nivel { $level }?
    Obtienes { $effect }. Cambiar de idea después cuesta monedas.
    .button = Mejorar { $power }
grew = ### { $emoji } { $power } te responde: { $effect }.

refusal-avatar-changed = 🌟 Tu rango o tus poderes cambiaron desde esa pantalla, así que el botón no hizo nada.
refusal-highest-rank = 🌟 No hay rango más alto, así que conservas la poción.

unlearn-menu = Cambiar un poder por { coins }
unlearn-confirm =
    ### { $emoji } ¿Bajar { $power } al nivel { $level }?
    Una bruja te ayudará a olvidar por { coins }. Luego podrás mejorar cualquier poder en su lugar.
    .button = Olvidar por { coins }
unlearnt = 🌀 Pagaste { coins } por algo, y no recuerdas qué.
