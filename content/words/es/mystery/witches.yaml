pim:
  name: Pim Sorrel
  says:
    called: Pim
    with:
      - >-
        «Estuve toda la noche con {other}, y yo solo iba a saludar, pero es que nunca he sabido cómo se para, y de pronto amanecía y yo apenas iba por lo de la cabra».
      - >-
        «¿Cuenta como estar con {other} si fue la noche entera pero casi toda con hipo? Porque estuve, y tuve, y ya le escribí una tarjeta pidiendo perdón».
    at:
      - >-
        «Estuve {at}, toda la noche, y sigue todo en su sitio, lo revisé al irme, y luego volví a revisar por si había roto algo al revisar».
      - >-
        Solo alcanzas a decir «Buenos». «{At}, la noche entera, perdón, ¿era esa la pregunta? Es que llevo ensayando desde el desayuno y lo tenía justo en la puntita».
    smelt:
      - >-
        «Huelo a {smell}, ¿verdad?, puedes decirlo, es por lo que llevaba anoche, y probé un hechizo para quitar el olor y ahora está igualito pero zumba».
      - >-
        «Lo que yo llevaba olía a {smell}, y de eso sí estoy segura, porque el año pasado cursamos Olores y a mí me dejaron cursarlo tres veces más que a las demás».
    either:
      - >-
        «Estuve {at}, o si no {or}, es que el sombrero se me bajó hasta la nariz, me lo compraron para cuando crezca, y ya no hay cejas que lo frenen».
      - >-
        «Estuve {at} o {or}, y se lo pregunté a la escoba, un golpe para lo primero y dos para lo segundo, pero no es la misma desde lo del muro y dio nueve».
      - >-
        «Estuve {at} o {or}, y ya sé que no se parecen en nada, todos me lo dicen, pero estaba oscuro y pasé mucho rato cabeza abajo, y te sorprenderías».
    had:
      - >-
        Descuelgas a Pim del perchero. «Ay, gracias, estoy aquí desde las siete, me habría bajado sola pero no siento los brazos, es que cargué {thing} toda la noche y no me atreví a cambiar de mano».
      - >-
        Abres a tirones su mochila atascada y sale {thing}. «Sí, eso lo llevé toda la noche, y ahí dentro no explotó nada ni una vez, ¿me lo podrías poner por escrito, para mi mamá?».
    lacked:
      - >-
        Sostienes a Pim por los tobillos, a petición suya. «¿Ves?, anoche no llevaba {thing}, todo lo que he tenido desde el lunes sigue ahí, ay, mira, mi tarea, ¿me sacudes una vez más?».
      - >-
        «Yo no llevaba {thing}», dice Pim mientras le quitas el ropero de encima, «y gracias, y te lo habría dicho antes, pero tocaste con tanta educación que no quise gritar “adelante” desde aquí abajo».
    confesses:
      - >-
        «Fui yo, y llevo todo el día queriendo decírtelo, pero siempre quedaba más adelante en la frase». Se quita el sombrero y te lo tiende. «¿Lo guardas en un lugar seco? Costó una cabra entera».
      - >-
        «Es lo primero que me sale bien en la vida, y ni siquiera pude contarlo en casa, y desde entonces me duele la barriga, y lo siento». Se calla. Todos esperan, pero de verdad era un punto final.
    protests:
      - >-
        «Ay, no, ¿fui yo? Lo siento muchísimo, voy por mis cosas, no, espera, ¡no fui yo! ¡De verdad no fui yo! ¿Así es como se siente? ¿Alguien me lo pregunta otra vez?».

brack:
  name: Madre Brack
  says:
    called: Madre Brack
    with:
      - >-
        «Estuve con {other} desde que oscureció hasta que aclaró, tesoro, y he visto mástiles mejor alimentados. Llevamos cuatro cenas. Dame hasta la primavera».
      - >-
        «Toda la noche la pasé con {other}, y le canté completa La otra pierna del contramaestre. Doscientas estrofas, tesoro. Hay ballenas que me han mandado quejas».
    at:
      - >-
        «Eché el ancla {at} y no me moví hasta la mañana. Cuando yo me siento, tesoro, lo ponen en las cartas de navegación».
      - >-
        «{At}, tesoro, la noche entera. Abre». Abres la boca para hacer otra pregunta, y es de carne con cebolla.
    smelt:
      - >-
        Te abraza hasta que algo cruje. «Ese olor a {smell} es de lo que anduve cargando anoche, tesoro. Tú respíralo a gusto, cuando te suelte».
      - >-
        «A {smell} olía lo que yo llevaba, y te digo una cosa, tesoro: a eso de las cuatro de la mañana ya estaba pensando qué tal quedaría en empanada».
    either:
      - >-
        «O estuve {at} o estuve {or}. Yo me guío por las estrellas, tesoro, y no nos hablamos desde el segundo naufragio».
      - >-
        «Pudo ser {at}, pudo ser {or}. Una de dos, y te digo cuál cuando dejes limpio el plato». Llegas a ver el dibujo del fondo. Te sirve otra vez.
      - >-
        Ha hecho dos empanadas con su retrato de anoche: en una sale {at}, y en la otra, {or}. «Una es tal cual, tesoro, y la otra es que me sobró masa. Ya doraditas, vete a saber cuál es cuál».
    had:
      - >-
        «Toma el remo, tesoro, y que no se pegue». Revuelves avena para trescientas. «Lo haría yo, pero llevé {thing} toda la noche bajo este brazo, y se me cuajó así».
      - >-
        Subes treinta barriles de manteca del sótano. «Eso es, tesoro. Anoche yo llevaba {thing}. Te lo habría dicho gratis, pero te vi cara de necesitar apetito».
    lacked:
      - >-
        Quitas al gato de encima de la canasta, doblando bien las rodillas. «Mira cuanto quieras, tesoro, que anoche yo no llevaba {thing}. Y déjalo apuntando para el mismo lado, o tendremos motín».
      - >-
        «¿Yo, cargar {thing}? Anoche no, tesoro. Alza de tu lado». Alzas tu lado del fogón. Ella sostiene el suyo con una mano, te mira los brazos y se decide por las albóndigas.
    confesses:
      - >-
        Suelta el remo. «Sí, fui yo, tesoro. Vi algo que había que hacer y me puse demasiado firme». Se seca los ojos con un buñuelo. «Igual vienen todos a cenar, ¿verdad? Es que hice de más».
      - >-
        «Pues arrío la bandera. Fui yo, y desde entonces no me pasa bocado». Se quita el delantal, lo dobla y no sabe qué hacer con las manos. «Que alguien saque las empanadas a las seis. Ellas no lo van a entender».
    protests:
      - >-
        «¿Yo? Por menos he pasado a gente por la quilla, tesoro, y los tuve de vuelta para el postre. Eso lo dices por hambre. Siéntate, cómete esto y acusa con fundamento».

crake:
  name: Inspectora Crake
  says:
    called: la inspectora Crake
    with:
      - >-
        «Con {other}. Toda la noche. Intenté charlar a las dos y diez». Consulta la libreta. «Caso archivado».
      - >-
        «Pasé la noche con {other}. Compartí mi sándwich. No es amistad. Pronto para afirmarlo. La investigación sigue abierta».
    at:
      - >-
        «{At}. Del ocaso al alba. Pregunta otra vez, más seco. Ahora apóyate en la mesa». Te apoyas. «Mejor. Misma respuesta».
      - >-
        Te entrega una declaración. Dice: La interrogada estuvo {at} toda la noche. Larga, gris, aspecto cansado. «La redacté yo. Me pareció hiriente».
    smelt:
      - >-
        «El objeto en mi poder olía a {smell}. Lo amonesté. Reincidió».
      - >-
        «Abrigo. Manga izquierda. Procede». Huele a {smell}. «Transferido de lo que llevaba anoche. Diecinueve años esperando una pista así. Y la traigo puesta».
    either:
      - >-
        «{At} o {or}. No puedo precisar. Me solicité autorización. Tarda seis semanas».
      - >-
        «Dos hipótesis. Una, estuve {at}. Dos, estuve {or}. Anoté cuál. El gato se comió la hoja. Gato bajo vigilancia».
      - >-
        «Anoche me seguí. Me di esquinazo en el cruce. Por tanto, {at} o {or}». Casi sonríe. «Soy buena».
    had:
      - >-
        Apartas su archivador de la pared. Detrás hay {thing}, con etiqueta. «De mi propiedad. Llevé eso toda la noche. El archivador, a su sitio. Tapa una humedad. Y un poema».
      - >-
        «Carga esto». Son diecinueve años de libretas y cinco pisos. Arriba, abre la última. «Anoche. Portaba {thing}. Es todo. Bájalas».
    lacked:
      - >-
        «Regístrame. A fondo». El abrigo se levanta con los dos brazos y tiene treinta y un bolsillos. «¿Llevaba anoche {thing}? Negativo. Te faltó un bolsillo. Déjalo. Velita de cumpleaños».
      - >-
        Fuerzas el cajón donde archiva el inventario de sus bolsillos. En el de anoche no figura {thing}. «Si no consta, no iba. Cajón atascado desde marzo. Los metía por la rendija».
    confesses:
      - >-
        «Correcto. Sospeché de mí desde el principio. Me faltó valor». Se pone una de las esposas y pide ayuda con la otra. «Buen trabajo. Nadie me había prestado tanta atención».
      - >-
        «Yo. Sí». Cierra la libreta. «Volví a casa al alba. El gato me miró. Una sola persona de fiar en este pueblo, y ya ves». Se suena la nariz. «El polvo».
    protests:
      - >-
        «Incorrecto. Buena dicción. Buen dedo. Incorrecto». Anota tu nombre en la libreta, lo piensa y lo subraya con regla.

thrupp:
  name: Doña Perpetua Thrupp
  says:
    called: doña Perpetua Thrupp
    with:
      - >-
        «La Presidencia pasó la noche entera con {other}, que en consecuencia ocupa ahora la Tesorería. Marcharse no figuraba en el orden del día».
      - >-
        «Conste en acta que estuve con {other} hasta el alba y expuse mi breve historia de la pinza de la ropa. Por poco llegamos a la invención del resorte».
    at:
      - >-
        «La Presidencia sesionó {at} desde el ocaso hasta la mañana. Donde la Presidencia toma asiento es, en rigor, sala de juntas, de modo que la noche asistió como oyente, sin voz ni voto».
      - >-
        «Las preguntas, por escrito». La escribes. Ella la corrige, la secunda y le da lectura. «La Presidencia estuvo {at} toda la noche, y agradece a su señoría una pregunta tan corriente».
    smelt:
      - >-
        «Se ha presentado la moción de que el objeto que porté anoche olía a {smell}. La Presidencia propuso la enmienda “tenía un aroma ilustre”, y fue derrotada por su propia nariz».
      - >-
        «La Presidencia se da por enterada del olor. Es a {smell}, emana de lo que ella portaba anoche y ya se le ha pedido dos veces que abandone la sala».
    either:
      - >-
        «La Presidencia estuvo o bien {at} o bien {or}. El asunto se sometió a votación, y lamento informar que me abstuve».
      - >-
        «Una escuela de pensamiento sitúa a la Presidencia {at}, y la otra, {or}. Una de las dos acierta. Ambas las fundé yo, y no se hablan».
      - >-
        Tu pregunta pasa a una comisión, que se retira tras un biombo y discute a gritos. La comisión sale con el sombrero de doña Perpetua. Estuvo {at} o {or}, y hace falta más presupuesto.
    had:
      - >-
        Subes a doña Perpetua por la escalinata del museo, con silla y todo, pues no se ha levantado la sesión. «Punto cuatro. Anoche la Presidencia portaba {thing}. Punto cinco, el dintel. ¡Punto cinco!».
      - >-
        Bajas del estante el tomo de actas de esta mañana, que tiene ruedas propias. «Página novecientos. “La Presidencia portó {thing} toda la noche, con dignidad”. Los aplausos van en el anexo».
    lacked:
      - >-
        Apartas seis mil pinzas hervidas para llegar a su bolso. «Como ve su señoría, la Presidencia no portaba anoche {thing}. Su señoría procederá a recolocarlas. Iban por orden de decepción».
      - >-
        «La Presidencia niega haber portado anoche {thing}, y lo hará desde el mueble reglamentario». Subes del sótano la tribuna de roble. Ella la escala. «No», dice. «Puede retirarse el mueble».
    confesses:
      - >-
        «Fue la Presidencia. La Presidencia…». Se baja de la palabra. «Fui yo. Propongo que se me caiga la cara de vergüenza». Busca quien la secunde, y se emociona bastante al ver que nadie levanta la mano.
      - >-
        Saca treinta y una cartas de renuncia y elige la más fresca. «Se ratifica el dictamen. Toda la vida quise ser la respuesta a algo, y esperaba una pregunta más bonita. Thrupp va con dos pes».
    protests:
      - >-
        «¡Improcedente! La Presidencia lleva treinta y un años equivocándose al más alto nivel, y sabe reconocer un error de principiante. ¿Moción para fulminar con la mirada?». Alza la mano. «Aprobada».

gallimaufry:
  name: Señora Gallimaufry
  says:
    called: la señora Gallimaufry
    with:
      - >-
        «¿Anoche? ¿Esa es la que ya pasó? Entonces estuve con {other}, cielo, de principio a fin. Llevaba semanas recordándola con ilusión».
      - >-
        «Pasé toda la noche con {other}, cielo. En agosto tenemos una pelea espantosa, y quise dejar hechas las paces ahora que tengo tiempo».
    at:
      - >-
        «{At}, cielo, toda la noche». Le preguntas dónde estuvo anoche. «Eso es, ya dijimos cada quien lo suyo».
      - >-
        «Veo una figura {at}. Se queda del ocaso al alba. Qué mujer tan distinguida». Limpia la bola de cristal con la manga. «Ay, si soy yo, anoche. La tenía al revés».
    smelt:
      - >-
        «Salud, cielo. Es el olor a {smell} de lo que llevaba anoche». Le dices que no has estornudado. Ella espera, amable, con el pañuelo tendido. Estornudas.
      - >-
        «Lo que llevaba anoche olía a {smell}, cielo. Cuántos recuerdos me va a traer. A los ciento seis años le tengo muchísimo cariño a ese olor».
    either:
      - >-
        «Estuve {at} o {or}, cielo. Una cosa es anoche y la otra es el viernes que viene, y fui a guardarlas en el mismo cajón».
      - >-
        «O {at} o {or}. No me preguntes por lo que ya pasó, cielo, que le pierdo el interés. Si quieres te cuento lo de mañana, con el clima incluido».
      - >-
        Busca la noche de ayer en el fondo de tu taza. «Ahí estoy, {at}. Salvo que eso sea galleta, y entonces estoy {or}. Una de dos, cielo. Eso pasa por mojarlas».
    had:
      - >-
        «Cuidado con el pie, cielo». Levantas su baúl y se te cae en el pie. Dentro hay {thing}. «Eso lo llevé conmigo toda la noche. La venda está en la mesa, la corté a tu medida el domingo».
      - >-
        Te hace empujar el piano medio metro. «Anoche llevaba {thing}, cielo, me lo ibas a preguntar». Un trozo de techo cae donde estaba el piano. «Se adelantó», dice.
    lacked:
      - >-
        «No encuentras {thing}, cielo, porque anoche no llevaba tal cosa. Pero levanta el aparador, anda. Aparecen mis anteojos y me pongo contentísima». Aparecen. Se pone.
      - >-
        Alzas su bolsón hasta la mesa. Está lleno de mermelada del año que viene. «No, anoche no llevaba {thing}, cielo. Te confundes con mis noventa años. Vienes de pirata».
    confesses:
      - >-
        «Sí, cielo, fui yo. Estoy arrepentida desde la otra primavera, y qué alivio saber por fin de qué». Te palmea la mano. «Me perdonas el sábado. No hay prisa, pero ya hice el pastel».
      - >-
        «Ay, ¿aquí es donde me descubres? Fui yo, cielo. Siempre me ha gustado esta parte, viene todo el mundo». Se acomoda el chal. «Esperaba portarme mejor esta vez. Una siempre lo espera, aunque ya haya mirado».
    protests:
      - >-
        «No, cielo, no fui yo. Mañana me mandas una notita preciosa de disculpa». La saca del bolso y la relee. «Gallimaufry va con dos eles, para cuando la escribas».

hespera:
  name: Tía Hespera
  says:
    called: la tía Hespera
    with:
      - >-
        «Estuve con {other} la noche entera. La postura ha mejorado algo. Para los modales necesitaré otras seis noches».
      - >-
        «Pasé la noche con {other}, que respira. Hacia dentro y hacia fuera, hasta el amanecer, un cuarto de tono bajo. Se lo hice notar cada vez».
    at:
      - >-
        «Estuve {at} toda la noche, y quisiera saber quién es el responsable de ese sitio. Hay que sacudirlo, enderezarlo y correrlo un poco a la izquierda».
      - >-
        «No masculles. Pregunta otra vez, desde el diafragma». Preguntas otra vez. «{At}, desde el ocaso hasta la mañana. El amanecer llegó tarde y recargado».
    smelt:
      - >-
        «No se olfatea. Se pregunta. El artículo que llevé anoche olía a {smell}, y tú hueles a haber venido corriendo».
      - >-
        Tiende un guante negro a la altura donde tendrías la nariz si enderezaras la espalda. La enderezas. «Huele a {smell}. Se debe a lo que llevé anoche. El guante ya está despedido».
    either:
      - >-
        «Estuve {at} o {or}. Precisar el propio paradero es una vulgaridad. Eso lo hacen los paquetes».
      - >-
        «O {at} o {or}, y sabrás cuál cuando hayas hecho algo con ese cuello». Haces algo con el cuello. «No».
      - >-
        «Pasé la noche {at} o {or}. He mandado una queja a ambos sitios, y ya veremos cuál tiene la decencia de disculparse».
    had:
      - >-
        «Tú. Triciclo. Escalera». No se baja. En el tercer descanso observa: «Yo cargué {thing} toda la noche, y no se me oyó hacer ese ruido».
      - >-
        Alzas su baúl de viaje, la tapa cede y asoma {thing}. «Llevé eso toda la noche. ¿Quién te enseñó a levantar peso? Bájalo y repite, con expresión agradable».
    lacked:
      - >-
        «Por supuesto que anoche no llevaba {thing}. ¿Con estos guantes?». Has movido catorce sombrereras para comprobarlo. Contienen el mismo sombrero, en grados crecientes de disgusto.
      - >-
        Sostienes el triciclo en alto mientras ella lo inspecciona por debajo. «Anoche no llevaba {thing}. Esos codos. Tampoco he dicho que puedas bajarlo».
    confesses:
      - >-
        «Fui yo. Alguien tenía que hacerlo, y lo habrían hecho mal». La espalda sigue recta, pero el sombrero tiembla. «Supongo que ya no me invitarán a nada. Tampoco me invitaban. Pero yo dejaba los días libres».
      - >-
        «Fui yo. Y no se señala». Se quita los guantes, y tiene las manos bastante pequeñas. «Me he portado de un modo lamentable, y haces bien en corregirme. Conque esto es lo que se siente. ¿Siempre ha sido así?».
    protests:
      - >-
        «¿Cómo dices? De haberlo hecho yo, se te habría informado, y enseñado cómo se hace». Te examina el dedo. «Y si has de señalar, usa uno limpio».
