prize-pie:
  text: >-
    Madre Brack cortó su empanada de concurso delante del jurado. Desde dentro, una vocecita anunció que tenía tres
    exigencias, y que la primera era esta.
pims-exam:
  text: >-
    Pim Sorrel tenía diez minutos para devolverle su forma al examinador. Lo malo era que ahora había dos ranas en la
    mesa, y las dos la miraban con decepción.
crake-forgets:
  text: >-
    La inspectora Crake ya había reunido a todos los sospechosos en la biblioteca cuando notó que se le había olvidado
    el delito. Señaló a alguien de todos modos.
back-room:
  text: >-
    «Cuida la tienda», le dijo Holgrehenn al chico nuevo, «y vende todo menos el frasco». A los diez minutos, el chico
    había vendido el frasco y el suelo empezaba a zumbar.
lost-property:
  text: >-
    Nadie reclamó el cajón de Objetos Perdidos en noventa días, así que por ley ya era del señor Ottley. Fue por una
    palanca. El cajón se aclaró la garganta.
mudges-vote:
  text: >-
    El capitán Mudge despertó y supo que su tripulación había votado algo durante la noche. La barcaza ya navegaba, y
    nadie quería decirle por qué iban todos disfrazados.
fipps-moustache:
  text: La mañana del desfile, el capitán Fipps se miró al espejo y su bigote ya no estaba. Había dejado una carta.
goose-mayor:
  text: >-
    Por un error en el recuento, un ganso salió elegido alcalde de Geffen. Antes del almuerzo ya había dictado su
    primera ley.
octopus-day-off:
  text: >-
    Tras noventa años lavando platos, al pulpo le dieron un día libre. Se quitó los ocho guantes de goma y sacó una
    lista.
gallimaufry-warning:
  text: >-
    La señora Gallimaufry, que recordaba el futuro, paró al cartero en plena calle. «Te perdono, cielo», le dijo, «por
    lo que estás a punto de hacer».
hespera-visits:
  text: >-
    La tía Hespera venía a inspeccionar la casa a las cuatro. Faltando cinco minutos, su sobrina lo había escondido
    todo, menos lo único que no cabía debajo de la cama.
thrupps-lecture:
  text: >-
    Doña Perpetua Thrupp llevaba treinta años demostrando que la criatura no existía. A media conferencia, la criatura
    levantó la mano.
taal-plug:
  text: >-
    Una niña que pescaba en el lago Taal enganchó una cadena y sacó un tapón enorme. Se oyó un gluglú. Al rato, todo el
    pueblo pudo ver lo que había en el fondo.
deep-tug:
  text: >-
    A diez kilómetros de profundidad, en la Fosa Galatea, algo mordió la carnada, se la comió y devolvió el anzuelo con
    una reseña.
cloud-overboard:
  text: >-
    Dos brujas remaban por el Mar de Nubes cuando se les cayó la canasta del pícnic. Una hora después, alguien subió por
    una escalera larguísima a decirles un par de cosas.
floating-school:
  text: >-
    La escuela flotante del Pantano de Agusan se fue mar adentro en pleno dictado, y la abordaron unos piratas. La
    maestra los miró por encima de los lentes.
donsol-island:
  text: >-
    La familia acababa de acampar en una linda islita de la Bahía de Donsol cuando la islita abrió un ojo y les pidió un
    favor.
broom-strike:
  text: >-
    Las escobas de Geffen se declararon en huelga el día de la Gran Carrera Aérea. Según el reglamento, una bruja podía
    montar cualquier cosa, con tal de que saliera de su propia casa.
town-cauldron:
  text: >-
    Vaciaron el caldero del pueblo por primera vez en trescientos años y bajaron a la bruja más pequeña con una vela.
    «Esto no les va a gustar», gritó desde el fondo.
pims-eyebrows:
  text: Las cejas de Pim volvieron tras dos años de ausencia. Venían bronceadas, traían maletas y no venían solas.
brack-cat:
  text: >-
    El gato de Madre Brack no había hablado en su vida. Hasta que, en plena boda, el juez preguntó si alguien se oponía.
last-ingredient:
  text: >-
    Tras buscarla toda la vida, una bruja de Geffen encontró la receta de la mejor poción del mundo. Llegó al último
    ingrediente y dijo: «Tiene que ser una broma».
crake-undercover:
  text: >-
    La inspectora Crake llevaba seis días infiltrada como perchero cuando por fin entró la banda, colgó los sombreros y
    se puso a repasar el plan.
holgrehenn-refund:
  text: >-
    Holgrehenn jamás le había devuelto el dinero a nadie. Entonces un mago muy bajito puso en el mostrador una bolsa
    humeante y explicó lo que había pasado.
reef-ball:
  text: >-
    Un pececito del montón se coló en el Gran Baile del Arrecife de Tubbataha diciendo que era duque. Todo iba bien
    hasta que la reina le pidió que hiciera eso por lo que era tan famoso.
river-door:
  text: >-
    En lo más hondo del Río Subterráneo, donde nadie había estado nunca, los exploradores encontraron una puerta con
    timbre. El tapete llevaba sus nombres.
current-bottle:
  text: >-
    La Corriente de Mindanao trajo una botella con un mensaje: «NO me rescaten». El capitán Fipps zarpó de inmediato, y
    al tercer día entendió por qué.
truth-soup:
  text: >-
    Alguien derramó poción de la verdad en la sopa de la Cena Anual de las brujas de Geffen. Nadie lo notó hasta que la
    invitada de honor se levantó a dar su discurso.
ottley-lost:
  text: >-
    Un rey entró en calcetines en la oficina de Objetos Perdidos del señor Ottley. «Me da mucha vergüenza», susurró,
    «pero ¿no habrán traído por aquí…?»
captains-duel:
  text: >-
    El capitán Fipps retó a duelo al capitán Mudge, así que a Mudge le tocaba elegir las armas. Lo pensó toda la noche y
    al alba se presentó con una carretilla.
benham-anchor:
  text: >-
    El capitán Mudge echó el ancla sobre el Macizo de Benham y oyó, allá abajo, cómo se rompía un invernadero. Luego
    alguien empezó a trepar por la cadena.
shadow-swap:
  text: >-
    Tras un apagón en el baile de Geffen, todos volvieron a casa con la sombra equivocada. El panadero lo notó en el
    desayuno, cuando la suya empezó a dar órdenes.
dragon-interview:
  text: >-
    El dragón necesitaba el empleo con urgencia. «Y dígame», preguntó la gerente de la papelería, «¿cuál diría que es su
    mayor defecto?»
moon-keys:
  text: >-
    Los dos astronautas dieron un paseo precioso por la Luna. De vuelta en el cohete, cada uno esperó cortésmente a que
    el otro sacara las llaves.
shy-ghost:
  text: >-
    El fantasma llevaba once años espantando a la misma familia, y todavía no se habían enterado. Esa noche iba a
    intentar algo a lo grande.
wrong-bag:
  text: >-
    El espía y el payaso de cumpleaños se llevaron cada uno la maleta del otro. El espía lo descubrió primero, en la
    guarida del villano y con diez segundos en el reloj.
grans-shed:
  text: >-
    «Si a las seis no he vuelto», dijo la abuela, poniéndose el casco, «abran el cobertizo». Ya eran las seis y cuarto.
third-wish:
  text: >-
    Los dos primeros deseos habían salido tan mal que el genio pidió una silla. «Ahora», dijo, «piénsalo muy bien».
    Kevin no lo pensó.
pirate-x:
  text: >-
    Los piratas siguieron el mapa durante nueve años y siete mares. La X resultó estar en pleno jardín de la mamá del
    capitán, y ella estaba asomada a la ventana.
small-town:
  text: >-
    El forajido más temido del Oeste abrió la cantina de una patada, y el piano calló. Había cabalgado nueve días para
    pedir ayuda con algo muy vergonzoso.
robot-button:
  text: >-
    El robot llevaba diez años sirviendo a la familia sin una falla. Hasta que el bebé le encontró detrás de la rodilla
    un botón que decía SOLO EN BODAS.
sword-stone:
  text: >-
    Quien sacara la espada de la piedra gobernaría el reino. Ya habían fracasado cuatrocientos caballeros cuando se oyó
    un clic, y todos se dieron la vuelta.
sheep-count:
  text: La pastora tenía cuarenta ovejas. Esa tarde contó cuarenta y una, y había una que le esquivaba la mirada.
museum-heist:
  text: >-
    Los ladrones burlaron a los guardias, los perros y los láseres, y abrieron la bóveda. Dentro ya había alguien, que
    se alegró muchísimo de verlos.
time-traveller:
  text: >-
    Un hombre salió rodando del armario entre una nube de humo. «Soy tú, vengo del próximo viernes», jadeó. «Pase lo que
    pase, no…»
tooth-fairy:
  text: >-
    Era la primera noche de trabajo del nuevo Ratón Pérez. Levantó la almohada y encontró un diente del tamaño de una
    canoa. Entonces se encendió la luz.
alien-leader:
  text: >-
    «Llévanos ante tu líder», dijeron los extraterrestres. Por desgracia se lo dijeron a Lupita, de cuatro años, que
    sabía perfectamente quién mandaba.
villain-mum:
  text: >-
    El Señor Oscuro estaba a una palanca de dominar el mundo cuando alguien lo llamó a gritos desde el piso de arriba de
    la fortaleza.
wizards-waiting:
  text: >-
    La señora Okafor solo entró al salón para no mojarse. Dos mil magos se pusieron de pie. «Por fin», dijo el más
    viejo. «Díganos qué hacer».
frog-prince:
  text: >-
    La princesa besó al sapo y le salió un príncipe. A la semana estaba de vuelta en el estanque con el príncipe, el
    recibo y una lista de quejas.
bear-bank:
  text: >-
    En el banco nadie había notado nunca que el licenciado Gutiérrez era un oso. Él quería que siguiera así, pero ese
    día era el pícnic de la empresa.
cup-final:
  text: >-
    A un minuto de acabar la final, el balón rompió el cascarón. El árbitro sacó el reglamento y lo abrió por la última
    página.
lighthouse-log:
  text: >-
    Diario del farero, día 400. Me comí la última galleta. Se apagó el faro. Vi el yate real directo hacia las rocas. Me
    revisé los bolsillos y tuve una idea.
vampire-dentist:
  text: >-
    El vampiro llevaba seiscientos años posponiendo la visita al dentista. La doctora echó un vistazo, soltó el espejito
    y llamó a todos para que vinieran a ver.
narrator-quits:
  text: >-
    Había una vez un valiente caballero que oyó al narrador decir eso y se negó a salir de la cama. El reino iba a tener
    que mandar a alguien más.
snail-express:
  text: >-
    El mensaje tenía que llegarle a la reina antes del anochecer, y el único mensajero que quedaba en el castillo era un
    caracol. «Háganse a un lado», dijo el caracol.
giant-neighbour:
  text: >-
    El gigante de al lado vino a pedir una tacita de azúcar. Mientras todos miraban la tacita, comentó para qué la
    quería.
train-announcement:
  text: >-
    El tren nocturno se detuvo en medio del bosque. «Señores pasajeros», dijo el maquinista, «lamentamos la demora, que
    se debe a…»
class-hamster:
  text: >-
    A Omar le tocaba llevarse el hámster de la clase el fin de semana. La maestra le entregó la jaula, un casco y una
    tarjeta con una sola regla.
uncles-will:
  text: >-
    La familia se reunió a oír el testamento del tío abuelo Basilio. Le dejaba toda su fortuna a quien lograra hacer una
    cosa muy sencilla antes de medianoche.
under-the-bed:
  text: >-
    El monstruo de debajo de la cama de Priya aspiraba a un ascenso, y su jefe venía a verlo trabajar. «Por favor»,
    susurró, «tú finge». Priya puso su precio.
superhero-queue:
  text: >-
    Cuando a Norberto le llegó el turno en la fila de los superpoderes, solo quedaba uno. Apenas había firmado de
    recibido cuando sonó la alarma.
love-letter:
  text: >-
    El espantapájaros llevaba años enamorado de la veleta y nunca le había dicho nada. La noche de la gran tormenta vio
    su oportunidad.
last-triangle:
  text: >-
    La del triángulo tenía una sola nota en toda la sinfonía. Llegó el momento, el director la señaló y ella bajó la
    vista hacia lo que de verdad tenía en la mano.
