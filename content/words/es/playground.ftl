## Around the channel

playground-title = Zona de pruebas de Geffen
playground-about = El bot de verdad, en este equipo. No se envía nada a Discord.
playground-channels = Canales
playground-server = Servidor { $server }
playground-players = Juegas como
    .manager = Admin
    .hint = Cada persona tiene su partida y su idioma. Cambia de una a otra para probar el juego en grupo.
playground-language = Idioma
    .whose = Idioma de { $player }
playground-welcome = ¡Te damos la bienvenida a #{ $channel }!
    .begin = Escribe o pulsa { $command } para empezar. Escribe / para ver todos los comandos.

## Skipping time

playground-time = Tiempo
    .real = Hora real
    .ahead = Adelanto: { $span }
playground-minute = +1 minuto
    .short = +1 min
    .count = { $count } min
playground-hour = +1 hora
    .short = +1 h
    .count = { $count } h
playground-day = +1 día
    .short = +1 d
    .count = { $count } d

## Messages and forms

playground-messages = Mensajes
playground-used = { $player } ha utilizado { $command }
playground-app = APP
playground-thinking = Geffen está pensando…
playground-private = Solo tú puedes verlo
    .dismiss = Descartar mensaje
playground-unknown =
    .user = usuario-desconocido
    .channel = desconocido
    .component = La zona de pruebas no puede mostrar un componente de tipo { $type }.
playground-picture = Imagen
playground-select = Haz una selección
    .confirm = Confirmar
playground-form =
    .optional = (opcional)
    .cancel = Cancelar
    .submit = Enviar

## Typing a command

playground-line = Comando
    .hint = Escribe / para ver los comandos
    .send = Enviar
playground-suggestions = Sugerencias
    .commands = Comandos
    .none = Ningún comando coincide
playground-true = Verdadero
playground-false = Falso
playground-not-command = Eso no es un comando. Escribe / para verlos todos.
playground-option =
    .stray = { $command } no tiene ninguna opción para «{ $text }».
    .missing = A { $command } le falta la opción { $option }.
    .not-listed = { $option } debe ser uno de estos valores: { $choices }.
    .too-long =
        { $most ->
            [one] { $option } admite { $most } carácter como máximo.
           *[other] { $option } admite { $most } caracteres como máximo.
        }
    .not-whole = { $option } debe ser un número entero.
    .too-low = { $option } debe ser { $least } como mínimo.
    .too-high = { $option } debe ser { $most } como máximo.
    .typed-file = { $option } no se puede escribir. Pulsa «{ playground-file }», encima de la línea.
    .unknown-type = La zona de pruebas no puede completar { $option }, una opción de tipo { $type }.
playground-file = Elegir un archivo…
    .too-large = { $file } es demasiado grande. Un archivo puede ocupar hasta { $megabytes } MB.
    .unreadable = No se pudo leer { $file }.

## Notices

playground-notice =
    .unanswered = La aplicación no ha respondido.
    .offline = La zona de pruebas no está en marcha. Esta página se reconectará cuando vuelva a iniciarse.
    .no-user = Ese usuario no está en la zona de pruebas.
    .no-form = Ese formulario ya no está abierto.
    .no-message = Ese mensaje ya no existe.
    .not-private = Solo se puede descartar un mensaje privado.
    .time-unsaved = El tiempo no avanzó, porque no se pudo guardar { $path }: { $detail }
    .failed = Algo salió mal: { $detail }
