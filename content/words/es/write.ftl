command-write = Escribe una historia con opciones, aquí mismo y en privado
    .help = `/write` crea una historia tuya, formulario a formulario.

## Drafts

write-welcome =
    ## ✍️ Escribe una historia
    Escribe un comienzo y ofrece una o dos opciones. Luego cuenta qué pasa tras cada una. No tiene más misterio.
    -# Cada paso se guarda, y nadie la ve hasta que la envíes.
    .back =
        ## ✍️ Tus borradores
        Sigue con uno o empieza otro.
write-begin = Empezar una historia
write-drafts = Mis borradores
    .sent = Tus historias
write-desk = Volver al borrador
write-first-name = El comienzo
write-facts =
    -# { $passages ->
        [one] { $passages } pasaje
       *[other] { $passages } pasajes
    } · { $endings ->
        [one] { $endings } final
       *[other] { $endings } finales
    } · guardado y privado
write-strays =
    { $count ->
        [one] 🏝️ Hay un pasaje al que no lleva nada, así que nadie lo leerá.
       *[other] 🏝️ Hay { $count } pasajes a los que no lleva nada, así que nadie los leerá.
    }
write-to-do =
    { $count ->
        [one] **Una opción aún no lleva a ninguna parte.** Púlsala y escribe qué pasa.
       *[other] **{ $count } opciones aún no llevan a ninguna parte.** Pulsa una y escribe qué pasa.
    }
    .link = O enlaza una a un pasaje ya escrito…
write-whole = 🎉 **Todas las opciones llevan a alguna parte.** Pruébala, y envíala cuando te guste.
    .endless = 🔁 **Da vueltas sin fin.** Abre un pasaje y conviértelo en final, o añade una opción que lleve a uno.
write-send = Enviar a los administradores
write-sent = ## 📬 { $story } ya está con los administradores
write-open = Editar un pasaje o sus opciones…
write-more = Título, descargar, borrar…
write-retitle = Cambiar el título
write-discard = Borrar este borrador
write-download = Descargar como Twee
    .title =
        ## 💾 { $story }
        Twine lo abre con **Library** y luego **Import**, y `/submit` lo acepta tal cual.
write-map = Mapa
    .blank = Por escribir: { $choice }
    .key = -# ✏️ es una opción que aún no lleva a ninguna parte.
write-saved = ✅ Guardado: **{ $name }**
    .ending = 🏁 Guardado como final: **{ $name }**
    .change = -# ✅ Guardado.
write-deleted = 🗑️ Borrado: **{ $name }**
    .story = 🗑️ Borraste **{ $name }**. Este botón la recupera durante un día. Si enviaste una copia, esa se queda.
write-undo = Deshacer
    .menu = Recuperar algo borrado…

## Passages and choices

write-revise = Editar el texto
write-add = Añadir una opción
write-close = Convertir en final
    .undo = Recuperar sus opciones
write-delete = Borrar
    .passage = Borrar el pasaje
write-reword = Reescribir
write-passage-hint = -# Pulsa una opción para reescribirla, enlazarla o hacer que dependa de otra anterior.
    .ending = 🏁 La historia acaba aquí, y el nombre de este pasaje es el título del final.
    .all-depend = 🚧 Aquí todas las opciones dependen de otra. Para quien no reciba ninguna, la historia acaba aquí.
    .stray = 🏝️ Nada lleva aquí. Abre una opción de otro pasaje y enlázala a este.
write-leads = -# → { $words }
    .nowhere = -# → aún sin escribir
write-only-if = -# 🔑 Solo si eligió «{ $choice }»
    .not = -# 🔑 Solo si no eligió «{ $choice }»
write-choice =
    ### 🔀 { $choice }
    Una opción de **{ $name }**
    .write = Escribir qué pasa
    .link = Enlazarla a un pasaje ya escrito…
    .unlink = Quitar el enlace
    .back = Volver al pasaje
write-condition =
    ### 🔑 { $choice }
    Ofrece esta opción según lo que haya hecho antes quien lee. Solo quien tomó la llave puede abrir la puerta.
    .open = Solo si…
    .taken = Solo si eligió…
    .not-taken = Solo si no eligió…
    .none = No hay ninguna opción antes de esta. Prueba con una de más adelante.
    .always = Ofrecerla siempre
    .back = Volver a la opción

## Trying it

write-trying = -# ▶️ Probando **{ $story }**
    .unwritten = 🚧 Quien lee elige **{ $choice }** y pisa una página en blanco.
    .end = 🏁 **Fin.**
    .again = Desde el principio
    .edit = Editar este pasaje

## Forms

write-form-begin = Una historia nueva
write-form-next = ¿Qué pasa después?
    .note =
        > { $before }
        Quien lee elige: **{ $choice }**
write-field-title = Título
    .hint = Un ganso en la puerta
write-field-opening = ¿Cómo empieza?
    .hint = Llaman a medianoche. Es un ganso, y trae maleta.
write-field-next = ¿Qué pasa?
    .hint = Con una o dos frases basta.
write-field-text = Texto
    .hint = Lo que se lee aquí
write-field-name = Nombre de este pasaje
    .hint = El ganso se instala
    .help = Si la historia acaba aquí, es el título del final.
write-field-choice = ¿Qué puede hacer quien lee?
    .hint = Ofrecerle una galleta
write-field-numbered = Opción { $number }
    .first =
        { $number ->
            [1] Dejarlo pasar
            [2] Fingir que no hay nadie
           *[other] Preguntar por la maleta
        }
    .first-help = Algo que puede hacer quien lee. Después escribirás qué pasa.
    .next =
        { $number ->
            [1] ¿Qué puede hacer ahora?
           *[other] O bien…
        }
    .next-help = Deja las opciones vacías y la historia acaba aquí.

## Refusals

refusal-draft-changed = ✍️ Esa parte de tu borrador cambió o se borró después de mostrarse esto, así que no pasó nada.
refusal-draft-blank =
    ✍️ { $part ->
        [title] El título
        [name] El nombre
        [choice] La opción
       *[text] El texto
    } está en blanco, así que esto no se guardó.
refusal-draft-too-long =
    ✍️ { $part ->
        [title] Un título
        [name] Un nombre
        [choice] Una opción
       *[text] Un pasaje
    } admite hasta { $most } caracteres, así que esto no se guardó.
refusal-draft-full =
    { $what ->
        [stories] ✍️ Tienes { $most } borradores, y en el escritorio no caben más. Descarga uno y bórralo para hacer sitio.
        [passages] ✍️ En un borrador caben { $most } pasajes. Borra uno, o descárgalo y sigue en Twine.
        [choices] ✍️ En un pasaje caben { $most } opciones. Borra una para hacer sitio.
       *[conditions] ✍️ Un borrador puede recordar { $most } opciones anteriores. Usa una que ya recuerde, o libera alguna.
    }
refusal-draft-title-taken = ✍️ Otro de tus borradores tiene ese título, y la estantería los distingue por el título. Cambia uno de los dos.
refusal-draft-too-fast = ✍️ Van { $changes } cambios en { $minutes } minutos, así que este no se guardó. Deja secar la tinta unos minutos.
