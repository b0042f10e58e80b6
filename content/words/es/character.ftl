command-character = Crea tu personaje o mira cómo le va
    .name = Créalo o cámbiale el nombre; hasta 32 letras
    .help = `/character` crea uno o muestra su estado
command-adventure = Mira los encuentros de aquí o intenta uno
    .encounter = Cuál intentar ahora mismo
    .help = `/adventure` da experiencia, monedas y botín
command-use = Usa un tónico o un refuerzo, o bebe la Poción del Avatar
    .item = Qué usar
    .help = `/use` para un tónico o un refuerzo
command-rest = Duerme gratis en Geffen para recuperar salud
    .help = `/rest` para descansar gratis en Geffen

stat =
    { $stat ->
        [might] Fuerza
        [wits] Ingenio
       *[charm] Encanto
    }
roll =
    { $natural ->
        [wins] 🎲 Tirada: { $die } + { $bonus } = **{ $total }** contra { $difficulty } (un { $die } siempre gana)
        [loses] 🎲 Tirada: { $die } + { $bonus } = **{ $total }** contra { $difficulty } (un { $die } siempre pierde)
       *[no] 🎲 Tirada: { $die } + { $bonus } = **{ $total }** contra { $difficulty }
    }

character-invitation =
    ## 🧙 A todo esto, ¿tú quién eres?
    Pon un nombre y los dados te darán Fuerza, Ingenio y Encanto. Luego ve a meterte en líos.
character-create = Crear personaje
character-rename = Renombrar
character-try-again = Probar otro nombre
character-created = 🎲 Los dados han hablado, y no cabe apelación.
character-renamed = Nombre nuevo, las mismas mañas.
character-level = Nivel { $level }
character-stat =
    { $boost ->
        [0] { $stat } **{ $value }**
       *[other] { $stat } **{ $value }** +{ $boost } en el próximo encuentro
    }
character-health = ❤️ { $bar } { $health }/{ $most } de salud
character-xp = ⭐ { $bar } { $xp }/{ $most } de experiencia
character-resting = -# Descansando: recuperas salud { $next }, y estarás al máximo { $full }
character-fainted = -# Te desmayaste. No pierdes nada: descansa en Geffen o usa un tónico.
character-card = Ficha de personaje de { $name }, nivel { $level }
    .health = Salud
    .xp = EXP
name-form = Ponle nombre a tu personaje
    .label = ¿Cómo te llamas?
    .hint = Hasta { $most } letras, en cualquier alfabeto

masked-name = Una Figura Misteriosa
    .why = -# El nombre real de este personaje no se muestra aquí.

refusal-no-character = 🧙 Para eso necesitas un personaje. Basta con un nombre.
refusal-bad-name =
    { $fault ->
        [invisible] ✏️ Un nombre necesita al menos una letra que se vea.
        [link] ✏️ Un nombre no puede llevar enlaces ni invitaciones.
        [too-long] ✏️ Un nombre tiene { $most } letras como máximo.
       *[too-ornate] ✏️ Ese nombre lleva encima más tildes y signos de los que puede cargar.
    }

rest = Descansar
rest-find-bed = Buscar cama en Geffen
rest-begun = 🛏️ Una cama gratis, y con un solo sapo. Recuperas { $health } de salud cada { $minutes } minutos, aunque pesques o leas. Un encuentro pone fin al descanso.
supplies-title = ## 🧪 Usar un objeto
supplies-empty = No tienes nada que beber ni untarte. Holgrehenn vende tónicos y refuerzos.
supplies-not-now = -# Los tónicos solo sirven si te falta salud, y los refuerzos, si no llevas ya uno igual. Un rango puede pedir varias Pociones del Avatar.
use-one-at-a-time = 🧪 Se usan de uno en uno, así que pon solo el nombre. No se gastó nada.
use-item = Usar 1 { $item }
used-tonic = { $item }: **+{ $amount }** de salud.
used-boost = { $item }: **+{ $amount }** de { $stat } en tu próximo encuentro.

refusal-not-usable = { $item }: eso no le sirve a un personaje, así que lo conservas. La tienda te lo compra.
    .bait = 🪱 El cebo se usa al lanzar. Junto al agua, prueba `/fish bait: true`.
refusal-already-boosted = Ya tienes un refuerzo de { $stat }, y no se acumulan. No se gastó nada.
refusal-full-health = ❤️ Tienes la salud al máximo, así que no serviría. No se gastó nada.
refusal-no-bed = 🛏️ Las camas gratis están en Geffen.

encounter-odds = { $percent }% de ganar
encounters-title = ## ⚔️ Líos: { $place }
encounters-none = Solo hay peces. Los líos no salen de los seis lugares de siempre.
encounters-harder = Ir a: { $encounter }
encounter-terms = -# { $stats } · { $xp } de experiencia · arriesgas de { $least } a { $most } de salud
encounter-outgrown = ya no es un reto
encounter-ways = -# { $count } formas de intentarlo
encounter-prize = -# 🪙 de { $least } a { $most }
encounter-loot = { $item } { $percent }%
encounter-opened = 🔓 Te espera un lío nuevo: **{ $encounter }** ({ $place }).
encounters-easier = Líos fáciles en Geffen
encounter-ready = -# Puedes seguir: { $when }
encounter-again = Otra vez
encounter-again-odds = Otra vez ({ $percent }%)
encounter-won = ### { $encounter }: ¡éxito!
encounter-lost = ### { $encounter }: fracaso
encounter-boost-spent = -# Refuerzo gastado: { $boosts }
encounter-xp = **+{ $xp }** de experiencia
encounter-damage = **−{ $damage }** de salud
encounter-level-up = 🎉 **¡{ $name } sube al nivel { $level }!** { $gains }

refusal-fainted = 😵 Te desmayaste: nada de aventuras hasta que te cures. Puedes seguir pescando y leyendo.
refusal-encounter-elsewhere = ⚔️ «{ $encounter }» te espera en otro lugar: { $place }.
refusal-catching-breath =
    ### ⏳ Demasiado pronto
    Aún estabas recuperando el aliento. No se gastó nada.
    { encounter-ready }
