command-server = Para administradores: canales, miembros, sus historias y actividad
    .help = `/server` es para quienes administran este servidor: canales, miembros, sus historias y actividad.

server-title = ## 🛠️ Este servidor
server-turnout = 🎣 Personas que jugaron: **{ $today }** hoy y **{ $week }** en los últimos 7 días.
server-measures =
    { $count ->
        [0] 👥 Nadie está fuera de las clasificaciones, ni tiene el nombre oculto, ni veto.
        [one] 👥 **{ $count }** miembro está fuera de las clasificaciones, o tiene el nombre oculto, o veto.
       *[other] 👥 **{ $count }** miembros están fuera de las clasificaciones, o tienen el nombre oculto, o veto.
    }
server-members = Miembros
server-activity = Actividad
server-history = Quién cambió qué
server-back = Panel del servidor
server-channels = **Geffen solo juega en** { $channels }, hilos incluidos.
    .everywhere = **Geffen juega en todos los canales.** Para limitarlo a algunos, elígelos. Se incluyen sus hilos.
    .pick = Elige los canales
    .clear = Jugar en todos
server-language = **Los juegos en grupo, las noches y el caldero están en { $language }.** Las pantallas de cada persona siguen el idioma de su Discord.
    .pick = Elige el idioma común
    .auto = El de este servidor en Discord
server-erase = Borrar datos del servidor
    .question =
        ## 🗑️ ¿Borrar todo lo guardado de este servidor?
        Se pierden los canales y el idioma elegidos, los ajustes del filtro de palabras, los reportes, el historial de cambios, la actividad, el caldero, las noches planeadas, la serie y lo que cambió en Geffen, los recuentos de decisiones y **todas las historias y borradores que enviaron los miembros**. Todo el mundo vuelve a las clasificaciones, se muestran los nombres ocultos y se levantan los vetos. No se puede deshacer, y el historial dirá que fuiste tú.
        -# Las partidas y lecturas son de cada persona, y se quedan. Las clasificaciones salen de las partidas, así que también.
    .confirm = Borrarlo todo
    .done = Se borró todo lo guardado de este servidor. El recuento empieza de nuevo, desde mañana para quienes ya jugaron hoy.

members-title =
    ## 👥 Miembros
    Saca a alguien de las clasificaciones, oculta el nombre de su personaje o prohíbele el juego compartido. Si ya se fue, busca su nombre en una clasificación.
    .pick = Elige un miembro
    .from-board = Elegir de una clasificación
members-board = Pulsa un nombre.
member-character = 🧙 { $name }
member-scope = -# Esto solo rige en este servidor, y nunca cambia su partida.
measure =
    { $measure ->
        [hidden] fuera de clasificaciones
        [masked] nombre oculto
       *[barred] con veto
    }
measure-off =
    { $measure ->
        [hidden] 🏆 Figura en las clasificaciones y puede batir récords.
        [masked] 🧙 Se muestra el nombre de su personaje.
       *[barred] 🤝 Puede intercambiar, votar, leer historias en público, unirse a juegos y noches, y aportar al caldero.
    }
    .button =
        { $measure ->
            [hidden] Sacar de clasificaciones
            [masked] Ocultar el nombre
           *[barred] Vetar del juego compartido
        }
measure-on =
    { $measure ->
        [hidden] 🚧 **Fuera de las clasificaciones** y de los récords.
        [masked] 🚧 **Nombre oculto:** su personaje aparece como «{ masked-name }».
       *[barred] 🚧 **Con veto** en intercambios, votos, historias públicas, juegos en grupo, noches y el caldero.
    }
    .button =
        { $measure ->
            [hidden] Devolver a clasificaciones
            [masked] Mostrar el nombre
           *[barred] Levantar el veto
        }

activity-title = ## 📈 Actividad
activity-today = **Personas hoy:** { $played }. Ya habían jugado otro día: { $returned }.
activity-week = **En los últimos 7 días:** { $played }. Repitieron: { $returned }.
activity-method = -# El día cambia a medianoche UTC. Solo mirar una pantalla no cuenta como jugar.
activity-stories = **Historias leídas aquí en público**
    .none = Ninguna aún. ¡Que alguien escriba `/story`!
activity-story = - { $story }: empezadas { $begun }, terminadas { $finished }
    .gone = Una historia ya retirada
activity-chart = Gráfico de barras de cuánta gente jugó en cada uno de los últimos 30 días. El máximo fue { $most }.
    .title = Personas por día
    .from = Hace { $days } días
    .to = Hoy
    .returning = Volvieron
    .fresh = Nuevas

history-title = ## 🕰️ Quién cambió qué
history-empty = Nadie ha cambiado nada.
history-forgotten = alguien que ya no consta
history-some-story = una historia
history-some-language = un idioma
history-on =
    { $setting ->
        [filter] - { $by } activó el filtro de palabras, { $when }
        [words] - { $by } añadió palabras al filtro ({ $count }), { $when }
        [announcements] - { $by } eligió { $channels } para avisar de reportes y borradores, { $when }
        [line] - { $by } retiró una frase de { $member }, { $when }
        [dismissed] - { $by } descartó un reporte sobre { $member }, { $when }
        [nights] - { $by } reservó las noches de juego a los administradores, { $when }
        [channels] - { $by } limitó Geffen a { $channels }, { $when }
        [hidden] - { $by } sacó a { $member } de las clasificaciones, { $when }
        [language] - { $by } eligió { $language } para los mensajes comunes, { $when }
        [published] - { $by } publicó { $story } de { $member }, { $when }
        [declined] - { $by } rechazó { $story } de { $member }, { $when }
        [removed] - { $by } retiró { $story } de { $member }, { $when }
        [removedByHost] - Quien aloja el bot retiró { $story } de { $member }, { $when }
        [erased] - { $by } borró los datos de este servidor, { $when }
        [masked] - { $by } ocultó el nombre del personaje de { $member }, { $when }
       *[barred] - { $by } vetó a { $member } del juego compartido, { $when }
    }
history-off =
    { $setting ->
        [filter] - { $by } desactivó el filtro de palabras, { $when }
        [words] - { $by } quitó una palabra del filtro, { $when }
        [announcements] - { $by } desactivó los avisos, { $when }
        [nights] - { $by } dejó que cualquiera planee noches de juego, { $when }
        [channels] - { $by } dejó a Geffen jugar en todos los canales, { $when }
        [language] - { $by } dejó el idioma común en manos de Discord, { $when }
        [hidden] - { $by } devolvió a { $member } a las clasificaciones, { $when }
        [masked] - { $by } volvió a mostrar el nombre del personaje de { $member }, { $when }
       *[barred] - { $by } levantó el veto a { $member }, { $when }
    }

refusal-too-many-measures = 🛠️ Eso ya se aplica a { $most } miembros, el máximo por servidor. Quítaselo antes a alguien.
refusal-managers-only = 🛠️ Eso es para quienes tienen el permiso **Gestionar servidor** en un servidor.
refusal-wrong-channel = 🧭 En este servidor, Geffen juega en { $channels }. ¡Nos vemos allí! No se gastó nada.
refusal-barred-here = 🚧 Los administradores de este servidor te vetaron del juego compartido. Tu partida sigue, y `/story` con `mode: private` aún funciona.
server-posting = ⚠️ **Geffen no puede publicar por su cuenta en todas partes.** Allí, una partida puede esperar a que alguien pulse para seguir.
    .channel =
        { $why ->
            [view] - { $channel }: necesita **Ver canal**
            [send] - { $channel }: necesita **Enviar mensajes**
            [send-in-threads] - { $channel }: necesita **Enviar mensajes en hilos**
            [attach] - { $channel }: necesita **Adjuntar archivos**, para las imágenes
            [gone] - { $channel }: se ha eliminado o archivado
           *[refused] - { $channel }: Discord lo rechazó. Revisa **Ver canal** y **Enviar mensajes**
        }
    .no-install = ⚠️ **Geffen no está añadido a este servidor**, solo a las cuentas de algunos miembros. Por eso no puede publicar por su cuenta, y una partida puede esperar a que alguien pulse para seguir. Pide el enlace de invitación a quien lo aloja.
server-nights =
    { $who ->
        [managers] 🌙 **Solo los administradores** pueden planear una noche de juego.
       *[anybody] 🌙 **Cualquiera** puede planear una noche de juego, con `/night`.
    }
    .button =
        { $who ->
            [managers] Noches: cualquier miembro
           *[anybody] Noches: solo administradores
        }
