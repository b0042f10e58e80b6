command-help = Cómo jugar

help-title = ## ❓ ¿Qué quieres hacer?
help-wish =
    { $topic ->
        [together] Jugar ahora en compañía
        [server] Reunir a mi servidor
        [daily] Ver las novedades de hoy
        [character] Ser alguien
        [writing] Escribir una historia
        [data] Ver o borrar mis datos
       *[potions] Pescar y hacer pociones
    }
help-answer =
    { $topic ->
        [together] Empieza con `/story`, `/mystery`, `/tale` o `/expedition`, y el resto se une.
        [server] Planea una noche con `/night`, llena el caldero con `/cauldron`, o usa `/story mode: daily`.
        [daily] Las brujas tienen pedidos en `/orders`, y el clima ha cambiado en `/forecast`.
        [character] Crea un personaje con `/character`, y busca líos con `/adventure`.
        [writing] Escríbela con `/write`, o envía una de Twine con `/submit`.
        [data] `/data export` o `/data delete`.
       *[potions] Viaja al agua con `/travel`, pesca con `/fish` y haz pociones con `/craft`. O usa `/play` y pulsa el botón azul.
    }
help-more = Cuéntame más sobre…
help-privacy = Privacidad
