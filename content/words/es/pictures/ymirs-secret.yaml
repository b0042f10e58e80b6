farthing:
  name: Señor Farthing
  alt: Un tesorero flaco y nervioso, con lentes y bufanda, abraza un libro de cuentas.
dunnock:
  name: Dunnock
  alt: Una mujer menuda y apacible, con delantal marrón y manoplas, sostiene una pila de fundas de almohada.
tidy-wind:
  name: El viento
  alt: En un tejado, al anochecer, un remolino de hojas del tamaño de una persona monta guardia ante una chimenea.
ymirs-cellar:
  name: Bajo el pozo
  alt: Una lámpara alumbra un enorme estante sin frascos, una lata de caramelos y una mesa con una caña a medio hacer.
small-fire:
  name: El fueguito
  alt: Un fuego del tamaño de un gato, sentado en una cama bien hecha, al final de un rastro de pisadas chamuscadas.
clay-dunnock:
  name: La plaza del mercado
  alt: Una mujer menuda de barro se inclina bajo la lluvia, cubierta con un largo abrigo gris y rodeada de sombreros puntiagudos.
tall-windmill:
  name: El molino
  alt: Un molino alto tiene por aspas cuatro puertas pintadas.
sheet-balloon:
  name: El globo
  alt: Un gran globo de sábanas de rayas está amarrado sobre los tejados.
great-kite:
  name: La cometa
  alt: Una enorme cometa de retazos vuela al final de un largo hilo.
great-fountain:
  name: La fuente
  alt: Una fuente lanza su chorro por encima de las casas.
high-aqueduct:
  name: El acueducto
  alt: Un acueducto de altos arcos lleva una góndola sobre los tejados.
rooftop-ship:
  name: El barco
  alt: Un barco de tres mástiles descansa sobre un tejado.
inland-lighthouse:
  name: El faro
  alt: Un faro de rayas pasea su luz sobre la ciudad.
great-kettle:
  name: La tetera
  alt: Una tetera de cobre del tamaño de una capilla humea sobre los tejados.
little-sun:
  name: El solecito
  alt: Un pequeño sol naranja dormita en el cielo nocturno.
tower-bed:
  name: La cama con dosel
  alt: Una cama con dosel, a la luz de una lámpara, corona una torre.
golden-key:
  name: La llave de oro
  alt: Una enorme llave de oro se alza en un tejado como una veleta.
great-rod:
  name: La gran caña
  alt: Una caña de pescar alta como un campanario sostiene un farol sobre la ciudad.
four-ribbons:
  name: Las cuatro cintas
  alt: Cintas de luz roja, azul, verde y blanca ondean en el cielo.
sleeping-hill:
  name: La colina dormida
  alt: Detrás de la ciudad hay una colina verde con forma de mujer dormida.
