people-and-more = { $names } y { $count } más

## A lobby

gathering-seats = **El grupo**: { $count } de { $most }
    .open = **El grupo**: { $count }
gathering-host = organiza
gathering-starting = ⏳ Empieza { $when }, o en cuanto hayan pulsado todos.
gathering-join = Unirse
gathering-start = Empezar
gathering-leave = Salir
gathering-off = 🏮 La partida se cancela. Los bocadillos aguantan hasta mañana.

## Under any round

gathering-picked = -# ✅ Con la elección hecha: { $count } de { $seats }
    .closing = se cierra { $when }
gathering-own = Mi elección
gathering-refresh = Actualizar
gathering-back = ➡️ **La partida está aquí:** { $link }
gathering-pause = Pausar
gathering-resume = Reanudar
gathering-more = Más tiempo
gathering-move-down = Bajar el mensaje
gathering-paused = ⏸️ **En pausa.** Se puede elegir, pero nada se decide hasta que { $host }, o la mayoría, pulse **Reanudar**.
gathering-requested =
    { $pace ->
        [pause] -# ⏸️ Piden una pausa: { $count } de { $needed }. A { $host } le basta su voto.
        [resume] -# ▶️ Quieren seguir: { $count } de { $needed }. A { $host } le basta su voto.
       *[more] -# ⏱️ Piden más tiempo: { $count } de { $needed }. A { $host } le basta su voto.
    }
gathering-late = -# ⏱️ No se contó, porque los botones acababan de cambiar: { $names }
gathering-notice =
    { $notice ->
        [edited] -# ✏️ Las opciones acaban de cambiar, así que los votos se han borrado. Hay que votar de nuevo.
        [barred] -# 🚪 Un administrador ha sacado a alguien de esta partida.
       *[away] -# 🔌 Geffen estuvo ausente un rato, así que esta ronda vuelve a tener todo su tiempo.
    }
gathering-stopped =
    { $why ->
        [wrong-channel] 🚧 Un administrador ha cerrado este canal a Geffen, y la partida queda en espera. Escribe su comando en un canal abierto y seguirá allí.
        [content-gone] { refusal-content-gone }
        [host-barred] 🚧 Un administrador ha vetado a quien organiza esta partida, así que se detiene aquí.
       *[other] 🚧 Esta historia ya no está en la estantería, así que se detiene aquí.
    }
gathering-stale = -# Aquí el mensaje del juego ya no puede actualizarse solo. **Bajar el mensaje** muestra cómo va todo.
gathering-pointer =
    { $why ->
        [done] ✅ Hecho. El mensaje de la partida muestra cómo van las cosas.
        [private] 📖 Esta historia se está leyendo ahora en privado.
        [again] 🔁 Esto ha vuelto a empezar en un mensaje más nuevo. Los votos y los papeles secretos parten de cero.
       *[moved] ⬇️ Esto sigue en un mensaje más nuevo, con todos sus votos y elecciones.
    }

refusal-game-gone = 🏁 Esa partida terminó, y ya se ha recogido la mesa.
refusal-content-gone = 🚧 Quien aloja el bot cambió el contenido del juego, y esto no puede seguir. Empiecen otro.
refusal-private-game = 📖 Esa historia se está leyendo ahora en privado. Empieza la tuya con `/story`.
refusal-game-elsewhere = 🚪 Esa partida se ha ido a otro canal. Quien la organiza puede traerla de vuelta.
refusal-game-begun-again = 🔁 Eso ha vuelto a empezar desde que se mostró el botón, así que no ha cambiado nada.
refusal-would-hide = 🔒 Aquí Discord mantiene en privado lo que Geffen te responde, así que mover la partida la ocultaría a los demás. Pídeselo a otra persona.
refusal-host-barred = 🚧 Quien organiza esa partida tiene vetado el juego compartido aquí, así que se ha detenido.
refusal-not-seated = 🪑 Ahora mismo no estás en esa partida. Si aún no ha empezado, pulsa **Unirse**.
refusal-seats-full = 🪑 Esa partida ya tiene { $most } personas, y no caben más.
refusal-already-started = 🏃 Esa partida ya ha empezado, y no estás en ella. Quédate a mirar, u organiza la tuya.
refusal-too-few-seated = 🪑 Para este juego hacen falta al menos { $least } personas. Pide a alguien que pulse **Unirse**.
refusal-vote-open =
    🗳️ Solo quien organiza puede cerrar una votación antes de tiempo.
    -# Plazo: { $when }
refusal-no-votes = 🗳️ Aún no hay votos que contar. Pulsa antes una opción.
refusal-typed-too-late = ✏️ Eso era para una ronda que ya terminó, así que nadie lo vio. El mensaje de la partida muestra qué toca ahora.
refusal-bad-word =
    { $fault ->
        [empty] ✏️ Esa respuesta está en blanco. Pulsa el botón y prueba otra vez.
        [link] ✏️ Eso parece un enlace, y Geffen no puede repetirlo. Pulsa el botón y prueba con otras palabras.
       *[too-long] ✏️ Una respuesta tiene como máximo { $most } caracteres. Pulsa el botón y prueba con una más corta.
    }
