title: Hay sitio de sobra
blurb: Ymir preparó 612 Pociones del Avatar y no probó ni una. Alguien se las bebió, y se le acaban de terminar. Un misterio en 28 páginas.
recap:
  KEPT THE DROP: Escondiste en un calcetín la última gota de la poción de Ymir.
  TASTED THE DROP: Probaste la última gota y fuiste otra persona durante un segundo.
  NAMED THE WIND: Le pusiste Susana a un viento.
  RANG THE BELL: Hiciste que doña Thrupp anunciara a toda la ciudad que Ymir vivía.
  LIED TO CRAKE: "Le mentiste a la inspectora: dijiste que solo hablaban de albóndigas."
  LET IT CRY: Dejaste que una crecida llorara a gusto, hasta tapar las chimeneas.
  PIM TOOK THE BLAME: Dejaste que Pim renunciara a su examen por salvar a un fueguito.
  DID THE SUMS: Pasaste la noche en vela repasando las cuentas del señor Farthing.
  SANK THE PRICE LIST: Tiraste al canal once años de trabajo del señor Farthing.
  STAYED IN BED: Resolviste el misterio sin salir de la cama.
  PROMISED DUNNOCK: Le prometiste a Dunnock que no la delatarías.
  ASKED WHAT SHE WANTS: Fuiste la primera persona que le preguntó a Dunnock qué le gustaría.
  MADE THE BEDS: Hiciste trescientas camas. Mal.
  ASKED THE FOUR: Les preguntaste a un viento, a una crecida y a un fuego qué querían.
passages:
  the-bottle:
    chapter:
      title: El viento que quitaba el polvo
      brew:
        name: Almidón Cortavientos
        blurb: La inspectora Crake tiene que detener a un viento. Piensa hacerlo con sábanas, y las necesita tan tiesas que se sostengan ante un tribunal.
        omens:
          - Todos los cuellos de camisa de Geffen están en posición de firmes. Nadie puede mirarse los pies.
          - La ropa se ha bajado del tendedero y espera apoyada en la pared.
          - El humo de las chimeneas ha cuajado. Los niños le arrancan trocitos para llevárselos a casa.
    summary: La gran bruja Ymir murió hace cuarenta años. Pero un viento fugitivo te trajo el último frasco de su Poción del Avatar, aún húmedo y con una gota dentro.
    text: |
      La caña de pescar llegó por correo. La etiqueta decía *Anda, ven. Hay sitio de sobra*, y no traía firma.

      Así que aquí estás, en Geffen. Aquí murió hace cuarenta años la gran bruja Ymir, y trescientas brujas siguen buscando el secreto de su Poción del Avatar.

      Hasta que lo encuentren, todo el mundo come y duerme gratis en un caserón llamado la Hospedería.

      La primera mañana, una bruja joven y sin cejas entra de bruces en tu cuarto. Ha tropezado con Dunnock, que va cargada de fundas de almohada y parece haberse quedado sin aliento.

      «Hola, soy Pim, no salgas, que anda un viento suelto y está *ordenando*, ya puso todas las palomas de menor a mayor».

      Se abre la ventana. Entra una brisa, endereza un cuadro y te deja un frasquito sobre la manta.

      *Poción del Avatar de Ymir. N.º 612.*

      «Pero si ese es el último que hizo», dice Pim, «y desaparecieron todos, y han pasado cuarenta años, así que ¿por qué está *mojado*?».

      Una gota dorada resbala por dentro del vidrio.

      Suenan botas en la escalera.

      «Inspectora Crake», dice una voz. «Persigo a un viento. Presunto portador de pruebas. Abran».
    choices:
      - text: Entregárselo a la inspectora
      - text: Esconderlo, con su última gota
      - text: Probar la gota, deprisa
  after-the-bottle:
    text: |
      A mediodía, todo Geffen sabe que ha aparecido uno de los frascos perdidos de Ymir, y todavía húmedo.
    asides:
      - text: La inspectora Crake lo tiene en una bolsa. «Lo entregó. A la primera», le va contando a todo el mundo. Te ha anotado como colega, a lápiz.
      - text: Pim solo se lo contó a nueve personas. Ninguna sabe dónde está ahora, y tú vas aprendiendo a caminar con él en el calcetín.
      - text: Todavía notas el sabor de la gota. Durante un segundo fuiste otra persona, a la que le dolían los pies y que quería muchísimo a todo el mundo.
    choices:
      - text: Seguir
  the-meeting:
    summary: Te encargaron averiguar quién se bebió las pociones de Ymir. Pero si se descubre su secreto, el tesorero Farthing debe acabar con las camas gratis. Brack, la cocinera, tiembla de pensarlo.
    text: |
      «Ymir jamás probó sus pociones», truena doña Thrupp, que preside la Búsqueda del secreto. «¿Quién se las bebió, pues? La Presidencia te designa a *ti* para averiguarlo, por carecer de teorías».

      Las demás prepararán almidón, para atrapar al viento.

      En la puerta te esperan dos personas.

      «Farthing, tesorero municipal», dice un hombre flaco. «El estatuto de la ciudad es ley, y dispone que las camas gratis se acaban cuando se encuentre el secreto. Entonces podré jubilarme. Siempre he querido aprender a tocar el oboe».

      «¿Y dónde duerme entonces la gente?», dice Madre Brack, la cocinera, que lleva un remo. «Encuentres lo que encuentres, tesoro, me lo traes primero a mí».

      «Yo solo pido la verdad», dice el señor Farthing. «Ya le tengo preparada una carpeta».

      Ella tiene tu cena en su poder. Él, la ley.

      Los dos te tienden la mano.

      A sus espaldas, con mucha delicadeza, el viento está desatornillando el estatuto de la pared.
    errand:
      text: El viento le ha pasado el plumero al caldero del almidón justo donde tiene cosquillas, y el pobre ha salido corriendo. Convendría pararlo antes de la cuesta.
      won: El caldero del almidón volvió a casa de la mano de {who}. Se ha encariñado con todo el equipo, y ahora sigue la investigación a una distancia respetuosa.
      lost: El caldero del almidón llegó hasta el estanque. Los patos están ilesos, y sin una sola arruga.
    choices:
      - text: Prometerle la verdad a Farthing
      - text: Prometerle la primicia a Brack
  after-the-meeting:
    text: |
      Buscas a quien se bebió las pociones de Ymir. El estatuto ha sido rescatado de la basura.
    asides:
      - text: El señor Farthing te ha extendido un recibo por tu promesa. Madre Brack te sirvió de desayuno un garbanzo.
      - text: Madre Brack ha sellado el trato con una empanada. El señor Farthing dijo que lo comprendía perfectamente, y guardó su carpeta vacía.
    choices:
      - text: Seguir
  the-empties:
    summary: Holgrehenn, el tendero, tenía los otros 611 frascos. Alguien a quien nunca vio le devolvía uno al mes, y fue también quien te mandó la caña.
    text: |
      Los envases vacíos se devuelven a la tienda. Holgrehenn, el tendero, nunca hace preguntas. Te lleva a la trastienda y enciende la lámpara.

      En los estantes brillan seiscientos once frascos.

      «Uno al mes durante cincuenta y un años», dice. «En el umbral, antes del alba, siempre lavados. Dejaron de llegar hace un año. Supongo que esa persona estaba haciendo durar el último».

      Le dices que hay gente que lleva cuarenta años buscándolos.

      «No están en el escaparate».

      Abre el libro de pedidos. La misma persona, a la que nunca ha visto, compra bambú, sedal y anzuelos, y envía paquetes largos y finos, con las esquinas muy bien remetidas.

      Se queda mirando tu caña hasta que la miras tú también.

      «Quien se bebió las pociones de Ymir te ha mandado llamar», dice. «Trescientas brujas podrían encontrar aquí una pista. También podrían dejarme sin frascos».
    choices:
      - text: Dejar que las brujas los examinen
      - text: Guardar los frascos, y el secreto
  after-the-empties:
    text: |
      Alguien se bebió las pociones de Ymir, a frasco por mes, y ese mismo alguien te envió la caña.
    asides:
      - text: Trescientas brujas han examinado los frascos de Holgrehenn. Descubrieron que todos se secaron con una funda de almohada, y luego se los llevaron de recuerdo.
      - text: "Holgrehenn ha vuelto a guardar los frascos bajo llave. Te lo agradece con un dato: esa persona siempre le sacude el felpudo."
    choices:
      - text: Seguir
  the-envelope:
    summary: La señora Gallimaufry, la vidente, vio para fin de mes un cumpleaños o un entierro. Te dio un sobre cerrado.
    text: |
      Pruebas con la vidente, que recuerda el futuro como los demás recuerdan el pasado.

      «No, cielo», dice la anciana señora Gallimaufry cuando levantas la mano para llamar. «No puedo decirte quién. Eso lo descubres tú».

      Está planchando dos sombreros.

      «El amarillo, de cumpleaños; el negro, de entierro. A fin de mes toca uno de los dos. No veo cuál, porque hay un jamón delante».

      «¿El entierro de quién?».

      «De alguien que nos haría muchísima falta. No sabes cuánto nos sorprende».

      Deja la plancha, y por un momento parece viejísima.

      Luego saca un sobre de detrás del reloj. Va a tu nombre, y dice: *Abrir cuando sea demasiado tarde.*

      «Solo sirve una vez», dice. «O es una pista ahora o es un consuelo entonces. Ya vi lo que eliges, y me pareció muy propio de ti».
    errand:
      text: Crake quiere interrogar mañana al viento, y necesita algo que lo tiente a bajar. No hay pez con más aire dentro que una locha.
      won: Gracias a {who}, hubo una locha que echar a volar desde el tejado, atada a un hilo. El viento acudió enseguida y le hizo más mimos que una tía.
      lost: Nadie pescó una locha, así que Crake subió al tejado disfrazada de una. El viento acabó acudiendo, para abrocharle bien los botones.
    choices:
      - text: Abrirlo ya, por la pista
      - text: Guardarlo para el peor día
  after-the-envelope:
    text: |
      Puede que alguien muera en Geffen este mes, y tu único testigo es un viento.
    asides:
      - text: "La nota de la señora Gallimaufry decía: *Ya se conocen, cielo. No levantaste la vista.* Desde entonces no la bajas, y ya has chocado con una bomba de agua."
      - text: Llevas el sobre de la señora Gallimaufry en el sombrero, sin abrir. Cruje cuando piensas en él.
    choices:
      - text: Seguir
  on-the-roof:
    summary: Acorralaste al viento en el tejado. Parecía haberse quedado fuera de su casa, y escondía unos papeles en la chimenea.
    text: |
      Al anochecer acorralas al viento en el tejado de la Hospedería. A juzgar por las hojas, tiene el tamaño de una persona.

      «Nombre», dice Crake. «Domicilio».

      El viento silba cinco notas, como se silba trabajando.

      «Yo conozco esa musiquita», dice Pim, «la oigo todos los días, solo que no sé dónde, es como querer acordarte del papel de la pared de tu cuarto».

      Prueba una ventana, y luego otra. Las sacude con educación, y espera.

      «Se quedó en la calle», dice Crake. «Salió de algún sitio. No puede volver». Guarda las esposas y luego, como es honrada, las vuelve a sacar.

      «Le hace falta un nombre», dice Pim. «Nadie puede asustarse del todo llamándose Susana».

      Pero el viento ha visto tu caña. Acaricia la etiqueta. Luego corre a la chimenea y se planta delante de un ladrillo suelto, dándose aires de inocente.

      Asoma la punta de un papel.
    choices:
      - text: Llamarlo Susana y pedirlo bien
      - text: Distraerlo con un desorden atroz
      - text: Cazarlo con una sábana almidonada
  after-the-roof:
    text: |
      El viento perdido custodiaba unos papeles tras un ladrillo de la chimenea.
    asides:
      - text: Lo llamaste Susana. Se quedó muy quieto, repitió el nombre bajito unas cuantas veces y se hizo a un lado.
      - text: Vaciaste la mochila de Pim tejado abajo. El viento aguantó cuatro segundos, y todavía está emparejando calcetines.
      - text: "La sábana almidonada le cayó encima como una tapa. Antes de escaparse, el viento dijo una sola palabra, con un hilo de voz: «Perdón»."
      - text: Ha adoptado a la locha.
    choices:
      - text: Seguir
  the-handwriting:
    summary: Los papeles eran recientes, y tenían la misma letra que una vieja carta de Ymir. Doña Thrupp, que preside la Búsqueda, concluyó que Ymir estaba viva.
    text: |
      Los papeles son un fajo de etiquetas, iguales a la que traía tu caña. *Anda, ven. Hay sitio de sobra.* La primera se emborrona bajo tu pulgar.

      Se las llevas a doña Thrupp, que preside la Búsqueda. Lee una y se sienta de golpe.

      Del cuello del vestido saca una carta, tan gastada que parece de tela.

      «Le escribí a Ymir a los nueve años, cuando era la última en todo. Su respuesta es lo único que escribió en su vida con buena letra».

      *Querida Perpetua: No creo que a las que quedaron primeras les hiciera falta ni la mitad de tu valor. Anda, sigue adelante.*

      La pone junto a la etiqueta. Las mismas letras redondas. Los mismos rabitos, bien remetidos.

      «Esta tinta tiene una semana», susurra. «Está viva. Está viva, y anda mandando llamar a *pescadores*, y a mí no me ha llamado nunca».

      Crake masculla que un almidón fuerte revelaría huellas. Pero doña Thrupp ya tiene en la mano la cuerda de la campana mayor.

      «Si toco, toda la ciudad saldrá a buscarla. Si me equivoco, vendrá a buscarme a mí. Asesora a la Presidencia».
    choices:
      - text: Tocar la campana, por Ymir
      - text: Esperar a tener pruebas
      - text: Buscar huellas con almidón
  the-gale:
    summary: El viento se volvió vendaval y quiso meterse en la Hospedería, donde duermen todas las brujas. Necesitaba una casa propia.
    text: |
      La letra dice que Ymir está viva. El viento no está para esas cosas. Lleva una semana en la calle, y esta noche quiere entrar.

      Da vueltas y vueltas a la Hospedería, probando todas las ventanas.

      A las diez es un vendaval. A las once ha levantado una esquina del tejado y está barriendo debajo.

      Trescientas brujas esperan en la escalera, en camisón. Madre Brack reparte sopa, el limpiabotas reparte botas y Dunnock pregunta en un susurro si les importaría levantar los pies.

      «No puedo detenerlo», dice Crake. «Ni dejarlo entrar, con ese tamaño. Necesita dónde estar».

      «Pónganlo a trabajar», dice el señor Farthing. «Al molino viejo solo le faltan las aspas».

      «Está *triste*», dice Pim, «y a la gente cuando está triste no se le da un molino, se le hace compañía, o se la mete en la cama».

      Sábanas hay de sobra. Tiesas, darían para un globo. Lacias, quizá para una cometa.

      Por la ventana pasa una chimenea, a medio lustrar.

      «Date prisa, cielo», dice la señora Gallimaufry, que se ha puesto botas de goma. «Este es solo el primero».
    asides:
      - text: Las patrullas de doña Thrupp han vuelto a casa por los aires, y sin Ymir. Ahora todas las miradas te buscan a ti.
      - text: «¿El primer *qué*?», dice doña Thrupp. No le ha contado a nadie lo de la letra, y eso la tiene de un humor de perros.
      - text: Crake te lleva aparte. «La etiqueta. El almidón reveló un pulgar. Completamente liso. ¿Qué clase de persona no tiene huellas?».
    choices:
      - text: Darle trabajo en el molino viejo
      - text: Coserle un globo donde descansar
      - text: Acompañarlo con una cometa
  the-mill:
    text: |
      Clavas cuatro puertas en el molino viejo, a modo de aspas. El viento las empuja para quitarles el polvo por detrás, y descubre que siempre viene otra. Al amanecer ya está silbando de nuevo.
    town:
      text: Sobre los tejados gira un molino con puertas por aspas, que hace toc, toc a cada vuelta.
      visitor:
        name: Hob Grist, el molinero
        text: Vino en cuanto supo que había molino, y acaba de enterarse de que en Geffen no se cultiva trigo. Está dispuesto a probar con pescado.
        won: Echa las tilapias por arriba. Salen por abajo, ilesas y bastante despejadas, y piden otra vuelta. Empieza a cobrar entrada.
    choices:
      - text: Seguir
  the-balloon:
    text: |
      Trescientas sábanas almidonadas dan para un globo del tamaño de la alcaldía. El viento se mete despacito, da dos vueltas como un perro y sube hasta donde llega la cuerda. Parece que le gusta el olor a ropa limpia.
    town:
      text: Sobre la ciudad hay amarrado un gran globo de sábanas almidonadas, que ronca un poco.
      visitor:
        name: Capitana Alouette
        text: Una aeronauta a la que siempre le ha dado miedo ir a alguna parte, y que por fin ha encontrado un globo que no va. Necesita algo pequeño y ordenado para lastrar la cesta.
        won: Las sardinas se tumban en fila en el fondo de la cesta. La capitana asciende tres metros, llora ante el panorama y te paga con los fondos de la expedición.
    choices:
      - text: Seguir
  the-kite:
    text: |
      Las sábanas están demasiado lacias para contener nada, así que atas cuarenta en forma de cometa y se organizan turnos para el hilo. Toda la noche el viento da tirones, y toda la noche alguien se los devuelve. Por lo visto, no quería saber más que eso.
    town:
      text: Una enorme cometa de retazos vuela sobre la ciudad, y siempre hay alguien sujetando el hilo.
      visitor:
        name: La pequeña Wen, la del hilo
        text: Le pidieron que sujetara la cometa un momento y ha hecho de ello su carrera. Pesa muy poco, y querría algo contundente para los bolsillos.
        won: Con cuatro atunes por lado, sus botas tocan el suelo por primera vez en días. Dice que no lo recordaba tan duro.
    choices:
      - text: Seguir
  the-flood:
    chapter:
      title: La crecida que se limpiaba los pies
      summary: La gran bruja Ymir murió hace cuarenta años, pero desde entonces alguien se ha bebido cada mes una de sus Pociones del Avatar, y ya no queda ninguna. Te encargaron averiguar quién. Pero si se descubre el secreto de Ymir, las brujas se quedan sin cama gratis. Por ahora has dado casa a un viento fugitivo que lo ordena todo, y has hallado una nota nueva con la letra de Ymir.
      brew:
        name: Jarabe de Agallas
        blurb: En el fondo del pozo de Ymir hay una puerta, y una crecida sentada encima. Para bajar hacen falta agallas. Con una cucharada respiras bajo el agua, y Madre Brack lo prepara a granel.
        omens:
          - La gente de Geffen ha empezado a bostezar por los lados del cuello.
          - El cartero hace ahora el reparto por el canal. Por el fondo.
          - La banda municipal ensaya dentro del estanque. Todos coinciden en que ha mejorado mucho.
    summary: Después llegó una crecida de lágrimas que lo fregaba todo a su paso. Dormía en el pozo de Ymir, encima de una puerta oculta.
    text: |
      El viento ya tiene casa. Pero ahora baja cada mañana una crecida por la calle Mayor, y se para en cada puerta a fregar el umbral.

      Madre Brack, la cocinera, fue bruja de mar. La prueba.

      «Salada, pero esto no es mar. Esto son lágrimas».

      Se ha llevado el agua de todas las jarras. Dunnock reparte el té de la mañana en seco, y se disculpa con una vocecita polvorienta.

      «Aire, luego agua», dice Crake. «La seguí anoche. Duerme en el viejo pozo de Ymir. Alumbré. Hay una puerta al fondo».

      «Para respirar ahí abajo hará falta mi Jarabe de Agallas», dice Brack, sin mirar a nadie. «Lleva su tiempo. Años, a lo mejor».

      Es la primera vez en su vida que tarda en cocinar algo.

      En la esquina, la crecida se yergue y estudia los dos edificios más sucios de Geffen.

      Uno es el museo de doña Thrupp, con todos los papeles de Ymir. El otro es la cocina de Brack, con todas las cenas.

      Tienes sacos de arena para salvar uno.
    choices:
      - text: Salvar el museo y los papeles
      - text: Salvar la cocina y las empanadas
  after-the-flood:
    text: |
      La crecida ya pasó, y sigues sin saber si Ymir está viva.
    asides:
      - text: De cena hubo tostadas pasadas por agua. Pero el diario de Ymir está seco, y cuenta que un día inauguró un concurso de flores y luchó contra un dragón, las dos cosas a las tres en punto.
      - text: "Los papeles de Ymir han quedado de un blanco precioso. Pero detrás de los sacos encontraste el viejo cuaderno de cocina de Brack: *Ymir, dos desayunos. Uno con mermelada.*"
    choices:
      - text: Seguir
  the-grave:
    summary: Holgrehenn juró que Ymir estaba muerta. El libro del sepulturero lo confirmaba, pero la incluía entre los asistentes a su propio entierro. Doña Thrupp no perdía la esperanza.
    text: |
      Holgrehenn cierra la tienda y te acompaña al cementerio.

      «Está muerta», dice. «Yo ayudé a llevar el ataúd. Agradecería que la gente dejara de venirme con esperanzas».

      Nunca has visto una tumba tan bien hecha. La hierba está doblada en la cabecera y remetida por los lados.

      «Eso no es cosa mía», dice. «Vengo los martes, y siempre la encuentro así».

      Crake tiene la lista de asistentes al entierro que anotó el sepulturero. La recorre con el dedo, se detiene y vuelve atrás.

      «*Se quedó al fondo, detrás de un árbol. Lloró bastante. Al final apiló las sillas*».

      «¿Alguien que conozcamos?».

      «Ymir», dice Crake. «Al sepulturero le pareció un detalle que viniera».

      Chirría la verja. Doña Thrupp sube por el sendero con su mejor sombrero y un ramo de violetas. Lleva días paseándolo por la ciudad, por si se encuentra con Ymir.
    errand:
      text: Pronto habrá que bajar al pozo de Ymir, que es muy hondo. El pez caracol vive a ocho kilómetros de profundidad, y podría hacer de guía.
      won: Al pez caracol, cortesía de {who}, ya le han enseñado el pozo. «Qué charquito tan simpático», dijo. Por él, cuando quieras.
      lost: No llegó ningún pez caracol. Se entrevistó a una sardina para el puesto de guía, pero no va a ninguna parte sin cuarenta compañeras.
    choices:
      - text: Decirle a Thrupp que Ymir murió
      - text: Dejarle la esperanza un poco más
  after-the-grave:
    text: |
      Ymir está muerta, y aun así fue a su propio entierro. En Geffen solo hay una persona que haya vivido en su casa.
    asides:
      - text: Doña Thrupp se puso muy derecha. Dejó las violetas sobre la tumba y te dio las gracias por no dejar que se enterara en una asamblea.
      - text: Le dijiste a doña Thrupp que seguías buscando. Les ha cambiado el agua a las violetas.
    choices:
      - text: Seguir
  two-ymirs:
    summary: Madre Brack, que fue criada de Ymir, confesó que hubo dos Ymir. La cariñosa desapareció después del entierro. Brack te suplicó que no lo contaras.
    text: |
      Madre Brack revuelve el Jarabe de Agallas de espaldas a ti.

      «A los catorce entré a servir en su cocina. Casi todos los días me pasaba por delante como si yo fuera un perchero. Sin mala intención, es que iba pensando».

      Suspira. «Pero otros días me decía *Gracias, Brack*, y se ponía a fregar las ollas conmigo».

      El remo da otra vuelta.

      «Una noche le subí el chocolate y había dos. La misma cara, el mismo chal. Una dormía sobre el escritorio y la otra la estaba tapando con una manta. Me miró y me hizo *chist*».

      El jarabe empieza a quemarse, y a Brack jamás se le ha quemado nada.

      «Después del entierro no volví a ver esa cara. Me hice a la mar, a buscarla». Se limpia la nariz. «Si se esconde, por algo será. No se lo digas a Crake, tesoro. Crake lo anota todo, y Farthing lo lee, y adiós camas».

      Llaman a la puerta del patio.

      «Crake», dice la puerta. «¿Novedades?».
    choices:
      - text: Hablarle a Crake de las dos Ymir
      - text: Mentir para encubrir a Brack
  after-two-ymirs:
    text: |
      Hubo dos Ymir, y puede que la otra esté tras la puerta del pozo.
    asides:
      - text: Se lo contaste a Crake. Escuchó y se lo anotó en la muñeca, que no es documento público. Brack no te habla, a todo volumen.
      - text: Le dijiste a Crake que estaban hablando de albóndigas. «Bien», dijo. «Da gusto. Alguien a quien no hay que investigar». Brack te ha servido doble de postre.
    choices:
      - text: Seguir
  the-well:
    summary: La segunda Ymir parecía estar en el fondo del pozo. Había cuidado en secreto de Pim, una joven bruja a la que todo le explota. Pim suplicó que la dejaras bajar.
    text: |
      La crecida está acostada en el pozo de Ymir, con veinte metros de hondo y con hipo.

      Pim ya está sentada en el borde, con gorro de natación.

      «He hecho el examen cinco veces y nada», dice, «y todas las veces, cuando vuelvo a mi cuarto, hay una bolsa de agua caliente en la cama, y le pregunté a todo el mundo y no es nadie. Y la quinta vez había una nota, y decía *Anda, sigue adelante*».

      Te la enseña. Es la letra redonda y pulcra de tu etiqueta.

      «Así que creo que ha sido buena conmigo, y ahora se le acabaron los frascos, y me gustaría ir yo. Ya sé que cuando ayudo explotan cosas. Pero debajo del agua no pueden, ¿verdad?».

      Crake abre la boca, piensa en varios ejemplos y la cierra.

      «Tu caso», dice. «Tú decides».

      Muy abajo, detrás de la puerta, se oyen unos golpecitos. Suena a alguien que trabaja en su taller.

      Luego suena a alguien que escucha.
    errand:
      text: La puerta del pozo es prima de la de la biblioteca. Gánale a esa a los acertijos, y quizá suelte la contraseña de la familia.
      won: "La puerta de la biblioteca perdió ante {who} y soltó la contraseña de la familia: «por favor». Dijo que a la señora del pozo es a la única que nunca hubo que enseñársela."
      lost: La puerta de la biblioteca no soltó palabra. Así que Crake te ha facilitado la contraseña de la policía, que es una palanca.
    choices:
      - text: Zambullirte a puro pulmón
      - text: Mandar a Pim, con el jarabe
      - text: Bajar a Pim en el balde
      - text: Seguir con Pim al pez caracol
  after-the-well:
    text: |
      La segunda Ymir tiene una puerta en el fondo del pozo.
    asides:
      - text: Llegaste abajo con una sola bocanada. Pim te siguió de todos modos, por el método de caerse.
      - text: Pim nadó como una nutria y te llevó a remolque. No explotó nada. No deja de mencionarlo.
      - text: El balde de Pim explotó. La crecida salió volando del pozo durante un minuto, y aprovechaste para bajar tú también.
      - text: El pez caracol bajó con Pim y contigo por una escalera en la que nadie se había fijado.
      - text: A medio camino se te acabó el aire. La crecida te lavó detrás de las orejas y te depositó en el fondo, junto con Pim.
    choices:
      - text: Seguir
  the-cellar:
    summary: "Supiste que la segunda Ymir es su Avatar: una doble hecha de fuego, agua, tierra y aire. La poción es su medicina, y se ha terminado."
    text: |
      La puerta da a un sótano seco. Alguien acaba de salir por detrás.

      Hay un estante para 612 frascos, vacío, y una mesa de trabajo con una caña a medio hacer. Te guardas una lata de caramelos que no se abre, y que dice: *Para quien encuentre mi secreto.*

      Pim encuentra una tarjeta.

      *Avatar de Ymir. Mi doble, hecha de fuego, agua, tierra y aire, para que vaya a los sitios en mi lugar. Un frasco al mes, o se deshace.*

      «Ah», dice Pim. «Poción del Avatar. Es como la Pomada de la Cabra que tiene mi mamá, que no te convierte en cabra, es que es *para* la cabra».

      Mira el estante vacío.

      «Es la medicina de alguien. Y ese viento era su aliento».

      Crake te ha dado unos polvos morados que tiñen durante un mes las manos de un ladrón. También hay un lápiz.

      Sea quien sea, volverá para terminar esa caña.
    choices:
      - text: Poner una trampa con los polvos
      - text: Dejarle una nota amable
  the-sum:
    summary: El viento y la crecida eran pedazos del Avatar, a quien le quedaban dos semanas de vida. Pero ella es el secreto de Ymir, y encontrarla acabaría con las camas gratis.
    text: |
      El Avatar de Ymir es una persona. Anda por Geffen con otra cara, y se ha quedado sin medicina. Doña Thrupp convoca una asamblea.

      Crake dibuja en la pizarra.

      «Perdió el aire. Eso es el viento. Luego el agua. Sigue el fuego. Después, un montón de tierra. Dos semanas, a lo sumo».

      «Pero a los recién llegados les sale la poción, nadie sabe por qué», dice Pim, «¿no podemos dejarle un platito fuera, como a los gatos?».

      «Tarde», dice Crake. «La poción es solo el pegamento. Hay que encontrarla. Y devolverle las piezas».

      «Entonces mi carta de Ymir», dice despacio doña Thrupp, «era del *servicio*».

      El señor Farthing ha levantado un dedo.

      «El estatuto dice *hasta que se encuentre el secreto*. Me temo que el secreto es ella. Sálvenla, no faltaba más. Pero el día en que me conste por escrito, trescientas personas se quedan sin cama».

      «Carteles», dice Crake. «Rápido, pero la asustará. O puerta por puerta. Amable, pero lento».

      Fuera, la crecida escucha pegada a la ventana.
    asides:
      - text: Entra corriendo un policía. La caña del sótano está terminada, así que alguien en Geffen tiene las manos moradas.
      - text: "Un policía trae tu nota del sótano. Debajo de *¿Podemos ayudar?*, alguien ha escrito: *Qué amables. Dejen de buscar, por favor.*"
    choices:
      - text: Pegar carteles por todas partes
      - text: Ir de puerta en puerta, sin ruido
      - text: Tomar jarabe y hablar con el agua
  after-the-sum:
    text: |
      Tienes dos semanas para encontrar al Avatar de Ymir, y la crecida son sus lágrimas.
    asides:
      - text: Los carteles decían ¿HA VISTO USTED A ALGUIEN? Cuarenta personas se denunciaron a sí mismas. La crecida leyó uno y empezó a subir.
      - text: Llamaste a noventa puertas. En todas recordaban algún pequeño favor, y en ninguna sabían de quién. La crecida escuchó cada historia y empezó a subir.
      - text: Te sentaste dentro de la crecida con una cucharada de jarabe y le preguntaste quién era. «Nadie, en realidad», burbujeó, y empezó a subir.
      - text: Doña Thrupp tuvo que enterarse en una asamblea de que Ymir está muerta de verdad. Ha dejado las violetas debajo de la silla.
      - text: Doña Thrupp ha salido a preguntar con más empeño que nadie. Dice que ayuda venir ya llorada.
    choices:
      - text: Seguir
  high-water:
    summary: La crecida, que eran cuarenta años de lágrimas del Avatar, lloró hasta que empezó a ahogar la ciudad. Tuviste que buscarle adónde ir.
    text: |
      Al caer la noche, la crecida ya ni friega. Se sienta en la plaza del mercado y llora a gritos.

      El agua sube la escalinata de la alcaldía. Pasan brujas flotando en roperos.

      El señor Farthing está encaramado a la bomba de agua, con las cuentas en alto.

      «Eso son cuarenta años de no armar alboroto», dice Madre Brack desde una bandeja. «A eso no se le pone un corcho. Con Jarabe de Agallas para todos, podríamos dejar que lo llore entero, hasta tapar las chimeneas».

      «Una fuente», clama doña Thrupp. «Si hay que llorar, que sea hacia arriba y con dignidad».

      «O tenerla ocupada», dice Crake. «Acueducto. Vueltas y vueltas. Sin pararse a pensar. A mí me funciona».

      Las ventanas de la planta baja desaparecen bajo el agua.

      Al otro lado de la plaza, la señora Gallimaufry se quita las botas de goma. Siempre se viste para el desastre siguiente, y se está poniendo guantes de horno.
    choices:
      - text: Construirle una fuente espléndida
      - text: Tenerla ocupada en un acueducto
      - text: Dejarla llorar hasta que termine
  the-fountain:
    text: |
      A medianoche las brujas ya han levantado una fuente. La crecida sube por ella sin mucha fe, y un niño dice: «Oooh». Nunca la habían mirado. Vuelve a subir, un poquito más alto.
    town:
      text: En la plaza brota una fuente más alta que la alcaldía, y sube más si le aplaudes.
      visitor:
        name: Señor Óbolo, oficial de deseos
        text: Lee los deseos de las monedas de la fuente y concede los que caben en el presupuesto. Esta semana ha venido diez veces una nutria.
        won: La nutria firma la entrega y echa otra moneda. El señor Óbolo la lee, suspira y te pregunta si sabes dónde venden bicicletas pequeñas.
    choices:
      - text: Seguir
  the-aqueduct:
    text: |
      Colocas el último arco a las cuatro de la mañana. La crecida da la primera vuelta sollozando y la segunda sorbiéndose la nariz. A la tercera ve un poco de musgo que fregar, y se anima.
    town:
      text: Un acueducto cruza los tejados a zancadas, llevando la misma agua vuelta tras vuelta para que haga ejercicio.
      visitor:
        name: Signor Remo, gondolero
        text: Pasea a los viajeros por el acueducto y los deja donde subieron. Está perdiendo la ilusión, y cree que con peces se parecería más al mar.
        won: Echa las sardinas al agua y canta. Siguen a la góndola en perfecta fila, y una se encarga de los agudos.
    choices:
      - text: Seguir
  the-ship:
    text: |
      Todo el mundo toma su cucharada y se acuesta bajo diez metros de agua. La crecida llora hasta que termina. Por la mañana es un estanque, la ciudad está reluciente y hay un barco encima de la biblioteca.
    town:
      text: Un barco de tres mástiles descansa sobre la biblioteca, donde lo dejó la crecida. La tripulación habla en voz baja.
      visitor:
        name: Contramaestre Cabrestante
        text: Nadie ha tenido valor para decirle que el barco está encima de una biblioteca. Empieza a sospechar, y quiere ver un pez de las profundidades para quedarse tranquilo.
        won: Se lo subes por la sección de Poesía. «Ocho kilómetros de agua bajo la quilla», dice, feliz, y desde abajo lo mandan callar.
    choices:
      - text: Seguir
  the-fire:
    chapter:
      title: El fuego que calentaba las camas
      summary: La gran bruja Ymir se hizo una doble, su Avatar, con fuego, agua, tierra y aire. La poción era su medicina, y se ha terminado. Se esconde en algún lugar de Geffen y se está deshaciendo, y ya has dado casa a su viento y a su agua. Pero ella es el secreto de Ymir, y si se descubre, las brujas se quedan sin cama gratis.
      brew:
        name: Ungüento de Sangre Fría
        blurb: Un fuego pequeño y asustado anda suelto por la Hospedería. Pim quiere un ungüento que permita tomarlo en brazos, y ha ofrecido para las pruebas lo que le queda de cara.
        omens:
          - Las velas de Geffen arden fresquitas. Las polillas exigen que les devuelvan el dinero.
          - Madre Brack saca las empanadas del horno con los codos, por presumir.
          - Los niños se tiran bolas de nieve hechas de llamas, y sus madres los llaman para que se pongan la bufanda.
    summary: El Avatar perdió su fuego, que andaba calentando camas. Solo le quedaba la tierra, así que debía de pesar muchísimo. Crake tenía tres sospechosos.
    text: |
      Dos noches después hay un bulto en tu cama, y está ardiendo.

      Es del tamaño de un gato. Calienta las sábanas, ahueca la almohada y se va al trote al cuarto de al lado.

      Pim empieza a preparar Ungüento de Sangre Fría, para que alguien pueda tomar en brazos al pobrecito.

      «Perdió el fuego», dice Crake. «Ya solo es tierra. Estará fría. Lenta. Pesadísima».

      Pero la mañana es helada, y todo el mundo anda frío y lento. El señor Farthing lleva dos bufandas, el limpiabotas está azul y Dunnock barre la escalera con manoplas.

      Crake ha repasado el censo en busca de cualquiera que pueda ser el Avatar de Ymir.

      «Brack. Vivió en casa de Ymir. Gallimaufry. Mucho futuro, ningún pasado. Holgrehenn. Tenía los frascos».

      Te entrega una báscula de baño.

      «A quien peses sabrá que sospechaste».

      No te mira a los ojos. «Amigos míos. Elige tú».
    asides:
      - text: Buscas unas manos moradas. No hay en Geffen una sola mano sin guante.
    errand:
      text: El fueguito no quiere comer carbón y se está quedando flaco. Madre Brack cree que le vendría bien la compañía de un pez de volcán.
      won: Llegó un pez negro, de parte de {who}. El fuego salió de su rincón, se sentó junto al plato, y los dos estuvieron echando humo como viejos soldados.
      lost: No hubo pez negro, así que al fuego le ofrecieron una salchicha. La dejó en su punto y se la puso a Pim delante de la puerta.
    choices:
      - text: Pesar a Madre Brack
      - text: Pesar a la señora Gallimaufry
      - text: Pesar a Holgrehenn
  after-the-scales:
    text: |
      El Avatar de Ymir ya es casi todo tierra, así que has estado pesando gente.
    asides:
      - text: Madre Brack rompió la báscula, pero luego lloró lágrimas de verdad, de las que mojan, y eso el Avatar no puede. Los otros dos también eran inocentes.
      - text: La señora Gallimaufry pesaba lo que una gallina. «No, cielo», dijo. «En la escalera estuviste mucho más cerca». Los otros dos también eran inocentes.
      - text: Holgrehenn pesaba lo que corresponde a un tendero. «En el censo solo figura quien cobra o quien come», observó. Las otras dos también eran inocentes.
    choices:
      - text: Seguir
  the-brigade:
    summary: No era ninguno de los tres. Luego el fueguito quemó sin querer parte de la Hospedería, y los bomberos vinieron a apagarlo para siempre.
    text: |
      Y entonces, a la hora de la merienda, el fueguito intenta calentar las cortinas.

      No hay heridos, pero la Hospedería queda bastante más corta. Sesenta brujas esperan en la calle, abrazadas a lo que Dunnock les fue pasando por la ventana.

      Llegan los bomberos, con una manguera como una serpiente marina.

      «¿Dónde está?», dice el capitán.

      Está debajo del sombrero de Pim. Se le nota el temblor.

      «Si lo apagan, ella pierde una cuarta parte», susurra Pim, «y es la parte calentita. Puedo decir que fui yo. Se lo creería todo el mundo, me lo creería hasta yo. Solo que ya nunca me dejarían repetir el examen».

      Podrías contarles la verdad a sesenta personas que acaban de quedarse sin pantuflas. Y también está tu cuarto, que es casi todo de madera.

      «Señorita», dice el capitán, «le sale humo del sombrero».
    choices:
      - text: Dejar que Pim cargue con la culpa
      - text: Contarle a la gente lo que es
      - text: Meterlo a escondidas en tu cama
  after-the-brigade:
    text: |
      El fueguito del Avatar se ha librado de la manguera, por ahora.
    asides:
      - text: Pim confesó tan bien que la excluyeron del examen en el acto. Dice que es la primera vez que las examinadoras le dan por buena una respuesta.
      - text: Se lo contaste. Hubo un silencio muy feo, y luego una bruja con una sola pantufla se sentó encima de la manguera. Avisan de que, si se repite, se levanta.
      - text: Pasó la noche en tu cama. Ahora tienes media manta y ninguna ceja. Pim dice que tampoco son para tanto.
      - text: Más tarde, los bomberos le pidieron agua a la fuente. Se cruzó de brazos.
      - text: Más tarde, los bomberos le pidieron agua al acueducto, y la recibieron toda.
      - text: Las sesenta brujas duermen en el barco de la biblioteca.
    choices:
      - text: Seguir
  the-accounts:
    summary: El señor Farthing te confió que alguien llevaba cuarenta años trabajando en Geffen sin cobrar. Luego se durmió junto a su lista de lo que costarían las camas.
    text: |
      A medianoche ves luz en la alcaldía. Allí está el señor Farthing, con cuarenta libros de cuentas y un huevo frío.

      «La gente cree que quiero echarla», dice. «Yo solo quiero que las cuentas *cuadren*. Y no cuadran. Esta ciudad sale demasiado barata».

      Vuelve una página, por si ha cambiado.

      «Por una persona, exactamente. Pago a la cocinera, al limpiabotas, al hombre que le da cuerda al reloj. Luego miro por la ventana, y hay más trabajo hecho que ese».

      Sin los lentes parece algo encontrado debajo de una piedra.

      «Nadie me ha repasado nunca las cuentas. Y eso que lo pedí, en una fiesta».

      Un minuto después duerme sobre los brazos.

      Junto al codo tiene la lista de lo que pagará cada bruja cuando se acaben las camas gratis. Le llevó once años, y no hay copia.

      La ventana está abierta. El canal pasa justo debajo.
    errand:
      text: El gato del tejado de la alcaldía ve a todo el que madruga. Está ofendido, para variar, pero quizá declare si alguien le pide perdón.
      won: "El gato aceptó las disculpas de {who} y prestó declaración: «Tendría el mejor regazo de Geffen, si alguna vez se sentara»."
      lost: El gato se negó a declarar. Más tarde se le vio dormido sobre una pila de fundas de almohada limpias, con cara de habértelo dicho todo.
    choices:
      - text: Trasnochar y repasar sus cuentas
      - text: Tirar sus precios al canal
  after-the-accounts:
    text: |
      Al Avatar de Ymir le quedan unos diez días, y sigues sin saber qué cara tiene.
    asides:
      - text: Sumaste hasta el amanecer. El señor Farthing despertó, vio todas las páginas repasadas y tuvo que sonarse. El trabajo que nadie cobra se hace trescientas veces al día.
      - text: La lista de precios se hundió como una piedra. El señor Farthing no ha acusado a nadie, pero ya no da los buenos días.
      - text: De camino a casa, el viento del molino hace toc, toc, por si hay noticias.
      - text: De camino a casa, el viento se inclina hacia ti en su globo, por si hay noticias.
      - text: De camino a casa haces un turno en la cometa. El viento da dos tirones, por si hay noticias.
    choices:
      - text: Seguir
  in-the-embers:
    summary: El fuego te mostró la noche en que murió Ymir. Le pidió a su Avatar que no armara alboroto, y ella obedeció. Estabas a punto de verle la cara nueva.
    text: |
      Esta noche el fueguito está echado en la chimenea, recordando. Las imágenes se ven, y hasta se oyen.

      Ymir está en cama, muy anciana. A su lado, su Avatar sostiene una taza.

      «He encargado gente», dice Ymir. «Ya irá llegando. Hay una lata».

      «¿Adónde tengo que ir en tu lugar?».

      «Ya a ningún sitio. Tú solo… Ay, no sirvo para esto. No armes alboroto».

      «No», dice ella. «No lo armaré».

      Después lava la taza. Mira en el espejo la cara de Ymir y, despacio, se la borra con un paño.

      Ya se está volviendo hacia ti cuando el fuego nota que lo miras. Se encoge, avergonzado, a un salto de huir chimenea arriba.
    choices:
      - text: Engatusarlo para ver un poco más
      - text: Que el pez negro le pida más
      - text: Apartar la vista. Esto es privado
      - text: Alzarlo, con Sangre Fría
  after-the-embers:
    text: |
      El fuego estuvo a punto de mostrarte la cara del Avatar.
    asides:
      - text: "Te regaló una imagen más: un pasillo largo, largo, con muchísimas puertas."
      - text: Te pusiste a mirar la alfombra. Al rato, algo tibio vino a apoyarse en tu tobillo.
      - text: Terminó en tus brazos, casi sin quemar. Olía a ropa recién planchada.
      - text: No dejas de pensar en la gota que probaste y en aquel dolor de pies. Era un dolor de toda una vida de escaleras.
      - text: "Crake ha subrayado la declaración del gato: *si alguna vez se sentara.*"
      - text: "Le dijiste: «Ven, michi, michi». Se metió chimenea arriba y allí se quedó, ofendido, hasta el desayuno."
    choices:
      - text: Seguir
  the-clues:
    summary: "La inspectora Crake repasó las pistas: el Avatar sacude, friega y lo remete todo, sin cobrar y sin que nadie mire. Te quedaba un amanecer para sorprenderla en plena faena."
    text: |
      Crake lo ha clavado todo en la pared de su despacho, y lleva tres días sin ir a casa.

      «Viento que quita el polvo. Crecida que friega. Fuego que calienta camas. Paquetes con las esquinas remetidas. Tumba, ídem. No figura en el censo. No cobra. Entra en el cuarto de Pim».

      Se sienta en el suelo.

      «Diecinueve años de libretas. Alguien se me muere delante y no la veo. Perdí este botón el invierno pasado. Dejé el abrigo en la Hospedería, diez minutos. El botón había vuelto. Ni me lo pregunté».

      Le da la vuelta al botón. Está cosido para toda la eternidad.

      «Ya apenas podrá andar. Pero no va a parar. Lo que hace cada día lo intentará mañana al alba. Última oportunidad. ¿Correos? ¿La tumba? ¿Algo más cerca de casa?».

      Te tiende su propio silbato.

      «Elige tú el sitio. Yo ya no me atrevo».
    asides:
      - text: «Sé que no eran albóndigas, por cierto. Te lo pido igual».
      - text: «Me contaste lo de las dos Ymir. Confío más en ti que en mí».
    choices:
      - text: Vigilar la oficina de correos
      - text: Esperar junto a la tumba de Ymir
      - text: Quedarte en tu cuarto, y fijarte
  after-the-clues:
    text: |
      Era tu última oportunidad de encontrar al Avatar de Ymir.
    asides:
      - text: A la oficina de correos no fue nadie. Volviste a casa y, por primera vez, tu cama estaba sin hacer. Entonces corriste al cuarto de la ropa blanca.
      - text: A la tumba no fue nadie. Miraste aquella hierba tan bien remetida hasta que te acordaste de tus propias mantas. Entonces corriste al cuarto de la ropa blanca.
      - text: A las seis entró alguien a hacer la cama, muy despacio. Por una vez, levantaste la vista. «Ay, vaya», susurró, y la ayudaste a volver al cuarto de la ropa blanca.
    choices:
      - text: Seguir
  the-linen-room:
    summary: El Avatar era Dunnock, la que hace las camas sin que nadie se fije en ella. Prefería desmoronarse a que la encontraran y todos se quedaran sin cama gratis.
    text: |
      «Tú haz como si no estuviera», dice Dunnock.

      Dunnock, la de las fundas de almohada. Has pasado por su lado todos los días.

      Se quita las manoplas. Tiene los dedos de barro, y empiezan a agrietarse.

      «Yo pensaba pedir ayuda, de verdad. Por eso mandé las cañas. Se me ocurrió que a la gente nueva quizá le saliera la poción. Y les salió, pero les hacía tanta ilusión que no me atreví a pedírsela».

      «Dunnock, te estás muriendo».

      «Sí, pero si me encuentran, se van todas a su casa. Había tanto silencio cuando ella se fue. Y entonces llegaron, con sus baúles, y a todas les hacía falta algo».

      Alisa una funda que ya estaba lisa.

      «Yo nunca he hecho más que estar en lugar de otra. Por algo así no se echa a trescientas personas de verdad. Una semana más y ya no daré ninguna molestia, y me pueden esparcir por los rosales».

      Te mira. Tiene una cara agradable. Se la hizo ella misma.

      «Di que no me has visto».
    choices:
      - text: Prometer que no la delatarás
      - text: Negarte. Ella vale más que las camas
      - text: Preguntarle qué quiere ella
  after-the-linen-room:
    text: |
      El Avatar de Ymir es Dunnock. Prefiere desmoronarse a que el estatuto mande a todo el mundo a casa. No has tocado el silbato de Crake.
    asides:
      - text: Se lo prometiste. Te dio las gracias y una manta más, y nunca te has sentido peor.
      - text: Le dijiste que ella valía trescientas camas. Contestó que eso era una barbaridad, y te pidió que se la repitieras.
      - text: Le preguntaste qué le gustaría. Tardó una hora. «He mandado tantas etiquetas de esas», dijo. «A veces me pregunto qué se sentirá al recibir una».
      - text: Tenía moradas las manos de barro. Se disculpó por haberte gastado los polvos.
      - text: Tenía tu nota del sótano clavada sobre la tabla de planchar.
    choices:
      - text: Seguir
  the-town-hall:
    summary: El fuego de Dunnock se hizo enorme de pura rabia y fue a quemar el estatuto, la ley que acabaría con las camas gratis. Tuviste que calmarlo.
    text: |
      Su fueguito lo ha oído todo por el ojo de la cerradura.

      Al anochecer es del tamaño de un caballo. Cuando lo alcanzas, es del tamaño de un granero y sube la escalinata de la alcaldía, limpiándose los pies en cada peldaño.

      Viene a quemar el estatuto.

      En la puerta lo espera el señor Farthing, con un vaso de agua.

      «Hay una copia en la capital», le dice. Le castañetean las rodillas. «No serviría de nada. Y aquí dentro están las partidas de nacimiento de la gente».

      El fuego duda. Es la primera vez que se pone furioso, y no sabe cómo dejar de estarlo.

      «La torre», dice Crake. «Arriba del todo. Que lo vean, por una vez».

      «Lo que quiere es ser *útil*», dice Madre Brack. «Traigan mi tetera grande».

      «Con bastante Sangre Fría podríamos abrazarlo entre todos», dice Pim, «y luego como que lanzarlo al aire, igual que a un bebé».

      El marco de la puerta empieza a humear.
    choices:
      - text: Subirlo a la torre, a que brille
      - text: Darle una tetera gigante
      - text: Abrazarlo y lanzarlo al cielo
  the-lighthouse:
    text: |
      Sube detrás de ti doscientos escalones, y en cada uno encoge un poco. Arriba se asoma, y ve que por los caminos oscuros la gente vuelve la cabeza. Tímidamente, empieza a girar.
    town:
      text: En plena ciudad, a leguas de cualquier mar, un faro de rayas le enseña a la gente el camino a la cama.
      visitor:
        name: Señor Lumley, el farero
        text: Ha sido farero toda la vida sin perder un barco, y aquí le parece que no tiene mérito. Le gustaría ver pasar, sano y salvo, algo que venga del mar.
        won: Pasas con los atunes, de uno en uno, a prudente distancia de los escalones. Los anota todos en el registro, y duerme de un tirón por primera vez desde que llegó.
    choices:
      - text: Seguir
  the-kettle:
    text: |
      Hacen falta doce brujas para traer la tetera grande de Brack. El fuego la mira echando chispas. Pero una tetera es una tetera, y alguien tendrá que ocuparse, y cuando rompe a hervir ya es lo único que hierve.
    town:
      text: Una tetera de cobre del tamaño de una capilla humea sobre los tejados. En Geffen, el agua siempre acaba de hervir.
      visitor:
        name: Tía Oolong
        text: Vino a pie desde el otro lado de las montañas al saber que por fin había bastante agua caliente. Ahora necesita algo para que no se le enfríe el té.
        won: Sienta al pez negro sobre la tapa, con un gorrito de lana. El té está tan bueno que perdonas a alguien, y luego no recuerdas a quién.
    choices:
      - text: Seguir
  the-little-sun:
    text: |
      Trescientas brujas, untadas de Sangre Fría como tostadas, suben la escalinata y lo rodean con los brazos. Se pone tieso, y luego blandito. A la de tres sale volando, muerto de risa, y allá arriba se queda.
    town:
      text: Un solecito de repuesto pasa la noche sobre la ciudad, puesto al mínimo, por si alguien se despierta.
      visitor:
        name: Cantaclaro el Joven
        text: Un gallo que vino por el sol de repuesto y no ha parado de cantar desde entonces. Ha escrito en una pizarra que necesita algo para la garganta.
        won: Hace gárgaras y suelta una sola nota, que tuesta todo el pan de la calle. Luego se acuesta una semana.
    choices:
      - text: Seguir
  the-stairs:
    chapter:
      title: Como si no estuviera
      summary: La gran bruja Ymir se hizo una doble, su Avatar, con los cuatro elementos. Es Dunnock, la que hace las camas sin que nadie se fije en ella. Su medicina se ha terminado, y el viento, el agua y el fuego la han dejado. Prefiere desmoronarse a que la encuentren, porque si se sabe el secreto de Ymir, las brujas se quedan sin cama gratis.
      brew:
        name: Licor del Regreso
        blurb: Alguien se ha hecho pedazos, y hay que tentar a un viento, una crecida y un fuego para que vuelvan a casa. Debe saber al sitio donde fuiste más feliz. Aquí revuelve todo el mundo.
        omens:
          - Por todo Geffen, los guantes perdidos aparecen en la puerta de su casa, con cara de vergüenza.
          - Ahora todas las calles llevan a la casa de cada cual. El cartero está desesperado.
          - Han vuelto, todos juntos, los bumeranes, las golondrinas y un marido que faltaba desde la primavera.
    summary: A Dunnock se le endurecieron las piernas en la escalera. Brack la reconoció por fin y empezó un licor para traer de vuelta sus pedazos. Quedaban trescientas camas por hacer.
    text: |
      A la mañana siguiente, Dunnock va por la mitad de la escalera con las sábanas cuando se le endurecen las rodillas de barro.

      Es Madre Brack quien te encuentra intentando levantarla. Se hace cargo de las sábanas, por ayudar.

      «Gracias, Brack», dice Dunnock, demasiado cansada para disimular.

      La última vez que Brack lo oyó decir así fue en la cocina de Ymir, entre las ollas. Se queda de piedra.

      «Tantos años cruzándome contigo en esta escalera», dice. «Di la vuelta al *mundo* buscándote».

      «Te sentaba tan bien el viaje. No quise interrumpir».

      Brack la lleva al cuarto de la ropa blanca, con su media tonelada, y sale con la cara como un acantilado mojado.

      «Licor del Regreso», dice. «Con solo olerlo vuelve a casa cualquiera, hasta un viento. Tenemos una semana, y quiero todas las cucharas de la ciudad».

      Crake y Pim lo han adivinado. Nadie más lo sabe, y Dunnock quiere que siga siendo así.

      Pero el desayuno se acaba, y trescientas brujas están a punto de encontrarse trescientas camas sin hacer.
    errand:
      text: A Dunnock se le agrietan los codos. El mejor barro del mundo es el que trae puesto un saltarín del fango.
      won: Los saltarines del fango de {who} se pasearon por Dunnock hasta cerrarle las grietas. Dijo que era como ir a un balneario, o eso se imaginaba.
      lost: No llegaron saltarines del fango, así que Madre Brack le remendó los codos a Dunnock con masa de empanada. Aguanta bien, y lleva una hojita de adorno.
    choices:
      - text: Hacer las camas y guardar su secreto
      - text: Dejarlas así, para que se note
  after-the-stairs:
    text: |
      Mientras el licor se hace, Dunnock se endurece.
    asides:
      - text: Entre Pim, Brack, Crake y tú, las camas costaron once horas. Dunnock pidió ver una esquina, y dijo que se notaba la buena intención.
      - text: Pim, tras su éxito en el pozo, está al mando de las cucharas.
      - text: Las brujas se quedaron mirando sus camas deshechas. Una preguntó si las camas hacían eso. Por la tarde ya preguntaban quién solía venir.
      - text: El caldero fugitivo ha llegado al trote a ofrecerse voluntario.
    choices:
      - text: Seguir
  the-reply:
    summary: Doña Thrupp descubrió que su adorada carta era de Dunnock. Redactó un informe que haría famosa a Dunnock, y que cerraría la Hospedería.
    text: |
      Doña Thrupp lo deduce ella sola, por la letra de una lista de lavandería. Es el único descubrimiento que ha hecho en su vida.

      Entra con paso firme, empuñando la carta que recibió a los nueve años. *Anda, sigue adelante.*

      «Sobre esto levanté mi vida. Creía que me lo había escrito una mente genial».

      «Lo siento», dice Dunnock. «Yo le contestaba el correo a Ymir. En tu carta habías dibujado un caballo».

      «¿Te dijo Ymir qué poner? ¿Era una de tus tareas?».

      Dunnock lo piensa. Un poco de polvo le corre por la mejilla. «No», dice. «Es que me caíste bien».

      Doña Thrupp se sienta en una canasta. Más tarde, en el pasillo, te enseña un informe titulado *El secreto, hallado.*

      «Su nombre estaría en todas las bibliotecas. Merece que la *conozcan*. Pero si firmo esto, la Hospedería cierra. Y no sé si lo quiero por ella o por mí».
    choices:
      - text: Guardar el informe. Merece la fama
      - text: Romperlo. Primero, las camas
  after-the-reply:
    text: |
      A Dunnock le quedan días. Al licor le falta una pizca de la poción de la propia Ymir, para que el viento, el agua y el fuego reconozcan el olor de casa.
    asides:
      - text: Doña Thrupp se ha guardado el informe en el cuello, sin firmar, junto a la carta.
      - text: Doña Thrupp hizo tiras su informe, y con ellas le ha rizado el pelo a Dunnock.
      - text: Holgrehenn se ha plantado en silencio ante trescientas puertas hasta recuperar sus frascos.
      - text: Gracias a ti, los frascos viejos están todos a salvo.
      - text: Crake ha robado el frasco 612 de su propio armario de pruebas. Firmó el recibo como «Ladrona».
    choices:
      - text: Seguir
  the-deposit:
    summary: Al licor le faltaba una pizca de la poción de Ymir. Mientras tanto, Dunnock se escabulló para no molestar, y se quedó hecha una estatua en la plaza.
    text: |
      Holgrehenn, a quien Brack se lo ha contado, trae los frascos en persona, en carretilla.

      «Cincuenta y un años de clienta», dice. «Pude haber madrugado para mirar. Yo lo llamaba buena educación».

      «Siempre tenías barrido el umbral», dice Dunnock. «Yo lo agradecía mucho».

      Dice que le parece demasiada molestia todo esto. Te pregunta si tu caña conserva el brillo.

      Solo la dejas diez minutos.

      Su delantal está doblado sobre una canasta. Sus pisadas bajan por la escalera de servicio, hundidas en la piedra. Iba hacia los rosales, y ha llegado hasta la plaza del mercado.

      Tiene una mano tendida, para recoger un papelito del suelo.

      «¿Dunnock?», dice Pim.

      Empieza a llover. Crake la cubre con su abrigo. Hay tiempo de intentar una sola cosa.
    choices:
      - text: Añadir la última gota, la que guardaste
      - text: Enjuagar todos los frascos viejos
      - text: Revolver el licor con su caña
      - text: Arriesgarte a darle el licor a medio hacer
  after-the-deposit:
    text: |
      Dunnock está de pie en la plaza del mercado, toda de barro macizo. Puede que sea demasiado tarde.
    asides:
      - text: Te sacaste el frasco 612 del calcetín. Cayó la última gota, y el caldero entero se volvió de oro.
      - text: Enjuagaste todos los frascos. Los había lavado demasiado bien, pero detrás de una etiqueta quedaba una motita dorada, y al licor fue a parar.
      - text: Revolviste con la caña que ella te hizo, y el brillo se desprendió, dorado. A cada caña le había puesto un poco de su propia medicina, para que diera suerte.
      - text: Una cucharada de licor a medio hacer le movió un dedo. Señalaba su bolsillo, donde había un corcho todavía dorado de poción. A la olla fue a parar.
      - text: Abres el sobre de la señora Gallimaufry. *No es demasiado tarde, cielo. Solo lo parece. Come algo.*
      - text: Ojalá hubieras guardado para hoy el sobre de la señora Gallimaufry.
      - text: Los parches de los saltarines del fango no han dejado pasar la lluvia. No tiene ni una grieta.
    choices:
      - text: Seguir
  the-tin:
    summary: El licor tuvo su pizca de poción. La cura podía estar en una lata que dejó Ymir, pero solo se abriría si alguien decía en voz alta que se había encontrado el secreto.
    text: |
      Por la mañana la rodean trescientas brujas.

      «Pero si solo es…», dice una, y no le sale el nombre, y se pone colorada hasta el sombrero.

      Has traído la lata de caramelos del sótano de Ymir. *Para quien encuentre mi secreto.* Ha empezado a hacer tictac.

      «Quiere oírlo», dice Crake. «En voz alta. Dentro puede estar la cura. Pueden ser caramelos».

      «Debo advertirles», dice el señor Farthing, desolado, «que si alguien dice que el secreto se ha encontrado, tendré que venir a pedir una firma y acabar con las camas gratis. Puedo caminar despacio. Puedo tardar tres días».

      Las brujas miran la Hospedería. Algunas llevan cuarenta años viviendo allí.

      Bastaría una voz, que cargaría con la culpa para siempre. Votar sería lo justo, y podría salir que no.
    asides:
      - text: Le prometiste a Dunnock que nunca la delatarías.
      - text: El señor Farthing no menciona que le prometiste la verdad. Parece confiar en que se te haya olvidado.
      - text: «Me prometiste que yo me enteraría primero», dice Brack. «Pues ya me enteré. Al diablo las camas».
    errand:
      text: Hay que avisar al viento, al agua y al fuego de Dunnock de dónde está ella. Podría llevar el recado una locha, que en los dos primeros está como en casa y por el tercero pasa deprisa.
      won: La noticia salió por locha urgente, gracias a {who}. De vuelta llegaron un silbido, un borboteo y un chisporroteo.
      lost: A falta de locha, Pim llevó la noticia al viento, al agua y al fuego, por ese orden, y volvió bien sequita.
    choices:
      - text: Decirlo tú y cargar con la culpa
      - text: Dejar que las brujas lo voten
  after-the-tin:
    text: |
      La lata de Ymir esperaba oír las palabras.
    asides:
      - text: «La hemos encontrado», dijiste, para que no tuviera que decirlo nadie más.
      - text: Se levantaron todas las manos, algunas despacio. «La hemos encontrado», dijeron trescientas brujas.
      - text: No pasó nada hasta que recordaste la contraseña. «Por favor».
    choices:
      - text: Seguir
  the-letter:
    summary: En la lata había una carta. Ymir se inventó toda la Búsqueda, con camas gratis y todo, para que Dunnock tuviera amigas cuando se acabara la medicina.
    text: |
      La tapa salta. Dentro hay una carta, con una letra espantosa.

      *A quien corresponda: Ya era hora.*

      *La hice para que fuera a los sitios en mi lugar. A la segunda semana le gustaba la mermelada. Yo odio la mermelada. Ahí supe que había hecho una persona.*

      *No sé por qué funciona la poción, así que no puedo enseñarla. Cuando se acabe, no pedirá ayuda. En eso ha salido a mí.*

      *Así que le he dicho a todo el mundo que hay un Secreto, y le he sacado al concejo las camas gratis, a gritos. No hay bruja que se resista a un secreto. Vendrán ustedes a cientos y se quedarán años. Para cuando enferme, tendrá más amigas de las que pueda contar, y seguro que alguna se da cuenta.*

      *La Búsqueda no es más que eso. Ustedes son el regalo que le dejo.*

      *Confío en que no la habrán puesto a limpiar.*

      *Díganle que nunca estuvo en lugar de nadie. Yo lo he intentado, y lo que me sale es «No armes alboroto».*

      Nadie se atreve a mirar a nadie. «¿Nos oirá, ahí dentro?», dice Pim.
    choices:
      - text: Susurrarle el mensaje de Ymir
      - text: Que cada una le dé las gracias
      - text: Brindar por ella con el licor
  after-the-letter:
    text: |
      Ymir organizó toda la Búsqueda para que Dunnock tuviera amigas. Empiezan con cuarenta años de retraso.
    asides:
      - text: Se lo susurraste al oído de barro. *Nunca en lugar de nadie.* Su mano se ha cerrado sobre tu manga.
      - text: "Las gracias duraron toda la noche: por un calcetín zurcido, por una lámpara encendida, por una araña desalojada. Al amanecer, el barro estaba colorado."
      - text: Todo el mundo brindó por ella. El licor sabe a casa, y supo a la Hospedería. Le ha brotado una margarita detrás de la oreja.
      - text: El faro dejó de girar y la estuvo alumbrando hasta la mañana.
      - text: La gran tetera le cantó hasta la mañana.
      - text: El solecito bajó muy cerca y la secó.
      - text: Tres visitas, avisadas por la locha, llevan desde ayer escondidas a la vuelta de la esquina.
    choices:
      - text: Seguir
  three-visitors:
    summary: El licor atrajo a la plaza al viento, al agua y al fuego de Dunnock, pero no quisieron volver a entrar en ella. Habían sido felices por su cuenta.
    text: |
      Al atardecer, Brack destapa el Licor del Regreso, todo el que hay, y los pedazos perdidos acuden.

      El viento de Dunnock huele a campo. Su agua centellea. Su fuego ha engordado. Cada uno ha dejado un poquito de sí en su puesto, para que todo siga en marcha.

      A un paso del barro, se detienen.

      «¿Qué les pasa?», dice Pim. «Vamos, si son ustedes, si viven ahí».

      «Tuvieron vacaciones», dice Crake. «Los miraron. Cuarenta años ahí dentro, sin chistar. ¿Tú volverías?».

      «Podríamos preguntarles», dice Pim. «Solo que ¿y si dicen que no?».

      Nadie contesta.

      «Si se lo mandas, entran, tesoro», dice Brack. «Ella siempre hizo lo que le mandaban. Y yo la quiero de vuelta, tal como era, y si eso es egoísmo, me da igual».

      La señora Gallimaufry ha traído los dos sombreros, el de cumpleaños y el de entierro.
    asides:
      - text: El viento se vuelve a mirarte. Una vez lo llamaste Susana, y se ha quedado con el nombre.
      - text: El viento se vuelve a mirarte, y te entrega el último calcetín de Pim.
      - text: El viento se vuelve a mirarte, por si has traído la sábana.
    choices:
      - text: Mandarlos a casa. Los necesita
      - text: Preguntarles qué quieren
  all-one:
    summary: Dunnock despertó entera, y cansadísima, justo cuando el señor Farthing venía a pedir la firma que acabaría con las camas gratis.
    text: |
      Los mandas a los tres de vuelta a Dunnock, y van: primero el fuego, luego el agua, luego el viento. El barro toma aire y silba cinco notas.

      «Ay, vaya», dice Dunnock. «¿Los he tenido a todos sin dormir?».

      Entonces se acuerda de la carta de Ymir, porque la oyó palabra por palabra. Llora, y le encanta descubrir que puede.

      Por la mañana está sentada en la plaza con el abrigo de Crake, tan cansada que no para de salirle musgo.

      Cada recién llegado de la ciudad le ha prometido un frasco.

      «¿Y ahora qué te gustaría?», dice Brack.

      «Podría dormir un año. O ver mundo, con un poco de licor para volver. O quedarme, y que me saluden. Nunca he tenido que elegir».

      El reloj da la hora.

      El señor Farthing cruza la plaza todo lo despacio que puede cruzarla un hombre, con el estatuto y una pluma.

      «Necesito la firma de un testigo», dice, «de que el secreto de Ymir se ha encontrado y está aquí, en Geffen. Después tendré que cerrar la Hospedería. Lo siento en el alma».

      Te tiende la pluma.
    asides:
      - text: «Prometiste que no me habías visto», dice Dunnock. «Me alegro de que me vieras».
      - text: «Que valía trescientas camas, dijiste», dice Dunnock. «De eso he estado viviendo».
      - text: El señor Farthing lleva bajo el brazo las cuentas que repasaste, con sus cuarenta años de trabajo sin pagar. Ha dejado una página marcada, y está tosiendo.
    choices:
      - text: Jurar que nadie encontró nada
      - text: Firmar y ver cuánto se le debe
      - text: Darle una etiqueta, y que viaje
      - text: Mandarla a ver mundo
      - text: Dejarla dormir cuanto quiera
  all-four:
    summary: Cada una de las cuatro partes de Dunnock quería algo distinto, y el señor Farthing vino a pedir la firma que acabaría con las camas gratis.
    text: |
      Les preguntas al viento, al agua y al fuego de Dunnock qué quieren. Las respuestas llevan toda la noche, con Pim de intérprete.

      El viento quiere viajar. El agua quiere dedicarse al teatro.

      Al fuego le gustaría perder los estribos más o menos una vez por semana.

      «¿Y tú?», le dice Brack al barro.

      La respuesta te sube por las botas. *Dormir mucho, mucho.*

      «Podrían ser cuatro personas distintas», dice Pim, «con bastante licor, o con nombres a los que agarrarse, solo que entonces ya no habría una Dunnock, lo que se dice Dunnock. O si no, vuelven a entrar, ahora ya no les importa, solo querían que se lo preguntaran».

      Brack no dice nada, y no suelta la mano de barro.

      El reloj da la hora.

      El señor Farthing cruza la plaza todo lo despacio que puede cruzarla un hombre, con el estatuto y una pluma.

      «Necesito la firma de un testigo», dice, «de que el Avatar de Ymir se ha encontrado y está aquí. Después tendré que cerrar la Hospedería. Lo siento en el alma».

      Te tiende la pluma, y Dunnock se vuelve hacia ti, las cuatro.
    asides:
      - text: El señor Farthing lleva bajo el brazo las cuentas que repasaste, con sus cuarenta años de trabajo sin pagar. Ha dejado una página marcada, y está tosiendo.
    choices:
      - text: Dar nombre a las cuatro, Susana primero
      - text: Servir cuatro tazas, para cuatro
      - text: Recomponerla y negarte a firmar
      - text: Recomponerla y reclamar su sueldo
      - text: Dejarla dormir mucho, mucho
endings:
  nothing-to-report:
    title: Sin novedad
    text: |
      Y ahí está Dunnock, las cuatro bajo un mismo chal, sonándose la nariz. La miras de frente.

      «Yo no veo ningún secreto», dices. «Esa es Dunnock. Vive aquí».

      El señor Farthing prueba con la siguiente testigo. Prueba con las trescientas. Por último prueba con Crake, que no ha mentido en su vida.

      «La conozco hace años», dice Crake. «De secreta, nada».

      Él escribe *La Búsqueda continúa*, y lo subraya dos veces. Las camas siguen siendo gratis.

      La señora Gallimaufry se pone el sombrero amarillo. Dunnock nunca ha tenido un cumpleaños, así que le celebran los cincuenta y dos, con jamón.

      Le regalan una cama magnífica en lo alto de una torre, desde donde ve a todo el mundo. Ahora las brujas se hacen la suya, con resultados espantosos.

      El primero de cada mes, alguien recién llegado le sube un frasco, tostadas y mermelada.

      «Hagan como si no estuviera», dice ella.

      «Pero es que estás», dice Pim. «Estás muchísimo».
    asides:
      - text: El señor Farthing dice que de todos modos no tenía precios, porque su lista se fue a nadar. Vuelve a darte los buenos días.
      - text: Dunnock confesó lo de las cortinas, y Pim repitió el examen. Quedó penúltima, y la pasearon a hombros por la plaza.
      - text: Tu cama es la única que ella no rehace a escondidas.
    town:
      text: En lo alto de una torre hay una cama con dosel y una lámpara encendida. Oficialmente, nadie ha encontrado nada.
      visitor:
        name: Dunnock
        text: Está aprendiendo a pedir cosas, y le han dicho que practique contigo. Si no es molestia. Si te queda de camino. Le gustaría una Poción Chakra de Agua, por favor.
        won: «Ni siquiera me hacía falta», dice, emocionada. «Solo la quería». Tiene que sentarse.
  arrears:
    title: Cuentas saldadas
    text: |
      Y ahí está Dunnock, las cuatro bajo un mismo chal. Firmas.

      El secreto se ha encontrado, y se acabaron las camas gratis.

      Entonces le preguntas al señor Farthing cuánto debe la ciudad por trescientas camas al día durante cuarenta años.

      «Casualmente lo tengo calculado», dice, y le tiembla la voz. «Hay que darle la Hospedería, la alcaldía y casi todo el canal».

      Lo anota. Después de cuarenta años, las cuentas *cuadran*.

      Las brujas le preguntan a la nueva dueña cuánto costará una cama.

      «Ay, nada», dice Dunnock. «Pero sí me gustaría que me dieran los buenos días».

      Se añade al estatuto.

      La señora Gallimaufry lleva el sombrero amarillo a la primera fiesta de cumpleaños de Dunnock, y hay jamón.

      Dunnock tiene su frasco cada mes y trescientas empleadas, a cuál más inútil. La saluda tanta gente que no llega a la planta baja hasta el mediodía.

      Por las tardes, desde la alcaldía, se oye a alguien empezar con el oboe.
    asides:
      - text: El informe de doña Thrupp está en todas las bibliotecas del mundo. Puso primero el nombre de Dunnock.
      - text: Según el diario de Ymir, a Dunnock también se le debe un concurso de flores.
      - text: El señor Farthing te ha devuelto tu promesa, con el sello de CUMPLIDA.
      - text: La dueña ha vuelto a inscribir a Pim en el examen.
    town:
      text: Una enorme llave de oro gira sobre la Hospedería. Las camas son gratis por orden de la dueña, a quien le gusta que le den los buenos días.
      visitor:
        name: Señor Farthing, oboísta
        text: Ya jubilado, da su primer recital. Ha calculado que quince es el mínimo para un público decente, y que los peces no pueden irse.
        won: Toca una hora. Un sabalote consigue llegar hasta la puerta, pero los demás se quedan con la boca abierta, y él lo anota como ganancia.
  plenty-of-room:
    title: Hay sitio de sobra
    text: |
      Le pides al señor Farthing que espere, que tienes que hacer un paquete.

      Es la última caña del sótano. Las esquinas te quedan horribles.

      En la etiqueta escribes *Anda, ve. Hay mundo de sobra*, y la firman trescientas brujas.

      Dunnock se queda mucho rato leyéndola.

      «Mandé tantas de estas», dice. «Es bonito, ¿verdad? Recibir una».

      Se va silbando por el camino del norte, con la caña al hombro y una cantimplora de licor.

      Cuando se pierde de vista, le dices al señor Farthing que en Geffen no hay ningún secreto. Hubo uno, pero se ha vuelto a perder.

      «Entonces tendrá que seguir la Búsqueda, y las camas gratis también», dice. «Qué contrariedad». Está agitando el pañuelo.

      La señora Gallimaufry se pone el sombrero amarillo. Dice que, cuando a alguien le empieza la vida, cuenta como cumpleaños.

      Llegan postales. Ha visto un glaciar y le ha contestado mal a un camarero.

      Tú le envías un frasco al mes. Cada invierno vuelve a casa como huésped, y deja la toalla en el suelo.
    asides:
      - text: Brack la acompaña en los tramos de mar. Ya te ha perdonado que la pesaras.
      - text: Una vez fuiste ella, durante un segundo. De cuando en cuando sientes los pies de maravilla, y sabes que ha encontrado una playa.
      - text: Una de las postales era para las examinadoras, sobre unas cortinas. Pim puede volver a intentarlo en junio.
    town:
      text: Una caña de pescar alta como un campanario se inclina sobre la ciudad, con un farol en el sedal para alguien que anda lejos.
      visitor:
        name: El cartero de ultramar
        text: Tiene que entregar un frasco a una tal señorita Dunnock, Lo Alto de una Montaña, Divirtiéndose Mucho, sin número. Podría llegar con algo ligero atado a cada tobillo.
        won: "Se aleja sobre los tejados a saltos largos y lentos. La respuesta llega el viernes. Dice: *Repetí postre.*"
  the-misses-dunnock:
    title: Las cuatro señoritas Dunnock
    text: |
      El licor se sirve en cuatro tazas, y en la plaza hay cuatro mujeres menudas, todas pidiendo perdón.

      Susana, el viento, nunca está en casa.

      Marina, el agua, llora por todo y triunfa en el teatro.

      Brígida, el fuego, ya le ha gritado al concejo.

      Juana, la tierra, se sienta entre los rosales, y nadie ha conocido a una persona que dé tanta paz.

      El señor Farthing pregunta cuál de ellas es el Avatar de Ymir. Ninguna.

      «Entonces no he encontrado a nadie», dice, y le pone la tapa a la pluma. Las camas siguen siendo gratis.

      La señora Gallimaufry lleva los dos sombreros, uno encima del otro. «Cuatro cumpleaños *y* un entierro», dice, y pasa el jamón.

      Porque ya no hay Dunnock, y algunas mañanas Brack se para en mitad de la escalera y se queda allí un rato.

      Pero los domingos vienen las cuatro a merendar, y discuten hasta que el cielo se pone de colores. Cuando Brack entra con la tetera, todas levantan la vista y hablan con una sola voz.

      «Gracias, Brack».
    asides:
      - text: Brígida te ha tejido unas cejas.
      - text: Brígida les ha dicho a las examinadoras quién quemó las cortinas, y lo que opina de ellas. Pim vuelve a estar en la lista.
      - text: Doña Thrupp lleva ahora cuatro cartas en el cuello, y las contesta todas.
    town:
      text: Cuatro cintas de luz, roja, azul, verde y blanca, ondean sobre la ciudad siempre que meriendan las señoritas Dunnock.
      visitor:
        name: Señorita Susana Dunnock
        text: Llega volando de alguna parte y ya se va volando a otra. Querría algo de beber para el camino, y ya te ha quitado el polvo.
        won: Se la bebe, silba cinco notas y está en Portugal. Tu sombrero vuelve el jueves, cepillado.
  the-lie-in:
    title: Cinco minutos más
    text: |
      Madre Brack lleva a Dunnock en brazos más allá de los rosales y la acuesta en el prado grande, solo cinco minutos.

      Al caer la tarde es una colina.

      Trescientas brujas le doblan la hierba en la cabecera y se la remeten por los lados. Las esquinas salen al noveno intento.

      Su viento peina la hierba, su agua hace un manantial y su fuego espanta la escarcha.

      El señor Farthing inspecciona el terreno e informa de que ha encontrado una colina. Las camas siguen siendo gratis.

      Ahora cada cual se hace la suya. Después de cenar suben a contarle cosas, y una vez al mes alguien recién llegado vacía un frasco en el manantial.

      Si pegas la oreja al suelo, se oyen sus cinco notas, muy lentas.

      La señora Gallimaufry llega con el sombrero negro de entierro, y Pim rompe a llorar.

      «Ay, no, cielo, es por no manchar el amarillo. Se levanta dentro de once años, un jueves».

      «¿Y está bien?».

      «Está espléndida. Y no falta nadie».

      Brack se va derecha a casa y empieza con la mermelada.
    asides:
      - text: Todavía tiene su viejo cuaderno de cocina, y ha dejado un renglón para ese desayuno.
      - text: Para entonces Pim es catedrática, por lo visto. La readmitieron.
      - text: En la ladera sur han brotado margaritas con letra redonda y pulcra. Dicen NUNCA EN LUGAR DE NADIE.
      - text: La fila de gente con algo que agradecerle se ha mudado a la colina, y no se acorta.
    town:
      text: Detrás de la ciudad hay una colina verde con forma de mujer dormida. La gente baja la voz al pasar.
      visitor:
        name: El guardián del silencio
        text: Ronda la colina con botas de fieltro, pidiendo a los pájaros que canten más bajito. Cree que ella se ha destapado un trozo de prado, y quiere algo para que vuelva a crecer.
        won: La hierba le cubre otra vez el hombro. La colina entera suspira, y una oveja resbala suavemente hasta abajo.
