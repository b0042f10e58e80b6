command-submit = Envía una historia tuya, de Twine o en YAML
    .file = El HTML de Twine, un archivo Twee o un archivo YAML
    .help = `/submit` envía tu historia, escrita en Twine o YAML, para la estantería del servidor.

submit-saved = ## ✍️ { $story } se guardó como borrador
submit-replaced = ## ✍️ { $story } reemplazó su borrador anterior
submit-failed =
    { $count ->
        [one] ## ✍️ Hay un problema en esta historia
       *[other] ## ✍️ Hay { $count } problemas en esta historia
    }
    No se guardó nada, y si había un borrador, sigue igual. Arregla el archivo y reenvíalo con `/submit`.
    .kinds = -# Geffen lee el HTML de Twine, que sale de **Build** y luego **Publish to File**, y también Twee y YAML.
submit-note =
    ✍️ Esta nota tiene `[[enlaces]]`, pero nada indica dónde empieza cada pasaje, así que no se guardó nada. Pon `::` y un nombre encima de cada uno, así, y envíala otra vez con `/submit`. O ahórrate los signos y usa `/write`.
    ```
    :: StoryTitle
    Un ganso en la puerta

    :: Start
    Alguien llama. [[Abrir la puerta]]

    :: Abrir la puerta
    Es un ganso. Fin.
    ```
submit-untitled =
    ✍️ ¿Cómo se llama esta historia? El título es lo que la distingue de tus otras historias, así que no se guardó nada. Ponle uno y envíala otra vez con `/submit`. En Twee, es un pasaje como este:
    ```
    :: StoryTitle
    El sombrero perdido
    ```
submit-next = Solo tú y los administradores del servidor pueden verla. Pídeles que miren en **Historias**, en `/server`. Verás su respuesta en **Tus historias**. Otro envío con el mismo título la reemplaza.
    .manager = Solo los administradores del servidor pueden verla hasta que la publiques. Otro envío con el mismo título la reemplaza.
    .update = Se lee la versión anterior hasta que se publique esta, y después cada cual sigue por donde iba.
version-facts =
    -# { $passages ->
        [one] { $passages } pasaje
       *[other] { $passages } pasajes
    } · { $endings ->
        [one] { $endings } final
       *[other] { $endings } finales
    } · enviada { $when }
finding-at = Línea { $line }:
finding-in = En «{ $passage }»:
findings-more = -# La lista completa ({ $count }) está en este archivo.
draft-play = Probarla
draft-publish = Publicar
story-map = Un mapa de la historia, con { $count } pasajes y finales unidos por sus opciones
    .start = Inicio
    .ending = Final
    .stray = Nada lleva aquí
    .more = y { $count } más
upload-refused =
    { $problem ->
        [too-large] 📎 Ese archivo supera los { $megabytes } MB. Suele ser por las imágenes y sonidos, que aquí una historia tampoco puede usar.
        [host] 📎 Ese archivo no está en los servidores de Discord, así que no se descargó. Adjúntalo al propio comando.
        [rate] 📎 Ya van { $files } archivos en { $minutes } minutos. Tómate un té: podrás enviar otro { $when }.
        [one-at-a-time] 📎 Aún se está leyendo tu último archivo. Envía este cuando aquel tenga respuesta.
        [busy] 📎 Ahora se están leyendo varias historias. Reenvíalo en un minuto.
       *[unreachable] 📎 No se pudo descargar el archivo de Discord. No se guardó nada, así que reenvíalo.
    }

own-title =
    ## ✍️ Escribe la tuya
    Crea una historia aquí mismo con `/write`, formulario a formulario. Funciona en el teléfono.

    O escríbela en Twine, el editor gratuito de twinery.org. Allí, elige **Build** y luego **Publish to File**. Aquí, escribe `/submit` y adjunta ese archivo.

    Puedes probarla al instante. Cuando un administrador la publique, podrá jugar todo el servidor.
own-open = Tus historias
own-published = 📚 En la estantería del servidor.
own-waiting = 📥 Un borrador espera a un administrador.
own-setback =
    { $what ->
        [removed] 🚧 Un administrador la retiró de la estantería.
        [removedByHost] 🚧 Quien aloja el bot la retiró.
       *[declined] 🚧 Un administrador rechazó el último borrador. Puedes reenviarlo.
    }
own-download = Descargar
    .title =
        ## 📄 { $story }
        Edítala y vuelve a enviarla con `/submit` y el mismo título.
    .twine = -# Es la historia sin su reproductor, así que no se juega en un navegador. En Twine, elige **Library** y luego **Import**.
own-withdraw = Retirar el borrador
own-dismiss = Quitar aviso
own-take-down = Retirarla
    .question = ¿Retirar **{ $story }** de la estantería, junto con su borrador? Quienes la leen perderán su avance, aunque la reenvíes.

server-stories = Historias
server-waiting =
    { $count ->
        [one] 📥 **{ $count }** historia espera revisión.
       *[other] 📥 **{ $count }** historias esperan revisión.
    }
review-title = ## ✍️ Historias de los miembros
review-counts = 📥 En espera: **{ $waiting }** · 📖 En la estantería: **{ $published }**
review-none = Ninguna aún. Cualquiera puede escribir una con `/write` o enviarla con `/submit`.
review-story =
    ## ✍️ { $story }
    de { $author }
review-draft = 📥 **Espera tu revisión**
review-update = 📥 **Hay una actualización en espera.** Nadie pierde su avance.
review-published = 📖 **En la estantería**
review-read = Leerla entera
review-page = -# 🔎 **{ $story }** · página { $page } de { $pages } · ⟦una opción⟧ ‹un valor›
review-back = Volver a la historia
review-decline = Rechazar
    .label = ¿Por qué?
    .hint = Quien la escribió leerá esto
review-remove = Retirar
    .question = ¿Retirar **{ $story }** de la estantería? Las lecturas en curso se detienen. Quien la escribió tendría que reenviarla.
review-start = Noche de historias
    .elsewhere = Para una noche de historias, escribe `/story` en { $channels }.
review-done =
    { $what ->
        [published] 📚 **{ $story }** está en la estantería del servidor, en `/story`.
        [tale] Se rechazó **{ $story }**.
        [declined] Se rechazó **{ $story }**. Quien la escribió verá tu motivo en **Escribe la tuya**, en `/story`.
       *[removed] **{ $story }** ya no está en la estantería.
    }

refusal-submit-in-server = ✍️ Una historia va a la estantería de un servidor, así que envíala desde allí. Para probarla sirve uno tuyo.
refusal-story-not-here = 📖 Esa historia no está en esta estantería. Quizá se retiró o es de otro servidor. Si era un borrador, quizá ya se publicó.
refusal-too-many-drafts =
    { $whose ->
        [server] ✍️ Este servidor ya tiene { $most } borradores en espera, y no caben más. Pide a un administrador que lea algunos.
        [tales] 🪶 Este servidor ya tiene { $most } cuentos en espera. Pide a un administrador que lea algunos y vuelve a ofrecer este.
       *[member] ✍️ Ya tienes { $most } borradores en espera aquí. Retira uno o espera a un administrador.
    }
refusal-shelf-full = 📚 En la estantería caben { $most } historias, y está llena. Retira una antes.
refusal-version-changed = ✍️ Esa historia se reemplazó, retiró o revisó desde que se mostró esto, así que nada cambió. Vuelve a mirar.
refusal-blank-reason = ✍️ Quien la escribió querrá saber por qué, así que aún no se rechazó. Da un motivo.
