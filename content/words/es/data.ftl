command-data = Qué se guarda sobre ti
    .export = Recibe una copia privada de todo lo que se guarda sobre ti
    .delete = Borra todo lo que se guarda sobre ti, tras confirmarlo
    .help = Tu partida te sigue a cada servidor. `/data export` te envía una copia y `/data delete` la borra.

privacy-title = ## 🔒 Privacidad
privacy-stored = **Se guarda:** tu id de usuario de Discord, tu partida (monedas, bolsa, personaje y su nombre, historias, diario), cuándo jugaste por última vez, los id de los servidores donde juegas y tu nombre visible en cada uno, tus votos, respuestas y papeles secretos en historias compartidas, tu zona horaria si la das, tus respuestas y resultados de las noches de juego, tus votos y recados en una serie diaria, tus frases en los cuentos, tus reportes, tus expediciones, misterios y aportes a un caldero, tus borradores de `/write`, las historias que envíes, tus ofertas de intercambio recientes, lo que decidan sobre ti los administradores de un servidor o quien aloja el bot, y los cambios que hagas al administrar.
    {""}**Nunca se guarda:** tu avatar ni tus mensajes. El bot ni siquiera puede leer mensajes.
privacy-use = Solo se usa para que funcione el juego, y se conserva hasta que lo borres. Después solo queda un veto o una medida de los administradores. Las demás personas ven lo que juegas en público, y tu nombre y puntuaciones en la clasificación de su servidor. Quien aloja este bot puede leer las partidas y conservar un tiempo copias de seguridad y registros de errores con tu id; las condiciones de Discord le piden cifrar todo eso, borrarlo cuando lo pidas y atender tus avisos de problemas.
data-export = Exportar mis datos
data-delete = Borrar mis datos
data-beyond-reach = Algo que compartes con otra persona, como un voto o una oferta, está dañado e inaccesible. Ya se avisó a quien aloja el bot. Vuelve a pedirlo cuando esté reparado.

export-title = ## 📄 Tus datos
export-whole = Esto es todo lo que se guarda sobre ti.
export-without-stories = Esto es todo menos los archivos de tus historias, que juntos son demasiado grandes para Discord. Descarga cada uno en **Escribe la tuya**, en `/story`.
export-empty = No se guarda nada sobre ti. El archivo trae los valores con los que se empieza.

erase-confirm =
    ## 🗑️ ¿Borrarlo todo?
    Esto elimina tu dinero ({ coins }), bolsa, personaje, historias, récords, ofertas y votos, y las historias que hayas escrito o enviado, en todos los servidores. No se puede deshacer.
    .button = Borrarlo todo
erase-confirm-damaged =
    ## 🗑️ ¿Borrarlo todo?
    Tu partida está dañada, y quien aloja este bot quizá pueda repararla. Esto, en cambio, la elimina junto con tus ofertas, votos e historias escritas o enviadas, en todos los servidores, para que empieces de nuevo. No se puede deshacer.
erased = Se borró todo sobre ti. Geffen te ha olvidado, y tendrá mucho gusto en conocerte.
erased-game = Tu partida se borró.
erased-kept =
    { $kind ->
        [ban] Se conserva el veto de quien aloja el bot, con tu id de usuario y su fecha.
        [server] Se conserva lo que los administradores de un servidor decidieron sobre ti, con tu id de usuario.
       *[other] Se conserva un registro con tu id de usuario. `/data export` lo muestra.
    }

refusal-banned = 🚫 Quien aloja este bot te ha prohibido jugar. `/data export` y `/data delete` siguen funcionando.
