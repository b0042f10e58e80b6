great-ladle:
  name: Falta el Gran Cucharón
  tells:
    opening: >-
      Se han robado el Gran Cucharón. Lleva trescientos años revolviendo el caldero del pueblo, y cada noche sale
      volando a pedir ingredientes por una ruta de la que nunca ha querido hablar. Esta mañana solo queda el gancho. No
      hay otra cosa que llegue al fondo, y el brebaje de la semana empieza a pegarse.
    beats:
      - >-
        Están revolviendo el caldero con el asta de la bandera. El brebaje se ha puesto patriótico y no hierve hasta que
        todos estén de pie.
      - >-
        Al brebaje le ha salido nata. Ya se puede caminar por encima, y alguien ha montado un puesto.
      - >-
        Lo que sea que está pegado al fondo del caldero ha dado dos golpecitos y ha preguntado en qué año estamos.
    deed: >-
      {Who} acechaba {at} con {thing}. A las dos y diez llegó el Cucharón, se inclinó cortésmente por si había algún
      donativo y acabó dentro de una funda de almohada.
    solved: >-
      A mediodía el Cucharón ya está en su caldero. Da una vuelta despacio, como quien revisa la casa al volver de
      vacaciones.
    unsolved: >-
      Ahora el pueblo revuelve el caldero remando por dentro en un botecito. A ti te tocan los lunes.
  motives:
    pim: >-
      A Pim se le había caído al caldero el libro de hechizos, luego las tenazas y luego el banquito al que se había
      subido. El Cucharón les pasaba cada día más cerca.
    brack: >-
      Madre Brack le había prometido al médico ponerle al té una sola cucharada de azúcar, y era mujer de palabra.
    gallimaufry: >-
      La señora Gallimaufry recordaba perfectamente haber devuelto el Cucharón, y lo contentos que se pusieron todos. De
      pronto cayó en la cuenta de que aún no se lo había llevado.
    mudge: >-
      La tripulación del capitán Mudge había decidido, por ocho votos contra uno, que la barcaza no hacía agua. Él
      llevaba desde marzo achicando a escondidas con un dedal.
    fipps: >-
      El capitán Fipps se había visto una vez en el dorso del Cucharón, con un bigote de metro y medio. Desde entonces
      ningún espejo le hacía justicia.
    octopus: >-
      El pulpo se había enterado de que el Cucharón llevaba trescientos años sin lavarse. Intentó no pensar en ello. Lo
      intentó casi una semana.

shop-slate:
  name: Nadie debe nada
  tells:
    opening: >-
      Se han robado la pizarra del fiado de la tienda, único registro de quién debe qué. Cada noche sale sobre sus
      patitas de caballete a toser bajo la ventana de los deudores y, como deben todos, pudo estar en cualquier parte.
      Medio pueblo se saluda solo porque hay cuatro monedas de por medio, y nadie recuerda qué mitad.
    beats:
      - >-
        Por si acaso, todos les están pagando a todos. Una moneda ya dio veinte vueltas a la plaza y ha tenido que
        sentarse.
      - >-
        Un señor que lleva nueve años cruzando la calle para esquivar a su sastre ya no sabe por qué lado ir. Las
        carretas lo rodean.
      - >-
        Trescientas brujas han hecho examen de conciencia, y resulta que a cada una le deben unas doce monedas.
    deed: >-
      La pizarra se había detenido {at} a aclararse la garganta cuando {who} se le acercó por detrás con {thing}. El
      caballete quedó plegado a media tos.
    solved: >-
      Al anochecer la pizarra vuelve a salir. Por todo el pueblo la gente espera la tos, se da media vuelta y duerme de
      maravilla.
    unsolved: >-
      Se declaran olvidadas todas las deudas. Es una semana solitaria, y para el viernes la gente anda pidiendo prestada
      azúcar que ya tiene.
  motives:
    crake: >-
      La inspectora Crake figuraba en la pizarra por una tarjeta de cumpleaños, un pastel individual y una vela. Sabía
      lo que deduciría de eso cualquier detective competente.
    thrupp: >-
      Doña Perpetua había resuelto el gran problema de su carrera en el reverso de la pizarra, mientras hacía fila.
      Luego la pizarra se fue andando, y nunca se quedaba quieta para que lo copiara.
    hespera: >-
      La tía Hespera llevaba seis años oyendo esa tos cada noche sin que nadie hiciera nada. A esa pizarra le esperaban
      una cataplasma y una semana de cama.
    holgrehenn: >-
      Holgrehenn venía borrando con disimulo las deudas de quien pasaba un mal invierno. Estaba por llegar el auditor, y
      todo el pueblo se habría enterado de que era buena persona.
    ottley: >-
      El señor Ottley había oído que aquellas deudas se daban por perdidas. Esperó un plazo prudencial a que alguien
      fuera a entregárselas.
    admiral: >-
      El Almirante debía cuatro mil bollos. Era la anotación más larga de la pizarra y la única crónica escrita de sus
      campañas, y la quería para la familia.

long-wednesday:
  name: ¿Quién se llevó el miércoles?
  tells:
    opening: >-
      El pueblo se acostó el martes y ha amanecido en jueves. Alguien se ha robado a Miércoles Eterno, el pez remo que
      los mantiene separados. Es tan largo que hay un trozo suyo en casi todas partes, así que pudieron empezar a
      enrollarlo desde cualquier punto del mapa. El miércoles tocaba mercado, baño y sacar la basura.
    beats:
      - >-
        Todos los que iban a hacerlo el miércoles se han librado. El dentista está en su puerta, llamando bajito.
      - >-
        Sin nada en medio, el martes y el jueves han empezado a rozarse. Rechinan más o menos cada hora.
      - >-
        La semana se ha hundido por el centro y el fin de semana resbala hacia el hueco. El obispo lleva dos domingos
        desde el almuerzo y se le están acabando los temas.
    deed: >-
      El lomo de Miércoles Eterno asomó {at}, justo donde esperaba {who} con {thing}. Hubo que enrollarlo empezando por
      el desayuno, y se atascó a eso de las tres y media, como todos los miércoles.
    solved: >-
      Desenrollan el miércoles metro a metro, y transcurre de inmediato. Llueve y se hace interminable. La gente se
      queda en la calle, mojándose y sonriendo.
    unsolved: >-
      El pueblo se acostumbra a la semana de seis días. En algún lugar alguien se está quedando con todos los miércoles,
      y ojalá se acuerde de sacar la basura.
  motives:
    crake: >-
      El cumpleaños de la inspectora Crake caía en miércoles. Sin miércoles, no se podría acusar a nadie de haberlo
      olvidado.
    gallimaufry: >-
      La señora Gallimaufry ya había pasado este miércoles hacía quince días, y no le pareció gran cosa. Quiso
      ahorrarles a todos la molestia.
    hespera: >-
      La sobrina de la tía Hespera iba a tomar el té los jueves. La tía jamás había dicho que lo esperara con ilusión.
      Se limitó a quitar lo que estorbaba.
    holgrehenn: >-
      Los miércoles Holgrehenn cerraba temprano, y se suponía que entonces debía divertirse. Le había dado a la idea
      cincuenta años de oportunidad.
    mudge: >-
      La tripulación del capitán Mudge iba a votar el miércoles si se tiraban por una cascada. Él había contado los
      votos, y había ido a ver la cascada.
    octopus: >-
      Al pulpo le habían dicho hacía noventa años que podía tomarse un día cuando quisiera. A nadie se le ocurrió
      explicarle la expresión.

examination-paper:
  name: El examen que no volvió
  tells:
    opening: >-
      Se han robado el examen final de la academia. Para que nadie lo espíe, el único ejemplar se pliega en forma de
      murciélago y se suelta a revolotear toda la noche por la comarca, donde ni el tribunal puede encontrarlo. Hoy no
      ha vuelto a su viga. Hay doscientas alumnas en sus pupitres, y no pueden salir hasta que terminen.
    beats:
      - >-
        A falta de examen, las alumnas están contestando el letrero de la pared. Varias han refutado con brillantez
        MANTENGA LA PUERTA CERRADA.
      - >-
        Una profesora ha preguntado si alguien quiere que abra la ventana. Lo han tomado por la pregunta uno, y ya piden
        más tinta.
      - >-
        Lo estudiado empieza a salirse. Una alumna de la tercera fila ha estornudado y ha convertido el reloj en casi
        todo un tejón.
    deed: >-
      Pasada la medianoche, el murciélago de papel se colgó a descansar {at}. {Who} se deslizó por debajo con {thing}, y
      un momento después el examen estaba desdoblado y servía de asiento.
    solved: >-
      Planchan el examen y lo reparten. Doscientas alumnas le dan la vuelta, leen la pregunta uno y quieren saber si no
      podrían robarlo otra vez.
    unsolved: >-
      La academia se rinde y aprueba a todas. Durante los próximos cuarenta años convendrá preguntarle a cualquier bruja
      de qué promoción es.
  motives:
    pim: >-
      Pim no pensaba mirar. Es que todos los exámenes que había hecho en su vida habían explotado, y creyó que a lo
      mejor salía bien si antes se conocían un poco.
    brack: >-
      Madre Brack había visto a esas alumnas, flacas como fideos. Allí no habría examen hasta que todas hubieran
      desayunado como es debido, y repetido.
    thrupp: >-
      Doña Perpetua había redactado ella misma la pregunta seis, y hacía poco la había intentado, por gusto. Gastó nueve
      hojas y le dio un número negativo de ranas.
    ottley: >-
      El señor Ottley había oído que, en la pregunta dos, las alumnas siempre perdían la cabeza. Le iban a llegar
      doscientas, y no tenía estante libre hasta el lunes.
    fipps: >-
      El capitán Fipps supo que la pregunta cuatro trataba de dos barcazas que salen de un muelle a mediodía. La suya
      era la barcaza B, y él ya había hecho la cuenta.
    admiral: >-
      El Almirante había visto con qué iban a escribir doscientas alumnas, y había reconocido varias de las plumas.

majestic-water:
  name: El Agua pierde la compostura
  tells:
    opening: >-
      Han echado a perder el Agua Majestuosa de todo el año. Viaja al pueblo de noche, en forma de nubecita solemne,
      haciendo una gira real por toda la comarca, y en algún punto del camino alguien le echó mano. Ha llegado
      encorvada. Se desparrama en el frasco, le dice «jefe» a todo el mundo y no sirve para ninguna poción.
    beats:
      - >-
        Le han pedido al Agua que hierva. Dice que en un ratito.
      - >-
        La fuente de la plaza se junta ahora con el Agua, y sube unos diez centímetros antes de preguntarse para qué.
      - >-
        Se ha contagiado el canal, que está tumbado en un prado. A las barcazas les han dicho que vuelvan después de la
        siesta.
    deed: >-
      La nube se detuvo {at} a recibir una reverencia, y allí estaba {who} con {thing}. En menos de una hora el Agua
      había conocido la hamaca, y adiós a nueve siglos de buena crianza.
    solved: >-
      Pasean al Agua con un libro en la cabeza hasta que recuerda quién es. Jamás menciona el asunto, pero de vez en
      cuando un frasco guiña el ojo.
    unsolved: >-
      El pueblo se arregla con lo que ahora se vende como Agua Campechana. Las pociones siguen haciendo efecto, cuando
      tienen un rato.
  motives:
    pim: >-
      Pim tenía que hacerle una reverencia al Agua cada vez que la destapaba, y con cada reverencia tiraba algo dentro
      de algo. Pensó que, si se tuteaban, habría menos explosiones.
    hespera: >-
      La tía Hespera había oído decir que el Agua tenía la mejor postura de la comarca. Ese puesto era suyo desde los
      cuatro años.
    holgrehenn: >-
      Holgrehenn llevaba cincuenta años vendiendo el Agua, y el protocolo le prohibía sentarse en su presencia. Sus
      rodillas le habían pedido que hiciera algo.
    fipps: >-
      El capitán Fipps llevaba siete años cuadrándose ante esa nube sin que le devolviera el saludo. La semana pasada le
      había llovido encima, un poquito, sin mirarlo.
    admiral: >-
      El Almirante había averiguado que Majestad es más que Almirante. Había estado por encima del agua toda su vida, y
      no pensaba ponerse ahora a sus órdenes.
    octopus: >-
      Al pulpo le habían mandado un frasco para enjuagar, y el Agua se negó a tocar las sartenes. A quien se cree
      demasiado para una sartén le hace falta mano dura, y él tenía ocho.

bottled-summer:
  name: Un verano sin burbujas
  tells:
    opening: >-
      Alguien le ha sacado el gas al Verano Embotellado. El pueblo entero pasó una semana preparándolo, y anoche lo
      subieron a madurar en un globo, a merced del viento. Ha bajado con el corcho torcido. Lo que queda sabe a último
      día de vacaciones, y el pícnic es a las tres.
    beats:
      - >-
        Las golondrinas, que acababan de deshacer las maletas, están en el tejado de la alcaldía exigiendo hablar con un
        responsable.
      - >-
        El pícnic ha empezado de todos modos. Ha venido una sola avispa, con bufanda, y se la van pasando para que a
        todos les toque.
      - >-
        Ya es invierno hasta la oficina de correos. Las sillas de playa se han ido al bosque a hibernar.
    deed: >-
      El globo perdió altura {at}, donde aguardaba {who} con {thing}. El corcho salió con un suspiro y durante un
      minuto, en plena noche, fueron las vacaciones enteras.
    solved: >-
      En el cuello de la botella aparece una cucharada de verano, y la convencen de salir. Dura de las tres a las tres y
      diez, y todo el mundo se quema.
    unsolved: >-
      El pícnic se celebra bajo una lona, con granizo. Los más viejos dicen que es igualito a los veranos de su
      infancia.
  motives:
    brack: >-
      Madre Brack sabía lo que pasa con el calor. La gente aparta la empanada y dice que con una ensaladita tiene
      bastante. Había visto caer a familias enteras.
    crake: >-
      La inspectora Crake tenía orden de irse de vacaciones en cuanto hiciera buen tiempo. Le habían asignado un balde y
      una palita, y había pasado un buen rato mirándolos.
    thrupp: >-
      Doña Perpetua había propuesto que el claustro se diera un chapuzón el primer día de calor, y lo había aprobado por
      unanimidad. Solo entonces recordó que su tratado de natación era puramente teórico.
    gallimaufry: >-
      La señora Gallimaufry le tenía mucho cariño a un muñeco de nieve que unos niños iban a hacerle el invierno pasado.
      Últimamente lo veía desmejorado.
    ottley: >-
      Al señor Ottley le llegaban nueve paraguas los días de lluvia y ninguno los de sol. Tenía cuarenta y nueve mil
      novecientos noventa y uno, y ya había comprado el pastel.
    mudge: >-
      La tripulación del capitán Mudge había votado que, con el calor, el capitán llevara pantalón corto. Él apeló, y
      votaron cuán corto.

universal-gravy:
  name: Flan en el caldero
  tells:
    opening: >-
      Han convertido en flan la Salsa Universal. Para que no le salgan grumos, el caldero la saca cada noche a dar un
      largo paseo sobre sus tres patitas, y nunca repite camino. Volvió al alba, amarillo hasta el borde y sin poder
      mirar a nadie a la cara. Esta noche es la Cena de las Fundadoras, y hay novecientas salchichas.
    beats:
      - >-
        Se ha probado el flan con una salchicha. El voluntario está estable y recibe visitas a partir de las cuatro.
      - >-
        Por ser Universal, el flan acompaña cualquier cosa. Ya ha acompañado al cartero, a los bomberos y a un grupo de
        monjas.
      - >-
        El flan ha llegado al quiosco de la música y ha cuajado. La banda, visible de la cintura para arriba, acepta
        peticiones.
    deed: >-
      El caldero paró a tomar aliento {at}, y {who} se le arrimó con {thing}. A la salsa fueron a dar sesenta huevos, un
      saco de azúcar y, tras pensarlo un poco, una pizca de vainilla.
    solved: >-
      La salsa vuelve en sí con una cebolla y cuatro verdades. En la cena todos coinciden en que nunca estuvo mejor, con
      ese curioso toque de vainilla.
    unsolved: >-
      La Cena se celebra igual. Al año siguiente las salchichas con flan son una tradición antiquísima, y a los
      forasteros se los vigila hasta que terminan.
  motives:
    brack: >-
      Madre Brack había probado la salsa, que habían hecho otros, y era mejor que la suya. Se pasó una hora de pie en la
      despensa. Luego contó los huevos.
    crake: >-
      La inspectora Crake había escrito en un informe oficial que el pueblo nadaría en flan antes de que ella se
      equivocara de hombre. El lunes se equivocó de hombre, y no soportaba un informe inexacto.
    gallimaufry: >-
      A la señora Gallimaufry las comidas le llegaban en desorden, y llevaba sesenta años presentándose en las cenas
      justo después del postre. Por una vez quiso ir a lo seguro.
    fipps: >-
      El capitán Fipps tenía una mancha de flan en el uniforme de gala, y no salía con nada. Su única esperanza de pasar
      inadvertido en la Cena era que todos los demás tuvieran otra.
    admiral: >-
      Un señor había comentado que esa salsa iba bien con todo, sin quitarle ojo al Almirante. El Almirante hizo sus
      averiguaciones, y nadie come ganso con flan.
    octopus: >-
      Al pulpo le tocaba lavar los platos de la Cena, y en su larga carrera había observado que solo los del flan
      volvían relamidos.

avatar-potion:
  name: Pleito en un frasco
  tells:
    opening: >-
      Se ha cortado la Poción del Avatar de Ymir que el pueblo lleva a los concursos. Fuego, agua, tierra y aire
      llevaban años sin un mal gesto, gracias a su paseo nocturno en un cochecito que rueda solo adonde se les antoje.
      Hoy volvieron en cuatro capas, dándose la espalda. El jurado de la feria llega a las cinco.
    beats:
      - >-
        El Fuego ha sacado a relucir algo que el Agua dijo en una boda. El frasco está silbando.
      - >-
        El Aire se ha ido a vivir al corcho, y solo habla con la Tierra por medio de su abogado.
      - >-
        Los demás elementos toman partido. No hay tetera en el pueblo que quiera saber nada de una estufa, y el suelo le
        ha pedido al cielo un poco de espacio.
    deed: >-
      El cochecito se detuvo {at}. {Who} se asomó con {thing} y dejó sobre la mantita una sola medalla, que decía AL
      MEJOR ELEMENTO.
    solved: >-
      Se fabrican a toda prisa tres medallas más. Los elementos dicen que en realidad nunca se enojaron, y el frasco
      brilla tanto que el jurado tiene que calificarlo desde la carpa de al lado.
    unsolved: >-
      El jurado le da a la Poción el tercer premio, en la categoría de aderezos para ensalada. Los elementos siguen
      discutiendo de quién fue la culpa.
  motives:
    pim: >-
      Pim tenía de tarea dibujar los cuatro elementos, y así de mezclados no sabía cuál era cuál. Solo necesitaba
      separarlos un minuto, y creyó que les haría gracia.
    thrupp: >-
      Doña Perpetua llevaba treinta y un años en comisiones y jamás había visto a cuatro de nada ponerse de acuerdo.
      Estaba convencida de que no se habían leído el expediente.
    hespera: >-
      La tía Hespera no creía en las familias bien avenidas. Eso era que algo se estaban callando y, según su
      experiencia, más valía que saliera antes de que llegara el jurado.
    holgrehenn: >-
      Holgrehenn había prometido comprar cualquier cosa, y el pueblo pensaba venderle ese frasco en cuanto ganara. Tenía
      seis monedas en la caja y una reputación que mantener.
    ottley: >-
      El señor Ottley guardaba cuatro juegos de estribos que alguien había perdido hacía años. Por fin dio con los
      dueños, pero el reglamento exigía una demostración de cómo los perdieron.
    mudge: >-
      La tripulación del capitán Mudge siempre le ponía la Poción como ejemplo de lo felices que podrían ser todos si
      cierta persona dejara de votar en contra.

sardines:
  name: Las sardinas piden espacio
  tells:
    opening: >-
      Han embrujado a las sardinas, y ya no soportan estar juntas. Lo que hace una lo hacen todas, así que bastó con
      embrujar a una sola, en cualquier parte. Se han salido de cada lata, red y barril, y están tendidas por toda la
      comarca, una cada cuatro metros. No hay dónde pisar ni qué almorzar.
    beats:
      - >-
        Las sardinas lo han pensado mejor y prefieren seis metros. Una se ha quedado con toda la biblioteca.
      - >-
        Un pasajero de la diligencia ha comentado que iban como sardinas en lata. Le han puesto una diligencia para él
        solo.
      - >-
        Las sardinas están levantando vallas diminutas. Dos que compartieron lata durante años han ido a juicio por un
        seto.
    deed: >-
      Una sardina trasnochadora se topó con {who} {at}. Siguió un breve maleficio, ejecutado con {thing}, y la sardina
      notó por primera vez que siempre había tenido la aleta de alguien en la cara.
    solved: >-
      El maleficio se deshace al anochecer. Una sardina comenta que ha refrescado, y se oye como si barajaran un millón
      de cartas.
    unsolved: >-
      Ahora viene una sardina por lata, con cuarto de invitados. Se escriben en Año Nuevo y dicen que a ver cuándo se
      juntan.
  motives:
    crake: >-
      La inspectora Crake tenía dos millones de testigos en un asuntillo de una tapa desaparecida, y el reglamento
      mandaba interrogarlas por separado. Ya había probado a pedirlo por favor.
    thrupp: >-
      A doña Perpetua le habían dicho que nadie llenaría el aula magna con una conferencia sobre pinzas de la ropa.
      Calculó que, a cuatro metros por asistente, bastaba con una lata.
    hespera: >-
      La tía Hespera había abierto una lata y se había encontrado a doce en la misma cama, sin camisón, a las once de la
      mañana.
    holgrehenn: >-
      Holgrehenn intentaba terminar el inventario desde la primavera. Cada vez que llegaba al final de una fila de
      sardinas, se daban todas la vuelta.
    mudge: >-
      El capitán Mudge sabía lo que es ser el del fondo de la lata, el que quería ir para el otro lado. Pensó que habría
      más, y que alguien debía darles la oportunidad.
    octopus: >-
      El pulpo trabajaba en una cocina que las sardinas usaban de atajo. Pasaban dos millones cada tarde a las seis,
      todas juntas, justo cuando acababa de apilar los platitos.

brooms:
  name: Escobas con vértigo
  tells:
    opening: >-
      Un maleficio les ha dado miedo a las alturas a todas las escobas del pueblo. De noche las sueltan a pastar y la
      manada recorre leguas, así que no hay forma de saber dónde ocurrió. Esta mañana vuelan a diez centímetros y ni uno
      más. Trescientas brujas van al trabajo con las rodillas en las orejas.
    beats:
      - >-
        Hay un kilómetro de fila para bajar de la acera del banco. A la primera escoba le están diciendo que se tome su
        tiempo y no mire abajo.
      - >-
        Han llamado a los bomberos para rescatar a una escoba de una alfombra gruesa.
      - >-
        A falta de otra ocupación, una escoba ha probado a barrer. Su dueña pide que se respete la intimidad de la
        familia.
    deed: >-
      La manada pastaba {at} cuando {who} se coló en medio con {thing}. El maleficio solo hizo que las escobas se
      preguntaran qué las había estado sosteniendo.
    solved: >-
      Deshecho el maleficio, suben a la escoba más vieja a una escalera para dar ejemplo. Al atardecer el cielo está
      lleno de brujas, todas quejándose del tráfico.
    unsolved: >-
      Las brujas se aficionan a caminar y descubren que el pueblo tiene planta baja. Varias no tenían idea de que
      hubiera tiendas.
  motives:
    pim: >-
      Pim tenía examen de vuelo por la mañana y se había caído desde todas las alturas que había probado. Calculó que,
      desde diez centímetros, contaría como bajarse.
    brack: >-
      Madre Brack enfriaba las empanadas en una ventana del cuarto piso, y el tráfico se le llevaba una de cada cinco.
      Que comieran, faltaba más, pero entrando por la puerta y con plato.
    gallimaufry: >-
      La señora Gallimaufry había vaticinado que hoy una brujita se caería de la escoba con todo y sombrero. Eso no
      tenía remedio, así que se ocupó de la distancia.
    ottley: >-
      El señor Ottley había observado que lo que cae de una escoba acaba en un árbol, donde solo queda a trasmano. Desde
      diez centímetros rueda debajo de algo y se pierde como es debido.
    fipps: >-
      El capitán Fipps tenía una calva del tamaño de una galleta. Solo se veía desde arriba, y el martes alguien la
      había saludado.
    admiral: >-
      Al Almirante lo habían adelantado. Fue delante de unos patos, y la bruja iba tejiendo.

town-echo:
  name: El eco se sincera
  tells:
    opening: >-
      Han embrujado el eco del pueblo. Antes repetía lo que decías, y ahora repite lo que querías decir. Un eco acude a
      quien lo llame, esté donde esté, así que no hizo falta dar ni un paso. El lechero ha gritado «Buenos días» en la
      plaza, y ya toda la calle sabe lo que siente por la señora del número seis.
    beats:
      - >-
        «Esto hay que repetirlo», ha dicho alguien bajo el puente del canal. Las dos familias siguen en estado grave.
      - >-
        El coro ha cantado un himno en el salón grande. Volvió a cuatro voces, todas sobre el almuerzo.
      - >-
        El pueblo se comunica ahora por señas. El eco ya las está aprendiendo.
    deed: >-
      En lo más callado de la noche, {who} hizo un ruidito {at} y esperó con {thing}. Cuando el eco llegó a repetirlo,
      el maleficio ya estaba listo.
    solved: >-
      El eco vuelve a darles la razón a todos. «Qué alivio», dice el pueblo, y el eco también. El lechero se casa en
      junio.
    unsolved: >-
      El pueblo cuelga alfombras en todas las paredes y habla bajito. La gente va de dos en dos a la cantera vieja
      cuando tiene algo que no logra decir.
  motives:
    pim: >-
      Pim nunca llegaba a lo que quería decir hasta el final de la frase, y para entonces la gente solía haberse ido, y
      pensó que si alguien pudiera adelantarse y contárselo, todos se ahorrarían muchísimo rato de pie.
    thrupp: >-
      Doña Perpetua se había hecho famosa de joven con una frase, y pronto debía dar una conferencia sobre ella.
      Esperaba leerla antes en voz alta y enterarse de qué quería decir.
    holgrehenn: >-
      Holgrehenn llevaba años diciéndoles «Eso será todo» a sus clientes, y ellos se empeñaban en irse. Lo que quería
      decir era que tenía la tetera puesta.
    mudge: >-
      El capitán Mudge siempre decía «No me hagan caso», y en eso todos le hacían caso. Pensó que viniendo de una pared
      tendría más peso.
    fipps: >-
      El capitán Fipps le debía las gracias a un rival desde el día en que lo desencallaron. Había llegado hasta «Su
      soga está hecha un asco», y necesitaba que alguien siguiera desde ahí.
    octopus: >-
      Al pulpo le habían preguntado «¿Te importa lavar también estos?» todos los días durante noventa años, y todos los
      días había contestado: «Con mucho gusto».

mayors-promises:
  name: El Alcalde cumple
  tells:
    opening: >-
      Han embrujado al Alcalde, un bagre del tamaño de un sofá, para que cumpla sus promesas. Pasó la noche de campaña
      por cada arroyo, desagüe y canaleta de la comarca, y nunca mira con quién habla, así que no sabe dónde fue. Ha
      ganado once elecciones. Va a empezar por la primera, y no hay presupuesto que lo aguante.
    beats:
      - >-
        El Alcalde ha entregado el puente nuevo. Como no sobraba ningún río, está en el gimnasio de la escuela.
      - >-
        Según lo prometido a distintas calles, el quiosco de la música ha sido demolido, declarado monumento y ampliado
        con un segundo piso.
      - >-
        El Alcalde ha llegado al año en que prometió no dejar piedra sin remover. Se ruega a los vecinos que se aparten
        de la catedral.
    deed: >-
      El Alcalde asomó {at} y preguntó si podía contar con un voto. {Who} se acercó con {thing}, le estrechó
      calurosamente el bigote al candidato y no lo soltó hasta que prendió el maleficio.
    solved: >-
      Se deshace el maleficio. El Alcalde promete que no volverá a pasar nada parecido, y al pueblo le da tanto gusto no
      creerle que lo reelige.
    unsolved: >-
      Para el viernes el Alcalde ha hecho todo lo que dijo que haría. A nadie le queda de qué quejarse, y pierde las
      elecciones por paliza.
  motives:
    brack: >-
      A Madre Brack le habían prometido un horno más grande en once elecciones seguidas. Había hecho la masa después de
      la primera, y ya no iba a aguantar mucho.
    crake: >-
      La inspectora Crake había anotado cada discurso del Alcalde como declaración jurada. O se cumplían o tendría que
      detenerlo, y todas sus celdas perdían agua.
    gallimaufry: >-
      La señora Gallimaufry había vaticinado una vez que el Alcalde cumpliría una promesa. Era su único fallo, y las
      otras videntes se lo recordaban en cada una de las próximas reuniones.
    hespera: >-
      A la tía Hespera le habían prometido que el Alcalde leería su carta con la mayor atención. Tenía noventa páginas,
      y desde entonces se le habían ocurrido más cosas.
    ottley: >-
      El señor Ottley llevaba cuarenta años guardando las promesas olvidadas del Alcalde. Estaban vacías, pero ocupaban
      muchísimo, y necesitaba el estante para los guantes.
    admiral: >-
      De polluelo, el Almirante recibió un beso del Alcalde, que lo tomó por un bebé y le prometió que un día tendría
      barco propio. Desde entonces bajaba al muelle cada mañana.
