holgrehenn:
  name: Holgrehenn
  says:
    called: Holgrehenn
    with:
      - >-
        «Pasé la noche con {other}. No me interesé por la salud de nadie, y nos entendimos muy bien».
      - >-
        Holgrehenn gira hacia ti el libro de cuentas. «Del anochecer al alba, con {other}. No compró nada. Lo anoté como vida social, ya que tenía esa columna sin estrenar».
    at:
      - >-
        «Querrás saber dónde estuve. Ya te veo asomar el signo de apertura. Estuve {at} toda la noche, así que puedes guardarlo».
      - >-
        «Estuve {at} desde la hora de cerrar hasta la hora de abrir», dice Holgrehenn. «No me agradan las horas de en medio. No se sabe para qué sirven».
    smelt:
      - >-
        «El artículo que llevaba olía a {smell}». Holgrehenn se olfatea un puño de la camisa. «En el ramo lo llamamos solera, y se cobra un diez por ciento más».
      - >-
        «Me estás oliendo en tono interrogativo. Ten la bondad de parar. Lo que llevaba anoche olía a {smell}, y traspasó tres capas de papel de seda».
    either:
      - >-
        «Estuve {at}, o bien {or}. Hubo un momento en que pude salir de dudas, pero habría tenido que preguntar».
      - >-
        «Estuve {at} o {or}. Esa es la muestra gratis». Holgrehenn se endereza los puños. «El tamaño grande está agotado».
      - >-
        Holgrehenn pone dos coartadas sobre el mostrador. Según una, pasó la noche {at}; según la otra, {or}. «Una es auténtica. La otra es la de exhibición».
    had:
      - >-
        Alzas la caja fuerte de Holgrehenn, y él hace inventario desde abajo. «Anoche cargué {thing}. Hoy cargas tú todo esto. No doy propina».
      - >-
        Sostienes el lado pesado del libro de cuentas mientras él busca el renglón. «Llevé {thing} toda la noche. Único dueño. Querrás hacerme una oferta, cuando recuperes el aliento».
    lacked:
      - >-
        Sacas a pulso cuarenta años de inventarios, hasta dar con el de anoche. «Observarás que yo no llevaba {thing}», dice Holgrehenn. «Acepto encargos, pero no para ayer».
      - >-
        Levantas a Holgrehenn por los codos y miras debajo. Él espera. «Anoche no llevaba {thing}. Me dejarás donde estaba, con la etiqueta hacia el frente».
    confesses:
      - >-
        «Fui yo. Consta en el libro, en Gastos Varios». Alinea el lápiz con el borde de la página. «Llevo todo el día deseando que alguien me lo preguntara. Sé cómo suena eso».
      - >-
        Holgrehenn extiende una factura por los daños, se la entrega a sí mismo y palidece ante el total. «Pagaré, desde luego. Ignoro si se me seguirán dando los buenos días. No era una pregunta. Le faltó poco».
    protests:
      - >-
        «No fui yo. Esto es lo que pasa por andar preguntando». Holgrehenn saca el lápiz y, mirándote a los ojos, retira del catálogo tu galleta favorita.
ottley:
  name: Señor Ottley
  says:
    called: el señor Ottley
    with:
      - >-
        «¡Ay, estuve toda la noche con {other}! Le expliqué mi archivo. Llegamos hasta Botones, Surtidos, y yo diría que el silencio era de interés».
      - >-
        «Me encontré con {other} al anochecer y no nos separamos hasta la mañana». El señor Ottley acaricia una etiqueta en blanco. «Ochenta y nueve días más sin reclamar y le habría conseguido un estante».
    at:
      - >-
        El señor Ottley consulta la etiqueta de su propio ojal. «¡Aquí está! Encargado, uno, algo gastado. Depositado {at} toda la noche. Siempre lleno una, por si aparezco».
      - >-
        «Estuve {at} toda la noche. Sé exactamente dónde estaba, siempre lo sé». El señor Ottley suspira. «Tantos años en Objetos Perdidos, y no me he perdido ni una vez».
    smelt:
      - >-
        «Me temo que no puedo decirte qué llevaba si no me lo describes. Olía a {smell}. Ay, caramba, esa era la seña particular».
      - >-
        «Mi objeto olía a {smell}, y se me quedó un poco del olor». El señor Ottley le ata una etiqueta al aire, junto a su manga. «Si nadie lo reclama para el viernes, es mío».
    either:
      - >-
        «Mi ficha dice que estuve {at}, pero véase al dorso. ¡Y el dorso dice que estuve {or}, pero véase al dorso! Es una de las dos, seguro. Esta mañana pasé una hora feliz dándole vueltas».
      - >-
        «O {at} o {or}. Anoté cuál, y luego extravié el papelito». El señor Ottley se sonroja de orgullo. «Mi primer extravío. Ojalá alguien venga a entregarlo».
      - >-
        Al señor Ottley se le han mezclado dos etiquetas en el bolsillo. Estuvo {at} o {or}, y la que sobra es de una tuba. «Ay, pobrecita», dice. «No va a saber dónde estuvo».
    had:
      - >-
        Abres a tirones un cajón de tres metros. Según la última ficha, el señor Ottley llevó {thing} toda la noche. «Tómala por los bordes», suplica. «Es la primera ficha en la que salgo».
      - >-
        «Objeto: {thing}. Portador: un servidor, toda la noche», lee el señor Ottley desde lo alto de la escalera que sostienes. No hay pared. «¡Avísame si quieres oír las notas al pie!»
    lacked:
      - >-
        Vuelcas la maleta del señor Ottley y caen noventa guantes izquierdos. «No, anoche no llevaba {thing}. ¿Alguien perdió algo?» Se le empañan los lentes. «Ay, dime que sí».
      - >-
        Le levantas el sello mayor. Cae sobre la casilla «¿Llevaba anoche el encargado {thing}?» y deja un NO de dos palmos. «Casi nunca puedo usar el grande», suspira el señor Ottley.
    confesses:
      - >-
        El señor Ottley escribe CULPABLE, UNO en una etiqueta y se la ata al ojal. «Así que esto es que lo encuentren a uno», dice. «Siempre tuve curiosidad. Supongo que nadie querrá reclamarme, ¿verdad?»
      - >-
        «Sí, fui yo. Perdí la cabeza. Es lo único importante que he perdido en la vida, y has tenido la gentileza de traérmela». Se suena la nariz. «¿Dónde firmo?»
    protests:
      - >-
        «¿Yo? ¡Ay, no, no, me pusiste en el cajón que no es!» El señor Ottley le estampa NULO a la acusación. «Si lo que perdiste es el juicio, abrimos a las nueve».
mudge:
  name: Capitán Mudge
  says:
    called: el capitán Mudge
    with:
      - >-
        El capitán Mudge lee su bitácora. «Pasé la noche con {other}. Propuse jugar al veo veo. Nadie lo secundó».
      - >-
        «Estuve con {other} hasta la mañana», dice Mudge. «A eso de las tres empecé a contarle mi vida. Me dormí yo, más o menos por la parte en que nazco».
    at:
      - >-
        «Estuve {at} toda la noche. La tripulación lo votó de antemano», dice Mudge. «Yo había propuesto mi cama, pero quedó quinta».
      - >-
        Mudge busca la página de la bitácora. «Anochecer, {at}. Medianoche, ídem. Amanecer, ídem». La mira con cariño. «Es lo más cerca que he estado de ser un faro».
    smelt:
      - >-
        «Lo que llevaba olía a {smell}, y ahora yo también», dice Mudge. «Por mí no te preocupes. La gente hasta nota cuando entro. Ya se pasará».
      - >-
        La bitácora dice: «La carga olía a {smell}. La alejé un poco. Se me acabó el brazo». Mudge te muestra el brazo.
    either:
      - >-
        «Estuve {at} o {or}. Tenía los ojos cerrados», dice Mudge. «Suelo cerrarlos al zarpar. No parece que influya en el rumbo».
      - >-
        «O estuve {at} o estuve {or}. Yo sé cuál, pero no puedo decirlo sin mayoría». Mudge se cuenta dos veces. «Y no hay cuórum».
      - >-
        Media tripulación dice que su capitán estuvo {at}, y la otra media, que {or}. «Unos tienen razón», dice Mudge. «Me ofrecí a aclararlo, pero se consideró que soy parte interesada».
    had:
      - >-
        Te echas al hombro el baúl de Mudge, y él te sigue a la deriva. «Llevé {thing} toda la noche», dice. «Nunca había estado tanto tiempo al mando de algo».
      - >-
        Le quitas el ancla de encima a la bitácora, y de paso a Mudge. La página dice: «Llevé {thing} toda la noche. Le conté algunas ideas mías. No oí objeciones».
    lacked:
      - >-
        Vacías el saco de Mudge hasta la última tiza. «Anoche no llevaba {thing}», dice. «Para eso hay que estar en la subcomisión».
      - >-
        Pones a Mudge de cabeza y lo sacudes. «Anoche no llevaba {thing}, si es lo que buscas», dice. «No, sigue. Es la primera vez que la boca se me curva hacia arriba».
    confesses:
      - >-
        «Fui yo. Ni siquiera lo sometí a votación». Mudge lo apunta con tiza en la manga, uno a cero, y se queda mirándolo. «Siempre creí que ganar sería más bonito».
      - >-
        Mudge escribe en la bitácora y la gira para que leas. «Lo hice. Lo siento. Propongo que se me perdone». Como cierra los ojos, no ve las manos que se levantan.
    protests:
      - >-
        «Yo no fui», dice Mudge. «Pero ya veo que estoy en minoría. ¿Hay formulario? ¿Te regalan el lápiz?»
fipps:
  name: Capitán Fipps
  says:
    called: el capitán Fipps
    with:
      - >-
        «Pasé toda la noche con {other}, criatura. Le ofrecí el perfil izquierdo hasta las dos, y luego el derecho. Uno no manda a nadie a casa con media colección».
      - >-
        «Estuve con {other} del ocaso al alba, y debo decir que gané». Le preguntas en qué. «En compañía», dice el capitán Fipps. «Por un largo».
    at:
      - >-
        «Estuve {at} toda la noche, y fue a propósito. Pareciera lo que pareciera, criatura, así estaciona un marino de primera».
      - >-
        «{At}, la noche entera. A su debido tiempo habrá una placa». Fipps le da un cuarto de vuelta al bigote. «Me las hacen por docenas».
    smelt:
      - >-
        «Lo que llevaba olía a {smell}, y se me metió en el bigote. Maravilloso. Totalmente a propósito. Para la regata lo usará todo el mundo». Le lloran los ojos.
      - >-
        «Mi carga olía a {smell}, criatura. Otras cargas lo intentarán, pero la mía se olía desde el palco del jurado. De haber habido jurado. Debería haber jurado».
    either:
      - >-
        «{At}, o quizá {or}. Una de dos. Mi brújula tiene una tapa tan maravillosamente pulida, criatura, que me veo en ella y ya no llego a abrirla».
      - >-
        «O {at} o {or}, y para el resto tendrás que esperar a mis memorias». Fipps guiña un ojo. «Tomo nueve. Los ocho primeros llegan hasta el bigote».
      - >-
        «He reducido mi posición de anoche a dos, criatura: {at} o {or}. ¡Sin instrumentos! Hay comodoros que no bajan de cinco».
    had:
      - >-
        Cargas el baúl de medallas de Fipps antes de que pueda impedirlo. «Cielos, un favor. Toma, rápido: llevé {thing} toda la noche. ¡Listo! ¡A mano! ¡Suelta eso!»
      - >-
        Sacas a rastras el retrato que Fipps ya se mandó hacer de anoche. Aparece llevando {thing}. «Exacto en cada detalle», dice. «Salvo que yo estaba bastante más magnífico».
    lacked:
      - >-
        Empujas el ropero de Fipps, y treinta uniformes blancos se mecen marcando el paso. «¿Llevar {thing}? ¿Anoche? No, criatura. Me habría tapado hasta tres medallas».
      - >-
        Fuerzas la tapa del arcón de trofeos de Fipps. «Anoche yo no llevaba {thing}», dice. «Mucha gente tampoco, claro, pero comprobarás que en no llevar llegué primero».
    confesses:
      - >-
        «Me dejé atrapar a propósito», dice Fipps. Se le baja despacio una punta del bigote, y luego la otra. «No, no es cierto. Lo hice, y fue una bajeza. Oye, no seas amable conmigo. Eso no podría pagarlo nunca».
      - >-
        «Fui yo, criatura». Fipps se quita las medallas una a una, buscando la de Buena Conducta. Está al fondo, y es muy pequeña. «Cuídamela, ¿quieres? Es la única que no compré».
    protests:
      - >-
        «¿Yo? ¿Con estos pantalones?» Las puntas del bigote suben hasta marcar las diez y diez. «Si lo hubiera hecho yo, criatura, habría habido banda de música».
admiral:
  name: El Almirante
  says:
    called: el Almirante
    with:
      - >-
        Le preguntas con quién pasó la noche. El Almirante pasa revista a los sospechosos, se detiene ante {other} y le impone el mordisquito solemne que reserva a quienes han servido a su lado.
      - >-
        Lees nombres, y el ganso le sisea a cada uno hasta que dices «{other}». Entonces concede un graznido. Se hicieron compañía toda la noche, y ha conocido peores reclutas.
    at:
      - >-
        Despliegas un mapa y le preguntas dónde pasó la noche. El Almirante lo atraviesa de un picotazo. Estuvo {at}, donde a partir de hoy figura un agujero.
      - >-
        «¿Estuviste {at} toda la noche?» Un graznido, o sea que sí. Le preguntas si está seguro. Cuando te ayudan a levantarte, anotas que está seguro.
    smelt:
      - >-
        Le preguntas por lo que llevaba. El Almirante te trepa por el pecho, te mira a los ojos y te echa el aliento. Aquello olía a {smell}. No te suelta hasta que considera que lo entendiste.
      - >-
        Lo que el ganso llevó anoche bajo el ala olía a {smell}. Ahora bate esa ala en tu dirección, y la prueba te vuela el sombrero.
    either:
      - >-
        Al preguntarle dónde estuvo, el Almirante da dos pisotones en el mapa: o {at} o {or}. Luego se come el mapa. Los movimientos de la flota son secretos.
      - >-
        Pones un panecillo por cada sitio donde pudo estar. El ganso elige dos, así que estuvo {at} o {or}. Concluida su declaración, se come los demás a título personal.
      - >-
        «¿Estuviste {at}?». El ganso te clava un ojo. «¿O {or}?». Gira la cabeza y te clava el otro. Fue una de las dos, pues, porque se le acabaron los ojos.
    had:
      - >-
        Levantas al Almirante, que es como levantar una pelea. Estaba sentado sobre el manifiesto de su carga de anoche: {thing}. Lo firma una pata palmeada.
      - >-
        A dos de tres caídas, logras preguntarle si anoche llevaba {thing}. El ganso grazna una vez: sí. Parece que está pensando en ascenderte.
    lacked:
      - >-
        Sujetas al ganso con el brazo bien estirado y le preguntas si anoche llevaba {thing}. Dos graznidos: no. A continuación aprendes que un cuello es más largo que un brazo.
      - >-
        Bajas al Almirante de su equipaje de anoche y lo revisas todo. No llevaba {thing}. Se queda mirando el hueco donde habría cabido, y sientes que acabas de darle una idea.
    confesses:
      - >-
        El Almirante se cuadra, se arranca su mejor pluma y la rinde a tus pies como una espada. Luego grazna. Nadie sabía que hubiera graznidos de talla tan pequeña.
      - >-
        El ganso busca alrededor a quién echarle la culpa, como siempre, y por una vez da la vuelta completa y llega al ganso. Se muerde, fuerte. Después viene a apoyarse en tu pierna.
    protests:
      - >-
        El Almirante ha hecho muchísimas cosas, y le ofende que le ofrezcan una ajena. Baja el cuello hasta dejarlo horizontal. Tienes unos cuatro metros de ventaja.
octopus:
  name: El pulpo
  says:
    called: el pulpo
    with:
      - >-
        El pulpo escribe en un plato, con tinta propia: «Toda la noche con {other}. Qué gusto tener a quién pasarle las cosas». Luego ve que el plato está sucio, y lo lava.
      - >-
        Le preguntas con quién pasó la noche. El pulpo cambia de color y de forma, y de pronto ahí está {other}. El parecido es perfecto, salvo por los ocho guantes de goma.
    at:
      - >-
        «Estuve {at} toda la noche», escribe el pulpo en un platito. «Entero. Me conté». Un brazo se levanta para confirmarlo, y los demás siguen secando.
      - >-
        El pulpo lo deletrea con cucharitas: estuvo {at} toda la noche. Habría añadido «Atentamente», pero alguien se llevó una para revolver el té.
    smelt:
      - >-
        El pulpo alza una fuente con el borde escrito: «Lo que llevaba olía a {smell}. Yo huelo con los brazos, así que me tocó ocho veces».
      - >-
        «Lo que llevé olía a {smell}», dice la bandeja. «No sale de los guantes. Probé con agua caliente, con fría y llorando». El pulpo se pone a sí mismo en remojo.
    either:
      - >-
        Cuatro brazos escriben que estuvo {at}. Los otros cuatro, que estuvo {or}. Un bando tiene razón, y el pulpo, que solo vive en medio, prefiere no meterse.
      - >-
        «O {at} o {or}», escribe el pulpo en un plato, y a continuación aclara cuál. Pero un brazo que no estaba atendiendo ya lavó esa mitad.
      - >-
        El pulpo pone dos tazas boca abajo, una para «estuve {at}» y otra para «estuve {or}», y esconde un garbanzo bajo la verdadera. Luego le puede la costumbre y enjuaga las dos. Del garbanzo no se vuelve a saber.
    had:
      - >-
        Mueves una torre de platos para llegar al que usa de diario. «Llevé {thing} toda la noche. Siete brazos libres. Así que esto son las vacaciones».
      - >-
        Despegas al pulpo del escurridor, plop por plop. Escribe en una salsera que anoche llevaba {thing} y luego, con timidez, pregunta si puedes repetir lo de los plops.
    lacked:
      - >-
        Desenredas los ocho brazos y le preguntas a cada uno si anoche llevó {thing}. Ocho guantes de goma dicen que no con el dedo. A uno hubo que despertarlo.
      - >-
        Izas una sopera con el pulpo dentro. «Anoche no llevaba {thing}», escribe en la tapa. Y debajo, con pavor: «¿Eso también se lava?»
    confesses:
      - >-
        Siete brazos señalan al octavo. Luego bajan, despacio, y el pulpo toma un plato limpio y escribe: «Fui yo, todo yo». Ese no lo lava.
      - >-
        El pulpo se pone del color de la pared, pero a la pared se le nota el arrepentimiento. Reaparece. «Fui yo», escribe en un platito. «Tres corazones, y me pesa en los tres».
    protests:
      - >-
        «YO NO FUI», escribe el pulpo en ocho platos a la vez. «LAS MANOS MÁS LIMPIAS DEL PUEBLO». Se quita un guante de goma para retarte a duelo, y comprendes que faltan siete.
