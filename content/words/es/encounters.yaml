runaway-cauldron:
  name: Caldero a la Fuga
  blurb: Alguien le ha puesto piernas, y ha descubierto la cuesta.
  wins:
    - Te plantas y lo atrapas por las asas. Le hierve la sangre, pero se le pasa.
    - Lo cabalgas por el mercado y lo estacionas con esmero en un pajar.
    - Lo levantas. Sigue corriendo en el aire un rato, por orgullo.
  losses:
    - Lo paras con la espinilla. No era esa la parte indicada.
    - Te esquiva. Nadie te dijo que sabía esquivar.
    - Lo sujetas con firmeza y conoces buena parte de la ciudad.
riddling-door:
  name: La Puerta de los Acertijos
  blurb: La puerta de la biblioteca exige resolver un acertijo, y hay fila.
  wins:
    - Respondes antes de que termine. Solo se sabe ese.
    - Le preguntas si está para entrar o para salir. Lo piensa tanto que se desquicia.
    - Te fijas en el letrerito que dice EMPUJE. La fila te saca a hombros.
  losses:
    - Dices «un arenque». Se abre, pero hacia fuera, y rápido.
    - La respuesta te viene a la cabeza justo después que la aldaba.
    - Pruebas el buzón. El buzón te prueba a ti.
offended-familiar:
  name: Gato Ofendido
  blurb: El gato de una bruja está en el tejado de la alcaldía, y solo bajará si le piden perdón.
  wins:
    - Pides perdón en nombre de todos, por todo. Le parece un buen comienzo.
    - Le dices que el tejado lo favorece y que ni se le ocurra bajar. Baja.
    - Parpadeas despacio. Parpadea despacio. Hay acuerdo.
  losses:
    - Lo llamas «minino». Tiene un doctorado.
    - Baja, con escala en tu cara.
    - Te enseña la barriga. Sabías que era una trampa, y aun así.
stocktaking:
  name: Recuento de Cajas
  blurb: Cuenta las cajas de la trastienda. Una respira.
  wins:
    - Anuncias una inspección de impuestos. Una caja sale de puntillas.
    - Ves la caja que dice CAJA NORMAL y la anotas en Personal.
    - Cuentas dos veces, te salen dos cifras y arrestas a la diferencia.
  losses:
    - Te sientas en una caja a pensarlo.
    - Cuarenta y uno, cuarenta y dos, cuarenta y dientes.
    - La encuentras por eliminación. Casi por la tuya.
troll-wants-a-refund:
  name: El Trol Exige Reembolso
  blurb: No tiene el recibo y se ha comido el producto.
  wins:
    - Le sujetas el garrote con una mano y los sentimientos con la otra. Se va con un vale.
    - Admites que el yunque estaba rancio y lo acompañas con firmeza a la puerta.
    - Pide hablar con la gerencia. Te pones de puntillas y anuncias que eres tú.
  losses:
    - Le señalas la política de devoluciones. Te devuelve a la pared del fondo.
    - Dices «cálmese». Jamás ha funcionado con nadie.
    - Acepta un intercambio. De golpes.
lava-crab-toll:
  name: El Peaje del Cangrejo de Lava
  blurb: Controla el único sendero, y la tarifa se negocia a fuerza de brazo, codo en la mesa.
  wins:
    - Abajo la pinza. Con la otra te indica que pases, de lado.
    - Ganas con guantes de horno, entre el castañeteo de aplausos de las rocas.
    - Apartas el cangrejo, la caseta y un tramo corto del sendero.
  losses:
    - Ibas ganando hasta que recordaste de qué está hecho.
    - Resulta que es zurdo.
    - Le das la mano antes del duelo. Ese era el duelo.
volcanos-bedtime:
  name: A Dormir, Volcán
  blurb: El volcancito se cae de sueño y dice que no.
  wins:
    - Le cuentas el cuento del sedimento. A la segunda capa ya está inactivo.
    - Le apuestas a que no aguanta cien años callado. Acepta, solo por llevarte la contraria.
    - Compruebas que no hay geólogos bajo el lago y le dejas una fumarola encendida.
  losses:
    - Haces mal las voces y hay una erupción.
    - Pide un vaso de agua. Quedas al vapor.
    - Comentas lo bien que se durmió el volcán grande.
anglerfish-sales-pitch:
  name: La Oferta del Pez Pescador
  blurb: Una lucecita amable quiere hablarte de una oportunidad.
  wins:
    - Lees la letra pequeña con su propia lámpara, y te paga para que pares.
    - Pides ver la propiedad por fuera. Para eso no tiene respuesta.
    - Acaba comprando acciones de tu caña.
  losses:
    - El acogedor vestíbulo tiene muchas rejas blancas y puntiagudas.
    - Entras solo por educación.
    - La verdad es que es una luz preciosa.
krakens-knot:
  name: El Nudo del Kraken
  blurb: Lleva enredado desde la última glaciación y se está portando como un valiente.
  wins:
    - Por arriba, por abajo y tirón. Se estira, y sube la marea en tres países.
    - Cuentas nueve brazos y sacas una anguila muy aliviada.
    - Se suelta de golpe, y también un barco del que ya ni se acordaba.
  losses:
    - Ahora formas parte del nudo.
    - Encuentras el que tiene cosquillas.
    - Te da un abrazo por intentarlo.
crocodile-ferry:
  name: Transbordador Cocodrilo
  blurb: Se puede viajar encima o dentro. Ella prefiere dentro.
  wins:
    - Le preguntas por sus sesenta hijos, nombre por nombre. Viajas encima.
    - Admiras su sonrisa desde la distancia exacta.
    - La haces llorar lágrimas de verdad. De la sorpresa, te da propina.
  losses:
    - La llamas «señora caimana». No lo es, y está harta.
    - Para halagarla, le hablas de bolsos.
    - Viajas en segunda, y te dejan salir en la otra orilla.
wandering-mangrove:
  name: El Mangle Errante
  blurb: Se ha llevado el tendedero de una aldea, y la aldea.
  wins:
    - Le atas las raíces entre sí y esperas. ¡Árbol vaaa! Sin prisa, eso sí.
    - Le preparas un barrizal de primera y decide echar raíces.
    - Remolcas la aldea a su sitio. La ropa nunca estuvo tan seca.
  losses:
    - Llegas a la raíz del problema, y da patadas.
    - Te escondes tras un árbol para emboscarlo. Es el árbol.
    - Te tienden entre dos camisas hasta el jueves.
merfolk-customs:
  name: Aduana de Sirenas
  blurb: La agente quiere saber si esas piernas son para uso personal.
  wins:
    - No tienes nada que declarar, salvo tu admiración. Pasa sin aranceles.
    - Le dejas probarse un calcetín. Te deja elegir entre los objetos perdidos.
    - Le cantas el formulario con segunda voz, y resulta que te deben dinero.
  losses:
    - Pregunta por la caña de pescar. Se hace un silencio largo y húmedo.
    - Te sella el pasaporte mientras lo tienes contra el pecho.
    - Te interrogan a fondo. Muy a fondo.
typhoons-tantrum:
  name: El Berrinche del Tifón
  blurb: Le han puesto Gervasio, y alguien lo va a pagar.
  wins:
    - Remas hasta el centro, lo miras al ojo y lo llamas Devastador. Ronronea.
    - Te sujetas y escuchas hasta que se desahoga. Solo quería que lo oyeran.
    - Lo giras al revés hasta dejarlo en brisa con remordimientos.
  losses:
    - Empiezas con «A ver, Gervasio».
    - Te deposita en una isla muy bonita, desde cierta altura.
    - Le dices que no le dé más vueltas. Le da más.
stampede-of-brooms:
  name: Estampida de Escobas
  blurb: Doscientas escobas han escapado de la trastienda y van al mercado barriendo con todo.
  approaches:
    - label: Dejar un rastro de polvo
      wins:
        - Lo siguen hasta la trastienda, refunfuñando, y cierras la puerta.
        - Te vacías los bolsillos en la calle. Eso las entretiene hasta que llegan sus dueñas.
      losses:
        - Encuentran una fuente de polvo mejor y te dan dos pasadas.
        - Estornudas. Doscientos mangos se vuelven hacia ti.
    - label: Montar a la líder
      wins:
        - Tres vueltas a la torre y ya come de tu recogedor. Las brujas pasan el sombrero.
        - Traes la manada al ocaso y cobras por cabeza en la puerta.
      losses:
        - Pasa bajo el arco con un dedo de margen. El margen no te incluye.
        - Saltas sobre el mango más cercano. Es un rastrillo, y no tenía nada que ver.
dragon-at-the-till:
  name: La Dragona Pasa por Caja
  blurb: Va a comprar una vela, y está segura de tener el cambio justo en algún lugar de su tesoro.
  approaches:
    - label: Animar a la fila
      wins:
        - A la tercera hora ya hay un coro y un compromiso de boda.
        - Pones a todos a adivinar el total. Hasta la dragona participa.
      losses:
        - Propones jugar al veoveo. Sale «dragona» once veces, y luego hay un motín.
        - La dragona oye tu mejor chiste y resopla. Se ahorra encender la vela.
    - label: Contar tú las monedas
      wins:
        - Encuentras el centavo bajo una corona. Te dice que te quedes la corona, que pincha.
        - Lleva pagando de más desde los romanos. Tu parte del reembolso necesita carretilla.
      losses:
        - Cuando vas por nueve mil seis, te pregunta la edad.
        - Te lames el dedo para contar. Conoce a cada moneda en persona, y te ha visto.
    - label: Llevarle las bolsas
      wins:
        - Subes el tesoro hasta su puerta, y te pone en la mano algo pegajoso y de valor incalculable.
        - Se rompe una bolsa. Dice que lo que haya tocado el suelo es tuyo.
      losses:
        - Te cuelga solo una más del meñique. Es la del puente levadizo.
        - Te guarda en la despensa con el resto de la compra.
giants-bath:
  name: El Baño del Gigante
  blurb: Un gigante lleva en remojo en el lago desde la primavera, y acaba de encontrar el tapón con el pie.
  approaches:
    - label: Convencerlo de quedarse
      wins:
        - Comentas el frío que hace en el pasillo. Vuelve a hundirse hasta la nariz.
        - 'Le falta un poco detrás de la oreja. Son dieciséis hectáreas: tiene hasta el otoño.'
      losses:
        - Acepta y busca la esponja. Eres lo más parecido.
        - Está tan a gusto que canta. Te encuentran en el valle de al lado.
    - label: Sujetar el tapón
      wins:
        - Lo trabas con un portón y te sientas encima. Nueve aldeas te mandan lo que ahorraban para un arca.
        - Él tira, tú tiras, y cede la cadena. Con un eslabón se compra una granja.
      losses:
        - Averiguas hacia qué lado gira el agua por estas tierras.
        - El tapón sale contigo a cuestas, y lo cuelgan del grifo.
    - label: Bucear a buscar el jabón
      wins:
        - Se olvida del tapón al instante. Por debajo se le ha pegado de todo.
        - Lo subes en un abrazo, junto con casi toda una civilización perdida.
      losses:
        - Se te escurre, sube un kilómetro y vuelve al mismo sitio.
        - Emerges bajo el patito de goma, que pesa nueve toneladas.
sunken-orchestra:
  name: La Orquesta Hundida
  blurb: Les dijeron que siguieran tocando mientras el barco se hundía, y nadie les ha dicho que paren.
  approaches:
    - label: Empezar a aplaudir
      wins:
        - Bajo el agua se aplaude despacio, pero te oyen. La chelista llora, probablemente.
        - Hacen su primera reverencia en un siglo y se les caen varios cangrejos.
      losses:
        - Era solo una pausa entre movimientos. La vara de un trombón te encuentra a oscuras.
        - Se emocionan tanto que vuelven a empezar, y no hay forma de salir de la primera fila.
    - label: Dirigir el final
      wins:
        - Los llevas a todos juntos a la última nota. El tesorero te paga cien años de horas extra.
        - Marcas el compás bajo diez kilómetros de agua. Las ballenas escriben pidiendo entradas.
      losses:
        - Das paso a los platillos sin recordar dónde tienes la cabeza.
        - Señalas la tuba, y lo que vive en la tuba se lo toma a mal.
    - label: Buscar la última página
      wins:
        - Estaba bajo la pata coja del piano. Te dejan elegir entre el equipaje.
        - Borras dos puntitos que significan «repetir». Uno era un percebe.
      losses:
        - Miras dentro del piano justo cuando llega la parte fuerte.
        - Repartes por error el menú del desayuno. Los huevos revueltos van en fortísimo.
firefly-parliament:
  name: El Parlamento de las Luciérnagas
  blurb: Diez millones de luciérnagas no acuerdan cuándo encenderse, y están apareciendo barcos en los árboles.
  approaches:
    - label: Devolver los barcos al mar
      wins:
        - Para el desayuno ya flota el último, con un nido en la chimenea.
        - Sacudes un mangle y caen dos transbordadores y un yate, bien maduros.
      losses:
        - Llevas una goleta a cuestas cuando la cámara vota por la oscuridad.
        - El capitán insiste en caer con su barco, y debajo estás tú.
    - label: Aspirar a la presidencia
      wins:
        - Pides orden y todo el bosque parpadea a la vez. El cargo incluye sueldo.
        - Propones «encendido» y luego «apagado». Ambos bandos cantan victoria, y los armadores mandan un cofre.
      losses:
        - Tu discurso es tan brillante que un carguero pone rumbo a él.
        - Bostezas en mal momento y te tragas la mayoría.
    - label: Leer el reglamento
      wins:
        - Según el artículo nueve, la más anciana cuenta hasta tres. Votan darte los restos de los naufragios, y las gracias.
        - La sesión debió cerrarse en 1604. Se van todas a casa y te dejan vaciar los escaños.
      losses:
        - Solo se puede leer a destellos. Llegas hasta «cuidado con el».
        - Planteas una cuestión de orden, y los avispones te acompañan a la salida.
equator-comes-loose:
  name: Se Soltó el Ecuador
  blurb: Se le deshizo el nudo y se ha ido al norte. Dos países están teniendo el verano que no era.
  approaches:
    - label: Atraerlo hacia el sur
      wins:
        - Le dices que a ti nunca te pareció imaginario. Sigue al bote hasta casa.
        - Dejas caer que el trópico de Cáncer ha preguntado por el puesto.
      losses:
        - Te abraza por la cintura, que es lo único que sabe hacer.
        - Salta tras de ti como un cachorro de cuarenta mil kilómetros.
    - label: Tensarlo a tirones
      wins:
        - Ajustas quinientos kilómetros y haces un lazo. Todos los cartógrafos te mandan un cheque.
        - Vuelve a su sitio zumbando. Ecuador, el país, que ya iba a cambiarse el nombre, paga de maravilla.
      losses:
        - Hace «toing». Vuelves a los noventa minutos, por el otro lado.
        - Te lo atas a la cintura y pasas mucho calor en una franja estrecha.
    - label: Seguirlo hasta la punta
      wins:
        - Das la vuelta entera a remo. La punta estaba detrás de ti, y se le ha enganchado de todo.
        - Se lo quitas a una tortuga, que lo usaba para tender sus tesoros.
      losses:
        - Lo cruzas tantas veces que Neptuno sube a bautizarte en persona.
        - Ves un hilo suelto y tiras. Te caen encima los meridianos.
