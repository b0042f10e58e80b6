title: El quinto ingrediente
blurb: Anoche alguien preparó la primera Poción del Avatar en cuarenta años. Había tres brujas vigilando, y ninguna vio cómo.
recap:
  PROMISED PIM: Le prometiste a Pim que no se conocían de nada.
  HID THE MOP: Anduviste por ahí con un trapeador metido en el pantalón.
  LIED TO THE INSPECTOR: Le mentiste a la inspectora, y de paso involucraste a un caballo.
  COST PIM HER HAT: Le dijiste a Crake quién te sacó del abrevadero, y el sombrero de Pim acabó con una etiqueta.
  TOOK NOTES FOR CRAKE: Anotaste el secreto de una testigo en la libreta, donde podía leerlo el alcalde.
  SIGNED THE PEG PAPER: Diste fe, con tu firma, de una pinza que nunca viste.
  KNOWS WHERE THE PIES GO: Averiguaste adónde iban cuarenta empanadas cada medianoche.
  SHOOK A FLOURY HAND: Cerraste un trato de mar con Madre Brack, y te llevaste una empanada en la capucha.
  HEARD THE ANSWER: Supiste por qué Holgrehenn dejó los signos de interrogación.
  BURGLED A LEGEND: Te dejaste caer por casa de la bruja más grande de la historia. Por el tragaluz.
  POCKETED THE LAST PEG: Saliste del desván con la última pinza de Ymir en el bolsillo.
  SAW THE INSPECTOR CRY: Le mostraste el desván a Crake, y ella le echó la culpa al polvo.
  TALKED PIM INTO OWNING UP: Convenciste a Pim de levantarse de la maleta y dar la cara.
  MADE A VERY LATE DELIVERY: Lograste que Holgrehenn recibiera su recado, con solo cuarenta años de retraso.
passages:
  the-knock:
    text: |
      Anoche, por primera vez en cuarenta años, alguien preparó en Geffen la Poción del Avatar de Ymir, y nadie dice «fui yo».

      Tú tienes coartada. A medianoche llegaste a la ciudad por teletransporte, cabeza abajo y dentro del abrevadero. Una bruja joven, sin sombrero y sin cejas, oyó las burbujas, te sacó a tirones y tardó veinte minutos en conseguirte una toalla.

      Ahora es de mañana, repican todas las campanas y la tienes en la puerta.

      «Hola, soy Pim, Pim Sorrel, la del abrevadero, te queda mucho mejor la cabeza arriba. Es que yo tenía que estar vigilando un caldero, y si dejas solo un caldero te quitan el sombrero para siempre, y mi mamá vendió la cabra para comprar este sombrero. Así que, ¿podríamos no conocernos de nada?».
    choices:
      - text: Prometerle guardar el secreto. Te salvó la vida
      - text: No prometer nada hasta saber qué pasó
  the-promise:
    text: |
      Pim te estrecha la mano, recuerda que no se conocen y se presenta.

      «Si ni siquiera había peligro», dice por la escalera. «Somos tres por caldero, cada una detrás de un biombo, para que nadie copie. Yo dejé el sombrero en un trapeador, para que asomara la punta. Y las otras dos estuvieron ahí todo el rato, que yo les veía los sombreros, así que una de ellas le habrá echado algo, y ahora va a ser famosa y yo me lo perdí. Sin ofender».

      En la puerta de la calle, un murciélago de papel se estrella contra tu frente y se desdobla. QUIEN ACABE DE LLEGAR, A LA SALA DE CALDEROS, dice. SÍ, TÚ, PERSONA HÚMEDA.

      «¡El trapeador!», dice Pim. «Sigue allí, y tiene enganchada mi horquilla».
    choices:
      - text: Esconder el trapeador al entrar. Podría delatar a Pim
      - text: Dejar el trapeador. Tocar las pruebas podría ser peor
  no-promise:
    text: |
      «No, si es justo», dice Pim. «Es muy sensato. A mí también me habría gustado ser sensata, solo que te estabas ahogando».

      Se lo explica todo al pasamanos mientras bajan. Hay tres brujas por caldero, cada una detrás de un biombo para que nadie copie. Ella dejó el sombrero en un trapeador, con la punta asomando. Los otros dos sombreros estaban en su sitio cuando se fue y cuando volvió, y para entonces el mayor descubrimiento de la época había ocurrido sin ella.

      «Quédate con la toalla», añade. Lleva bordado PIM, y una cabrita.

      En la puerta de la calle, un murciélago de papel se estrella contra tu frente y se desdobla. QUIEN ACABE DE LLEGAR, A LA SALA DE CALDEROS, dice. SÍ, TÚ, PERSONA HÚMEDA.

      «El trapeador sigue allí», dice Pim. «Con mi horquilla enganchada. No te estoy pidiendo nada».
    choices:
      - text: Esconder el trapeador al entrar. Podría delatar a Pim
      - text: Dejar el trapeador. Tocar las pruebas podría ser peor
  the-hall:
    text: |
      En noventa y nueve calderos, el fuego, el agua, la tierra y el aire se pelean como primos. En el número nueve reposan juntos, y brillan.

      «Crake», dice una bruja larga y gris. «Inspectora de Calderos. Necesito ayudante sin teorías. Llevas aquí ocho horas. ¿Tienes alguna? Bien».

      Señala la pared, donde cuelga enmarcada la receta de la difunta Ymir.

      *Cuatro Pociones Chakra. Remover una vez. Ir a buscar una pinza.*

      «Quinto ingrediente. Pinza de la ropa. Cuarenta años lleva la Búsqueda echándolas. Hay un balde junto a cada caldero, para ganar tiempo. Nunca funcionó. Y anoche, entre las doce y las doce y veinte, eso. Tres vigilantes: doña Thrupp, Madre Brack, la chica Sorrel. Regla Uno: no dejar de mirar. Las tres juran que ni parpadearon. Audiencia al ocaso. Examina algo».
    choices:
      - text: Mirar detrás de los tres biombos
      - text: Asomarse al caldero nueve
  the-screens:
    text: |
      Cada biombo tiene un taburete, una mirilla y una copia de la Regla Uno: TODO CALDERO SERÁ VIGILADO EN TODO MOMENTO. Desde cada taburete se ven las puntas de los sombreros de las otras dos brujas, y nada más.

      Doña Thrupp ha amueblado su rincón con pastillas para la garganta, un pie de lámpara de latón y un retrato de Ymir, de cara a la pared. En el de Madre Brack hay una pala de horno, una tabla de mareas y un tazón de chocolate, lleno y con nata de tan frío.

      «Declaraciones», dice Crake, y lee. «Según Thrupp, Brack estuvo admirablemente quieta. Según Brack, Thrupp fue mejor compañía que de costumbre. Primeras palabras amables entre ellas en treinta años. No me gusta».
    asides:
      - text: Tras el biombo de Pim hay un círculo húmedo en el suelo. Crake lo mide. Te ofrece un taburete y tú, con el trapeador dentro del pantalón, prefieres seguir de pie.
      - text: Tras el biombo de Pim está el trapeador. Crake le ata una etiqueta.
    choices:
      - text: Atender a la inspectora
  the-cauldron:
    text: |
      La poción huele a primera mañana de vacaciones. Le pasas un colador, dos veces, y no pescas nada de nada.

      «Disuelta, según Thrupp», dice Crake. «Cuenta las del balde».

      La etiqueta dice cincuenta pinzas. Hay cincuenta pinzas.

      Al lado, tres brujas fulminan por sus mirillas el número diez, donde el fuego está insultando al agua. Pasa una mosca y las tres la siguen con la vista. El ruido baja. Vuelven a mirar, y la tierra le tira un terrón al aire, no sin antes comprobar que tiene público.

      «Mis sobrinos, igual», dice Crake. «Unos ángeles, parece, cuando no estoy».
    asides:
      - text: Te pregunta por qué caminas así. Llevas el trapeador dentro del pantalón. Le echas la culpa al abrevadero.
      - text: Al pasar junto al biombo de Pim, se detiene y le ata una etiqueta al trapeador.
    choices:
      - text: Atender a la inspectora
  the-question:
    text: |
      Crake pasa a una hoja en blanco.

      «Pura rutina. Según el registro, llegaste a medianoche, al abrevadero. Abrevadero hondo. Paredes lisas. Perdimos ahí a un obispo casi todo un fin de semana. Y esta sala es el único edificio desde donde se oye».

      En la otra punta, Pim le saca brillo a un cucharón con tanta fuerza que ha empezado a doblarlo.

      «Lo diré una vez», dice Crake, más bajo. «En esta ciudad todos me mienten. Cansa. Llego a casa y el gato dice que no ha comido. Quisiera una sola persona a la que no tenga que verificar. ¿Quién te sacó?».
    asides:
      - text: Tu promesa no ha cumplido ni una hora.
    choices:
      - text: Mentir. Saliste sin ayuda
      - text: Decirle que fue Pim
      - text: Negarse a decirlo y asumir las consecuencias
  the-lie:
    text: |
      Describes la escalada. Por el camino le sale una cuerda y, hacia el final, un caballo servicial.

      Crake lo anota palabra por palabra, caballo incluido. «Gracias», dice. «Un peso menos». Abre la lata del almuerzo, contempla su único sándwich y te da la mitad. Es lo peor que podía haberte hecho.

      A su espalda, Pim dibuja un *gracias* con los labios y deja caer el cucharón.

      «Dos testigos a las que apretar», dice Crake. «Tiempo para una. Thrupp preside la Búsqueda y ha apostado su vida entera a las pinzas. Brack lleva la cocina y es la única bruja que no aplaudió esta mañana. Elige. Yo me quedo con la otra y no saco nada».

      Te hace entrega de una libreta. «Lo que anotes, puedo usarlo. El alcalde también».
    choices:
      - text: Ver a doña Thrupp en el Museo de la Pinza
      - text: Ver a Madre Brack en la cocina
  the-truth:
    text: |
      Crake lo hace con delicadeza, y así dura más. Cruza la sala, dice unas palabras y vuelve con el sombrero bajo el brazo y una etiqueta de equipaje colgando. Sin él, Pim aparenta unos doce años.

      «Retenido hasta la audiencia», dice Crake. «Salvó una vida. A la regla le da igual. Ya mandé un escrito». Carraspea. «Bien. Quedan dos vigilantes, y una sabe algo. Thrupp preside la Búsqueda y ha apostado su vida entera a las pinzas. Brack lleva la cocina y no aplaudió esta mañana. Tienes tiempo para una».

      Te hace entrega de una libreta. «Lo que anotes, puedo usarlo. El alcalde también».
    asides:
      - text: «Me diste la *mano*», dice Pim cuando pasas. Es lo más corto que le has oído.
      - text: «Nunca dijiste que no lo harías», dice Pim cuando pasas. «Me lo repito todo el rato, todavía no me hace efecto».
    choices:
      - text: Ver a doña Thrupp en el Museo de la Pinza
      - text: Ver a Madre Brack en la cocina
  the-silence:
    text: |
      Le dices que lo sabes, y que no se lo vas a decir.

      «Vaya», dice Crake. «Obstrucción. Para variar». Consulta un librito y te cuelga del cuello un cartel que dice NO COLABORA. Hay que llevarlo hasta el almuerzo. Lo han dejado pulido cuellos mejores que el tuyo.

      «Lo averiguaré, ojo. Y entonces no podré ser blanda, porque nadie dio la cara».

      Al otro lado de la sala, Pim se ha puesto del color de la manteca.

      «Entretanto. Thrupp preside la Búsqueda y ha apostado su vida entera a las pinzas. Brack lleva la cocina y es la única bruja que no aplaudió esta mañana. Tiempo para una. Ve a no colaborar con ella».

      Te hace entrega de una libreta. «Lo que anotes, puedo usarlo. El alcalde también».
    choices:
      - text: Ver a doña Thrupp en el Museo de la Pinza
      - text: Ver a Madre Brack en la cocina
  the-museum:
    text: |
      Doña Perpetua Thrupp ha hervido once mil pinzas de la ropa, y cada una tiene su tarjetita.

      «La Presidencia concede la palabra a su señoría», dice desde lo alto de una escalera de mano. «De fresno, de haya, con resorte, sin resorte. Ymir iba a la tienda por las suyas *a pie*, figúrese, en una ciudad con teletransporte gratuito. Qué desperdicio de una gran mente. Los baldes los introduje yo. ¿Anoche? La Presidencia permaneció en su puesto en todo momento. ¿Ruegos y preguntas?».

      Tiene la voz extrañamente ronca, y una pluma de paloma en el cuello del vestido. Baja, cierra el escritorio con llave, cuelga la llave en un gancho que dice LLAVE y anuncia que sale a tomar el aire, por unanimidad.
    choices:
      - text: Seguirla sin que te vea
      - text: Registrar su escritorio
      - text: Ofrecerle Agua Majestuosa para esa garganta
  the-statue:
    text: |
      Va por callejuelas hasta una placita donde se alza una Ymir de bronce, bajo una gruesa capa de palomas. El escultor la captó a media zancada, retocándose el pelo.

      Doña Thrupp mira a un lado y a otro. Luego se llena los pulmones.

      «¿QUÉ PINZA ERA, VIEJA ODIOSA? ¿Y POR QUÉ ESPERASTE A QUE YO *SALIERA*?».

      Las palomas ni se levantan. Arriba se abre un postigo, y un hombre con gorro de dormir dice que ya tuvo bastante con lo de medianoche, y que hay gente que trabaja por turnos.

      Ella se vuelve y te ve. Por un momento parece buscar la manera de declararte improcedente.
    choices:
      - text: Anotarlo todo. Crake necesita pruebas, suenen como suenen
      - text: Guardar la libreta. El peor momento de nadie debería constar en acta
  any-other-business:
    text: |
      Te mantienes a veinte pasos y te escondes tras un farol cada vez que se vuelve. Funciona hasta que se acaban los faroles y lo intentas con una monja.

      Doña Thrupp desanda la calle. «La Presidencia toma nota de que la siguen», dice. «A la Presidencia la han seguido expertos, y un ganso, y clasifica a su señoría después del ganso. ¿Moción para darle esquinazo?». Alza la mano. «Aprobada».

      Dobla la esquina. Cuando llegas, no queda más que una paloma, con instrucciones de no hacer declaraciones.

      Vuelves al museo arrastrando los pies. La llave sigue en el gancho que dice LLAVE.
    choices:
      - text: Conformarse con el escritorio
  the-desk:
    text: |
      En el primer cajón hay treinta y una cartas de renuncia, una por cada año de Presidencia, todas franqueadas y listas. En el segundo, pastillas para la garganta. En el tercero, una queja que llegó esta mañana.

      *Señora: anoche estuvo usted OTRA VEZ en la plaza de la Estatua, de doce a doce y veinte, llamando cacatúa engreída a la difunta Ymir. Tengo un bebé. Su primera palabra ha sido «cacatúa».*

      Debajo hay un boletín escolar, muy gastado en los dobleces. *Perpetua no tiene talento, pero hay que ver cómo insiste.*

      «La Presidencia olvidó los guantes», dice a tu espalda una voz ronca. Está mirando el boletín. Ojalá hubieras parado en la cacatúa.
    choices:
      - text: Copiar la queja para Crake. Es una prueba, y se hará pública
      - text: Cerrar el cajón y preguntarle en confianza
  the-gargle:
    text: |
      Le sirves un tapón. Hace gárgaras en tres apartados y una conclusión, y la espalda se le endereza dos buenos dedos.

      «Ha sido un gesto amable», dice con recelo. «No figuraba en el orden del día».

      Comentas que hay que gritar mucho para acabar con esa garganta, y que en la Sala de Calderos hay muy poco a lo que gritarle, y ninguna paloma.

      Doña Thrupp se encuentra la pluma. Pasa un buen rato dándole vueltas. Le han traído pinzas de todos los rincones del mundo, con la esperanza de una nota al pie, pero hacía muchos años que nadie se fijaba en que le dolía la garganta.
    choices:
      - text: Tomar nota ahora que se fía de ti. Crake necesita pruebas
      - text: Guardar la libreta y escuchar, nada más
  thrupp-confesses:
    text: |
      «Voy a gritarle a la estatua de Ymir», dice. «Me alivia. Dejé el sombrero en un pie de lámpara. Treinta y un años sin quitarle ojo a esa olla, y tuvo que pasar en los veinte minutos en que le estaba diciendo cuatro verdades a un pedazo de bronce».

      Se saca un papel de la manga. En él, quien suscribe declara haber hallado indicios de una pinza en el caldero nueve.

      «Tuvo que *haber* una. Su señoría no haría más que adelantarse a los hechos. Firme, y la Presidencia indultará a cualquier bruja novata que lo necesite. De lo contrario, esta noche alguien se levantará a decir que he malgastado mi vida, y yo tendré que ponerlo en el acta».
    asides:
      - text: Mira de reojo tu libreta. «Thrupp, con dos pes», dice con voz lúgubre.
    choices:
      - text: Firmar. Quizá salve a Pim, y a Thrupp seguro
      - text: Negarse. No viste ninguna pinza
  signed:
    text: |
      La tinta se seca con un ruidito de suficiencia.

      «Aprobado», susurra doña Thrupp, y se suena la nariz. «Basta con que lo ratifique en la audiencia. Del resto me encargo yo. Tengo el discurso listo desde antes de que naciera su señoría, y apenas hay que actualizar nada, salvo el rey».

      Te obliga a aceptar un pase vitalicio para el Museo de la Pinza, con derecho a acompañante, si consigues acompañante.

      «Convendría saber qué clase de pinza encontró. Ymir le compró todas las suyas a Holgrehenn. Le he enviado nueve cuestionarios, y me los ha revendido como papel usado».
    choices:
      - text: Ir a la Tienda de Holgrehenn
  unsigned:
    text: |
      «No», dice. «Hace bien. Yo habría expulsado a una alumna por eso».

      Dobla el papel, más y más pequeño, hasta que ya no se deja.

      «Hablé con ella una vez, ¿sabe? Yo era una muchacha, y me la crucé en la cuesta. Bajaba a la tienda, y eso que tenía una olla al fuego en casa. Le pregunté cuál era el secreto de la gran magia. Me dijo: “¿Voy bien peinada?”. He escrito dos libros sobre esa frase».

      Cuadra los hombros. «Todas sus pinzas se las vendió Holgrehenn. Si la Presidencia ha de estar equivocada, la Presidencia desea estarlo a fondo».
    choices:
      - text: Ir a la Tienda de Holgrehenn
  the-kitchen:
    text: |
      Madre Brack fue bruja de mar hasta que el mar le pidió que bajara la voz. Ahora cocina para todo Geffen, con un remo.

      «No me moví del taburete, tesoro. Siéntate. Estás en los huesos. Cómete eso».

      Sobre el fogón cuelga el estatuto de la ciudad: CAMA Y COMIDA SERÁN GRATIS HASTA QUE SE ENCUENTRE EL SECRETO. Hace poco, alguien le ha tirado una albóndiga.

      La pizarra dice trescientas brujas y trescientas cuarenta empanadas. Preguntas por las cuarenta. «Mermas», dice Madre Brack. Junto a la trampilla de la carbonera, un gato de barco, tuerto, está sentado con mucha firmeza encima de algo, y los platos sucios llegan al techo.
    choices:
      - text: Lavar los platos y tirarle de la lengua
      - text: Alzar la trampilla, con gato y todo, mientras ella revuelve
      - text: Sobornar al gato con Sardinas
  the-hatch:
    text: |
      Agarras la argolla de hierro, doblas las rodillas y tiras hasta oír que tu propio pulso te pide que pares. La trampilla sube medio dedo. De abajo llega un olor a masa caliente, y algo que se parece mucho a alguien diciendo «chist».

      Entonces el gato, sin levantarse ni cambiar de cara, se pone a pesar más.

      Sigues en las baldosas, contemplando los jamones, cuando la cara de Madre Brack asoma sobre ti como una luna llena.

      «Tanta energía», dice con cariño, «y sin dónde gastarla». Te pone en pie con el remo y, no se sabe cómo, llegas a la vertical con un delantal puesto.
    choices:
      - text: Lavar los platos, qué remedio
  the-sink:
    text: |
      Tú lavas. Ella seca, con la mirada.

      «Yo le fregaba los cacharros a Ymir, ¿sabes? No he visto peor cocinera. Ponía una poción al fuego, miraba el reloj, se cambiaba dos veces de chaqueta y se iba cuesta abajo. ¡Caminando! Volvía colorada como un jamón, y ahí la tenía, hecha. No hay justicia».

      Casi en el fondo del fregadero das con cuarenta platitos de hojalata. Los han lamido tan bien que te queda poco por hacer. En el último, un dedo ha escrito en el fantasma de la salsa: GRASIAS POR LA ENPANADA DE MEDIANOCHE.

      Se lo muestras. Madre Brack suelta el remo.
    choices:
      - text: Anotar los cuarenta platos para Crake, aunque lo lea el alcalde
      - text: Lavar el mensaje y preguntarle en confianza
  the-cellar:
    text: |
      La trampilla sube de golpe, y tú bajas. Llegas al final de la rampa con casi todo el carbón. Cuando se asienta el polvo, cuarenta personas te miran desde cuarenta camas bien hechas.

      Hay marineros viejos, una familia cuya granja resbaló hasta el lago Taal y un niño muy pequeño. Todos se ponen a toda prisa unos sombreros puntiagudos de papel de periódico.

      «Somos brujas», dice el niño. «Estamos buscando el secreto». Mira debajo de la almohada, para que veas.

      Preguntas a qué hora comen. A medianoche, dice, sin falta, lo baja Madre en persona. Anoche se quedó a leerle su cuento, con voces y todo.

      Una manaza enharinada baja por la rampa y te recupera.
    choices:
      - text: Anotar lo que viste. Es una prueba, aunque la lea el alcalde
      - text: No anotar nada. Solo viste carbón
  the-cat:
    text: |
      El gato se llama Almirante, y le ha sido fiel a Madre Brack durante dos naufragios y un motín. La traiciona con solo oler la bolsa.

      Estaba sentado sobre una lista de reparto. Trae cuarenta nombres, ninguno del censo de brujas, con notas como *sin corteza* o *mal del pecho, otra manta*. Al margen, todas las noches desde hace diecinueve años tienen su marca a las doce en punto, hecha con salsa. La de anoche todavía está pegajosa.

      Cierras la bolsa con las sardinas dentro. Almirante comprende que debió cobrar por adelantado.

      «Ay, pirata peludo», dice Madre Brack.
    choices:
      - text: Copiar la lista para Crake, aunque la lea el alcalde
      - text: Devolverle la lista al gato y preguntar en confianza
  brack-confesses:
    text: |
      «Cuarenta tengo en el sótano. Ni una bruja, solo gente que no tiene adónde ir. Les bajo las empanadas a medianoche, y si me toca guardia, el sombrero se queda en una pala de horno. Así que no sé qué le echaron a esa olla, y ojalá se le atragante».

      Señala el estatuto con la barbilla.

      «*Hasta que se encuentre el secreto*. Las brujas tienen casa a la que volver. Los míos, no. Así que descubras lo que descubras, tesoro, esta noche te levantas y dices que fue casualidad. Sin secreto no hay daño, y ya me encargo yo de que nadie pierda el sombrero, o el comité se hace su propia cena».

      Te tiende la mano.
    asides:
      - text: La otra mano ha puesto la empanada fuera del alcance de tu libreta.
    choices:
      - text: Cerrar el trato. Cuarenta camas pesan más que una poción
      - text: Negarse. Trescientas brujas merecen una respuesta
  the-handshake:
    text: |
      Es como darle la mano a un ancla tibia.

      «Así me gusta, tesoro. Y ojo, que es un trato de mar. Si lo rompes no pasa nada, solo que yo lo sabré».

      Te mete una empanada en cada bolsillo y, tras pensarlo un poco, otra en la capucha. Por la ventana ves a una bruja, la vieja Agnes, sentada en su baúl, contándole a todo el que pasa que la Búsqueda terminó y que por fin podrá conocer a sus nietos. Les ha tejido cositas, de la talla que tenían.

      «Más vale que averigües qué es lo que vas a tapar», dice Madre Brack. «Prueba con Holgrehenn. Ymir se pasaba la vida en esa tienda, y eso que odiaba ir de compras».
    choices:
      - text: Mantener el trato. Ir a la tienda por la puerta de atrás
      - text: Echarse atrás. Diste la mano antes de ver a Agnes
  no-deal:
    text: |
      Se mira la mano y se la limpia despacio en el delantal.

      «Bueno, algunas han dado la vida entera por esto», dice. «La vieja Agnes tiene nietos que nunca ha visto. Si ya lo sé. Yo le subo la leche caliente».

      Aun así te corta un trozo de empanada. Es un trozo perfectamente razonable, lo que viniendo de Madre Brack equivale a una bofetada.

      «Si tienes que encontrarlo, encuentra de paso cómo saltarse ese estatuto. Y empieza por Holgrehenn. Ymir se pasaba la vida en esa tienda, y eso que odiaba ir de compras. Las botas le duraron tanto que asistieron al entierro».
    choices:
      - text: Ir a la Tienda de Holgrehenn
  the-store:
    text: |
      Holgrehenn es muy viejo y muy pulcro, como algo guardado en papel de seda. A su espalda hay un letrero: NO SE HACEN PREGUNTAS. Del lado de los clientes hay una silla con un cojín, cruzada por una cinta.

      «Buenas tardes», dice. «Querrás algo». Lleva cuarenta años sin usar un signo de interrogación, y se las arregla muy bien.

      Mencionas a Ymir. Él endereza una lata que estaba derecha.

      «Clienta habitual. Una pinza, los martes. El libro de cuentas está abierto al público. Yo no».

      En el estante, junto a la tetera, hay dos tazas. A una le han quitado el polvo muchas más veces de las que se ha usado.
    choices:
      - text: Leer el libro y dejar al hombre en paz
      - text: Preguntarle por qué dejó de preguntar, aunque le duela
      - text: Pagarle con Oro, para que se suelte a hablar
  the-tin:
    text: |
      Tu intención es entrar con suavidad. Tienes lista una frase entera, con rodeo y todo. Lo que te sale es: «Y a usted, ¿qué bicho le picó?».

      El reloj de la tienda se para, por discreción.

      «Eso es una pregunta», dice Holgrehenn. «Las recuerdo». Baja del estante la lata derecha, le quita el polvo y la devuelve de cara a la pared. Luego hace lo mismo con la siguiente. Hay unas cuatrocientas latas, y él tiene aspecto de haberse reservado la tarde.

      Le pides perdón. Él lo sopesa, asiente apenas y, sin volverse, empuja el libro de cuentas dos dedos hacia ti.
    choices:
      - text: Leer el libro, sin hacer ruido
  the-ledger:
    text: |
      *Martes. Ymir. Una pinza. Se quedó diez minutos.*

      *Martes. Ymir. Una pinza. Le dije que por docena salen más baratas. Dijo que lo pensaría.*

      *Martes. Ymir. Una pinza. Le ofrecí entrega a domicilio. Dijo que de ninguna manera.*

      Hay seiscientas doce anotaciones así, y la historia registra seiscientas doce Pociones del Avatar. Solo una semana es distinta. *Resfriado. No abrí. Le dejé una pinza en la puerta para ahorrarle el paseo.* La fecha te suena de una placa que viste al venir. Conmemora la noche en que el tejado de Ymir aterrizó en la provincia vecina.

      La última dice: *Me puse corbata. Le pregunté por qué viene. Es un ingrediente.* A partir de ahí solo anota los precios.
    choices:
      - text: Cerrarlo. Bastante cara le salió esa página
      - text: Preguntar por la corbata. Alguien debió hacerlo hace años
  not-money:
    text: |
      Pones tu Oro en el mostrador y le preguntas si tiene cambio.

      «Es un *material para pociones*», dice Holgrehenn, y cuarenta años de reserva arden como aceite en la sartén. Te explica la diferencia entre un metal y una moneda. Te la explica con diagramas. «Solo una persona me lo hizo repetir más de dos veces, y me tuvo así todos los martes durante un año. ¡La bruja más lista del mundo! Ahí, en esa silla, con la barbilla en la mano, diciendo: “¡Cuéntamelo otra vez!”».

      Se detiene, algo sofocado, y te devuelve el Oro de un empujoncito.

      «Tengo ganas de seguir hablando», dice. «Es de lo más desagradable».
    choices:
      - text: Dejar que siga
  the-answer:
    text: |
      «Doce años estuvo viniendo. Cinco minutos cuesta abajo, diez en esa silla, cinco de vuelta. Empecé a hacerme ilusiones. Compré una segunda taza.

      »Así que un martes me puse corbata y se lo pregunté. Le dije: Ymir, a qué vienes aquí en realidad. Se puso roja, miró por toda la tienda y dijo: “Por la pinza. Es un ingrediente”».

      Vuelve a alinear la lata.

      «Era una respuesta perfectamente válida. Murió ese invierno, encontraron la receta, y allí estaba, por escrito. Yo era un proveedor. Es algo muy respetable. Pero desde entonces no he sentido la necesidad de preguntarle nada a nadie».
    choices:
      - text: Darle un momento
  the-key:
    text: |
      Holgrehenn busca bajo el mostrador y saca una llave, brillante de tanto tocarla.

      «Su casa. La Búsqueda puso patas arriba la planta baja hace años, pero la llave del desván me la dejó a mí. No he subido. Serán facturas.

      »Te la presto con una condición. Haya lo que haya, lo dejarás allí y no me lo contarás. Me he acostumbrado a lo que sé. Me ha costado mucho trabajo, y estoy muy viejo para acostumbrarme a otra cosa».

      El desván, según has visto casualmente desde la calle, tiene también un tragaluz. Los tragaluces no ponen condiciones.
    choices:
      - text: Tomar la llave y darle tu palabra
      - text: Dejar la llave, no prometer nada y colarse
  the-hill:
    text: |
      Vas a pie, como ella. Son cinco minutos. En la última curva antes de la tienda hay un barril de agua de lluvia, justo donde alguien que bajara podría mirarse un momento, y los adoquines de delante están hundidos por el uso.

      La casa ha sido estudiada casi hasta los cimientos. Las eruditas han numerado las tablas del suelo. En el felpudo, una etiqueta dice FELPUDO (?). En el jardín se conservan tendidas unas sábanas lavadas hace cuarenta años, y te fijas en que Ymir las ataba con cordel. Una gárgola se asoma ilusionada desde el tejado, ve que no eres Holgrehenn y vuelve a su goteo.

      Arriba hay una puertecita en la que se han mellado todos los hechizos de Geffen. La llave gira como si la hubieran engrasado ayer.
    choices:
      - text: Entrar en el desván
  the-roof:
    text: |
      La casa está a cinco minutos cuesta arriba. Entras por el jardín, donde la última ropa que lavó Ymir sigue tendida, como patrimonio nacional. La ataba con cordel.

      Luego vienen un desagüe, un canalón y una gárgola de piedra que dice: «¿Eres Holgrehenn?». Le dices que no. «Es que tengo orden de dejar pasar a Holgrehenn. Se está retrasando un poco». Le dices que vienes de estar con él, y la gárgola, que lleva cuarenta años con la lluvia entrándole por la nuca, decide que viene a ser lo mismo.

      El tragaluz se abre hacia dentro, antes de lo que esperabas. Una teja sale patinando y se hace añicos en el callejón.
    choices:
      - text: Levantarse del suelo del desván
  the-attic:
    text: |
      Pinzas.

      Cuelgan de todas las vigas, cada una de su hilo, seiscientas doce, girando en la luz. Ninguna ha estado jamás cerca de un caldero. Todas llevan una fecha en una pata y, en la otra, un renglón de letra diminuta.

      *Se ha cortado el pelo.*

      *Volvió a explicarme lo del oro. Qué delicia.*

      *Casi se lo digo. Dije «qué buen tiempo para marzo».*

      *La poción, bien otra vez. Ni idea de por qué. Tiene un lápiz nuevo.*

      *¡¡Lo hice reír!!*

      La última cuelga aparte, junto a la puerta, a la altura de los ojos de un viejo pulcro. Muerde un papelito enrollado, marcado con una H.
    choices:
      - text: Leerlo. La ciudad entera necesita esta respuesta
      - text: Guardarse la pinza sin leerlo. Tiene destinatario
      - text: Dejarla donde ella la colgó
  the-note:
    text: |
      *Querido H:*

      *Me hiciste una pregunta sencilla y me entró el pánico. No es un ingrediente. En mi vida he necesitado una pinza. La primera vez entré porque llovía, y era lo más barato de la tienda.*

      *Me he enfrentado a dragones y no soy capaz de decirte esto a la cara, así que te dejo la llave. Con lo curioso que eres, siempre preguntándolo todo, supongo que subirás antes de una semana.*

      *Era una corbata muy bonita.*

      *Y.*

      Vuelves a enrollarlo. Te lleva varios intentos, porque el desván se ha puesto borroso.
    choices:
      - text: Llevarse la pinza. Él debe verla
      - text: Volver a colgarla. Pidió no saberlo
  the-stairs:
    text: |
      Sales por la puerta del desván. La inspectora Crake está sentada en la escalera, sin botas.

      «No saqué nada», dice. «Lo habitual. Luego te vi subir». Señala con la cabeza la puerta, que todavía sujetas sin cerrar del todo. «Veintidós años queriendo mirar ahí. Sin invitación, no puedo. Si lo veo, es prueba, y cualquiera puede pedirla en la audiencia. Si no, me presento con las manos vacías, y van a querer sombreros».

      Se frota un pie.

      «Tú decides. ¿Hay algo ahí que me haga falta?».
    asides:
      - text: «Por cierto, casi me da una teja. Constará como granizo».
      - text: «Me gustaría creerte», añade. «Esta mañana lo disfruté. Mientras duró».
      - text: «Otra cosa. Me falta un trapeador. Lástima. Nunca se sabe qué puede servir a la defensa».
      - text: «Había una horquilla en ese trapeador. Así que sé lo de la chica Sorrel. Tuve que decirle que lo sabía».
    choices:
      - text: Mostrárselo. Esta noche necesitas una aliada
      - text: Cerrar la puerta. Es asunto de Ymir
  crake-sees:
    text: |
      Crake recorre las vigas en calcetines, con las manos a la espalda. Lee todas las pinzas. A la altura de *Casi se lo digo* empieza a sonar como un desagüe.

      «El polvo», dice. «Una vergüenza». Usa una hoja de la libreta, y luego las dos siguientes. «Conocí a un farero. Tampoco se lo dije».

      «O sea, nunca entraron en la olla. Pero la receta funcionaba. O sea, es correcta, y no sabemos leer». Mira con el ceño fruncido la libreta mojada. «Juré hacer cumplir la Regla Uno. No juré que me gustara. Esta noche, ábreme una rendija y cédeme la palabra. Sé por dónde cojea el reglamento».
    asides:
      - text: En la puerta se detiene. «Por cierto, interrogué al caballo. Que no se repita».
    choices:
      - text: Bajar de nuevo a la ciudad
  door-shut:
    text: |
      Tiras de la puerta hasta que hace clic, y dices que ahí dentro no hay nada que pertenezca a la Búsqueda.

      «Palabras bien medidas», dice Crake.

      Se ata las botas, dándole a cada ojal lo suyo. «Yo también recibí una carta una vez», le dice a la izquierda. «De un farero. No me habría gustado oírla en público». Luego se levanta y vuelve a ser la inspectora, hasta arriba.

      «Entonces esta noche no puedo ayudarte. Tendré una regla que no cede y lo que haya en tu libreta. Si resulta que alguna dejó esa olla, le quito el sombrero. Sea quien sea. Por bueno que fuera el motivo».
    choices:
      - text: Bajar de nuevo a la ciudad
  the-crossroads:
    text: |
      El sol está a un palmo de los tejados. Antes de la audiencia te da tiempo a hacer una cosa, y ves dos.

      A la izquierda, Holgrehenn mete sus baldes y sus escobas, de uno en uno, igual que ayer e igual que mañana.

      A la derecha, en la parada de la diligencia, una figurita sin cejas está sentada sobre una maleta. Cualquiera puede salir de Geffen por teletransporte, y gratis. La diligencia solo la toma quien espera que se lo impidan, y pasa dentro de cinco minutos.
    asides:
      - text: La pinza que llevas en el bolsillo pesa más o menos como un piano.
      - text: Y el caso es que le diste tu palabra.
      - text: "*Yo era un proveedor*, dijo. *Es algo muy respetable.*"
    choices:
      - text: Impedir que Pim se vaya
      - text: Darle la pinza a Holgrehenn
      - text: Animar a Holgrehenn a subir
  the-coach-stop:
    text: |
      «No estoy huyendo», dice Pim, «solo me voy a casa antes de que me manden, que es más eficiente. He pensado que podría hacer yo de cabra. El cobertizo ya lo tenemos».

      Te sientas en la otra punta de la maleta.

      «Lo más tonto es que lo volvería a hacer, porque hacías *gluglú*. Y lo otro más tonto es que al volver les pedí perdón a las otras por la corriente de la puerta, y doña Thrupp no me regañó. Y siempre me regaña. Una vez me regañó por la postura que yo tenía en un sueño suyo».

      La diligencia dobla la esquina. «Si me quedo, podría levantarme y contarlo y ya está», dice. «Solo que cuando empiezo no hay quien me pare».
    asides:
      - text: El viento le revuelve el pelo. A cada rato sube la mano para sujetar un ala que está en el armario de Crake.
    choices:
      - text: Decirle que hable esta noche. Después ya no habrá forma de taparlo
      - text: Pedirle que se quede, se calle y te deje hablar a ti
      - text: Mostrarle una Tilapia, para que relativice
  the-tilapia:
    text: |
      Sacas la tilapia y la sostienes de modo que le vea la cara. La han pescado, la han embolsado y alguien a quien no conoce la ha paseado todo el día, y aun así tiene el aire de un pez convencido de que la cosa va a mejorar.

      Pim se queda mirándola. La diligencia para, espera y se va.

      «Cuando llegué estuve pescando una semana entera», dice, «y nunca picaron mientras miraba el corcho, siempre era cuando me iba detrás de un arbusto. Mi mamá dice que con la leche al fuego pasa igual». Se limpia la nariz. «No sé por qué he dicho eso. ¿Confieso esta noche o no? Les pregunto a ti y a ella».
    choices:
      - text: Decirle que hable esta noche. Después ya no habrá forma de taparlo
      - text: Pedirle que se calle y te deje hablar a ti
  the-delivery:
    text: |
      La dejas en el mostrador. Holgrehenn reconoce su mercancía al instante.

      Desenrolla el papel y lo lee. Luego se quita los lentes, los limpia y lo vuelve a leer, por si eran los lentes.

      «Cuarenta años», dice. «Y estaba a cinco minutos». Por un momento se le ve tan furioso que das un paso atrás. Después desata la cinta de la silla de los clientes, se sienta y ve lo que veía ella: el sitio, detrás del mostrador, donde se pone él.

      «Le gustó la corbata», dice. «Puedes contarles lo que sea de utilidad. Iré enseguida».

      Fuera pasa la diligencia. No alcanzas a ver quién va dentro.
    asides:
      - text: «Has faltado a tu palabra», te grita cuando sales. «Tendré que hacerte descuento».
    choices:
      - text: Correr a la audiencia
  the-nudge:
    text: |
      Le dices que no vas a contarle nada. Solo deseas mencionar, como parte de la clientela, que no son facturas.

      Holgrehenn se queda muy quieto, con una escoba en cada mano.

      «Eso se parece mucho a contármelo», dice.

      Reconoces que sí.

      «La cuesta es empinada. Tengo una tienda que atender. Podría ser algo peor que facturas, y entonces no me quedarían ni las facturas». En la boca empieza a formársele algo que no se le formaba desde hace cuarenta años, ese ganchito con el que empiezan las preguntas. Logra dominarlo. Pero no ha soltado las escobas, y no ha entrado.

      A tu espalda, la diligencia se aleja traqueteando, con Pim dentro y un alguacil corriendo detrás.
    choices:
      - text: Quitarle las escobas y encaminarlo cuesta arriba
      - text: Dejarlo en paz. Es su vida
  the-climb:
    text: |
      Va de tu brazo hasta la casa, y la escalera la sube solo. Tú esperas en el jardín. En lo alto, una gárgola dice: «*Por fin*».

      Durante mucho rato no se oye más que un leve castañeteo de madera, como de alguien que avanza despacio entre muchísimas pinzas. Una vez, se ríe. Es una risa oxidada, con un hipo al final, y entiendes que a ella le pareciera digna de exclamación doble.

      Se abre el tragaluz.

      «Tiene mal la fecha del corte de pelo», dice Holgrehenn. Le chorrea la cara como una ventana. «Ve a tu audiencia. Cuéntales lo que sea de utilidad. Iré cuando las haya leído otra vez».
    choices:
      - text: Correr a la audiencia
  the-hearing:
    text: |
      Trescientas brujas abarrotan la Sala de Calderos, y desde las últimas filas solo se ve sombrero. En el centro brilla el caldero nueve. El alcalde ha traído el estatuto de la ciudad, que da cama y comida gratis *hasta que se encuentre el secreto*, y una lista de precios.

      Las tres vigilantes están sentadas delante. Doña Thrupp preside su propio interrogatorio. Madre Brack ha traído un remo. Pim ha traído la maleta.

      «Conclusiones», dice Crake. «Mías, ninguna. Mi ayudante ha trabajado más».

      Hay tanto silencio que se oye reñir a los otros noventa y nueve calderos. Lo próximo que digas acabará tallado en alguna parte.
    asides:
      - text: Doña Thrupp tiene tu firma delante, y no para de alisarla.
      - text: Todavía llevas harina en la manga. Madre Brack la está mirando.
      - text: A Pim la bajó de la diligencia un alguacil, en la puerta de la ciudad. «Yo iba mirando por la ventanilla de atrás», te dice. «Por si acaso».
      - text: Pim se ha escrito ME FUI en la mano, por si pierde el hilo.
    choices:
      - text: Explicar lo que pasó de verdad, cueste lo que cueste
      - text: Buscar algo más piadoso que la verdad
  the-solution:
    text: |
      Empiezas por lo que puedes demostrar: Ymir no echó una pinza a una poción en toda su vida. Alguien se desmaya, y la van pasando hacia el fondo.

      «Pero si está en la *receta*», dice doña Thrupp.

      Le das la razón. La receta es del todo correcta. Les pides que la miren, ahí arriba, en su marco, donde llevan cuarenta años mirándola a diario.

      *Cuatro Pociones Chakra. Remover una vez. Ir a buscar una pinza.*

      «¿Y bien?», dice Crake. «Ella, seiscientas doce veces. Nosotras, una. Algo coincidió. Un solo intento. ¿Cuál es el quinto ingrediente?».
    asides:
      - text: Piensas en un abrevadero a medianoche, y en una estatua a medianoche, y te preguntas qué haría Madre Brack.
      - text: Piensas en un abrevadero a medianoche, y en cuarenta empanadas a medianoche, y te preguntas qué haría doña Thrupp.
    choices:
      - text: El amor. El desván estaba lleno
      - text: La ausencia. Allí no había nadie
      - text: El momento. Siempre era el mismo día de la semana
  wrong-love:
    text: |
      Un gemido recorre la sala.

      «El amor ya lo *probamos*», dice doña Thrupp. «Es lo primero que prueba todo el mundo. Hemos probado el amor de madre, el primer amor y el amor de un buen perro. Casamos a una pareja de Dagupan encima del número cuarenta, y se despellejó el techo».

      «Y la amistad», grita una. «Y creer en una misma».

      «Qué año tan espantoso», dice Madre Brack.

      Pero Pim mira fijamente el marco, moviendo los labios. «No dice *echar* una pinza», dice. «Dice *ir*. Y como todas tenemos el balde, nadie nunca… ay. Ay, no. ¿Quién más se fue?».
    choices:
      - text: Mirar a las otras dos vigilantes
  wrong-tuesday:
    text: |
      Señalas que Ymir siempre preparaba la poción en martes. Lo vas armando bastante bien, con pausas.

      «Ayer fue viernes», dice Crake.

      Preguntas si no tenía cara de martes. La idea halla cierto respaldo en la sala, y antes de que doña Thrupp encuentre el mazo, una escisión martesista ya ha elegido tesorera.

      En medio del barullo, solo tú oyes a Pim. Mira fijamente el marco. «No dice *echar* una pinza», dice. «Dice *ir*. Y como todas tenemos el balde, nadie va nunca a ningún lado, solo que yo sí me fui, pero eso no contaría a menos que…».

      Se vuelve despacio hacia las otras dos vigilantes. La sala se vuelve con ella.
    choices:
      - text: Terminarle la frase
  three-hats:
    text: |
      Ymir se iba. Ese era todo su secreto. El fuego, el agua, la tierra y el aire se pelean mientras haya alguien mirando, y con veinte minutos de intimidad hacen las paces. Y anoche, por primera vez desde que existe la Regla Uno, un caldero quedó al cuidado de tres sombreros.

      «Trapeador», susurra Pim.

      «Pala de horno», dice Madre Brack.

      «Pie de lámpara», dice doña Thrupp. Y luego, con un hilo de voz: «Los baldes fueron idea mía».

      El alboroto desprende el yeso. Media sala exige los tres sombreros, por romper la regla. La otra media no piensa creer una palabra hasta saber por qué la bruja más grande de la historia dejaba plantado su trabajo, una y otra vez, para comprar una pinza.
    asides:
      - text: Madre Brack no menciona el trato. Mira hacia la cocina, contando camas.
      - text: Doña Thrupp se come discretamente el papel que firmaste.
      - text: Le prometiste a Pim que no se conocían de nada. Duró hasta el ocaso, y ella intenta poner cara de que no está nada mal.
    choices:
      - text: Contarles por qué. Una historia de amor puede salvar tres sombreros
      - text: Dejar que conteste Holgrehenn
      - text: Pedir a Crake un resquicio legal
      - text: Sacar el trapeador. Crake lo necesita para su resquicio legal, y sabrá lo que hiciste
      - text: Entregar tus notas. Protegen a Ymir, pero no a tu testigo
      - text: Dejar hablar a Pim, y rezar
      - text: Guardar el secreto de Ymir, aunque cueste tres sombreros
  the-question-mark:
    text: |
      Está de pie al fondo, con una corbata que pasó de moda hace cuarenta años y una pinza a modo de alfiler.

      «Venía a verme a mí», dice Holgrehenn. «Se me acaba de notificar».

      Nadie respira. Cruza la sala, mira a las tres vigilantes y a la multitud que pide sus sombreros, y lo ves tomar impulso, como quien va a levantar un ropero.

      «¿Cuánto hace», dice, «que ustedes no van a ver a nadie?».

      Lleva los dos signos, el de abrir y el de cerrar. Trescientas brujas se miran las botas. Entonces Crake observa que habrá que comprobar la teoría, y que hay un caldero limpio.
    choices:
      - text: Sacar de paseo a la ciudad entera
      - text: Prestarle tu Poción Chakra de Fuego para que la prepare él
  the-kind-lie:
    text: |
      Abres la boca y las miras a las tres: la que ha entregado su vida a una pinza, la que da de comer a todo el mundo y la que oyó burbujas y echó a correr.

      Pasara lo que pasara en ese caldero, para llegar hasta ello hay que pisar el sombrero de alguien y el desván de una muerta. Ha podido esperar cuarenta años. Descubres que se te ocurren varias otras cosas que decir. Cada una haría muy feliz a alguien de esta sala, y cada una tendrías que seguir diciéndola el resto de tu vida.

      Crake tiene el lápiz listo.
    asides:
      - text: Pim ya está a medio levantarse. Es tarde para cualquier versión que la deje fuera del abrevadero.
    choices:
      - text: Jurar que fue una pinza, por Thrupp
      - text: Decir que fue casualidad, por Brack y sus cuarenta
      - text: Proclamar que Pim es un genio
      - text: Cargar con la culpa. Decir que tocaste la olla
      - text: Callar y dejar que Pim se levante sola
      - text: Pensarlo mejor y decir la verdad
endings:
  back-in-twenty:
    title: Volvemos en veinte minutos
    text: |
      Llenan un caldero, remueven una vez y se van. A varias hay que sacarlas en brazos. Durante veinte minutos, trescientas brujas esperan de pie en el crepúsculo y, a falta de algo que vigilar, empiezan a preguntarse cómo se llaman.

      Cuando vuelven a entrar, está brillando.

      La Regla Uno se deroga en el acto, y no se pierde ni un sombrero. Doña Thrupp dictamina que, siendo el quinto ingrediente una ausencia, en rigor no es posible *encontrarlo*, así que cama y comida siguen siendo gratis. Madre Brack le planta un beso en la oreja.

      Holgrehenn está insoportable. Quiere saber dónde compraste ese abrigo, y si ya se secó, y cómo es tu madre. Pero los martes cierra la tienda, sube la cuesta y lee una pinza.
    asides:
      - text: Pim no le ha quitado la etiqueta al sombrero. Dice que te ha perdonado, y le gusta que puedas ver de qué.
      - text: Rompiste un trato de mar, y salió bien. Madre Brack te guarda siempre el mejor trozo, y lo sigue sabiendo.
  the-second-cup:
    title: La segunda taza
    text: |
      La sala reúne las otras tres pociones. Holgrehenn mira un rato la tuya, te la devuelve y saca una de su abrigo, con un precio de hace cuarenta años. «Solo quería ver si alguien se ofrecía».

      Remueve una vez. Luego echa fuera a la ciudad entera, te lleva a la tienda y baja las dos tazas.

      Te pregunta de dónde vienes. Te pregunta qué tal el abrevadero. Te pregunta si, en tu opinión, ella fue feliz, y le dices que seiscientas doce veces, como mínimo.

      Calle arriba estalla una ovación. Han abierto las puertas; ha funcionado; se indultan sombreros y se votan cenas gratis a perpetuidad. Empiezas a levantarte.

      «Eso puede esperar», dice Holgrehenn. «¿Te sirvo otra?».
  read-aloud:
    title: Que conste en acta
    text: |
      Les cuentas lo del desván. Recitas lo del corte de pelo, y lo de *qué buen tiempo para marzo*. Al final la sala solloza de tal modo que nadie podría quitarle el sombrero a nadie, y los indultos y las cenas gratis se aprueban a pañuelo alzado.

      Holgrehenn se entera a la mañana siguiente, por un cliente, en forma de canción.

      Ya hay un musical. Hay paños de cocina. Las parejas hacen fila en la cuesta para colgar pinzas en la verja, y él les vende las pinzas, y se alegra de saberlo, en conjunto. Así te lo ha dicho. Solo que le habría gustado ser el primero, o al menos estar entre los trescientos primeros.

      Contigo es siempre de una cortesía impecable. La silla ha pasado a la trastienda.
    asides:
      - text: La última pinza sigue en tu bolsillo. No se ha presentado un buen momento.
  the-loophole:
    title: Inciso cuarto
    text: |
      Crake se levanta y abre el reglamento sin mirar.

      «Regla Uno. Todo caldero será vigilado. No dice por quién. Regla Sesenta, inciso cuarto: una bruja se considera presente allí donde esté su sombrero, si está puesto en algo. Lo aprobaron ustedes para faltar a las reuniones». Pasa la hoja. «Lámpara, pala, trapeador. Tres sombreros, tres brujas. No hay infracción. Con el secreto se tropezó, que no es *encontrarlo*. Siguen las cenas».

      Alguien pregunta para qué quería Ymir tantas pinzas.

      «Para tender», dice Crake, la mujer más veraz de Geffen, y le sostiene la mirada hasta que se sienta.

      Hoy todos los calderos de la ciudad están vigilados día y noche por artículos de sombrerería. La semana pasada, Crake se puso un cuello limpio, te preguntó si iba bien peinada y salió a hacer unas diligencias en un faro.
    asides:
      - text: En su ausencia ocupas la subinspección, por medio sándwich al día.
      - text: La habrías sustituido tú, si la prueba número uno no hubiera salido de tu pantalón delante del alcalde. Cumples con ella noventa días de condena, por todo el suelo de la sala.
  hats-off:
    title: Para quitarse el sombrero
    text: |
      Dices que los motivos de Ymir eran cosa suya. A la sala no le hace gracia. Vota que tu teoría es absurda y que la regla es la regla, y a las nueve hay tres sombreros en el armario de Crake. La Búsqueda continúa, con sus cenas gratis y todo.

      Un mes después llega una postal desde un cobertizo a orillas del lago Taal.

      *Hola, Abrevadero: hemos montado un negocio, Madre B hace los almuerzos y Perpetua (¡¡!!) hace las etiquetas. Ponemos la olla y nos vamos a mojar los pies. Ya van once Pociones del Avatar. Geffen no para de mandar espías, pero es que SE QUEDAN MIRANDO. Recuperé la cabra. Te adjunto tu parte. Besos, Pim.*

      Debajo, con letra más firme: *A la Presidencia le han salido pecas, y jamás fue tan feliz de estar equivocada.*
    asides:
      - text: "*P. D.: Tuvieron que devolverme el sombrero por correo, porque nadie encontró ningún trapeador. Me lo pongo para ir al lago.*"
      - text: "En una esquina, con salsa: *Me traje a mis cuarenta. Ahora tienen ventanas. Come algo.*"
  peg-day:
    title: El Día de la Pinza
    text: |
      De haya, dices. Sin resorte.

      El discurso de doña Thrupp dura tres horas e indulta a todo el mundo. Como la pinza exacta, por desgracia, se disolvió, la Búsqueda debe continuar, y las cenas también. Ahora hay un desfile anual, en el que vas en una carroza, con disfraz de prueba pericial.

      Ella tiene un año perfecto. Luego, una tarde, se sienta a tu lado en la plaza de la Estatua, y no grita.

      «Desde la audiencia he hervido novecientas pinzas de haya», dice. «No tengo talento, pero sé contar. Fue un regalo precioso, y ahora quisiera devolverlo». Saca una libreta sin estrenar, y la mano le tiembla un poco. «Adelante. La Presidencia escucha».
    asides:
      - text: Pim sí confesó, durante la segunda hora del discurso. Quedó indultada sin que la oradora tomara aliento.
      - text: El alcalde ha leído tu libreta, y ha puesto en la plaza de la Estatua un letrero sobre los gritos. Doña Thrupp nunca lo ha mencionado.
  seconds-for-all:
    title: Hay para repetir
    text: |
      Casualidad, dices. Una corriente de aire, una cuchara húmeda, cosas que pasan. Trescientas brujas suspiran y vuelven a sus mirillas. Se murmura algo sobre sombreros, hasta que Madre Brack se pregunta en voz alta si se acordará de cocinar algo que no sea nabo.

      A medianoche ayudas a bajar las empanadas. Un niño muy pequeño, con sombrero de periódico, pregunta si alguien ha encontrado el secreto, y cuando le dices que no, se duerme en el acto.

      Piensas en él cada vez que pasas junto a la vieja Agnes, que sigue en el número doce, con los retratos de sus nietos prendidos en el biombo. Casi siempre funciona.

      Ese invierno el niño enferma del pecho. Se cura de la noche a la mañana, y durante un rato controla el clima. Madre Brack dice que ella solo dejó una sopa al fuego y salió un momentito.
    asides:
      - text: Pim confesó de todos modos, y por extenso. Con el nabo en el ambiente, el comité resolvió que no la había oído.
      - text: El alcalde ha leído tu libreta, y ahora cuenta las empanadas. Los cuarenta comen de las trescientas de las brujas, y la tuya es la primera que se parte por la mitad.
  pim-the-great:
    title: Pim la Grande
    text: |
      Anuncias que lo logró Pim Sorrel, con un método demasiado avanzado para explicarlo, que a veces requiere estar en otra parte.

      «¿Ah, *sí*?», dice Pim, y le dan dos vueltas a la sala en hombros.

      Le regalan un sombrero con balcón. Recupera la cabra, y compra otra cabra para que la atienda. A cambio, solo tiene que repetir la poción, y todos los días trescientas admiradoras se apiñan a mirarla, y todos los días explota.

      «Creo que antes se me debía de dar mejor», te dice. Ha adelgazado. «Ojalá pudiera ponerla al fuego y salir por la puerta y que se fuera todo el mundo».

      Le dices que, en tu opinión, debería probar exactamente eso, y vas a buscar tu abrigo.
    asides:
      - text: El alcalde no puede dar el secreto por encontrado hasta que Pim sepa decirle cuál es, así que las empanadas siguen bajando a medianoche.
  the-damp-stranger:
    title: La persona húmeda
    text: |
      Confiesas que entraste a hurtadillas, hechizaste a las tres vigilantes para que nada de lo que hicieran fuera culpa suya y goteaste en el caldero.

      Es el delito más grave del reglamento. No se pierde ni un sombrero, y Crake te destierra de Geffen de por vida. Ella misma te acompaña a la puerta de la ciudad. «Pésima confesión», dice. «Muy decente». Como el teletransporte es gratis, vuelves a tiempo para la cena, y caes en el abrevadero.

      Esta vez hay tres brujas esperando con toallas.

      La Búsqueda ha abandonado las pinzas y trabaja con la teoría de que el quinto ingrediente eres tú. Dos veces por semana te sumergen hasta la rodilla, bajo estrecha vigilancia. Nunca funciona, pero pagan.
    asides:
      - text: Holgrehenn, que sabe la verdad, te pregunta siempre qué tal estaba el agua.
      - text: El trapeador, que te sacaste del pantalón como prueba, está en el museo.
      - text: Crake ha archivado tu confesión junto al caballo servicial.
  on-the-record:
    title: Negro sobre blanco
    text: |
      Crake lee tus notas en voz alta, con el tono que reserva para el alcantarillado. Horas, lugares, pruebas. Es tan aburrido que todo el mundo se lo cree, y nadie se acuerda de preguntar por Ymir.

      Lo prueban esa misma noche, y funciona. A una bruja no se le puede quitar el sombrero por descubrir el secreto, así que las tres se salvan. Brujas que llevaban cuarenta años sin pisar su casa tienen hecho el equipaje a medianoche. El desván sigue cerrado.

      Pero el secreto se ha encontrado, por escrito, y por la mañana el alcalde cuelga su lista de precios.

      «Buenas notas», dice Crake. «Exactas. Me temo que siempre dejan este sabor».
    asides:
      - text: La vieja Agnes ya conoce a sus nietos. Pero el alcalde ha leído la página de los cuarenta. Madre Brack los ha mudado a una barcaza, y vende Pociones del Avatar para mantenerla a flote. Tú vas los domingos a achicar agua. La semana pasada casi te llama tesoro.
      - text: Ahora los niños siguen a doña Thrupp por la calle, gritándoles a las estatuas. Ha renunciado a la Presidencia. Tú vas a verla los domingos, y la semana pasada abrió la puerta hasta donde da la cadena.
  glub:
    title: Gluglú
    text: |
      Pim se sube a la maleta.

      «Me fui», dice, «porque alguien estaba haciendo *gluglú*, y me volvería a ir, y quiero que levante la mano la que no lo haría, porque lo oímos todas, que es un abrevadero muy ruidoso, y la única que salió fui yo».

      Trescientas brujas se acuerdan de las burbujas. Varias se acuerdan del obispo.

      No se levanta ni una mano. A la Regla Uno se le añade SALVO EN CASO DE GLUGLÚ, y no se pierde ni un sombrero. Después de todo eso nadie está para teorías nuevas, así que la Búsqueda continúa, y las cenas, y el desván de Ymir sigue siendo cosa suya.

      Pero ahora a cada rato alguien oye el abrevadero, y salen de tres en tres a ver qué pasa. Van nueve Pociones del Avatar desde la primavera. El comité está investigando al caballo.
    asides:
      - text: «Tú me delataste primero, pero yo lo hice mejor», dice Pim, y da el asunto por zanjado.
