coins =
    { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }
money = Monedas
    .aliases = monedas de Ymir, monedas de oro, moneda, dinero
purse = 🪙 { coins }
goods-coins = 🪙 **{ coins }**
item-count = { $item } × **{ $count }**
item-label = { $count } × { $item }
item-retired = 📦 { $id } (objeto retirado)
weight-grams = { $grams } g
weight-kilograms = { $kilograms } kg
weight-tonnes = { $tonnes } t
you-have = tienes { $count }
pick-one = Elige una opción

link-places = Lugares
link-bag = Bolsa
link-shop = Tienda
link-sell = Vender
link-potions = Preparar pociones
link-stories = Historias
link-own-stories = Escribe la tuya
link-write = Escribir aquí
link-character = Personaje
link-adventure = Aventura
link-supplies = Usar un objeto
link-avatar = Avatar
link-choose-power = Elegir un poder
link-orders = Pedidos
link-journal = Diario
link-leaderboard = Clasificación
link-expedition = Expedición
link-alone = Por mi cuenta
link-friends = En compañía
link-serial = Una página al día
link-plan-night = Planear noche de juego
link-cauldron = Caldero
link-profile = Perfil
link-forecast = Pronóstico
link-gear = Almacén de pesca
link-trade = Intercambio
link-cast = Lanzar
link-cancel = Cancelar
link-go-to = Ir a { $place }
link-previous = Anterior
link-more = Más

amount-words =
    .all = todo, toda, todos, todas, máximo, máx
    .half = mitad, la mitad
    .numbers = uno/un/una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce/docena/una docena, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno/veintiún/veintiuna, veintidós, veintitrés, veinticuatro, veinticinco, veintiséis, veintisiete, veintiocho, veintinueve
    .tens = veinte, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa
    .hundreds = cien/ciento, doscientos/doscientas, trescientos/trescientas, cuatrocientos/cuatrocientas, quinientos/quinientas, seiscientos/seiscientas, setecientos/setecientas, ochocientos/ochocientas, novecientos/novecientas
    .thousand = mil
    .and = y
    .after = de, del, mi, mis, el, la, los, las
    .slang = grande, luca, palo, pavo, peso, varo, mango, plata, lana, pasta, millón, par, montón, resto, pescado, nada, sin
amount-rule = Una cantidad es un número entero de 1 a { $most }, como `3`, `1500` o `2k`, o bien `mitad` o `todo`.
unclear-amount =
    { $problem ->
        [several] 🔢 «{ $typed }» indica varias cantidades. Pon solo una. Nada cambió.
        [separator] 🔢 «{ $typed }» es un número en unos países y otro en otros. Escríbelo solo con cifras. Nada cambió.
        [slang] 🔢 «{ $typed }» puede significar varias cosas. ¿Cuántos y de qué? Pon un número y un nombre, como `3 atunes`. Nada cambió.
       *[unreadable] 🔢 No entiendo «{ $typed }». { amount-rule } Nada cambió.
    }
unclear-name = Con «{ $typed }» no me basta. ¿A cuál te refieres?
unknown-name = No conozco «{ $typed }», así que nada cambió. Lo más parecido:
missing-name = ¿De qué? Pon también el nombre. Nada cambió.

guest-notice = -# Ese panel es de otra persona. Este es todo tuyo.
refusal-outdated = Ese botón o menú ya caducó, así que no pasó nada. Sigue desde aquí:
refusal-too-late = ⏳ Eso llegó después de otras acciones tuyas más recientes, así que se omitió. No se gastó nada.
form-retry = Volver al formulario
form-late = ⏳ Eso tardó demasiado para que Discord abriera el formulario. No cambió nada.
    .open = Abrir el formulario
failure-flood = ⏳ ¡Con calma! Tienes tantas acciones en espera que esta se omitió. Inténtalo en un momento.
failure-own-record =
    { $reason ->
        [newer] ⚠️ Tu partida viene de una versión más nueva de Geffen, así que no se hizo nada y sigue tal cual. Avisa a quien aloja este bot.
       *[damaged] ⚠️ Tu partida está dañada, así que no se hizo nada y sigue tal cual. Avisa a quien aloja este bot, que quizá pueda repararla. `/data export` te envía su texto y `/data delete` la borra para que empieces de nuevo.
    }
failure-other-record =
    { $reason ->
        [newer] ⚠️ Esto necesita otra partida que viene de una versión más nueva de Geffen, así que no se hizo nada y sigue tal cual. Avisa a quien aloja este bot.
       *[damaged] ⚠️ Esto necesita otra partida que está dañada, así que no se hizo nada y sigue tal cual. Avisa a quien aloja este bot.
    }
failure-unreachable = ⚠️ Ahora no hay acceso a las partidas, así que nada cambió. Inténtalo en un momento.
failure-uncertain = ⚠️ Algo salió mal y no puedo confirmar que se haya guardado. Compruébalo antes de repetirlo.
failure-reference = -# Referencia para quien aloja el bot: { $reference }
discord-refused-file = ⚠️ Discord rechazó el archivo aquí. Inténtalo por mensaje directo con el bot, o pídeselo a quien lo aloja.
discord-refused-answer = ⚠️ Discord se negó a mostrar la respuesta, quizá por el AutoMod del servidor. Lo que hiciste cuenta igual, así que compruébalo antes de repetirlo.
private-answer-follows = 🔒 Enseguida te llega una respuesta privada. Si no llega, comprueba si el comando funcionó antes de repetirlo.
forced-private = -# 🔒 Nadie más ve esto: en este canal, tus aplicaciones responden en privado. Para jugar en grupo, pide a un administrador que añada Geffen al servidor o permita **Usar aplicaciones externas**.
    .label = Nadie más ve esto: en este canal, tus aplicaciones responden en privado
