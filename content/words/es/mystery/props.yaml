tuna:
  says:
    called: un atún
    used:
      - >-
        El atún montó guardia. Tiene un ojo a cada lado, carece de párpados y llevaba toda la vida esperando que se lo
        pidieran.
      - >-
        Hacía falta una palanca larga, tiesa y con horquilla en la punta. Al atún se le dijo que sería solo un minutito.
      - >-
        Al menor ruido, el atún se ponía de pie sobre la cola y el trabajo seguía detrás. Dos veces le dieron las buenas
        noches.

sardines:
  says:
    called: una lata de sardinas
    used:
      - >-
        La parte delicada se hizo con la llavecita de la lata de sardinas. Casi todo se enrolla desde una esquina, si se
        le entra con seguridad.
      - >-
        El aceite de la lata de sardinas hizo que todo fuera sobre ruedas, incluida la retirada, que fue de espaldas y
        más rápida de lo previsto.
      - >-
        Faltaban dos centímetros para alcanzar, y hubo que subirse a la lata de sardinas. Ellas dijeron que habían
        viajado más apretadas.

tilapia:
  says:
    called: una tilapia
    used:
      - >-
        La tilapia sostuvo las instrucciones con la boca. Como no paraba de abrirla y cerrarla, el paso cuatro se hizo
        tres veces.
      - >-
        La tilapia llevó la parte legal. Revisó el plan cláusula por cláusula, lo desaconsejó entero y cobró la hora.
      - >-
        Un golpe de tilapia, dado de plano, remató el trabajo. Total, la tilapia no tenía planes para esa noche.

bangus:
  says:
    called: un sabalote
    used:
      - >-
        El sabalote prestó una espina para hurgar, otra para pinchar y otra para revolver el chocolate. Tiene
        doscientas, y aun así las contó al recogerlas.
      - >-
        El sabalote estaba para distraer. Saltó, dio dos vueltas en el aire y cayó de maravilla, y todavía le duele que
        no hubiera a quién distraer.
      - >-
        El sabalote, que es todo plateado, sirvió de retrovisor. No paraba de girarse para ofrecer su mejor perfil.

fire-chakra-potion:
  says:
    called: una Poción Chakra de Fuego
    used:
      - >-
        La Poción Chakra de Fuego dio la luz justa para trabajar. Hubo que taparla con un calcetín, que no ha vuelto a
        ser el mismo.
      - >-
        Una gota de Poción Chakra de Fuego atravesó todas las precauciones que se habían tomado. Con la segunda salieron
        unas tostadas.
      - >-
        A medianoche los ánimos se habían enfriado y el plan peligraba. Bastó con sentarse diez minutos sobre la Poción
        Chakra de Fuego.

ancient-relic:
  says:
    called: una Reliquia Antigua
    used:
      - >-
        La Reliquia Antigua resultó ser la herramienta exacta. Los sabios llevan siglos preguntándose para qué servía, y
        no les va a gustar.
      - >-
        Con un lado hacia arriba, la Reliquia Antigua no hizo nada. Con el otro, resolvió lo más difícil en cuatro
        segundos y tocó una musiquita.
      - >-
        La Reliquia Antigua, que ha sobrevivido a tres imperios y quizá guarde la sabiduría de los tres, se usó de
        martillo.

might-draught:
  says:
    called: un Brebaje de Fuerza
    used:
      - >-
        Un sorbo de Brebaje de Fuerza resolvió la parte pesada. El resto de la noche se fue en volver a colocar el
        paisaje.
      - >-
        El Brebaje de Fuerza ni se destapó. Bastó dejarlo a la vista para que todas las dificultades recordaran que
        tenían un compromiso.
      - >-
        Un poco de Brebaje de Fuerza fue a parar a una hormiga que pasaba, que cargó con todo y preguntó si se ofrecía
        algo más.

charm-perfume:
  says:
    called: un frasco de Perfume de Encanto
    used:
      - >-
        Tras dos toques de Perfume de Encanto, a todo lo que debía dar la alarma le dio lástima estropear una noche tan
        linda.
      - >-
        Al propio plan le tocó una gota de Perfume de Encanto. Era un plan pésimo, pero desde entonces nada tuvo corazón
        para salirle mal.
      - >-
        Una rociada de Perfume de Encanto alcanzó a la luna, que se sonrojó y se escondió tras una nube los diez minutos
        necesarios.

wits-tea:
  says:
    called: una tetera de Té de Ingenio
    used:
      - >-
        La primera taza de Té de Ingenio reveló cómo hacerlo. La segunda habría revelado por qué no, pero se quedó
        enfriándose.
      - >-
        El vapor del Té de Ingenio aflojó todo lo que había que aflojar. La funda de la tetera sirvió de disfraz, con el
        agujero hacia delante.
      - >-
        El método apareció en las hojas del fondo del Té de Ingenio. Estaba bien cargado, así que venía con diagrama.

air-chakra-potion:
  says:
    called: una Poción Chakra de Aire
    used:
      - >-
        La Poción Chakra de Aire, atada con un cordel, permitió hacerlo todo flotando a un palmo de altura. Bajar llevó
        hasta el amanecer.
      - >-
        Se aflojó el corcho de la Poción Chakra de Aire, y una brisa pequeña y bien aleccionada fue a encargarse de lo
        difícil.
      - >-
        Hubo un estruendo tremendo. La Poción Chakra de Aire lo sopló mar adentro antes de que se oyera, y lo esperan en
        Perú el viernes.

earth-chakra-potion:
  says:
    called: una Poción Chakra de Tierra
    used:
      - >-
        Una gota de Poción Chakra de Tierra levantó una lomita que sirvió de biombo. La lomita ya sale en los mapas y
        tiene una oveja.
      - >-
        La Poción Chakra de Tierra ayudó muchísimo, cuando por fin salió. Fluye como un cerro, y media noche se fue en
        darle palmadas al frasco.
      - >-
        A lo que crece en el corcho de la Poción Chakra de Tierra se le señaló el camino y se le dieron ánimos. Hay
        pocos sitios donde no se meta una raíz.

witchmoss:
  says:
    called: un puñado de Musgo de Bruja
    used:
      - >-
        Todo lo que podía tintinear, crujir o sonar se rellenó con Musgo de Bruja. Fue el delito más silencioso en años,
        y el más mullido.
      - >-
        El Musgo de Bruja sirvió de barba postiza. No habría engañado ni a una gallina, pero daba la sensación de que lo
        estaba haciendo otra persona.
      - >-
        Al terminar, bastó susurrarle «corre» al Musgo de Bruja, que creció sobre todas las pruebas en nueve segundos.

magical-bait:
  says:
    called: un tarro de Cebo Mágico
    used:
      - >-
        El Cebo Mágico se había adelantado a ver si el camino estaba libre. Era la primera vez que lo mandaban a un
        sitio y volvía.
      - >-
        El plan necesitaba un golpe de suerte de los raros. El Cebo Mágico quedó colgando de un hilo, y enseguida picó
        uno bien gordo.
      - >-
        El Cebo Mágico se hizo un lazo y lo mantuvo todo en su sitio. Dijo que, después del anzuelo, cualquier empleo
        son vacaciones.
