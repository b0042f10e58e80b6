tilapia:
  name: Tilapia
  quips:
    - Es idéntica a la anterior. Puede que sea su abogada.
    - Viene ya medio hecha, cortesía del volcán.
    - Total, no tenía planes para la tarde.
    - Un pez sensato a un precio sensato.
scaleless-blackfish:
  name: Pez Negro sin Escamas
  aliases:
    - Pez Negro
  quips:
    - Liso como un carbón y el doble de caliente. El agua chisporrotea donde estaba.
    - Te lanza una mirada ardiente. Este lleva fuego dentro.
sardines:
  name: Sardinas
  quips:
    - Se meten solas en la bolsa y se acuestan en fila.
    - Diez kilómetros de sedal para esto. A ellas también les da vergüenza.
    - Una mordió el anzuelo y las demás la siguieron.
    - Preguntan si no tendrás algo más estrecho que una bolsa.
mariana-snailfish:
  name: Pez Caracol de las Marianas
  aliases:
    - Pez Caracol
  quips:
    - Pálido, blando y tranquilísimo. Siempre ha trabajado bien bajo presión.
    - Ve el sol por primera vez y le parece un poco exagerado.
bangus:
  name: Sabalote
  quips:
    - Tiene doscientas espinas, y tú le das mala espina.
    - Plateado, guapo y muy consciente de ello.
    - También lo llaman pez de leche. Por favor, no intentes ordeñarlo.
    - Salta limpiamente sobre el bote y cae en la bolsa.
mudskippers:
  name: Saltarines del Fango
  quips:
    - Ignoran el anzuelo, suben paseando por la orilla y se entregan.
    - Más fango que pez, justo lo que pide la receta.
tuna:
  name: Atún
  quips:
    - Te remolca un kilómetro antes de darse cuenta.
    - Esperabas algo más redondo y con etiqueta.
    - Jamás se ha estado quieto. Ahora la bolsa va trotando.
    - Pregunta a qué hora le ponen el aceite.
hillstream-loaches:
  name: Lochas de Torrente
  quips:
    - Suben con aletas como alas, lejísimos de cualquier torrente.
    - Pesan tan poco que tienes que tirar de ellas hacia abajo.
gourami:
  name: Gurami
  hint: Siempre está en casa, entre los nenúfares del pantano, y prueba de todo.
  quips:
    - Te palpa la cara con dos largos hilos y, por educación, no comenta nada.
    - Estaba haciendo un nido de burbujas. Dice que acababa de poner el techo.
mudfish:
  name: Pez del Lodo
  hint: 'Sale del cieno dos veces al día: a ver salir el sol y a verlo ponerse.'
  quips:
    - Lo lavas y te queda bastante menos.
    - Puede respirar aire, y gasta la primera bocanada en un suspiro.
climbing-perch:
  name: Perca Trepadora
  hint: Sube por la orilla cuando hay agua en el aire, ya sea cayendo o ahí suspendida.
  quips:
    - Trepa sola por el sedal y te clava una banderita en el sombrero.
    - Le preguntas por qué escaló el remo. Porque estaba ahí, dice.
walking-catfish:
  name: Bagre Andarín
  hint: Sale de paseo con cualquier aguacero, y se para a mirar todo lo que flote.
  quips:
    - Se limpia las aletas antes de entrar en el bote.
    - Iba en tu misma dirección y agradece que lo lleves.
marbled-eel:
  name: Anguila Marmolada
  hint: No se despega del fondo, y atiende desde la puesta de sol hasta que se acaba la oscuridad.
  quips:
    - Metes en la bolsa la mitad delantera, y te la encuentras saliendo cuando metes la trasera.
    - Bellamente veteada, como el suelo de un banco. Sin querer, bajas la voz.
mirror-carp:
  name: Carpa Espejo
  hint: Admira la plata que gira, del alba a la merienda, si el viento o la lluvia no estropean la vista.
  quips:
    - Te ves en cuarenta escamas a la vez. En todas tienes algas en el pelo.
    - Una garza la usaba para arreglarse las cejas.
the-mayor:
  name: El Alcalde
  hint: Recibe en el fondo, al salir y al ponerse el sol, cuando la bruma le tapa a los votantes.
  quips:
    - Emerge un bagre del tamaño de un sofá, agradece a todos su asistencia y declara inaugurado el bote.
    - Elegido once veces sin oposición. Opositores hay varios, pero están dentro.
damselfish:
  name: Pez Damisela
  hint: Vigila su trozo de arrecife a todas horas, y ataca cualquier cosa que le eches.
  quips:
    - Mide lo que tu pulgar y te ordena salir de sus tierras.
    - Tiene un huerto de algas y te trae una nota sobre el riego.
parrotfish:
  name: Pez Loro
  hint: Mastica coral desde la primera luz, y ya está arropado antes de la puesta de sol.
  quips:
    - Come roca y fabrica arena. Repasas todas las playas en las que te has acostado.
    - «¡Picó!», gritas. «¡Picó!», confirma él.
butterflyfish:
  name: Pez Mariposa
  hint: Tanto amarillo sería un desperdicio sin un cielo despejado.
  quips:
    - Tiene un ojo falso junto a la cola, así que le has pedido perdón al extremo equivocado.
    - Se emparejan de por vida. El otro ya está en el bote, con las maletas.
lionfish:
  name: Pez León
  hint: Acecha cuando llega la luz y cuando se va, y salta sobre un destello de metal que gira.
  quips:
    - Dieciocho espinas venenosas. Hay un momento de reflexión, por ambas partes, sobre lo que sigue.
    - Ruge. Sale una sola burbuja, pero de las grandes.
seahorse:
  name: Caballito de Mar
  hint: Se amarra a lo que flote, al alba o de día. Con viento o lluvia no sale del establo.
  quips:
    - Se desboca. Te da tiempo a terminar el sándwich y alcanzarlo.
    - Está embarazado de cuatrocientos, nacen el viernes y le gustaría sentarse.
humphead-wrasse:
  name: Pez Napoleón
  hint: Inspecciona el pie del arrecife con cielo despejado. Baja algo pesado, y cuidado con su frente.
  quips:
    - Le pides perdón por el chichón. Pregunta, gélido, qué chichón.
    - Dos metros de dignidad verde. Examina tu nudo y frunce los labios más grandes del mar.
porcelain-manta:
  name: Mantarraya de Porcelana
  hint: Del mediodía al final del ocaso, unas alas blanquiazules saltan tras una pluma en el vendaval.
  quips:
    - Siete metros de ancho, con florecitas azules. Nunca has llevado nada con tanto cuidado.
    - Al caer tintinea como una taza. Por debajo dice JUEGO DE SEIS PIEZAS.
blind-goby:
  name: Gobio Ciego
  hint: No sabe qué son la luz ni el clima, y tropieza con toda clase de anzuelos.
  quips:
    - Pregunta qué aspecto tiene. Le dices que «distinguido».
    - Se sabe el río de memoria y te avisa de que agaches la cabeza.
cave-shrimp:
  name: Camarón de Cueva
  hint: Asoma cuando los murciélagos salen al ocaso, y ya está en casa antes de que vuelvan al alba.
  quips:
    - Enrollas bigote un buen rato antes de llegar al camarón.
    - Su familia lleva generaciones bajo ocho millones de murciélagos. Admira tu sombrero.
glassfish:
  name: Pez de Cristal
  hint: Sale con tiempo seco, brille el sol o sople el viento. La humedad lo empaña.
  quips:
    - Se ve lo que desayunó, y que ya está pensando en el almuerzo.
    - Lo dejas por ahí y pasas diez minutos palpando el bote.
archerfish:
  name: Pez Arquero
  hint: Dispara a todo lo que tenga alas en la boca de la cueva, desde la primera luz hasta media tarde.
  quips:
    - Te da en el ojo izquierdo. Había avisado a sus amigos de que sería el izquierdo.
    - Derribó tu mosca a dos metros, y le indigna descubrir que es de lana.
pipefish:
  name: Pez Flauta
  hint: Cuando el vendaval hace silbar la cueva, se une, si le das una luz para leer la partitura.
  quips:
    - Alguien ha planchado un caballito de mar.
    - Se sabe una nota, y lleva todo el año esperando una canción que la necesite.
sawfish:
  name: Pez Sierra
  hint: Hace carpintería en el fondo del río, al ocaso y de noche, si fuera llueve o hay bruma.
  quips:
    - Mira tu bote, chasquea la lengua y pregunta quién te hizo esto.
    - Se vuelve para ver quién lo ha pescado. Ahora tienes dos remos más cortos.
pale-passenger:
  name: El Pasajero Pálido
  hint: Espera en la bruma, de la medianoche al amanecer, a que alguien encienda una lámpara en su parada.
  quips:
    - Un esturión blanco sube a bordo y te entrega su pasaje. La línea cerró hace noventa años.
    - Blanco como una vela y más largo que el bote, ve pasar las rocas. Prefiere ir de frente, que se marea.
anchovy:
  name: Anchoa
  hint: La bahía está llena, a cualquier hora y con cualquier aparejo. Lo difícil es fallar.
  quips:
    - Con una basta. Ya se nota desde la orilla.
    - Un millón giró a la izquierda, y esta iba pensando en otra cosa.
flying-fish:
  name: Pez Volador
  hint: Salidas de noche y al amanecer. No hay vuelos por la tarde.
  quips:
    - Da dos vueltas sobre el bote, esperando permiso para aterrizar.
    - Llega sin novedad a la Bahía de Donsol. Su equipaje está en Noruega.
mackerel:
  name: Caballa
  hint: Le gusta el mar con ráfagas o pasado por agua. El sol y la bruma la ponen de mal humor.
  quips:
    - Lleva las mismas rayas que sus cuarenta mil primas, y se muere de vergüenza.
    - Otras cinco han mordido el mismo anzuelo, por si era algo bueno.
needlefish:
  name: Pez Aguja
  hint: Va derecho a cualquier lámpara, toda la noche y hasta que el sol termina de salir.
  quips:
    - Te atraviesa dos veces la manga, con sedal y todo. El puño nunca estuvo mejor.
    - Tiene las espinas verdes. Preferiría que le creyeras sin más.
pufferfish:
  name: Pez Globo
  hint: Se lamenta en el fondo, del mediodía al final del ocaso, si arriba hay llovizna o bruma.
  quips:
    - Cabía en la bolsa cuando lo metiste.
    - Aguanta la respiración hasta salirse con la suya. Ya se sabe cómo acaba esto.
sailfish:
  name: Pez Vela
  hint: No sale sin una buena brisa, y entonces compite con todo lo que gire y destelle.
  quips:
    - Iza la aleta y, sin querer, quedas en segundo lugar en una regata.
    - Lo más veloz del mar. Tu sombrero sigue allá donde picó.
grandmother-spots:
  name: Abuela Lunares
  hint: En pie al alba, en cama antes del ocaso. Si hace sol, quizá pruebe algo pequeño y con plumas.
  quips:
    - Un tiburón ballena largo como una calle te mira de arriba abajo y dice que no estás comiendo bien.
    - Tiene un lunar por cada nieto, y te va a hablar de todos.
lanternfish:
  name: Pez Linterna
  hint: Lo más común del abismo. Deja las luces encendidas a todas horas, haga el tiempo que haga.
  quips:
    - Alumbra lo justo para leer, y tose cuando puedes pasar la página.
    - Se apaga, a ver si crees que no hay nadie en casa.
hatchetfish:
  name: Pez Hacha
  hint: Fino, plateado y afilado. Empieza a subir al ocaso y se va antes del alba.
  quips:
    - Tiene cara de que acaba de acordarse del horno.
    - Tan fino que cabe en un sobre. Con un sello mandas tres.
grenadier:
  name: Granadero
  hint: Solo desfila por las laderas con vendaval o aguacero. Eso forja el carácter.
  quips:
    - Da su nombre, rango y profundidad, y no dirá nada más.
    - Empieza con una cabeza magnífica, y luego parece que se acabó el presupuesto.
anglerfish:
  name: Pez Pescador
  aliases:
    - Rape Abisal
  hint: Con bruma espesa se acerca a ver quién más lleva una lámpara.
  quips:
    - Tú tiras un poco de él, él tira un poco de ti, y se hace un silencio incómodo.
    - De profesional a profesional, opina que tiras demasiado pronto.
gulper-eel:
  name: Anguila Tragona
  hint: Se traga cuanto cae a plomo hasta el fondo, desde el ocaso hasta el final de la noche.
  quips:
    - Abres la bolsa. Ella abre la boca. Por un momento puede pasar cualquier cosa.
    - Nueve décimas partes son boca. El resto está para que la boca termine en algún sitio.
ocean-sunfish:
  name: Pez Mola
  hint: Se recuesta junto a lo que flote, al alba y de día, si hace sol o corre brisa.
  quips:
    - Esperas a que salga el resto. No hay resto.
    - Lleva encima una gaviota, que quiere saber adónde te llevas la isla.
long-wednesday:
  name: Miércoles Eterno
  hint: Sube de lo más hondo en las tardes de lluvia, y se alarga hasta el final del ocaso.
  quips:
    - Empiezas a sacar el pez remo después de comer. Mucho más tarde, sigue siendo después de comer.
    - Metros y metros de plata. Te llega el cansancio, luego el hambre, luego la sabiduría, y solo vas por la mitad.
drizzle-minnow:
  name: Pececillo de Llovizna
  hint: Los hay en toda nube, a cualquier hora. Seguro que alguno se te ha colado por el cuello.
  quips:
    - Apenas cuenta como mal tiempo, y aun así te ha empapado.
    - De grande quiere ser aguacero, como su madre.
kite-ray:
  name: Raya Cometa
  hint: Vuela toda la tarde y todo el ocaso, hasta que la llaman a dormir.
  quips:
    - Tiene la cola llena de lazos y, muy abajo, alguien sigue sujetando la punta.
    - Hay un solo árbol en todo el cielo, y va directa hacia él.
cloud-koi:
  name: Koi de las Nubes
  hint: De nado majestuoso, solo se deja ver cuando la bruma casi no deja ver.
  quips:
    - Parece una carpa, luego un poco un conejo, luego otra vez una carpa.
    - Lo escurres por la borda y le riegas el huerto a alguien.
thunder-pike:
  name: Lucio del Trueno
  hint: Cae sobre el metal que gira, del mediodía al final del ocaso, si diluvia o sopla fuerte.
  quips:
    - Lo ves picar, cuentas hasta cinco y lo oyes.
    - Durante toda la vuelta, las cucharas te siguen por el bote.
moonfish:
  name: Pez Luna
  hint: Sale al ocaso, se pone antes del alba y solo brilla si le prestas una luz.
  quips:
    - Lo has pescado lleno. En quince días se habría colado por la red.
    - El té de tu termo baja, y vuelve a subir a las seis.
comet-goldfish:
  name: Pez Dorado Cometa
  hint: Solo se ve con cielo despejado, persiguiendo todo lo que tenga una cola de plumas como la suya.
  quips:
    - Tarda setenta y seis años en dar la vuelta a la pecera.
    - Pides un deseo. Asiente muy serio, y al segundo cabeceo ya se le olvidó.
moon-eater:
  name: La Comelunas
  hint: Al ocaso o de noche, el vendaval despierta a la bebé. Todo lo que alumbra se lo lleva a la boca.
  quips:
    - La joven serpiente marina dice que no ha visto ninguna luna. Le brillan las mejillas.
    - Tiene novecientos años y le están saliendo los dientes. Eso explica cómo estaba la luna la semana pasada.
gold:
  name: Oro
  blurb: Para pociones. No es dinero, y Holgrehenn está harto de explicarlo.
majestic-water:
  name: Agua Majestuosa
  blurb: Para pociones. Como el agua corriente, pero con mejor porte.
wondrous-vinegar:
  name: Vinagre Asombroso
  blurb: Para pociones. Lo hueles y te asombra haberlo hecho.
magical-bait:
  name: Cebo Mágico
  aliases:
    - Carnada
    - Carnada Mágica
  blurb: Triplica la probabilidad de un pez raro en un lance. Solo se usa si lo pides.
healing-tonic:
  name: Tónico Curativo
  aliases:
    - Poción de Salud
    - Poción Curativa
  blurb: Devuelve 40 de salud. El cuerpo se cura con tal de evitar otra dosis.
might-draught:
  name: Brebaje de Fuerza
  blurb: Suma de 2 a 5 de Fuerza para un encuentro. Incluye cuchara, doblada.
wits-tea:
  name: Té de Ingenio
  aliases:
    - Té
  blurb: Suma de 2 a 5 de Ingenio para un encuentro, lo justo para lamentar el precio.
charm-perfume:
  name: Perfume de Encanto
  blurb: Suma de 2 a 5 de Encanto para un encuentro. Más que nada, tapa el olor a pescado.
ancient-relic:
  name: Reliquia Antigua
  blurb: Aparece en las aventuras y solo sirve para venderla. Nadie sabe qué lado va hacia arriba.
witchmoss:
  name: Musgo de Bruja
  aliases:
    - Musgo
  blurb: Solo crece donde alguien acaba de decir «corre». Todo caldero quiere un poco.
fire-chakra-potion:
  name: Poción Chakra de Fuego
  short: Chakra de Fuego
  aliases:
    - Poción de Fuego
  blurb: Se mantiene caliente sola, igual que el mueble donde la dejes.
water-chakra-potion:
  name: Poción Chakra de Agua
  short: Chakra de Agua
  aliases:
    - Poción de Agua
  blurb: El frasco tiene mareas. No abrir con luna llena.
earth-chakra-potion:
  name: Poción Chakra de Tierra
  short: Chakra de Tierra
  aliases:
    - Poción de Tierra
  blurb: Con paciencia, se vierte. Algo ha echado ya raíces en el corcho.
air-chakra-potion:
  name: Poción Chakra de Aire
  short: Chakra de Aire
  aliases:
    - Poción de Aire
    - Poción de Viento
    - Viento
  blurb: El frasco parece vacío y hay que atarlo a la mesa.
ymirs-avatar-potion:
  name: Poción del Avatar de Ymir
  short: Avatar de Ymir
  blurb: Fuego, agua, tierra y aire en un mismo frasco y, por una vez, sin discutir.
