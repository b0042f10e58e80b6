command-story = Lee una historia con varios caminos mientras el resto mira y vota
    .story = Cuál; omítelo para continuar o ver la lista
    .mode = Quién decide
    .mode-reader = reader: el resto vota, tú decides
    .mode-party = party: decide la mayoría
    .mode-private = private: lees a solas
    .mode-daily = daily: una página al día, para todo el servidor
    .help =
        `/story` empieza o continúa una. El resto vota con tus botones, y tú decides.
        Con papeles secretos o `mode: party` decide la mayoría, y `mode: private` es para leer a solas.
        `mode: daily` es una página al día, para todo el servidor.

stories-title = ## 📖 Historias
story-mode =
    { $mode ->
        [party] Decide la mayoría
        [private] Leer a solas
       *[reader] El resto aconseja
    }
    .means =
        { $mode ->
            [party] -# Todo el mundo vota, y decide la mayoría.
            [private] -# Solo tú ves la historia.
            [reader] -# El resto vota, y tú decides.
           *[unsaid] -# Si no eliges cómo leer, el resto te aconseja. En una historia con papeles secretos, decide la mayoría.
        }
endings-found =
    { $total ->
        [0] una historia sin última página
        [one] { $count } de { $total } final descubierto
       *[other] { $count } de { $total } finales descubiertos
    }
story-by = **{ $story }**, de { $author }
story-sent-by = -# Enviada por { $author }
story-language = 🌐 { $language }
story-has-roles = 🎭 papeles secretos
story-under-way = en curso, { endings-found }

story-heading = -# 📖 **{ $story }** · lee { $reader }
    .party = -# 📖 **{ $story }** · un grupo de { $count }
story-decided =
    { $by ->
        [crowd] > De acuerdo con el público: **{ $choice }**
        [defiance] > Desafiando al público: **{ $choice }**
        [majority] > El grupo eligió: **{ $choice }**
        [casting-vote] > Empate, resuelto por el voto de quien organiza: **{ $choice }**
        [chance] > Empate, resuelto al azar: **{ $choice }**
       *[reader] > Elección: **{ $choice }**
    }
story-roll =
    { $result ->
        [won] > { $roll }: ¡éxito!
       *[lost] > { $roll }: fracaso
    }
    .party =
        > { $name } da un paso al frente.
        { story-roll }
story-lacked = > 🔒 La opción más votada requería { $item }, y ya nadie llevaba eso encima.
choice-locked = -# 🔒 Requiere { $item }
    .party = -# 🔒 Requiere { $item }. Si está en tu bolsa, vota para abrir la opción
choice-unlocked = -# 🔓 Tienes { $item }
    .party = -# 🔓 { $name } tiene { $item }
choice-check = -# Prueba de { $stat }, { $percent }%
    .party = -# Prueba de { $stat }, { $percent }% para { $name }
choice-votes =
    { $votes ->
        [one] -# { $bar } { $votes } voto
       *[other] -# { $bar } { $votes } votos
    }
story-watching = -# ¿Estás mirando? Pulsa una opción para votar. Quien lee tiene la última palabra.
story-party =
    { $seconds ->
        [one] -# Todo el mundo vota. El primer voto abre un plazo de { $seconds } segundo.
       *[other] -# Todo el mundo vota. El primer voto abre un plazo de { $seconds } segundos.
    }
    .regulars = -# Todo el mundo vota. Se cierra cuando voten quienes vienen votando, o { $seconds } s después del primer voto.
story-closing = -# ⏳ La votación se cierra { $when }.
story-turn-page = -# Nada que decidir. Cualquiera puede pasar la página cuando el resto la haya leído.
story-roles-hint = -# 🎭 Que cada cual pulse **Papel secreto**, y hablen antes de votar.
    .dealt = -# 🎭 Los papeles están repartidos. Que cada cual mire el suyo, y hablen antes de votar.
story-no-character = -# Con un personaje (`/character`) sumarías su atributo a la tirada.
story-close-vote = Cerrar votación
story-stranded = Esta historia se editó, y el pasaje donde te quedaste ya no existe o no lleva a ninguna parte. Conservas los finales que descubriste.
story-dead-end = -# 🚧 La historia no tiene por dónde seguir.
story-cut-short = 🌀 Aquí la historia se hizo un nudo, y se detuvo antes de que apretara más.
story-restart = Reiniciar
    .question = 🔁 **¿Empezar de nuevo desde la primera página?** Se pierden la página, los votos y los papeles secretos. Los finales descubiertos se conservan.
story-sheet = -# Página { $sheet } de { $sheets }
story-read-on = Seguir leyendo
story-question = ✏️ { $question }
    .unsaid = La historia espera una palabra.
story-answer = Responder
    .title = La historia pregunta
    .label = Tu respuesta
    .hint = Cualquiera que vea la historia podría ver esto
    .party = -# Todo el mundo puede responder, y luego la mesa elige una. Respuestas hasta ahora: { $count }
    .pick = -# ¿Con qué respuesta nos quedamos?
refusal-reader-answers = ✏️ Solo quien lee puede escribir la respuesta. ¡Dile qué poner!
story-back = Volver a la historia

player-as-character = { $name } como { $character }

so-far-open = Hasta ahora
so-far-title = ## 📜 { $story }, hasta ahora
so-far-vote = 🗳️ Tu voto: **{ $choice }**
so-far-no-vote = 🗳️ No has votado en esta decisión.
so-far-attendance =
    { $decisions ->
        [0] -# Vota en la mitad de las decisiones, y el final y su recompensa también serán tuyos.
       *[other] -# Has votado en { $votes } de { $decisions }. Vota en la mitad, y el final y su recompensa también serán tuyos.
    }
so-far-chosen = **Lo que se eligió**
so-far-nothing = Aún no se ha decidido nada.
so-far-read = Leer desde el inicio
so-far-page = -# 📜 **{ $story }** · página { $page } de { $pages }

role-take = Papel secreto
role-card =
    ### 🎭 Tu papel: { $role }
    {""}**Lo que sabes:** { $clue }
    {""}**Lo que quieres:** { $motive }
role-advice = -# Solo tú ves esto. Cuenta lo que te convenga, negocia y vota. Al final se sabrá todo.
roles-revealed = **Quién quería qué**
role-won = 🏆 { $names }, { $role }: ¡conseguido!
    -# { $motive }
role-lost = 💨 { $names }, { $role }: otra vez será.
    -# { $motive }

recap-title = **Lo que hiciste**
cast-title = **El reparto**
closest-vote = -# La votación más reñida: «{ $choice }» contra «{ $rival }», { $votes } a { $against }
precedents-title = **Otras lecturas en este servidor**
precedent = - «{ $choice }»: lo mismo en { $agreed } de { $came }
story-finished = **La historia ha terminado.** { endings-found }.
    .party = **La historia ha terminado.**
story-gift = 🎁 Por descubrir este final: { $gift }
    .cast = 🎁 Para cada persona que vio este final por primera vez ({ $count }): { $gift }
story-crowd =
    🗳️ Seguiste al público { $followed ->
        [one] { $followed } vez
       *[other] { $followed } veces
    } y lo desafiaste { $defied ->
        [one] { $defied } vez
       *[other] { $defied } veces
    }.
story-again = Jugar otra vez
path-open = Camino y marcas
path-title = **Tu camino**
path-shortened = { $head } → … { $count } más … → { $tail }
path-map =
    { $count ->
        [one] Un mapa de { $count } paso por { $story }, hasta el final { $ending }
       *[other] Un mapa de tus { $count } pasos por { $story }, hasta el final { $ending }
    }
    .legend = Punteado: caminos no tomados
flag-true = ✅ { $flag }: sí
flag-false = ▫️ { $flag }: no
flags-true = ✅ sí: { $flags }
flags-false = ▫️ no: { $flags }
flags-more =
    { $count ->
        [one] … y { $count } marca más
       *[other] … y { $count } marcas más
    }

refusal-story-moved-on = 📖 La historia avanzó desde que se mostró ese botón, así que nada cambió.
refusal-choice-locked =
    { $who ->
        [party] 🔒 Esa opción requiere { $item }, y nadie que haya votado lleva eso en la bolsa. Se abre en cuanto vote alguien que sí.
        [guest] 🔒 Esa opción requiere { $item } en la bolsa de quien lee, así que no admite votos.
       *[reader] 🔒 Esa opción requiere { $item } en tu bolsa. Sal a buscar lo que falta o elige otra: la historia espera.
    }
refusal-nothing-to-vote-on = 📖 Desde aquí solo hay un camino, así que no se vota. Quien lee pasa la página.
refusal-too-many-places = 📖 Tienes { $most } historias a medias, y no quedan más marcapáginas. Termina una, o renuncia a tu página en la que lleva más tiempo esperando: { $story }. Conservas sus finales.
    .elsewhere = una historia de otra estantería
    .give-up = Renunciar a ella y empezar
## A party

story-lobby = -# Todo el mundo vota, y decide la mayoría. Quien llegue tarde entra votando.
    .roles = -# Cada cual recibe un papel secreto, y decide la mayoría. Conviene empezar cuando estén todos. Quien llegue tarde aún puede tomar un papel.
story-waiting = > ⏸️ La historia espera aquí hasta que pulse también alguien más del grupo.
story-party-gone = 📖 Se han ido todos, y el libro se ha cerrado solo.
story-wage = 🪙 Por una velada de lectura en compañía: hasta **{ coins }** por cabeza
story-carry-on = Seguir sin quien lee
story-carried-on = > 👥 Los demás han seguido en grupo. La página de quien leía sigue aquí.
playing-now = **🎲 Se está jugando ahora**
    .named = - **{ $name }**: { $link }
    .game = - { $link }
refusal-too-late-for-role = 🎭 La historia va por su última página, así que ya es tarde para un papel. ¡Toma uno la próxima vez!
refusal-reader-still-here = 📖 Dale un momento a quien lee. Si no ha avanzado { $when }, se puede seguir en grupo.
