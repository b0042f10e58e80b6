five-words:
  text: Cuenta lo que pasa ahora en cinco palabras exactas.
only-speech:
  text: Escribe solo lo que alguien dice en voz alta.
sound-effect:
  text: Incluye un efecto de sonido, en MAYÚSCULAS.
unfortunately:
  text: Empieza con «Por desgracia».
good-news:
  text: Empieza con «Por suerte», y que no sea ninguna suerte.
animal-enters:
  text: Mete a un animal con empleo.
confession:
  text: Haz que alguien elija este pésimo momento para confesar una tontería.
nature-film:
  text: Susurra lo que sigue como en un documental de animales.
object-speaks:
  text: Un objeto ya se calló bastante. Déjalo hablar.
make-it-rhyme:
  text: Que rime. Si rima mal, también vale.
headline:
  text: Cuenta lo que sigue como un titular de periódico.
terrible-plan:
  text: Alguien tiene un plan. Es un plan espantoso. ¿Cuál es?
on-your-left:
  text: Mira a tu izquierda. Mete en el cuento lo primero que veas.
last-meal:
  text: Lo último que comiste es ahora clave para la trama. Hazle lugar.
in-disguise:
  text: Revela que alguien llevaba un disfraz todo este tiempo.
tiny-problem:
  text: Trata un problemita de nada como una catástrofe.
relative-arrives:
  text: Llega un pariente de alguien, y viene a opinar.
sports-commentary:
  text: Narra lo que sigue como si fuera un partido.
broken-rule:
  text: Alguien acaba de violar una ley rarísima. Di cuál.
word-from-sponsor:
  text: Interrumpe el cuento con un anuncio.
grand-entrance:
  text: Dale a {character} una entrada que nadie olvide.
blame-them:
  text: Arréglatelas para echarle toda la culpa a {character}.
to-the-rescue:
  text: Manda a {character} al rescate, con el equipo menos indicado.
hiding-place:
  text: Descubre a {character} en un escondite ridículo, y cuenta su excusa.
secret-talent:
  text: Dale a {character} un talento inútil y el momento perfecto para lucirlo.
worst-advice:
  text: Pídele consejo a {character}. Anota la respuesta, por mala que sea.
fish-from-sky:
  text: Haz que caiga del cielo la captura récord de {player} ({thing}, {weight}).
fish-witness:
  text: >-
    Llama a un testigo sorpresa, cortesía del anzuelo de {player}: {thing}, {weight}.
fish-revenge:
  text: >-
    El pasado vuelve a vengarse, y viene mojado. Mete esta captura de {player}: {thing}, {weight}.
fish-in-charge:
  text: >-
    Pon al mando del cuento esta captura de {player}: {thing}, {weight}.
fish-as-tool:
  text: >-
    Manda traer un héroe. Confórmate con este préstamo de {player}: {thing}, {weight}.
fish-smuggled:
  text: >-
    Alguien lleva algo bajo el abrigo. Explícalo: {thing}, {weight}, propiedad de {player}.
item-saves-day:
  text: >-
    Revisamos la bolsa de {player}. Salva la situación con esto: {thing}.
item-misused:
  text: >-
    Pídele esto a {player} y úsalo para lo que no es: {thing}.
item-bribe:
  text: >-
    Haz que alguien intente un soborno con esto, gentileza de {player}: {thing}.
item-prophecy:
  text: >-
    Una antigua profecía habla de algo que se vio en manos de {player}: {thing}. Hazle lugar.
item-present:
  text: >-
    Llega un regalo de {player} en el peor momento. Contenido: {thing}. ¿Y ahora?
item-worse:
  text: >-
    Anuncia una temible arma secreta. Luego destapa esto, cortesía de {player}: {thing}.
end-happily:
  text: Termina el cuento con un final feliz, para quien no debía.
end-with-moral:
  text: Termina el cuento con una moraleja que no le sirva a nadie.
end-who-did-it:
  text: Termina el cuento revelando quién estaba detrás de todo, y por qué tontería.
end-years-later:
  text: Termina el cuento, empezando con «Años después».
end-last-word:
  text: Termina el cuento dándole a alguien la última palabra, en voz alta.
end-thats-why:
  text: Termina el cuento, empezando con «Y por eso».
