goose-clipboard:
  text: En eso entró un ganso con una libreta y empezó a anotar nombres.
nine-ways:
  text: Había nueve cosas sensatas que hacer, así que todos hicieron la décima.
somebodys-mum:
  text: Llegó la mamá de alguien, echó un vistazo y empezó a contar hasta tres.
wrong-story:
  text: Irrumpió un caballero, gritó «Perdón, me equivoqué de cuento» y se fue sin el caballo.
sandwich-break:
  text: Todos acordaron entrar en pánico, pero después de comer.
tuba-follows:
  text: Un señor con una tuba empezó a seguirlos a todos, tocando lo que sentían.
the-prophecy:
  text: Todo era tal como lo anunciaba la profecía, salvo los pantalones.
rescue-party:
  text: La ayuda llegó en minutos, y enseguida necesitó ayuda.
narrator-sorry:
  text: Lo que siguió fue emocionantísimo, pero el narrador se estaba comiendo una galleta y se lo perdió.
bush-sneezed:
  text: Un arbusto estornudó. «Salud», dijo otro arbusto.
small-print:
  text: >-
    Entonces un abogado diminuto salió de una tetera y dijo: «Que nadie declare nada».
moon-closer:
  text: La Luna se arrimó un poquito, para no perderse el chisme.
act-natural:
  text: «Disimulen», susurró alguien, y todos sacaron un acordeón.
expert-called:
  text: Llamaron a un experto. El experto pegó un grito y cobró cuarenta monedas.
long-silence:
  text: Hubo un largo silencio, durante el cual pasó rodando, despacio, una papa.
wise-owl:
  text: Consultaron al búho viejo y sabio, que resultó ser solo viejo.
grandma-rope:
  text: Una abuela bajó por una cuerda y preguntó si ya habían comido.
definitely-fine:
  text: «Esto es totalmente legal», dijo una voz, sin que nadie hubiera preguntado.
crab-in-charge:
  text: Se sometió a votación, y quedó al mando un cangrejo que pasaba por ahí.
second-problem:
  text: Nadie reparó en el segundo problema, más grande, que se estaba estacionando afuera.
the-manual:
  text: >-
    Por fin aparecieron las instrucciones. Decían, en su totalidad: «Ay, no».
ancient-law:
  text: Según una ley ancestral, el asunto debía resolverlo quien tuviera el sombrero más grande.
pigeon-witness:
  text: Una paloma lo había visto todo, y su silencio no iba a salir barato.
ominous-music:
  text: Empezó a sonar música siniestra. Le pidieron a la orquesta que saliera de detrás de la cortina.
meanwhile-cow:
  text: >-
    Mientras tanto, a veinte kilómetros, una vaca se incorporó y susurró: «Ha comenzado».
fate-knocks:
  text: El destino llamó a la puerta. Todos se tiraron al suelo e hicieron como que no estaban.
secret-passage:
  text: Alguien se apoyó en una palanca secreta. Se abrió una tiendita de recuerdos.
tour-group:
  text: «Y a su izquierda», dijo un guía, pasando con cuarenta turistas, «un error garrafal».
angry-mob:
  text: Llegó una turba furiosa, pero como era temprano ayudó a poner las sillas.
sheep-reverse:
  text: Despacio, y pitando, una oveja entró al cuento en reversa.
two-ducks:
  text: Visto de cerca, casi todo eran patos.
wizard-late:
  text: Un mago apareció entre truenos, dijo «Ah, no, yo paso» y se fue a su casa.
cheese-emergency:
  text: Alguien rompió el vidrio del queso de emergencia.
slow-chase:
  text: Siguió una persecución, caminando, porque había un letrero de no correr.
twin-arrives:
  text: Entonces llegaron los gemelos malvados de todos y, la verdad, eran mucho más simpáticos.
cat-pushes:
  text: Un gato, sin apartar la mirada, tiró de la repisa la única solución.
flashback:
  text: Hubo un recuerdo del pasado, pero era de otra persona y trataba sobre todo de alfombras.
ghost-sorry:
  text: Pasó un fantasma a comentar que así, igualito, había empezado lo suyo.
surprise-party:
  text: En el peor momento posible, sesenta personas salieron gritando «¡Sorpresa!».
horse-sighs:
  text: «Yo me encargo», dijo un caballo, y no se encargó.
parcel-comes:
  text: Llegó un paquete que decía ABRIR ANTES DE QUE PASE TODO ESTO.
llama-owed:
  text: Por suerte, alguien conocía a una alpaca que le debía un favor.
floor-leaves:
  text: El suelo, que llevaba años aguantando mucho, se fue.
only-a-spoon:
  text: Lo que hacía falta era valor. Lo que había era una cuchara.
worm-speech:
  text: Una lombriz dio un discurso tan sentido que nadie se atrevió a decirle que no se oía.
three-days:
  text: >-
    Tres días después seguían todos ahí: «Usted primero». «No, por favor, usted».
baby-speaks:
  text: >-
    Un bebé que andaba cerca soltó el biberón y dijo: «Novatos».
volcano-polite:
  text: A lo lejos, un volcán que se sentía excluido tosió un poquito.
never-spoke:
  text: Juraron no volver a hablar del tema. El musical se estrena el viernes.
goose-credit:
  text: Al final un ganso se llevó todo el mérito, y hasta tiene estatua.
happily-ish:
  text: Y vivieron felices para siempre, a una distancia prudente unos de otros.
moral-door:
  text: >-
    Moraleja: todo el tiempo hubo una puerta, y estaba abierta.
why-the-sign:
  text: Y por eso, niños, ahora hay un letrero.
only-rehearsal:
  text: «Precioso», dijo la directora. «Ahora otra vez, con la cámara encendida».
binding-dream:
  text: Todo había sido un sueño. Por desgracia, firmado ante notario.
nobody-learnt:
  text: Nadie aprendió nada, y hubo pastel.
how-we-met:
  text: «Y así», dijo el abuelo, «conocí a su abuela». «Mentira», dijo la abuela.
the-bill:
  text: Por fin llegó la paz. Y detrás, la cuenta.
sunset-walk:
  text: Se alejaron hacia el atardecer y luego volvieron por los abrigos, lo que le quitó bastante efecto.
every-year:
  text: Salió tan mal que ahora se repite cada año, con puestos de comida.
homework-excuse:
  text: «Y por eso no traje la tarea, maestra».
snail-arrives:
  text: Justo cuando todo había terminado llegó un caracol, sin aliento, con una advertencia.
all-to-plan:
  text: Muy lejos de allí, un pato cerró su libreta. Todo había salido según el plan.
blamed-moth:
  text: Tras nueve años de investigación, le echaron la culpa a una polilla.
still-there:
  text: Dicen que en las noches tranquilas todavía se oyen las disculpas.
under-the-rug:
  text: Lo barrieron todo debajo de la alfombra. Hoy viene gente de lejos a esquiar en ella.
except-colin:
  text: Hubo perdón para todos, menos para Ramiro, que ya sabe lo que hizo.
bedtime-now:
  text: En ese momento llamaron al autor a cenar, así que ganaron todos.
title-two-stars:
  text: Dos estrellas, no volvería
title-goose:
  text: El ganso tenía razón
title-quiet:
  text: Y eso que iba a ser un día tranquilo
title-explain:
  text: Puedo explicarlo
title-insurance:
  text: Lo que le contamos al seguro
title-part-nine:
  text: >-
    Ay, no: novena parte
title-worse:
  text: Y luego fue peor
title-pride:
  text: Crónica de un desastre anunciado
title-mum:
  text: Que no se entere mamá
title-true-story:
  text: Basado en malentendidos reales
title-beginners:
  text: Pánico para principiantes
title-dragons:
  text: Faltaron dragones
title-banned:
  text: Por qué ya no nos dejan entrar
title-lawyer:
  text: Mi abogado dice que es ficción
title-five-minutes:
  text: Son cinco minutitos
title-sandwich:
  text: Y todo esto sin almorzar
title-apology:
  text: Disculpa en cinco actos
title-chicken:
  text: Nadie consultó a las gallinas
title-musical:
  text: >-
    Arrepentimiento: el musical
title-already:
  text: Ya estaba así cuando llegamos
