refusal-typed = -# Lo que escribiste, para copiarlo:
refusal-blocked-text = 🧼 El filtro de palabras no deja pasar «{ $word }», así que nadie vio esto. Pulsa el botón y prueba con otras palabras.
refusal-blocked-name = 🧼 El filtro de palabras no deja pasar «{ $word }», así que ese nombre no sirve aquí.

server-filter = Filtro de palabras
    .off = 🧼 El filtro de palabras está **desactivado**.
filter-title = ## 🧼 Filtro de palabras
filter-on = **Está activado.** Revisa lo que ningún administrador lee antes: cuentos, respuestas en historias y nombres.
    Su lista solo trae groserías e insultos **en inglés**. Para el español y otros idiomas, añade palabras abajo.
    .button = Desactivarlo
filter-off = **Está desactivado**, también para tus palabras. Geffen repite todo lo que escriban los miembros, salvo enlaces, y AutoMod no lo revisa.
    .button = Activarlo
filter-words =
    { $count ->
        [0] **Tus palabras:** ninguna todavía.
       *[other] **Tus palabras** ({ $count } de { $most })
    }
    .remove = Quitar una palabra
filter-add = Añadir palabras
    .label = Palabras o frases, separadas por comas
    .hint = En cualquier idioma. Palabras enteras, sin importar mayúsculas ni tildes: añade los plurales.
filter-added =
    { $count ->
        [0] Todo eso ya estaba en la lista.
        [one] Se añadió **{ $count }** palabra.
       *[other] Se añadieron **{ $count }** palabras.
    }
filter-removed = «{ $word }» ya no está en tu lista.
refusal-bad-word-list =
    { $fault ->
        [empty] 🧼 Ahí no hay ninguna palabra, así que no se añadió nada.
        [too-long] 🧼 Una palabra o frase tiene como máximo { $letters } caracteres, así que no se añadió nada. Sepáralas con comas.
       *[too-many] 🧼 En la lista caben { $words } palabras y con estas se pasaría, así que no se añadió nada. Quita algunas antes.
    }

report = Reportar
report-story = 🚩 **¿Reportar «{ $story }» a los administradores de este servidor?** Reciben el pasaje en el que estabas, y pueden leer el resto.
    .send = Enviar el reporte
report-line = Reportar una frase
report-lines = 🚩 **¿Qué frase deberían ver los administradores de este servidor?**
    .pick = Elige una frase para enviarla
    .none = 🚩 Aquí no hay ninguna frase de un miembro. Si el problema está en otra página, repórtalo allí.
report-who-sees = -# Solo los administradores sabrán quién lo reportó.
report-done =
    { $outcome ->
        [sent] 🚩 **Reportado.** Gracias. Los administradores de este servidor verán el texto, quién lo escribió y que tú lo reportaste. Nadie más sabrá quién lo reportó.
        [repeated] 🚩 Ya lo reportaste, y está esperando a los administradores.
       *[dismissed] 🚩 Los administradores ya lo revisaron y decidieron dejarlo. Si te sigue molestando, habla con alguno.
    }
refusal-no-managers = 🚩 Este es un chat privado, así que aquí no hay administradores a quienes reportar. Si alguien te molesta, puedes salir del juego, y bloquear o reportar a esa persona en Discord.
refusal-no-such-line = 🚩 Esa frase ya no está, así que no hay nada que reportar.
refusal-too-many-reports =
    { $whose ->
        [member] 🚩 Ya tienes aquí el máximo de reportes en espera: { $most }. Podrás enviar otro cuando los administradores atiendan alguno.
       *[server] 🚩 Los administradores de este servidor tienen { $most } reportes en espera, y no caben más. Avísale a alguno directamente.
    }

server-reports = Reportes
server-reported =
    { $count ->
        [one] 🚩 Hay **{ $count }** reporte en espera.
       *[other] 🚩 Hay **{ $count }** reportes en espera.
    }
reports-title = ## 🚩 Reporte { $number } de { $count }
reports-none =
    ## 🚩 Reportes
    No hay ninguno en espera. Cualquiera puede **Reportar** la historia de un miembro o una frase de un cuento, y aparece aquí.
reports-what =
    { $what ->
        [story] Una historia de { $author }
       *[line] Una frase de { $author }
    }
reports-by = -# Reportada { $when } por { $names }. Solo los administradores ven estos nombres.
reports-remove =
    { $what ->
        [story] Retirar la historia
       *[line] Retirar la frase
    }
reports-dismiss = Descartar
reports-author = Tomar medidas
reports-removed =
    { $what ->
        [story] 🗑️ La historia ya no está en la estantería, y el reporte quedó cerrado.
       *[line] 🗑️ La frase ya no está en el cuento, y el reporte quedó cerrado.
    }
    -# Puede que aún se vea en un mensaje anterior. Puedes borrarlo en Discord.
reports-dismissed = Reporte descartado. El texto se queda, y si vuelven a reportarlo no te llegará.
refusal-report-closed = 🚩 Ese reporte ya estaba cerrado.

server-announcements = Avisos
announcements-title = ## 🔔 Avisos
announcements-on = Los reportes y las historias en espera se avisan en { $channel }. Un saludo allí indica que funciona.
announcements-closed = ⚠️ Geffen no pudo publicar allí. Dale **Ver canal** y **Enviar mensajes** y vuelve a elegir el canal, o elige otro.
announcements-off = No se avisa de los reportes ni de las historias en espera, así que solo los ves en `/server`. Elige un canal que lean los administradores.
announcements-pick = Elige un canal
announcements-stop = Dejar de avisar
announcements-how = -# Un aviso solo da cantidades: sin textos, nombres ni menciones. Hay como máximo uno cada { $minutes } minutos.
announcement-greeting = 🔔 Geffen avisará aquí cuando haya un reporte o una historia en espera.
announcement-private = -# Para administradores. Se abre en privado.
