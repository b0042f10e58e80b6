command-night = Planea una noche de juego en este canal, o mira las que hay
    .when = Por ejemplo: viernes 20:00, mañana a las 21, dentro de 2 horas, ahora
    .zone = Tu zona horaria, como Europe/Madrid. Se recuerda
    .repeat = Cada semana, a la misma hora
    .help = `/night viernes 20:00` planea una noche de juego. Geffen avisa a quienes van y dirige la velada.

## Planning

night-zone = 🌍 **¿En qué zona horaria estás?** Elígela abajo, o indícala con la opción `zone` de `/night`. Solo se pregunta una vez.
    .unknown = 🌍 Con «{ $typed }» no queda clara la zona horaria. Empieza a escribir una ciudad cercana en `zone` y elige de la lista.
    .pick = Dónde estás
    .weekly = 🌍 Una noche semanal mantiene su hora en tu propia zona. Quita la zona de la hora, o hazla tuya con `zone:{ $zone }`.
    .saved = 🌍 Tu zona quedó guardada. Para planear una noche, indica ahora su hora.
night-when =
    { $question ->
        [past] 🕗 «{ $typed }» ya ha pasado. Di una hora que esté por llegar.
        [no-time] 🕗 «{ $typed }», ¿a qué hora? Elige una, o escríbelo con su hora.
        [which-one] 🕗 «{ $typed }» puede ser más de una hora. ¿Cuál querías decir?
        [skipped] 🕗 Ese día se adelantan los relojes, y «{ $typed }» no llega a existir. Elige otra hora.
        [doubled] 🕗 Ese día se atrasan los relojes, y «{ $typed }» ocurre dos veces. ¿Cuál de las dos?
       *[unclear] 🕗 «{ $typed }» no se ha entendido como una hora. Prueba con `viernes 20:00`, `mañana a las 21` o `dentro de 2 horas`.
    }
night-plan-weekly = Planear una noche semanal
night-list = ## 🌙 Noches de juego
    .entry = {""}**{ $number }.** { $when } · { $channel } · van: { $count }
    .open = Ver la noche { $number }
    .manage = Mover o cancelar la noche { $number }
    .none = No hay ninguna planeada. Alguien tendrá que animarse.
    .how = -# Planea una en este canal con `/night when:viernes 20:00`, y añade `repeat:True` para cada semana.
    .zone = -# Tu zona horaria: { $zone }. Cámbiala con `zone`.

## The card

night-title = ## 🌙 Noche de juego
night-weekly = cada semana
night-organiser = la organiza { $name }
night-length = hasta tres juegos, alrededor de una hora
night-answers =
    { $answer ->
        [going] ✅ **Van ({ $count }):** { $names }
        [maybe] 🤔 **Quizá ({ $count }):** { $names }
       *[no] 🚫 **No pueden ({ $count }):** { $names }
    }
    .none = Nadie ha respondido aún. La tetera está puesta de todos modos.
night-answer =
    { $answer ->
        [going] Voy
        [maybe] Quizá
       *[no] No puedo
    }
night-vote = Vota a qué jugar
night-votes =
    { $votes ->
        [one] { $game } · { $votes } voto
       *[other] { $game } · { $votes } votos
    }
night-promise = -# Quienes van reciben un aviso, 15 minutos antes. A la hora, la sala se abre aquí sola.
    .cannot-post = ⚠️ Geffen no puede publicar aquí por su cuenta, así que no habrá aviso. A la hora, alguien debe pulsar **Empezar la noche**. `/server` dice qué falta.
night-start = Empezar la noche
night-go = Ir a la partida
night-stage =
    { $stage ->
        [playing] 🎲 Ya ha empezado. ¡Adelante!
        [played] 🏆 Y eso fue todo. Gracias por venir.
        [empty] 🦗 No vino nadie, así que Geffen se comió las galletas.
        [missed] 🔌 Geffen estaba sin conexión a esa hora, así que no hubo noche de juego.
       *[cancelled] 🚫 Se canceló esta noche de juego.
    }
night-next-date = 📅 **La próxima:** { $when }
night-next-card = Apuntarse a la próxima
night-card-moved = ⬇️ La tarjeta de esta noche está ahora en un mensaje más nuevo.
night-manage = Mover o cancelar
    .planned = Si se mueve o se cancela, se avisa a quienes van.
    .weekly = -# Si la mueves o la cancelas, vale también para las semanas siguientes.
    .on = La noche está en marcha. Terminarla lleva directo al podio.
    .move = Mover la noche
    .cancel = Cancelar la noche
    .end = Terminar la noche
    .when = Día y hora
    .when-hint = sábado 19:00
    .zone = Tu zona horaria, si Geffen no la sabe
    .zone-hint = Europe/Madrid
    .moved = 🕗 Nueva fecha: { $when }.

## The evening

night-notice =
    { $notice ->
        [reminder] 🌙 **La noche de juego ya casi empieza:** { $when }. Busquen algo para picar.
        [moved] 🕗 **La noche de juego cambia de fecha:** { $when }.
        [cancelled] 🚫 **Se cancela la noche de juego:** { $when }.
        [missed] 🔌 Geffen estaba sin conexión, así que no hubo noche de juego ({ $when }). ¡Perdón!
       *[stopped] 🦗 Nadie vino dos noches seguidas, así que esta noche semanal se ha detenido. Con `/night` se empieza otra.
    }
night-lobby = -# 🌙 **Noche de juego.** Pulsa **Unirse** si no estás en la lista, y empiecen cuando no falte nadie.
night-next = Seguir con la noche
night-podium = ## 🏆 El podio de esta noche
    .heading = Noche de juego
    .alt = El podio de la noche, con { $name } en lo más alto
    .next = La próxima: { $day }
night-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
night-moment =
    { $moment ->
        [role] Logró justo lo que quería su papel secreto
        [treasure] Se llevó a casa { $amount } monedas
        [escape] Salió sin monedas, pero con una anécdota
        [votes] Votó en { $amount ->
            [one] una decisión
           *[other] { $amount } decisiones
        }
        [solved] Resolvió el caso
        [caught] Descubrió a quien era cómplice
        [got-away] Era cómplice, y se salió con la suya
        [accomplice] Era cómplice desde el principio
        [lines] Escribió { $amount ->
            [one] una frase ganadora
           *[other] { $amount } frases ganadoras
        }
       *[there] No se perdió nada
    }
night-plan-another = Repetir en una semana
night-profile = 🌙 Noches de juego: { $nights } · 🎭 Papeles ganados: { $roles }

refusal-night-in-server = 🌙 Una noche de juego es de un servidor, así que usa `/night` en uno donde juegues.
refusal-managers-plan = 🌙 En este servidor, solo los administradores planean noches de juego. Pídeselo a alguno.
refusal-too-many-nights =
    { $whose ->
        [server] 🌙 Este servidor tiene { $most } noches planeadas, y no caben más. Míralas con `/night`.
       *[organiser] 🌙 Tienes { $most } noches planeadas aquí, que es el máximo por persona. Míralas con `/night`.
    }
refusal-night-out-of-range = 🕗 Una noche se puede planear desde ahora hasta dentro de { $most } días.
refusal-not-your-night = 🌙 Solo quien la organiza o un administrador puede mover o cancelar una noche.
refusal-night-begun = 🌙 Esa noche ya ha empezado o terminado, así que no se puede mover.
refusal-moved-enough = 🌙 Una noche se puede mover { $most } veces, porque cada cambio avisa a la gente. Cancélala y planea otra.
refusal-night-full = 🌙 Esa noche tiene { $most } respuestas, y en su tarjeta no caben más. ¡Preséntate sin más!
refusal-night-gone = 🌙 Esa noche terminó, y ya se ha recogido todo. Planea otra con `/night`.
refusal-too-early-for-night = 🌙 ¡Todavía no! Podrá empezar { $when }. Para jugar antes, quien la organiza puede cambiar la hora, y así se avisa a quienes van.
