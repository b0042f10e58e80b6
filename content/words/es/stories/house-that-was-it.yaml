title: La casa a la que le tocó contar
blurb: Hace sesenta y ocho años, una niña le dijo a su casa que cerrara los ojos y contara. Esta noche ha terminado de contar.
recap:
  PROMISED ISING: Le prometiste a Ising que alejarías a la casa.
  SENT MAYEN AWAY: Mandaste a Mayen a la colina y dejaste a Ising esperando sola.
  BROUGHT BERTO: Te llevaste a Berto, y no quedó nadie que respondiera a las barcas.
  LOST THE BOAT: Pusiste tu bote bajo el pie de la casa.
  MARKS WASHED OFF: La llamaste con voz de persona mayor, y el agua se llevó las marcas de lápiz.
  CUT THE NETS: Cortaste las redes de la viuda Luz y dejaste ir los peces de todo un año.
  SAWED THE LEG: Serraste una de las nueve patas.
  CUT A NEW MARK: Le mostraste a la casa cuánto mide Ising ahora.
  SAW THE SLAT: Descubriste lo que la casa había visto.
  SWORE TO THE HOUSE: Juraste guardarle el secreto a la casa.
  OPENED THE KITCHEN: Abriste la cocina y oíste la canción hasta el final.
  SPILLED THE EVENING: Empujaste, y la cocina se derramó sobre el barro.
  MISSED THE TIDE: Retuviste a la casa en tierra hasta que se le fue la marea.
  CALLED COLDER: Le dijiste «frío» a la casa cuando era «caliente».
  LENT HER NAME: Dejaste que Mayen respondiera al nombre de su abuela.
  TOLD ON THE HOUSE: Le contaste a Ising que la casa había espiado.
  CARRIED THE ORANGE: Dijiste lo que no debías, e Ising mandó una naranja en su lugar.
passages:
  last-knock:
    text: |
      Cada anochecer, muy adentro de los manglares de Dagupan, algo da un golpe. Aquí la gente lo espera para poner el arroz.

      Ising, tu casera, siempre deja lo que esté haciendo y anota a lápiz un número en la pared. Esta noche escribe 25 000 y se sienta en el suelo.

      «Es nuestra casa de antes», dice. «Jugaba conmigo al escondite. Cuando nos mudamos a la ciudad, habría seguido al barco y se habría ahogado. Así que le dije que cerrara los postigos y contara, un golpe cada noche. Le di el número más grande que me sabía. Yo tenía ocho años».

      Muy lejos, algo saca un pie del barro. Luego otro. Cuentas nueve.

      «Tú tienes un bote», dice Ising. «Llévatela lejos. No soportaría que me mirara. Promételo».
    choices:
      - text: Prometer que la alejarás
      - text: Decir que irás, sin prometer nada
  promised:
    text: |
      No te suelta la muñeca hasta que lo has dicho dos veces.

      «Si le dices *caliente*, sigue. Si le dices *frío*, da la vuelta. Se cree todo lo que le dicen. Un golpe es *sí* y dos son *no*. Y si la salida del sol la encuentra fuera del agua, no volverá a moverse nunca».

      Va por el cuarto apagando lámparas. La última descubre a su nieta Mayen, que escucha debajo de la mesa. Mayen tiene ocho años, la barbilla de Ising y su misma manera de agarrarse un codo.

      «¿Y qué hace cuando te encuentra, abuela?».

      «Te alza y te lleva con ella, de vuelta a su sitio».

      «Quiero verla. Por favor. La he oído todas las noches de mi vida».

      Ising mira la cara de la niña, y luego te mira a ti. Hay una tía en la colina, adonde ninguna casa podría subir.
    choices:
      - text: Mandar a Mayen a la colina, por si acaso
      - text: Dejar que Mayen se quede con su abuela
  unpromised:
    text: |
      «No», dice Ising. «Bueno. Yo le prometí que no me iría lejos, y ya ves».

      Te trae el abrigo. «Si le dices *caliente*, sigue. Si le dices *frío*, da la vuelta. Un golpe es *sí* y dos son *no*. Si la salida del sol la encuentra fuera del agua, no volverá a moverse nunca. Hace ya treinta años que vivo a una milla de ella. Siempre pensaba ir el domingo».

      Su nieta Mayen está en la ventana. Tiene ocho años, la barbilla de Ising y su misma manera de agarrarse un codo.

      «¿Y qué hace cuando te encuentra, abuela?».

      «Te alza y te lleva con ella, de vuelta a su sitio. Quítate de ahí».

      «Quiero verla», dice Mayen. «Y tú no deberías quedarte sola».

      Hay una tía en la colina, adonde ninguna casa podría subir.
    choices:
      - text: Mandar a Mayen a la colina, por si acaso
      - text: Dejar que Mayen se quede con su abuela
  nine-holes:
    text: |
      Remas entre la niebla hasta el pueblo viejo. Donde estaba la casa hay nueve hoyos que se van llenando despacio, y un anciano con sombrero de paja, en una balsa, con un balde de brea.

      Es Berto, el hermano de Ising. Tenía tres años cuando se fueron. Volvió a los veinte, y desde entonces le arregla el techo.

      «Pensé que cuando abriera los postigos me vería», dice. «Me pasó por encima. Con mucho cuidado».

      Mar adentro, alguien grita y espera.

      «Son las barcas. Con niebla, encuentran el canal por el eco de su pared. Alguien tendría que quedarse aquí a contestarles, o acabarán en las rocas, o toda la noche fuera». Está mirando hacia donde se fue la casa. «Nunca he entrado. Tenía la puerta cerrada».
    choices:
      - text: Llevar a Berto. Ha esperado cincuenta años
      - text: Que se quede, por las barcas
  berto-comes:
    text: |
      Berto sube al bote y se limpia las manos en la camisa, dedo por dedo. Atrás, las barcas vuelven a llamar. Ni él ni tú se dan la vuelta.

      Luego, a lo lejos, un crujido y chapoteos. Berto cuenta las voces a medida que alcanzan la orilla. Cinco. Están todos, pero era una buena barca.

      «No me acuerdo de haber vivido allí», dice por fin. «A Ising le tocaron la casa y las canciones de mamá. Mamá perdió la voz el primer invierno en la ciudad. Yo solo la conocí susurrando».

      El rastro es fácil de seguir. A cada vasija hundida le han levantado la tapa y se la han vuelto a poner. A cada canoa vieja le han dado la vuelta y la han secado a palmaditas.

      Después las huellas van hacia dos lados, y la marea las ha borrado a medias.

      «Ising tenía dos escondites buenos», dice Berto. «Debajo de la escuela y detrás de los corrales de peces. La escuela está ahora en aguas hondas. Los corrales son todo lo que tiene la viuda Luz. En cualquiera de los dos puede pasar una desgracia».
    choices:
      - text: La escuela, en aguas hondas
      - text: Los corrales de la viuda
  berto-stays:
    text: |
      «Sí», dice Berto. «Es lo que corresponde, claro».

      Lleva la balsa con la pértiga hasta el centro de los nueve hoyos y se planta donde estaba la pared.

      «Ising tenía dos escondites buenos», te dice. «Debajo de la escuela y detrás de los corrales de peces. La escuela está ahora en aguas hondas, y los corrales son todo lo que tiene la viuda Luz. Cuidado con el tercer peldaño, que no lo he terminado. Y si ahí dentro queda algo de mamá, cuéntamelo después. No me acuerdo de su voz».

      Sigues remando. A cada vasija hundida le han levantado la tapa y se la han vuelto a poner. A cada canoa vieja le han dado la vuelta y la han secado a palmaditas.

      A tu espalda un pescador grita *ohé* y, tras la pausa justa, un anciano se lo devuelve.
    choices:
      - text: La escuela, en aguas hondas
      - text: Los corrales de la viuda
  the-school:
    text: |
      La tomas por un grupo de árboles hasta que se inclina.

      Es una casa pequeña, con techo de paja, sobre nueve patas largas y greñudas de ostras. Tiene abiertos los dos postigos de delante. Ha levantado con la escalera el techo de la escuela inundada, y va mirando los pupitres, fila por fila, sin prisa.

      Deja el techo en su sitio. Empieza a doblar las patas. Ising se escondía debajo de la escuela, y debajo queda ahora a cuatro metros de profundidad.

      Por la puerta ves un poste con marcas de lápiz: las estaturas de una niña, con letra de madre. El agua casi llega al umbral. Un pie tantea en busca de un lugar más hondo donde apoyarse.
    choices:
      - text: Gritar «¡Frío!» como gritan los niños
      - text: Meter tu bote debajo de ese pie
  cold:
    text: |
      Te sale en dos notas, una alta y otra baja. Habías olvidado que te sabías la tonada.

      La casa se detiene con el agua rozándole el umbral.

      Hace sesenta y ocho años que nadie juega con ella. Un escalofrío le nace en la paja y la recorre hasta abajo, y unos cangrejitos se sueltan y caen a la oscuridad. Se vuelve, de tres en tres patas, y baja las ventanas hasta tu cara. Huelen a lluvia y a arroz viejo.

      Te mira un largo rato. Luego da dos golpes, bajito. No eres Ising.

      Pero conoces el juego, así que alguna amistad tendrás con ella. La escalera te toma por debajo de los brazos y te sube al altillo, donde duermen los niños.
    asides:
      - text: Berto amarra el bote al asta de la bandera de la escuela y sube hasta el porche, no más allá.
    choices:
      - text: Esperar a que los ojos se hagan a la oscuridad
  it-kneels:
    text: |
      Te sale con voz de persona mayor, y a esas la casa nunca les ha hecho mucho caso.

      Se arrodilla. El mar entra por la puerta principal. Durante un largo minuto la casa se queda así, de bruces, con la cocina en alto para que no se moje, palpando con la escalera debajo de la escuela.

      Saca una pizarra, una anguila y a nadie.

      El poste de la puerta ha quedado limpio. La casa pasa un peldaño por donde estaban las marcas, y lo vuelve a pasar.

      Cuando repara en ti, parece pensar que alguien te ha dejado a la intemperie. Te sube al altillo, el lugar más seco que tiene.
    asides:
      - text: Berto amarra el bote al asta de la bandera de la escuela y se pone a secar el porche con el sombrero.
    choices:
      - text: Esperar a que los ojos se hagan a la oscuridad
  the-boat:
    text: |
      Remas hasta quedar debajo del pie y saltas por la borda. El bote aguanta el peso lo que dura un suspiro. Era de tu padre, y se rompe con un ruido muy pequeño.

      La casa encoge la pata de un tirón. Nunca había pisado nada. Se queda sobre ocho, con el umbral seco, y saca las tablas del agua una por una e intenta volver a juntarlas.

      Como no se sostienen, las apila en el porche. Luego te saca también a ti, te vacía las botas y te acuesta en el altillo.
    asides:
      - text: Berto nada hasta la escalera. «Cincuenta años», dice, «y me presento así». Se queda en el porche, escurriendo.
    choices:
      - text: Esperar a que los ojos se hagan a la oscuridad
  the-loft:
    text: |
      Hay una sola estera de dormir, de poco más de un metro. Está sacudida y aireada. El suelo se mece: la casa ha vuelto a andar.

      Al fondo del altillo hay un postiguito de tablillas que ella mantiene de cara al mar, vaya hacia donde vaya. Una tablilla está doblada hacia arriba. Alrededor, la madera se ha puesto pálida con el roce, y un reguero de sal gris baja de allí hasta el suelo. Lleva así muchísimo tiempo.

      Acercas el ojo a la rendija. La niebla se aclara, y ves la punta del muelle viejo, donde atracaba el barco de la ciudad.

      La casa espió. Vio cómo subían las camas a bordo. Vio irse a Ising, la noche del primer golpe, y aun así contó todos los demás.

      La casa ha dejado de andar. Despacio, junto a tu mejilla, la tablilla se cierra.
    choices:
      - text: Jurar no decírselo nunca a Ising
      - text: Decir que Ising merece saberlo
  sworn:
    text: |
      Enganchas el meñique en la tablilla, porque así es como se hace.

      Un golpe. Las vigas se aflojan de punta a punta del techo, con un ruido como el de quien se quita unos zapatos apretados.

      Crees entenderlo. Si espió, hizo trampa, y el juego se acabó aquella primera noche. Si no espió, Ising solo está escondida, y se esconde muy bien.

      Sigue andando, más ligera. Por el camino te va mostrando cosas: un clavo del que colgaba una cometa, un diente de leche metido entre la paja. Una tabla del suelo se inclina bajo tu mano, y se vuelve a inclinar, hasta que comprendes que te está guiando abajo, hacia el fondo de la casa.
    choices:
      - text: Ir adonde te lleva
  unsworn:
    text: |
      «Ising cree que te engañó», dices. «Lo ha creído todas las noches de su vida».

      Dos golpes. Luego otros dos, cerca de tu cabeza.

      Si espió, hizo trampa, y el juego se acabó aquella primera noche. Entonces nadie ha estado escondido. Solo han estado viviendo en otra parte.

      Le dices que lo sientes, y que aun así no puedes jurar. El altillo se enfría. La estera se escurre de debajo de tus rodillas y se enrolla sola. Cuando la casa vuelve a andar, anda como quien lleva una palangana llena, y le oyes todas las junturas.

      La trampilla se abre de golpe. Bajas a tientas, hacia el fondo de la casa.
    choices:
      - text: Avanzar palpando la pared
  the-pens:
    text: |
      La oyes antes de verla: un crujido, una pausa, un crujido.

      Es una casa pequeña, con techo de paja, sobre nueve patas largas y greñudas de ostras. Una pata ha atravesado las redes de la viuda Luz y está enredada hasta la rodilla. Podría soltarse de un tirón. Pero nota los peces contra la espinilla, así que se está quieta, temblando, con la escalera extendida como un brazo para no perder el equilibrio.

      La viuda ha salido a la pasarela en camisón, con un cuchillo en una mano y un serrucho en la otra.

      «Ahí dentro hay cuatro mil sabalotes», dice. «Ahí están los estudios de mi hija. Con ocho patas podría andar, pero ya nunca podría cargar con nadie de vuelta a su sitio». Te tiende las dos cosas. «Yo pongo el arroz cuando la oigo. No puedo elegir».
    choices:
      - text: Cortar las redes, y adiós peces
      - text: Serrar la pata
      - text: Apartar a los peces con Cebo Mágico
  the-nets:
    text: |
      Hacen falta once cortes. Los peces salen por el hueco en un solo chorro largo de plata, y es tan hermoso que te da vergüenza.

      La viuda Luz mira hasta que se ha ido el último. «Siempre se puede lavar ropa ajena», dice. Recupera el cuchillo y lo seca.

      La casa saca la pata. Baja la escalera, atrapa un sabalote y se lo deja delante, en la pasarela. Espera a ver si eso ha servido de algo.

      «Anda», dice la viuda. «Ve a buscarla».

      Al pasar sobre ti, la escalera vuelve a bajar, y se queda abajo. Dejas el bote en la pasarela y subes.
    asides:
      - text: Berto te sigue hasta el porche, y se quita el sombrero.
    choices:
      - text: Entrar por la puerta principal
  the-leg:
    text: |
      Primero le dices lo que vas a hacer. Da un golpe y cierra los postigos.

      No es más que madera. Te lo repites una y otra vez. Por dentro está seca y huele dulce, y la casa la mantiene firme para ayudarte.

      La pata se queda de pie en la red, con los peces dándole vueltas. La viuda Luz se quita el pañuelo y lo anuda sobre el corte.

      La casa prueba a dar un paso, se ladea y se recupera. Dentro, un plato rueda de un extremo al otro de un estante. Luego baja la escalera, porque te ve cara de cansancio. Dejas el bote en la pasarela y subes.
    asides:
      - text: Berto unta de brea el muñón sin dirigirte la palabra. Te sigue hasta el porche.
    choices:
      - text: Entrar por la puerta principal
  the-bait:
    text: |
      Sostienes el cebo sobre la otra esquina del corral, y cuatro mil peces se vuelven hacia él como fieles en misa.

      La red se afloja. La viuda Luz se mete en el agua hasta la barbilla y la desenreda vuelta a vuelta, hablando sin parar con la voz que usa para las cabras.

      «Todo el pueblo sabía lo que le había dicho la niña», dice. «De pequeños íbamos remando a pegar la oreja a la pared. Cualquiera podría haberle dicho: *se fue, ya puedes parar*. Pero venía tan bien para el arroz».

      La pata queda libre. La casa baja la escalera, y tú dejas el bote en la pasarela y subes.
    asides:
      - text: Berto te sigue hasta el porche, y se quita el sombrero.
    choices:
      - text: Entrar por la puerta principal
  front-room:
    text: |
      El suelo está barrido. Junto a la puerta hay un par de chinelas rojas, del largo de tu mano, con la punta hacia dentro para que la niña se las calce al entrar.

      Por el poste de la puerta suben unas marcas de lápiz. *Ising, 5. Ising, 6. Ising, 7.* En *Ising, 8* hay una muesca tan honda que te cabe el dedo. Desde entonces la casa le ha marcado la estatura ella misma, cada cumpleaños, en el mismo lugar.

      Nadie le explicó nunca para qué eran las marcas. Ha salido a buscar a alguien que te llega a las costillas. Podría pasar de largo junto a una anciana, y ser feliz un rato más.

      Hay un clavo en el alféizar. Sabes más o menos cuánto mide Ising.
    choices:
      - text: Hacer otra marca y explicárselo
      - text: Dejarle la niña que recuerda
  new-mark:
    text: |
      Haces la raya y escribes *Ising, 76*. Se lo explicas de la forma más sencilla que puedes. La gente sigue, le dices, aunque nadie esté mirando. Tiene el pelo blanco. Fue enfermera. Tuvo un hijo, y él también creció.

      La casa se queda quieta en el agua.

      La escalera entra por la puerta y toca la marca vieja, y luego la nueva. Recorre despacio la madera desnuda que hay entre las dos. Todo eso ha pasado, y ella con los postigos cerrados.

      Las chinelas rojas se deslizan debajo del banco.

      Empieza a gotear lluvia de los aleros, aunque la noche está seca. Al cabo de un rato la casa vuelve a andar, y una tabla del suelo te inclina con suavidad hacia el fondo.
    choices:
      - text: Ir adonde te lleva
  old-mark:
    text: |
      Vuelves a dejar el clavo en el alféizar.

      La casa está contenta de tener visita. Te muestra una cometa, un peine, un diente de leche metido entre la paja. Te muestra un hueco, detrás del arcón del arroz, donde Ising pasó escondida una tarde entera mientras ella buscaba a propósito en todos los demás sitios, sintiéndola respirar contra su propia pared.

      Te abre y te cierra una alacena hasta que entiendes que es una pregunta. ¿Tendrá hambre? ¿Habrá pasado miedo, esperando tanto?

      «Un poquito de miedo», dices.

      Aprieta el paso. Las chinelas se ponen derechas, y una tabla del suelo te inclina con suavidad hacia el fondo.
    choices:
      - text: Ir adonde te lleva
  kitchen-door:
    text: |
      Por debajo de la puerta de la cocina sale luz de lámpara. Al otro lado alguien fríe ajo, y tararea.

      La casa se cerró tan fuerte que la última tarde de la familia sigue ahí dentro. Es lo que le trae a Ising. Se nota que solo saldrá una vez.

      El suelo da un bandazo. Se ha ido casi toda la noche, han llegado al lodazal que hay al pie de la calle de Ising, y las patas traseras se hunden. Ese solo cuarto pesa más que todo el resto.

      Si dejas salir la tarde, la casa cruzará en un minuto. Salvarla llevará una hora. Pero la casa vino con la marea más alta en años, con una más baja no puede volver a su sitio, y la marea está cambiando.
    asides:
      - text: Berto ha entrado por fin. Tiene la frente apoyada en la puerta. «¿Es ella?», dice. «¿Así sonaba?».
      - text: Muy atrás, Berto sigue contestando a las barcas.
    choices:
      - text: Abrir la cocina ahora
      - text: Empujar, y guardársela a Ising
      - text: Alzarla con una Poción Chakra de Aire
  the-evening:
    text: |
      No hay nadie. Hay luz amarilla, y vapor, y una cuchara que da vueltas en una sartén. Una voz de mujer canta cuatro estrofas sobre un cangrejo que salió a buscar novia. Se interrumpe para decir: «Berto, a la boca no, mi amor», y termina la canción.

      Luego todo pasa a tu lado, tibio, y se va sobre el agua. El fogón lleva sesenta y ocho años frío.

      La casa sube la orilla con paso ligero. Delante, el camino de la izquierda va a la calle de Ising, y el de la derecha, al banco de arena desierto. Se vuelve hacia la izquierda y espera a que le digas.
    asides:
      - text: «Dijo mi nombre», dice Berto. Se ha sacado el nudillo de la boca.
      - text: Nadie más que tú la ha oído. Ya tienes dudas con la tercera estrofa.
      - text: Se lo prometiste a Ising dos veces.
    choices:
      - text: «Caliente». Llevarla hasta Ising
      - text: «Frío». Alejarla
  hauled:
    text: |
      Bajas al barro y metes la espalda debajo de la cocina. El calor traspasa las tablas. Alzas una pata, la calzas con ramas y vadeas hasta la siguiente, y todo el tiempo el tarareo sigue justo encima de tu oreja.

      Se va la hora entera. Cuando sale el último pie, la puerta sigue cerrada, y del canal que dejaron atrás solo queda un hilo. La casa no volverá a ver sus nueve hoyos.

      Mira hacia allá una vez. Luego mira al frente, donde el camino de la izquierda va a la calle de Ising, y el de la derecha, al banco de arena desierto. Se vuelve hacia la izquierda y espera a que le digas.
    asides:
      - text: «En realidad es de mi hermana», dice Berto. «Se la guardó a ella».
      - text: Se lo prometiste a Ising dos veces.
    choices:
      - text: «Caliente». Llevarla hasta Ising
      - text: «Frío». Alejarla
  spilled:
    text: |
      Bajas al barro y metes la espalda debajo de la cocina. Sube dos dedos. Entonces te resbala el talón, la esquina cae con todo su peso y se raja una tabla.

      La tarde se derrama por el lodazal. Por un momento toda la orilla huele a ajo. Salen en todas direcciones pedacitos de una canción, demasiado pequeños para seguirlos, y las luciérnagas del árbol más cercano le toman el compás y lo llevan un rato.

      La casa rasca el barro con la escalera. Luego sube la orilla, sin ningún esfuerzo, y la marea todavía está alta.

      El camino de la izquierda va a la calle de Ising, y el de la derecha, al banco de arena desierto. Se vuelve hacia la izquierda, sin nada que llevarle, y espera a que le digas.
    asides:
      - text: Berto atrapó una palabra con el sombrero. No quiere decir cuál.
      - text: Se lo prometiste a Ising dos veces.
    choices:
      - text: «Caliente». Llevarla hasta Ising
      - text: «Frío». Alejarla
  floated:
    text: |
      Atas el frasco al pestillo de la cocina. Tira del cordel hacia arriba, y las patas van saliendo del barro, una tras otra, y quedan colgando.

      Apenas hay viento. Durante una hora la casa flota sobre el lodazal, rozándolo con las puntas de los pies y tarareando para sí, mientras debajo duermen las garzas. Ves vaciarse el canal. La casa no volverá a ver sus nueve hoyos.

      En tierra firme desatas el frasco. La puerta sigue cerrada. El camino de la izquierda va a la calle de Ising, y el de la derecha, al banco de arena desierto. La casa se vuelve hacia la izquierda y espera a que le digas.
    asides:
      - text: Se lo prometiste a Ising dos veces.
    choices:
      - text: «Caliente». Llevarla hasta Ising
      - text: «Frío». Alejarla
  colder:
    text: |
      La casa estaba tan segura. Se queda con un pie en el aire. Luego da un golpe, para darte las gracias, y le vuelve la espalda a la calle de Ising.

      Registra el camino del banco de arena tan a fondo como lo ha registrado todo. Mira debajo de una trampa para cangrejos. Mira debajo de una hoja. Cada vez ladea una ventana hacia ti, y cada vez dices «caliente», y ella se apresura.

      Desde el porche ves el pueblo por encima de su hombro. Todas las casas están a oscuras. En una se enciende un fósforo, arde hasta el final y se apaga. Luego otro. Alguien que pidió que no la encontraran está de pie junto a su ventana.

      Puede que solo quiera asegurarse.
    asides:
      - text: En esto se ha ido la marea. Aunque des la vuelta ahora, la casa ya nunca podrá volver con Ising a su sitio.
    choices:
      - text: Seguir. Es lo que Ising pidió
      - text: Confesar y hacerla dar la vuelta
  the-sandbar:
    text: |
      El banco de arena mide media milla, y en él no hay nada. Aquí no podría esconderse una niña. No podría ni un botón.

      La casa va hasta la punta, y vuelve, y va otra vez hasta la punta. Escarba un poco. Se le están secando las patas, y han empezado a crujir. Por fin se deja caer a tu lado en la arena, con la escalera en el regazo, y espera la siguiente pista.

      Por el este, muy abajo, hay una raya color de nácar. Cuando salga el sol se quedará quieta para siempre, a menos que esté en el agua. Te queda quizá media hora, y se creerá cualquier cosa que le digas.
    asides:
      - text: Arriba, en el altillo, una tablilla se ha levantado hacia el mar.
      - text: Berto le va pasando un trapo mojado por las patas. «Hagan como si yo no estuviera», dice.
    choices:
      - text: Decir que Ising cruzó el mar
      - text: Decir que el juego terminó
      - text: Decir que se olvida de alguien
  the-edge:
    text: |
      Señalas el horizonte. La casa se levanta en el acto.

      Deja en la arena todo lo que podría estropearse con el agua: una estera, una cometa, un par de chinelas rojas. Se mete hasta las rodillas. Más allá del banco, la corriente de Mindanao pasa en la oscuridad, con un rumor de respiración larga.

      Es de madera, e Ising solo tenía ocho años. Quizá nunca se habría ahogado. Quizá flote, y vea todas las costas que existen, y piense siempre que la niña puede estar en la siguiente.

      El agua le levanta dos pies. Se vuelve a mirarte, para preguntar si frío o caliente.
    choices:
      - text: «Caliente». Dejarle la esperanza
      - text: Retirar la mentira y pedirle que vuelva a contar
  giving-up:
    text: |
      «No vas a encontrarla», dices. «No es culpa de nadie. Está bien, y ya cenó. Es solo que no va a salir».

      La casa da dos golpes. Al rato da otros dos, más bajito.

      Esto tiene su manera de hacerse, y ella la conoce. Cuando quien busca se rinde, da tres portazos, y entonces todos pueden salir, salvados, y ya no le toca a nadie. Nunca ha tenido que hacerlo. No sabe qué es una casa cuando no le toca buscar.

      La puerta se abre de par en par, y ahí se queda, temblando. Una ventana sigue vuelta hacia ti. Aceptaría cualquier otra regla que quisieras inventar.
    choices:
      - text: Acompañarla mientras se rinde
      - text: Proponerle que cuente otra vez
  finding-berto:
    text: |
      «Eran dos niños», dices.

      La casa no se mueve.

      «Yo no jugaba», dice Berto. «Era muy pequeño. Yo solo me sentaba debajo de la…». Se calla. Mira a su alrededor: media milla de arena pelada. Entonces se agacha, con lo mal que tiene las rodillas, y se tapa la cara con el sombrero.

      La casa mira a la izquierda. Mira a la derecha. Mira debajo de un caracol. Tarda un buen rato, como hay que hacer con los chiquitos, y ves que a él le tiemblan los hombros.

      La escalera levanta el sombrero. Le toca el pelo, y se detiene al oler la brea. Conoce ese olor. Lleva cincuenta años sintiendo esas manos en el techo, y creía que eran cosa del tiempo, como la lluvia.
    choices:
      - text: Apartarse, y que lo encuentre
  warmer:
    text: |
      Sube la calle de puntillas, alzando las patas sobre los tendederos. Arrima una ventana a cada ventana. Detrás, la gente está muy tiesa en su cama.

      «Caliente», dices. «Caliente, caliente». Ante el portón de Ising te bajas, y ya no hace falta decir «te quemas».
    asides:
      - text: Mayen está en el patio, en camisón, agarrándose un codo. La casa la ve, y todos sus platos se ponen a tintinear. «Cree que soy la abuela Ising», susurra la niña. «Solo tendría que decirle que sí. No me importaría. Así la abuela no tiene que salir».
      - text: El patio está vacío. La casa mira debajo del escalón. Encuentra una sandalia de Mayen, justo de la talla, y te la muestra. Dentro, a oscuras, alguien lleva horas llorando a solas.
      - text: Le contaste lo del pelo blanco. Lo sabe, sí. Pero le gustaría tanto que te hubieras equivocado.
    choices:
      - text: Dejar que Mayen finja ser Ising
      - text: Entrar a hablar con Ising
      - text: Dejar a Ising escondida, y que la casa busque
  borrowed-name:
    text: |
      «Aquí estoy», dice Mayen. «Me encontraste».

      La escalera baja y le toca la cabeza, tres veces. Entonces la casa hace algo que nunca sabrás describirle a nadie. Baila, con esas patas terribles y larguísimas, en un patio de cuatro metros, sin rozar una sola maceta.

      Deja en el escalón un par de chinelas rojas. Le quedan bien.

      «¿Te sentiste sola?», pregunta Mayen. Dos golpes. «Dime la verdad. ¿Te sentiste sola?». Uno.

      La niña se vuelve a mirarte, ya menos segura. Es muchísimo amor, y lleva el nombre de otra. A su espalda, la puerta de la cabaña a oscuras se ha abierto un par de dedos.
    choices:
      - text: Asentir. Que la casa sea feliz
      - text: Parar esto e ir a buscar a Ising
  carried:
    text: |
      La casa sube a Mayen al porche y echa a andar calle abajo, mostrándosela a todo el mundo. Ya se van abriendo las puertas. La gente las sigue a cierta distancia, envuelta en mantas.

      La última es Ising, con un chal sobre la cabeza. En la orilla la casa se da la vuelta, y sus ventanas pasan por la multitud, y por ella, y siguen de largo.

      Ising le estorba para poner un pie. La casa la aparta con educación, como a cualquier anciana.

      «Ya está», dice Ising. «Es lo que yo quería». Te tiene agarrada la manga. «Le han arreglado el techo. Se la ve bien, ¿verdad? A mí siempre me alzaba así, igualito».
    choices:
      - text: Decir que sí, que se la ve bien
      - text: Gritar «¡Ising es esta!»
  behind-the-jar:
    text: |
      Está detrás de la tinaja del agua, con las rodillas encogidas. Nunca fue un buen escondite.

      «No le tengo miedo», dice. «Dejé que lo creyeras. ¿Sabes qué hice en aquel barco? Lloré hasta que doblamos el cabo. Luego un marinero me dio una naranja, y se me olvidó. Lo pasé de maravilla. He tenido una vida maravillosa, y todas las noches de esa vida la pobre estaba ahí, de pie en el barro, creyéndome».

      Se oye la paja rozar el tejado.

      «Mientras me quede aquí, es un juego. Cuando salga, será algo que hice».
    asides:
      - text: «Y tú me lo prometiste», dice. Suena más cansada que enojada.
      - text: Todavía tienes sal en el meñique.
      - text: Fuera, Mayen le está diciendo a la casa su verdadero nombre.
    choices:
      - text: Contarle que la casa espió
      - text: Animarla con cariño a salir
      - text: No insistir y sentarse a su lado
  she-knows:
    text: |
      Le cuentas lo del altillo, y la tablilla, y la punta del muelle.

      «¿Vio cómo se llevaban las camas?», dice. «¿Me vio decir adiós con la mano?».

      Asientes.

      «Entonces sabía que no había nadie a quien encontrar. Pudo habernos seguido. Se quedó allí contando para que yo creyera que había funcionado». Se aprieta la muñeca contra la boca. «Para que pudiera comerme mi naranja».

      Se levanta por etapas, agarrándose a la tinaja.

      «*Tramposa*», dice, con la cara bañada en lágrimas. «Vieja tramposa, sinvergüenza. ¿Dónde están mis zapatos?».
    asides:
      - text: Las paredes son delgadas. Fuera, la escalera se retira de donde la dejaste. Nunca volverá a bajar para ti.
    choices:
      - text: Abrirle la puerta
  she-walks:
    text: |
      No discutes. Le hablas de las vasijas, cada una con su tapa otra vez puesta, y de las canoas secadas a palmaditas. Le cuentas que esta noche la casa ha recorrido todo el pueblo viejo, y que no la has visto buscar otra cosa que a ella.

      «Va a querer saber dónde estuve».

      Le dices que solo sabe dar golpes.

      Eso casi la hace reír. Te da la mano, y tiras, y pesa más o menos lo que una silla. Ante el espejo se detiene e intenta hacer algo con su pelo. Luego se quita las horquillas y se hace dos trenzas, deprisa, sin necesidad de mirar.
    choices:
      - text: Abrirle la puerta
  the-orange:
    text: |
      Le dices que la casa no está enojada con ella, ni un poquito.

      Ya tenía un pie apoyado para levantarse. Lo recoge.

      «No», dice. «Claro que no. Si estuviera enojada, yo habría podido salir».

      Al cabo de un rato alza la mano hasta el estante y lo recorre a tientas. Compra una cada día de mercado, dice, y nunca ha sido capaz de comérselas. Te pone una naranja en la mano y te cierra los dedos sobre ella.

      La sacas al patio. La casa la toma, le da vueltas y se la acerca a una ventana. Luego mira la puerta por la que saliste, y la ves comprender.
    choices:
      - text: Quedarse en el patio, en silencio
  through-the-wall:
    text: |
      Ising no sale. La casa rodea despacio la cabaña y se detiene en una esquina. Justo al otro lado está la tinaja del agua, y detrás de la tinaja está Ising. La casa se inclina hasta apoyar su pared en la de ella.

      Podría levantar el tejado. Esta noche ha levantado todas las demás tapas. Se queda como está, y las tablas que las separan se mueven un poco con la respiración de Ising.

      Luego hace como que busca en el gallinero.

      «Siempre hacía eso», dice Ising, muy bajo. «Cuando yo no estaba lista». Y al rato, a ti: «No puedo. Dile algo. Dile que vuelva a contar, y yo intentaré estar lista. O dile que se rinda y descanse. Yo no tengo derecho a elegir».

      Se están apagando las estrellas.
    asides:
      - text: La casa ya sabe que Mayen es otra. La ha subido al escalón, para que no le dé la humedad.
    choices:
      - text: Pedirle que vuelva a contar
      - text: Decirle que se rinda y descanse
  face-to-face:
    text: |
      Ising se planta delante de la casa con los brazos pegados al cuerpo, como una niña que va a recitar.

      «Soy yo», dice. «Me temo que esto soy yo».

      La escalera le toca la cabeza, tres veces. Te encontré. El cielo se está poniendo gris, y la casa está en tierra. Ninguna de las dos había pensado más allá de este momento.
    asides:
      - text: La escalera fue directa a la altura justa. Ha estado practicando desde que se lo dijiste.
      - text: Al principio la buscó mucho más abajo, y tuvo que subir, peldaño a peldaño, por todos esos años.
      - text: "Luego la casa abre la cocina. La luz amarilla cae sobre Ising, y una mujer canta sobre un cangrejo que salió a buscar novia, y llama: «Ising, entra ya, que está oscureciendo»."
      - text: «Conque así sonaba», dice Berto. Su hermana tantea hacia atrás hasta dar con su mano, con brea y todo.
      - text: La casa le muestra la cocina fría. Tú tarareas lo que puedes. «Más despacio», dice Ising. «Ay, cómo me habría gustado oírla».
      - text: La casa le muestra la tabla rajada. «¿Era mamá?», dice Ising. «Me llegó hasta aquí el olor del ajo».
      - text: Con ocho patas, nunca podrá llevársela de vuelta a su sitio.
      - text: La marea que podía devolverlas a su sitio ya se fue.
      - text: Mayen ha vuelto a dejar las chinelas en el escalón.
    choices:
      - text: Que la casa se quede en tierra con ella, inmóvil para siempre
      - text: Que se lleve a Ising al manglar, lejos de Mayen
      - text: Decir que ahora le toca contar a Ising, y que la casa se esconda
endings:
  the-back-room:
    title: El cuarto del fondo
    text: |
      La casa se acomoda contra la cabaña de Ising y recoge las patas. Sabe lo de la salida del sol. Dedica sus últimos minutos a poner el porche justo donde a Ising le dará la sombra.

      La luz asoma sobre los árboles. Un postigo que se estaba cerrando se queda a medias.

      Ising muda allí su cama esa misma tarde. Le habla todo el día, sesenta y ocho años de novedades, y la casa nunca contesta. Al anochecer el pueblo entero espera con la olla del arroz en la mano, y alguien tiene que decir «bueno» y empezar.

      Pero con las lluvias las patas echan hojas. Y dice Ising que, cuando pierde los lentes y anda buscándolos por el cuarto, hay sitios donde el suelo está caliente, caliente.
    asides:
      - text: No logró recordar las estaturas que había en el poste. Ha empezado de nuevo, con Mayen.
      - text: Mayen bajó de la colina una hora tarde. A veces da un golpe en la pared, y espera.
      - text: La hija de la viuda Luz trae la ropa lavada los lunes, en horas de clase.
      - text: Una esquina descansa sobre unos ladrillos. Allá en los corrales, la novena pata también tiene hojas.
      - text: Berto sigue ocupándose del techo. Además construye una barca, para la familia que perdió la suya en las rocas aquella noche.
      - text: Berto trajo a puerto todas las barcas, y llegó cuando ya había salido el sol. Estuvo mucho rato en el porche antes de entrar.
  carried-home:
    title: De vuelta a su sitio
    text: |
      «Son las reglas», dice Ising. Empaca sus pastillas, la tetera y el lápiz.

      La casa la alza como si estuviera llena hasta el borde. Cruza los bajíos con lo último de la marea, y encaja las nueve patas en los nueve hoyos justo cuando llega el sol.

      Es solo una milla, pero en los meses de tormenta no hay quien la reme. Ising se pierde el noveno cumpleaños de Mayen, y el décimo. Mayen vive ahora con su tía, y lo lleva con mucha educación.

      Ahora al anochecer suenan dos golpes, uno grande y uno pequeño, para que el pueblo sepa que Ising está bien. Así pasan seis años. Después siguen sonando dos. A la casa le sale muy bien el pequeño.
    asides:
      - text: Aquella mañana Mayen estaba en la colina, y nadie la despertó para despedirse. Nunca te ha preguntado por qué.
      - text: Una primavera, la marea te devuelve el bote de tu padre, con cada tabla atada con paja. Nunca te sostendrá a flote. Lo conservas.
      - text: Cada mañana hay un sabalote en la pasarela de la viuda Luz. Dentro de once años estarán en paz.
      - text: Berto tiene el altillo. Cada semana le paga un poco a la familia cuya barca dio en las rocas.
      - text: Berto seguía allí, en su balsa, sin voz y con todas las barcas a salvo. La puerta se abrió para él.
      - text: Te pregunta a menudo por la canción. Nunca le has dicho que la tercera estrofa te la inventaste.
  her-turn:
    title: Ahora le toca a ella
    text: |
      «Es lo justo», dice Ising. «¿Hasta cuánto?».

      La casa lo escribe en la tierra con la escalera. Solo se sabe un número.

      Ising se pone de cara a la pared. A la casa nunca le había tocado esconderse. La oyes alejarse por los bajíos, a ratitos, procurando no hacer ruido, con todos los platos castañeteando de alegría. Ising volvió a tenerla un cuarto de hora.

      Ahora es ella quien da el golpe al anochecer, con una cuchara, en la tinaja. Tiene setenta y seis años y sabe hacer la cuenta tan bien como tú. Nunca se salta uno, y nunca espía.

      En algún lugar de la costa hay una casa detrás de un mangle, con el agua por las rodillas, completamente feliz, porque alguien va a ir a buscarla.
    asides:
      - text: Mayen ha pedido que le enseñen a sostener la cuchara. Ella también ha hecho la cuenta. Tendrá setenta y seis años.
      - text: Mayen se ha ofrecido a heredar la cuchara. Cuando termine tendrá setenta y seis años. Te ha pedido que le dibujes la casa, para reconocerla.
      - text: "Deja un rastro clarísimo: ocho hoyos y un raspón. Los pescadores lo alisan al pasar."
      - text: «Aunque tengo derecho a espiar una vez», dice Ising. «Me la estoy guardando».
      - text: Berto no volvió a verla. Las noches de niebla va a los nueve hoyos y contesta a las barcas.
      - text: Sin pared a la que gritar, las barcas no salen con niebla. A veces se ve a Berto remar hacia el norte con un balde de brea, y nadie pregunta.
  saturdays:
    title: Los sábados
    text: |
      Ahora la casa vive en los bajíos, al final de la calle. Mayen le ha explicado que tiene que dormir con su abuela, y la casa la deja ir con tal de que venga los sábados. Ella se esconde. La casa la encuentra. Nunca hubo casa tan feliz.

      Allí responde al nombre de Ising. A veces se le olvida, y responde a él en la escuela. Ha empezado a encorvarse al cruzar la puerta, y encoge los dedos para que le entren las chinelas.

      Al anochecer viene a buscarla una anciana, que espera al pie de la escalera. Nunca sube. La casa se ha acostumbrado a ella, y cuando llueve se inclina un poco, para que quede bajo el alero.
    asides:
      - text: El alero baja justo hasta la altura que marcaste en el poste. La casa nunca ha dicho nada.
      - text: Cuando la anciana se aleja calle arriba, en el altillo se levanta una tablilla, y no baja hasta que la ve entrar.
      - text: Abrió la cocina para Mayen. Dice la niña que era una señora cantando, y que estaba bastante bien.
      - text: La viuda Luz lava ropa ajena. La casa le deja atar el tendedero a una pata.
      - text: Berto lo sabe, y arregla el techo, y calla. Todavía está pagando la barca que dio en las rocas.
      - text: Berto trajo a puerto todas las barcas. Le han dicho que la casa encontró a su hermana, y no ha preguntado más.
  one:
    title: Uno
    text: |
      «Necesita un poquito más de tiempo», dices. «¿Podrías volver a contar?».

      Ladea el techo para preguntar hasta cuánto. Descubres que no te sale un número grande. Dices que hasta cien.

      Retrocede hasta la primera agua que le cubre los pies, echa un último vistazo a la mañana y cierra los postigos. Al anochecer da un golpe.

      Ising escribe un 1 en la pared. La noche cuarenta se compra un vestido. La setenta, camina hasta la orilla. La noventa y nueve te pregunta, sin levantar la vista, si irías a pedirle otros cien.

      Ya has ido cuatro veces. La casa siempre acepta. La última vez, Ising fue contigo y sostuvo la lámpara.
    asides:
      - text: Ha dejado de pedirte que prometas cosas.
      - text: Todavía sale luz por debajo de la puerta de la cocina. Cada vez es un poco más débil.
      - text: Tienes que ir vadeando. Las tablas del bote de tu padre siguen apiladas en el porche.
      - text: La casa está torcida sobre sus ocho patas, y por ese lado le entra la lluvia.
      - text: Viste levantarse la tablilla del altillo. Te apartaste un poco, para que pudiera verla.
      - text: Ising manda una naranja cada vez. Hay una fila de ellas en la baranda del porche.
      - text: Por las mañanas Berto arregla el techo. Por las tardes, la barca que dio en las rocas aquella noche.
      - text: Berto trajo a puerto todas las barcas, y luego mudó su balsa. Ha pedido estar allí para el golpe número cien, en un lugar donde no pueda pasarle por encima.
  all-in-free:
    title: Salvados todos
    text: |
      No le quitas la mano de la pata. La puerta da tres portazos, lo que significa que quien busca se rinde y todos pueden salir. El sonido se extiende sobre los manglares, y todas las garzas alzan el vuelo.

      Luego deja caer la escalera y deja colgar los postigos, y el sol sale sobre una casa vieja, pequeña y vacía.

      Ising llega a mediodía. Ya no hay nada que temer. Sube, se sienta en el suelo y dice todo lo que tenía que decir, y se le hace de noche.

      Ahora duerme bien, por primera vez desde que volvió. Los niños del pueblo juegan allí cuando llueve. Dicen que no sirve para el escondite, porque, te metas donde te metas, sientes que ya te encontraron.
    asides:
      - text: La puerta de la cocina quedó entornada cuando la casa se dejó ir. La sartén aún estaba tibia.
      - text: Ising buscó en el poste la letra de su madre, y te preguntó si se la había imaginado.
      - text: Mayen solo la ha visto quieta. A veces te pregunta con qué pie echaba a andar.
      - text: La naranja estaba en el último peldaño, ya pelada. Ising se la comió.
      - text: Berto oyó los tres portazos desde su balsa. Había traído a puerto todas las barcas. Le puso la tapa a la brea.
      - text: Berto ha pedido que lo dejen reparar la barca que dio en las rocas. Necesita algo que hacer.
  over-the-water:
    title: Al otro lado del mar
    text: |
      Flota. Recoge las patas como un pato, y se la lleva la corriente, y tú la miras hasta que ya no la distingues de la mañana.

      Le llevas las chinelas a Ising. Te da las gracias y dice que es un gran alivio. Ese anochecer se queda un buen rato de pie, con el lápiz en la mano. Nadie tiene listo el arroz hasta muy tarde.

      De vez en cuando los marineros traen noticias. La han visto entre hielos. La han visto frente a un desierto, levantando la tapa de un pozo. Una vez recogió a once náufragos, los miró bien uno por uno y los dejó en tierra.

      Ising se ha comprado un mapa. Ha mandado pintar su puerta de rojo, y se sienta delante, llueva o truene, de cara al mar, donde cualquiera podría encontrarla.
    asides:
      - text: Los náufragos contaron que alguien tarareaba en la cocina, y que ahí no los dejó entrar.
      - text: Dicen que, como le falta una pata, nada trazando una gran curva. Ising ha calculado que eso podría traerla de vuelta.
      - text: Berto la siguió hasta que el agua le llegó al pecho. No ha vuelto a hablarte.
      - text: Berto trajo a puerto todas las barcas, y esperó tres días en los nueve hoyos hasta que reuniste valor para decírselo.
  the-little-one:
    title: El chiquito
    text: |
      Tres toques en la cabeza. Te encontré.

      Lo alza, con sus setenta y un años, y se lo lleva a los bajíos cuando solo faltan unos minutos. Se ha acordado de que al chiquito no hay que dejarlo acercarse al borde, y de que tiene que dormir la siesta. Con él a su cargo no puede andar buscando a nadie. Así que se queda allí, frente a la punta del banco de arena, y nunca más lo deja subir al techo.

      Ising está a salvo. Ya nadie la busca. No sabía cuánto de sí misma tenía apoyado en eso.

      Los domingos va remando a llevarle la comida a su hermano, y se la alcanza desde abajo. «¿Pregunta alguna vez por mí?», dice.

      «Últimamente no», dice Berto, con toda la dulzura que puede.
    asides:
      - text: La primera noche, la casa le abrió la cocina. Él ha intentado cantarle a Ising la canción, pero no tiene oído.
      - text: Al alejarse, Ising lo oye cantar algo de un cangrejo, y deja los remos quietos hasta que termina.
      - text: En el poste limpio hay una sola marca. Dice *Berto, 71*.
      - text: Él está tejiendo una red nueva para la viuda Luz. Después le debe a alguien una barca, por la que dio en las rocas.
      - text: Los cinco de la barca que dio en las rocas pasan casi todas las mañanas, en una prestada. No saludan.
