command-tale = Escriban un cuento entre todos, frase a frase, y voten la mejor
    .help = `/tale` es un cuento que escriben de dos a doce personas, frase a frase
link-tale = Cuento
tale-listed =
    {""}**🪶 Un cuento**, escrito por ustedes
    Cada cual escribe qué pasa después, y la mejor frase se vuelve la historia.
    -# Unos 15 minutos · de 2 a 12 personas
tale-authors = una mesa de amigos

tale-lobby =
    ## 🪶 Cuenten un cuento
    Cada cual escribe en secreto qué pasa después y vota la frase de otra persona. La ganadora se vuelve la historia. Cinco frases y un título más tarde, tendrán una obra maestra, o por lo menos un cuento.
    -# Unos 15 minutos. Quien mire también puede votar. Si son solo dos, Geffen cuela una frase suya.

tale-round = ### 🪶 El cuento, frase { $round } de { $rounds }
    .title = ### 🪶 Colorín colorado
tale-ask =
    { $form ->
        [title] **¿Cómo se titula?**
       *[line] **¿Qué pasa después?**
    }
tale-twist = 🌀 { $twist }
tale-write =
    { $form ->
        [title] Escribir un título
       *[line] Escribir una frase
    }
tale-form =
    { $form ->
        [title] ¿Cómo se titula?
       *[line] ¿Qué pasa después?
    }
    .hint =
        { $form ->
            [title] Lo que el ganso se llevó
           *[line] Nadie sabrá que es tuya hasta después de votar
        }
tale-lend = Préstame una
    .another = Probar otra
tale-hurry = No esperar más
tale-own = Lo tuyo, en esta ronda:
    .open = Mi frase
    .none = No tienes frase en esta ronda.
tale-vote =
    { $form ->
        [title] **¿Qué título?**
       *[line] **¿Qué frase entra?**
    }
    .anybody = -# La tuya no vale. Quien mire también puede votar.
tale-votes =
    { $votes ->
        [one] un voto
       *[other] { $votes } votos
    }
tale-signed = 👑 { $author }, { tale-votes }: { $line }
    .other = -# { $author }, { tale-votes }: { $line }
    .bot = Geffen
    .lent = { $name } (prestada)

tale-left = ### 🪶 Y ahí se corta el cuento
tale-winner =
    { $count ->
        [one] 🏆 { $names } se lleva la pluma.
       *[other] 🏆 { $names } comparten la pluma.
    }
tale-wage = -# 🪙 Regalías: hasta { coins } por cabeza.
tale-page = El cuento entero, en una página de libro.
    .footer = Un cuento contado en Geffen
tale-offer = Ofrecer a la estantería
    .why = -# En la estantería del servidor cualquiera podría leerlo, y otra mesa podría seguir desde una frase que no ganó.
    .done = -# 📚 Ofrecido. Cuando un administrador lo publique desde `/server`, estará en `/story`.
tale-again = Otro cuento
tale-road = 🪶 *Este es un camino que no se tomó. Nadie ha escrito qué pasa después.*
    .write-on = Seguir desde aquí

refusal-own-line = 🪶 Esa es la tuya, y es buenísima. Vota la de otra persona.
refusal-road-taken = 🪶 Otra mesa ya siguió desde esa frase. Vuelve a leer el cuento para encontrar otro camino.
refusal-tale-full = 🪶 Ese cuento ya pasó por { $most } mesas, y no cabe más. Empiecen otro con `/tale`.
