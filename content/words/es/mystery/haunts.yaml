geffen:
  says:
    at: en la plaza de Geffen
    dropped:
      - >-
        Pones patas arriba un caldero fugitivo y lo sujetas mientras patalea. Anoche se sentó aquí encima de algo, y la
        abolladura del fondo tiene la forma exacta de {thing}.
      - >-
        Apartas en brazos al caballo, y luego el abrevadero. Detrás, el artista callejero ha pintado con tiza lo que vio
        anoche en la plaza: {thing}, con sus brillos y todo.
    empty:
      - >-
        Los adoquines anotan por debajo a todo el que pasa. Volteas novecientos. Anoche no vino ningún sospechoso, y
        ahora hay que poner cada adoquín donde estaba.
      - >-
        Cada noche la alcaldía tiende una red sobre la plaza, por los que se teletransportan mal, y ahí cae todo el que
        llega. La recoges a pulso. Una pantufla, un dentista, ningún sospechoso.
    whiff:
      - >-
        La puerta de la biblioteca estrena acertijo: «¿Qué cosa trajeron anoche a la plaza que olía a {smell}?». Al cabo
        de una hora deduces que pasó de verdad y que pregunta por chismosa.
      - >-
        Cada gárgola de la alcaldía tiene una alergia distinta. Cotejas los pañuelos mojados con la lista del médico:
        anoche alguien pasó por debajo con algo que olía a {smell}.
    clean:
      - >-
        Ante cualquier fechoría en la plaza, la estatua de Ymir levanta una ceja que tarda una semana en bajar. Pides
        prestado un nivel. Derechita. El delito se habrá cometido donde sea, pero aquí no.
      - >-
        «No, aquí no fue, por desgracia», admite el vendedor de postales, cuando le señalas que su Lugar del Delito es
        la verbena del año pasado con una cruz encima. «Cuarenta años llevo en esta esquina».
      - >-
        Lees las ordenanzas. Un delito en la plaza cuenta como puesto de mercado, y la alcaldía jamás ha dejado un
        puesto sin cobrar. No ha salido ninguna factura, así que fue en otra parte.
    absent:
      - >-
        Tratas de doctor al gato del tejado de la alcaldía. Dice que pasó la noche desaprobando cuanto había en la
        plaza, y que {who} se libró por no haber venido.
      - >-
        Las palomas te muestran, en confianza, la lista de blancos de anoche. {Who} no pisó la plaza. Con la ilusión que
        les hacía.
      - >-
        «¿{Who}? Anoche no», dice el farolero, cuando ya le has elogiado la escalera. «Todas las sombras de esta plaza
        las hago yo, y esa no la hice».
    crowd:
      - >-
        Le rascas al banco detrás del apoyabrazos hasta que habla. Anoche se le sentaron juntos al menos dos
        sospechosos. No sabe cuáles: a la gente solo la conoce desde un ángulo.
      - >-
        El pregonero, halagado por la consulta, te cuenta en estricta confianza que AQUÍ ESTUVIERON JUNTOS AL MENOS DOS
        SOSPECHOSOS. No oyó los nombres. Estaba hablando él.

holgrehenn-store:
  says:
    at: en la Tienda de Holgrehenn
    dropped:
      - >-
        Un trol se ha dormido en la balanza esperando su reembolso. Lo levantas y aparece un papelito de anoche: la
        balanza pesó {thing}, que no era de la casa, y le leyó la suerte.
      - >-
        Mueves cuarenta cajas de pinzas para llegar al estante que nunca se limpia. Anoche alguien apoyó ahí {thing}, y
        la silueta quedó tan bien que ya tiene precio.
    empty:
      - >-
        A la hora de cerrar, un pedido de yunques llenó la tienda hasta el techo. Sacas los trescientos, mirando entre
        uno y otro. Anoche no hubo aquí ningún sospechoso. Apenas cabía la oscuridad.
      - >-
        A quien esté en la tienda fuera de horario se le guarda amablemente en el sótano, con número de estante.
        Levantas la trampilla. Anoche ingresó una polilla, y ningún sospechoso.
    whiff:
      - >-
        Aquí no se tira nada. Repasas el inventario nocturno y ahí está, en Varios: un olor a {smell}, desprendido de
        algo que trajeron anoche, con poco uso.
      - >-
        Notas que todas las escobas barren el mismo pedazo de aire, y metes ahí la nariz. Anoche alguien pasó por aquí
        con algo que olía a {smell}.
    clean:
      - >-
        Todo lo que ocurre en esta tienda aparece en el libro mayor, hasta un suspiro del cuatro de marzo. Sumas dos
        veces la columna de Fechorías y da cero. El delito se cometió en otra parte.
      - >-
        Reconstruyes el delito en el pasillo, para ver cómo habría sido. Llegas a mover un codo y ya debes una docena de
        jarras. En esta tienda no lo cometió nadie.
      - >-
        El seguro de la tienda se triplica solo en cuanto se comete un delito en el local. Lees la letra pequeña, y
        luego la más pequeña. Sigue en nueve monedas. Aquí no fue.
    absent:
      - >-
        Le aseguras a la caja que respira que es una caja de lo más normal. Muy aliviada, cuenta que pasó la noche con
        el ojo en una rendija y que {who} no estuvo en la tienda.
      - >-
        «¿{Who}? Anoche no estuvo, lo lamento», dice la caja registradora, que te ha tomado cariño. «Tenemos algo
        parecido en beige».
      - >-
        La dragona lleva toda la noche en el mostrador buscando cambio. Le dices que no hay prisa. «Nadie me lo había
        dicho, tesoro. No, {who} no estuvo aquí. Le habría pedido una monedita».
    crowd:
      - >-
        Le sacas un poco de brillo y la campanilla de la puerta lo canta todo. Anoche hubo aquí al menos dos sospechosos
        juntos. No sabe cuáles, porque cierra los ojos al sonar.
      - >-
        Le dices al maniquí que la etiqueta del precio le favorece. Hubo dos sospechosos juntos, te confía, si no más.
        Los reconocería en cualquier parte, de haber venido con cabeza.

taal-lake:
  says:
    at: en el lago Taal
    dropped:
      - >-
        Arrancas una losa de lava que a medianoche seguía blanda. Alguien apoyó ahí {thing} un momento, y los geólogos
        podrán demostrarlo durante un millón de años.
      - >-
        Le ganas un pulso al cangrejo de lava, al mejor de diecinueve, y te deja ver la pizarra del peaje. Anoche, en
        Equipaje, anotó: «{thing}».
    empty:
      - >-
        El jabón del gigante lleva desde ayer por la tarde atascado en el único acceso al lago. Lo sacas al noveno
        empujón. No tiene ni un rasguño: no vino ningún sospechoso.
      - >-
        Al anochecer cayó una ceniza tan fina que deja huella hasta un pensamiento. Remas por toda la orilla y luego
        subes el bote a la isla para mirar allí. No ha venido ni un sospechoso.
    whiff:
      - >-
        El vapor del lago sube toda la noche y gotea del cráter por orden. Cuentas hacia atrás hasta la gota de las tres
        y la olfateas. Alguien pasó con algo que olía a {smell}.
      - >-
        La piedra pómez es casi toda agujeros, y los agujeros guardan cosas. Eliges una que se enfrió anoche y la abres
        como un huevo. Sale un olor a {smell}, de algo que alguien llevaba por aquí.
    clean:
      - >-
        El volcancito imita toda mala conducta que ve, en el acto y durante días. Lo observas una hora, tomando notas.
        Está compartiendo sus piedritas. El delito no se cometió aquí.
      - >-
        Tu teoría de que fue aquí ocupa nueve páginas, y la lees en voz alta en la orilla. En la cuarta ya has
        demostrado sin lugar a dudas que aquí no fue. El gigante te pide que sigas, que ya casi se dormía.
      - >-
        Estudias la aguja de la geóloga, que una vez se salió del papel por una galleta robada. En la raya de anoche se
        podría tender ropa. Quien lo hizo, lo hizo en otra parte.
    absent:
      - >-
        El gigante, en cuanto le elogias el patito de goma, dice que pasó la noche en vela, arrugándose en el lago, y
        que {who} no vino. Está segurísimo, porque habría pegado un grito.
      - >-
        {Who} no estuvo aquí anoche. Lo sabes por el cangrejo de lava, que cuenta a todo el que cruza el peaje y que en
        la sobremesa te confiesa que lo suyo era el baile.
      - >-
        La señora que cuece huevos en la orilla te regala uno por tus buenos modales. «¿{Who}? No, corazón. Estuve aquí
        hasta el alba, y levanto la vista cada tres minutos».
    crowd:
      - >-
        Le haces todas las voces del cuento, y el volcancito confiesa que anoche espió en vez de dormir. Aquí estuvieron
        juntos al menos dos sospechosos. ¿Cuáles? Unos mayores.
      - >-
        Alabas lo bien que dobla, y el encargado de las termas recuerda que anoche dio toallas a unos sospechosos: dos
        como mínimo, uno al lado del otro. De caras no sabe nada. Era todo vapor.

galathea-deep:
  says:
    at: en la fosa Galatea
    dropped:
      - >-
        Subes a manivela la campana de buceo, los diez kilómetros. Allá abajo la presión estampa en el bronce todo lo
        que pasa, y anoche le tocó a {thing}, con gran nitidez.
      - >-
        Le estiras un brazo al kraken, para lo cual necesitas los dos tuyos y un pie. Anoche rozó algo, y las ventosas
        todavía conservan la forma de {thing}.
    empty:
      - >-
        La fosa tiene una tapa, que se pone al atardecer para que no se salga lo oscuro. La levantas. Las lapas del
        borde han dormido de corrido, así que no bajó ningún sospechoso.
      - >-
        Cada visitante toma prestada una pesa numerada para el descenso. Izas el estante y las revisas todas. Anoche
        solo se llevó una la ballena, y no vino ningún sospechoso.
    whiff:
      - >-
        Una burbuja tarda horas en subir del fondo. Haces la cuenta, remas hasta el punto y tienes la nariz lista cuando
        revienta. Anoche alguien llevaba allá abajo algo que olía a {smell}.
      - >-
        Las esponjas lo absorben todo. Averiguas cuál tenía turno de noche y la exprimes hora por hora. Pasadas las doce
        sale un olor a {smell}, de algo que alguien llevaba por aquí.
    clean:
      - >-
        La orquesta hundida se pasa a tono menor en cuanto hay una vileza cerca; no lo puede evitar. Lees las partituras
        de anoche. Polcas hasta el alba. El delito no se cometió aquí.
      - >-
        «¿Un delito? ¿Aquí abajo? ¿Sin mí?». El pez pescador tiene la exclusiva, y repasas dos veces el contrato sin
        hallarle un resquicio. En la fosa no fue, aunque hay franquicias disponibles.
      - >-
        A esta profundidad, toda fechoría se comprime en una perlita negra. Calculas adónde habría rodado y solo
        encuentras un botón viejísimo. Fue en otra parte.
    absent:
      - >-
        Dejas que el pez pescador te hable de una oportunidad. Se la ofrece a toda alma que baja, y lamenta decir que
        anoche {who} se la perdió por no venir.
      - >-
        Algo sin ojos y con muchísimos dientes sube a que le rasques. Anoche palpó todas las caras de la fosa, dice, y
        {who} no estuvo. Más abajo. Ahí, ahí.
      - >-
        Le preguntas al kraken qué tal el nudo, y te quedas a oír la respuesta. «No, {who} no estuvo aquí», dice al fin.
        «Llevo atascado de cara a la entrada desde la glaciación».
    crowd:
      - >-
        Gritas «¡otra, otra!», y el director de la orquesta hundida ya es tuyo. ¡Anoche tuvo público! Al menos dos
        sospechosos, en la misma fila. Como es natural, él estaba de espaldas.
      - >-
        «Choqué con unos sospechosos tuyos», dice una ballena, cuando le comentas lo enorme que se ve. «Dos por lo
        menos, hechos un montón. No me preguntes cuáles. La ventana más cercana está a diez kilómetros».

dagupan-mangrove-forests:
  says:
    at: en los manglares de Dagupan
    dropped:
      - >-
        Frenas a pulso al mangle errante y lo levantas para mirar debajo. Anoche se dio aquí en la raíz chiquita contra
        {thing}, y el moretón es fiel hasta el último detalle.
      - >-
        Le mantienes abiertas las fauces a la cocodrila del transbordador y lees la lista de carga, que guarda dentro.
        Anoche llevó {thing} de un árbol a otro, como equipaje de mano.
    empty:
      - >-
        Al anochecer los mangles entrelazan las raíces, y nada mayor que un camarón entra sin romper alguna. Apartas
        cinco kilómetros de raíces, todas enteras. Anoche no hubo aquí ningún sospechoso.
      - >-
        Con el agua al mentón, sacudes los árboles uno por uno. Caen nueve cangrejos, un paraguas y un topógrafo que
        espera desde junio a que pase alguien. No vino ningún sospechoso.
    whiff:
      - >-
        Las ostras cierran a medianoche, cada una con su bocanada de aire. Le cuentas a una medio chiste y se abre para
        pedir el final. Alguien le pasó por delante con algo que olía a {smell}.
      - >-
        Descifras el acta de anoche del Parlamento de las Luciérnagas. Punto nueve: que algo que alguien lleva por el
        recinto huele a {smell}. Es lo único en que se han puesto de acuerdo jamás.
    clean:
      - >-
        Los mangles se escandalizan con nada, y ante una fechoría se recogen las raíces como faldas. Cotejas los
        dobladillos con la tabla de mareas. Todos abajo. El delito se cometió en otra parte.
      - >-
        Aquí no fue. El Parlamento de las Luciérnagas abrió una investigación al alba, con cada bancada deseando culpar
        a la otra, y las dos han tenido que admitirlo. Lees el informe entero a la luz de sus autoras.
      - >-
        Un cangrejo violinista se pasa días señalando el lugar de un delito. Para eso es la pinza grande. Les tomas el
        rumbo a cuatro mil, y solo están saludando. Aquí no fue.
    absent:
      - >-
        Le preguntas a la cocodrila por sus sesenta hijos, nombre por nombre. Hacia el cincuenta se ablanda y te dice
        que anoche {who} no estuvo aquí, ni encima ni dentro.
      - >-
        «¿{Who}? No vino», dice una ostra. «No vino», dice la de al lado. Les das las gracias de corazón, y ves que
        otras ocho mil toman aire.
      - >-
        La garza lleva desde ayer sobre una pata, y hasta ahora nadie la había felicitado. «Ni parpadeé», dice. «{Who}
        no vino. ¿No habrás visto otra pata por ahí?».
    crowd:
      - >-
        Tratas de Su Señoría a una luciérnaga y te lo filtra todo. Anoche estuvieron aquí juntos al menos dos
        sospechosos. No puede dar nombres: la Cámara acababa de votar apagarse.
      - >-
        Pruebas la sal de la vieja salinera y pides repetir. Sospechosos, sí, dice, dos o más, todos en la misma raíz.
        ¿Cuáles? Había un árbol en medio. Suele haberlo.

mindanao-current:
  says:
    at: en la corriente de Mindanao
    dropped:
      - >-
        Remas hasta alcanzar el agua de anoche. Con las prisas no ha tenido tiempo de arreglarse, y todavía lleva un
        hueco con la forma exacta de {thing}.
      - >-
        Subes al bote el archivero de la Aduana de Sirenas y escurres el primer formulario. Se declaró anoche, para uso
        personal: {thing}. La firma se fue nadando.
    empty:
      - >-
        El ecuador se soltó otra vez y pasó la noche atravesado en la corriente, haciendo zancadillas. Lo recoges a
        pulso. Cayeron dos cocos y un poco de verano. Por aquí no vino ningún sospechoso.
      - >-
        A la corriente solo se entra por el torniquete. Llegas a nado y le arrancas los percebes al contador. Once
        tortugas y un ropero, y ni un sospechoso en toda la noche.
    whiff:
      - >-
        El aire de anoche ya va sesenta kilómetros más abajo, pero sabes leer un horario y lo esperas en el transbordo a
        Borneo. Alguien llevaba por aquí algo que olía a {smell}.
      - >-
        Le apuestas al tifón Gervasio a que no guardó el viento de anoche. Te lo sopla entero. Pasó junto a algo que
        alguien llevaba por aquí, y todavía huele a {smell}.
    clean:
      - >-
        La corriente siempre llega tarde y no desperdicia una excusa. Revisas la nota de hoy: viento en contra, una
        balsa lenta delante, las rodillas. No menciona ningún delito, así que aquí no fue.
      - >-
        Con una regla, una carta náutica y una naranja, demuestras que el delito no pudo cometerse aquí. Una tortuga que
        pasaba revisa las cuentas, te da la razón y se come la demostración.
      - >-
        La Aduana de Sirenas cobra arancel por cada delito en sus aguas, y jamás se le pasó uno. Auditas lo recaudado
        anoche: un calcetín, por ser calcetín. Se cometió en otra parte.
    absent:
      - >-
        Dejas que la sirena de la aduana se pruebe tus zapatos. Con ellos en las manos, repasa dos veces el registro de
        anoche. No, {who} no estuvo aquí.
      - >-
        Saludas con la mano y se te arrima una botella con mensaje. «Recorrí toda la corriente, toda la noche. {Who} no
        estuvo. Gracias por saludar. La gente solo me quiere por el mensaje».
      - >-
        Llamas Devastador al tifón, y se pone colorado. Dice que no le quitó el ojo a la corriente en toda la noche y
        que {who} no apareció. Es un ojo muy grande.
    crowd:
      - >-
        Le preguntas a la boya cómo lo va llevando, cosa que nadie hace. Anoche estuvieron aquí juntos al menos dos
        sospechosos, dice. No sabe cuáles. No paraban de subir y bajar.
      - >-
        Le cedes tu asiento en el tronco a una tortuga anciana. «Dos de tus sospechosos, mínimo, lado a lado por el
        carril rápido», dice. «¿Cuáles? Criatura, en la corriente una no mira a la gente».

agusan-marsh:
  says:
    at: en el pantano de Agusan
    dropped:
      - >-
        Desencallas la escuela a remolque y te muestran los trabajos de los pequeños. El tema era Lo Que Vi Anoche Por
        La Ventana, y ahí está, treinta veces y a crayón: {thing}.
      - >-
        La oficina de correos chocó con algo en la oscuridad. Te metes al agua y la levantas por una esquina para sacar
        el parte del accidente. Otra embarcación: {thing}, que alguien llevaba sin luces.
    empty:
      - >-
        Al anochecer las casas se juntaron y se trabaron, con todo el pantano encerrado detrás. Las separas a empujones,
        cocina por cocina. Anoche no entró ningún sospechoso.
      - >-
        La lenteja de agua cubre el pantano cada tarde y guarda una semana el rastro de las visitas. Enrollas las cuatro
        hectáreas y las miras al trasluz. No vino ni un sospechoso.
    whiff:
      - >-
        Calculas dónde estaba a medianoche la ropa tendida de cada cual, descontando la deriva, y hueles la funda
        correcta. Alguien le pasó al lado con algo que olía a {smell}.
      - >-
        Las ranas repiten las noticias de la noche hasta el almuerzo. Con el diccionario de la escuela y algún apuro con
        los verbos, lo sacas: alguien pasó con algo, ese algo olía a {smell}, se esperan lluvias.
    clean:
      - >-
        Las casas no se quedan en un mal barrio, y se alejan flotando de donde haya habido un delito. Marcas las sesenta
        en un mapa. Si acaso, se han arrimado. Aquí no fue.
      - >-
        Se lo pones de problema a los de sexto: si un delito sale del pantano a medianoche, a una velocidad de… Se alzan
        treinta manos. No puede ser, profe, aquí no fue. Tienen razón, y te quedas sin recreo.
      - >-
        Cuando alguien obra mal en el pantano, la tiza de la escuela copia cien veces que eso no se hace. Ubicas la
        escuela por trigonometría. En la pizarra solo hay sumas: el delito se cometió en otra parte.
    absent:
      - >-
        A la madre del Alcalde, un bagre del tamaño de un sofá más grande, le encanta oír que él sacó sus bigotes. Pasó
        la noche en vela, con un ojo en todo el pantano, y {who} no estuvo aquí.
      - >-
        En el pantano no se mueve nada sin que se entreabran sesenta pares de cortinas. Durante la merienda, las
        cortinas coinciden en que anoche {who} no estuvo aquí, y pasan a opinar de tu abrigo.
      - >-
        Ayudas a la cartera a acorralar al número doce. Lo persiguió toda la noche por todos los canales, y está segura
        de que {who} no anduvo por aquí. «Le habría gritado que lo atajara».
    crowd:
      - >-
        Levantas la mano y esperas tu turno, y la maestra se derrite. Anoche hubo aquí al menos dos sospechosos juntos,
        conversando. Preguntó quién estaba hablando y nadie confesó.
      - >-
        «Dos sospechosos por lo menos, juntitos bajo mi ventana», dice una abuela, cuando vas por el tercer plato.
        «¿Cuáles? Pues fui por los lentes, y al volver la casa ya había doblado la esquina».

underground-river:
  says:
    at: en el Río Subterráneo
    dropped:
      - >-
        Apartas un peñasco con el hombro. Aquí las goteras le sacan copia en estalagmita a todo lo que se queda quieto,
        y anoche dejaron bastante adelantada la de {thing}.
      - >-
        Subes a la fuerza la persiana del guardaequipaje del embarcadero. Lleva noventa años cerrado y sigue dando
        recibos. El de anoche es por {thing}, que ya pasaron a retirar.
    empty:
      - >-
        Ayer por la tarde una roca tapó la boca de la cueva. La quitas y salen ocho millones de murciélagos, con retraso
        y furiosos. Ningún sospechoso pudo estar ahí dentro anoche.
      - >-
        Remontas ocho kilómetros de río, con el bote a cuestas en los tramos secos. Los hilos de los gusanos de luz
        cuelgan intactos del techo al agua, o colgaban. Anoche no vino ningún sospechoso.
    whiff:
      - >-
        Aquí los olores tienen eco, como todo. Mides la caverna a pasos y te plantas donde debe volver el de anoche.
        Llega tres veces: alguien pasó con algo que olía a {smell}.
      - >-
        La montaña toma aire de noche y lo suelta por la mañana. Deduces qué grieta es la nariz y esperas. El aliento le
        huele a {smell}, por algo que alguien trajo anoche.
    clean:
      - >-
        Aquí los murciélagos dan la hora, y la menor fechoría los atrasa varios minutos. Los comparas con tu reloj.
        Exactos al chillido. El delito se cometió en otra parte.
      - >-
        Al eco de la cueva no se le escapa nada. «¿El delito fue aquí o en otra parte?», gritas. «En otra parte». Por si
        acaso, pruebas: «¿En otra parte o aquí?». Largo silencio, de puro esfuerzo. «En otra parte», dice, y tiene que
        recostarse.
      - >-
        El río vino buscando paz, y deja constancia de cada fechoría en la caliza. Descifras las cuarenta quejas de
        anoche. Todas son por una gotera, así que el delito no se cometió aquí.
    absent:
      - >-
        Le dices al gobio ciego que se ve distinguido. Conoce a todo el mundo por las ondas que hace, y asegura que
        anoche {who} no estuvo aquí. Luego te avisa que te agaches.
      - >-
        «{Who}… no… estuvo… aquí…», dice la estalactita más vieja, gota a gota. Tienes la delicadeza de esperar.
        «Anoche», concluye, conmovida. Nunca la habían dejado terminar.
      - >-
        El Pasajero Pálido lleva noventa años esperando la barca, y se conmueve cuando le dices que ya no tardará.
        «Levanto la vista a cada ruido», dice. «Anoche {who} no vino. La barca tampoco».
    crowd:
      - >-
        Le dejas al eco la última palabra y entra en confianza. Anoche trabajó para dos sospechosos, como mínimo, en una
        misma conversación. Nunca sabe quiénes son. Él solo hace los finales.
      - >-
        Te cuelgas cabeza abajo por cortesía, y un murciélago se sincera. Aquí estuvieron juntos dos sospechosos, quizá
        más. No sabría decir cuáles. Así, al revés, ustedes son todos iguales.
