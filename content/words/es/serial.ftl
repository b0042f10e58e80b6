## Beginning one

serial-listed = 📜 una página al día
serial-cover = Puede ser la serie del servidor: una página al día, con la votación abierta hasta la siguiente.
    .season = Una página al día, y una decisión en cada una. Lo que pescas y preparas le marca el rumbo, y Geffen recuerda lo que pasó.
    .how =
        { $how ->
            [start] Elige abajo una hora, y la página de cada día se publicará en este canal. Solo se menciona a quien lo pida.
            [busy] -# Este servidor tiene otra serie a medias, y solo puede seguir una a la vez.
           *[ask] -# Un administrador del servidor puede ponerla para todo el mundo, con `/story mode: daily`.
        }
    .zone = -# Las horas son UTC, hasta que indiques tu zona con `/night zone`.
    .start = Empezarla para el servidor, cada día a las…
    .alone = Leerla a solas
    .own = Volver a mi serie

## A page

serial-today = La página de hoy
serial-chapter = Capítulo { $number }
serial-day = Día { $day }
serial-previously = -# Anteriormente: { $summary }
serial-chosen =
    { $by ->
        [votes] > Elección, con { $votes } de { $total ->
            [one] { $total } voto
           *[other] { $total } votos
        }: **{ $choice }**
        [chance] > Empate, resuelto al azar: **{ $choice }**
        [overruled] > La opción más votada seguía bloqueada. En su lugar: **{ $choice }**
       *[alone] > Elección: **{ $choice }**
    }
serial-others =
    { $named ->
        [0] alguien
       *[other] { $count } más
    }
serial-town-changed = 🏰 **Geffen ha cambiado.** { $change }
serial-whole-page = Leer la página entera
serial-brew = -# 🍲 { $bar } **{ $brew }**: { $stage } de 3 tercios. Cuenta lo que se eche al caldero en este capítulo
    .alone = -# 🍲 { $bar } **{ $brew }**: { $stage } de 3 tercios. Cada { $potions } pociones que preparas llenan un tercio
serial-gate =
    { $stage ->
        [1] -# { $lock } Requiere un tercio del brebaje
        [2] -# { $lock } Requiere dos tercios del brebaje
       *[other] -# { $lock } Requiere el brebaje completo
    }
    .below =
        { $stage ->
            [1] -# { $lock } Solo con menos de un tercio del brebaje
            [2] -# { $lock } Solo con menos de dos tercios del brebaje
           *[other] -# { $lock } Solo si el brebaje está sin terminar
        }
    .item-held = -# 🔓 Alguien que votó tiene { $item }
serial-closing = -# ⏳ Todo el mundo puede votar, o cambiar su voto. Se pasa la página { $when }.
    .alone = -# ⏳ Se pasa la página { $when }. Hasta entonces puedes cambiar de idea.
serial-waiting = -# ⏳ Esta página espera hasta que alguien vote.
    .alone = -# Elige, y mañana llega la página siguiente.
serial-paused = -# ⏸️ Un administrador ha pausado la historia. Los votos se conservan.
serial-closed = -# Esta votación ya se cerró.
serial-late = ⏳ Esa votación ya se había cerrado, o sus opciones cambiaron, así que tu voto no contó. Esta es la página de hoy.
serial-moved = -# 📜 La página de hoy está ahora en otro mensaje.
serial-gone = -# 📜 Esta historia se ha retirado. Un administrador puede empezar otra con `/story mode: daily`.
serial-stopped = -# 📜 Un administrador ha puesto fin a esta serie. `/story mode: daily` empieza otra.
serial-ended =
    { $whose ->
        [own] **La historia ha terminado**, después de { $days } días.
       *[server] **La historia ha terminado**, después de { $days } días. El final es de quienes votaron en la mitad de las páginas desde que se unieron.
    }
serial-claim = Cobrar mi parte
    .done = ## 📜 El final es tuyo: { $ending }
serial-attendance =
    { $votes ->
        [0] -# Nunca es tarde para unirse. Vota en la mitad de las páginas a partir de tu primer voto, y el final también será tuyo.
       *[other] -# Desde que te uniste, has votado en { $votes } de { $pages ->
            [one] { $pages } página
           *[other] { $pages } páginas
        }. Con la mitad, el final también es tuyo.
    }
serial-remind = Avisarme
    .stop = Dejar de avisarme
    .on = 🔔 Recibirás una mención por cada página nueva de esta historia.
    .off = 🔕 No recibirás menciones.
serial-reminder = 📜 Hay página nueva.

## Errands and the town

errand = 📌 { $text }
errand-join = Ayudar con el recado
    .hero = 🧙 Para este hace falta un personaje. Crea uno y vuelve.
errand-goal = pesca un pez raro: { $fish } ({ $water })
    .encounter = supera el encuentro «{ $encounter }» ({ $place })
errand-count =
    { $left ->
        [0] ✅ hecho
       *[other] { $needed ->
            [one] basta con una persona
           *[other] { $found } de { $needed } personas
        }
    }
errand-run =
    { $left ->
        [0] 📜 **¡Justo lo que necesitaba la historia!** Saldrá en la próxima página.
        [one] 📜 **Eso cuenta para la página de hoy.** Falta que lo haga { $left } persona más.
       *[other] 📜 **Eso cuenta para la página de hoy.** Falta que lo hagan { $left } personas más.
    }
visitors =
    { $count ->
        [0] Caras nuevas en Geffen
        [one] Caras nuevas en Geffen: { $count } pedido
       *[other] Caras nuevas en Geffen: { $count } pedidos
    }
visitor-terms =
    📦 Quiere { $wants }
    🎁 Da { $reward }
visitor-serve = Entregar { $items }
visitor-paid = 🎁 Recibes { $reward }.

## Managers

serial-manage = Administrar la serie
    .state = Va por el día { $day }, en { $channel }. Hora de cada página: **{ $hour }** ({ $zone }), siempre que la anterior tenga algún voto.
    .cannot-post = ⚠️ Geffen no puede publicar ahí, así que nadie verá una página hasta que la pida con `/play` o `/story mode: daily`. `/server` dice qué falta.
    .hour = Cambiar la hora
    .pause = Pausar
    .resume = Reanudar
    .move = Traerla a este canal
    .repost = Volver a publicar la página
    .end = Ponerle fin
    .confirm = 📜 **¿Poner fin aquí a la serie?** No se podrá retomar, y nadie recibirá un final. Geffen conserva lo que haya cambiado hasta ahora.

refusal-no-serial = 📜 Aquí no hay ninguna serie en marcha. Un administrador puede empezar una con `/story mode: daily`.
refusal-serial-under-way = 📜 Este servidor tiene otra serie a medias. Ponle fin primero.
refusal-another-season = 📜 Tienes otra serie a medias, y a solas solo puedes leer una a la vez.
refusal-answers-full = ✏️ Una página admite { $most } respuestas, y una por persona. Vota por alguna de las que hay.
refusal-reminders-full = 🔔 Ya se avisa a { $most } personas, y en un mensaje no caben más menciones. La página llega cada día a la misma hora.
refusal-no-ending-owed = 📜 No tienes ninguna parte por cobrar. Se paga, una sola vez, a quienes votaron en la mitad de las páginas desde que se unieron.
refusal-too-many-serials = 📜 Sigues { $most } series a la vez, que es el máximo. Vuelve a intentarlo en dos días.
refusal-visitor-shy = 🌟 Llegaste a Geffen después, así que tratará contigo a partir del rango de Avatar { $rank }.
refusal-visitor-served = ✅ Ya entregaste el pedido de este capítulo. Se paga una vez por persona, sea en el Geffen que sea.
