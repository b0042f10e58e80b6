command-mystery = Resuelve un caso siempre nuevo, a solas o con amigos
    .help = `/mystery` es un misterio nuevo cada vez, de una a diez personas
link-mystery = Misterio
mystery-listed =
    {""}**🔍 Un misterio**, nuevo cada vez
    ¿Quién fue, dónde y con qué? Con cuatro o más, alguien de la mesa es cómplice.
    -# Unos 15 minutos · de 1 a 10 personas

mystery-lobby =
    ## 🔍 Algo ha pasado en Geffen
    La Guardia tiene cuatro sospechosos y ni idea. Interrógalos, registra el pueblo y averigua **quién** fue, **dónde** y **con qué**.
    .few = -# Unos 15 minutos. Se puede jugar a solas. Con cuatro o más, alguien es cómplice en secreto.
    .enough = 🎭 **Alguien de ustedes será cómplice en secreto**: sabrá la respuesta y podrá falsificar una pista.

mystery-smell =
    { $smell ->
        [fish] pescado
        [smoke] humo
        [flowers] flores
       *[mud] barro
    }
mystery-rules = -# Cada sospechoso pasó la noche en un lugar, cada cual con una cosa distinta. **Quien lo hizo estaba a solas.** Los sospechosos nunca mienten.
mystery-smells = -# Huelen a **{ $smell }**: { $one }, { $other }
mystery-board = ### El tablero
    .crime = El delito
    .alt = El tablero: las pistas fijadas, en una cuadrícula de sospechosos, lugares y cosas. El texto las enumera todas.
mystery-search = **Ronda { $round } de { $rounds }.** Interroga a alguien o registra un lugar. Solo tú verás lo que encuentres, hasta que lo fijes.
    .alone = **Pista { $round } de { $rounds }.** Interroga a alguien o registra un lugar.
mystery-accuse = Acusar ya
mystery-so-far = ⚖️ { $accusation }
mystery-vote =
    { $vote ->
        [who] ### ¿Quién fue?
        [where] ### ¿Dónde se hizo?
        [what] ### ¿Y con qué?
       *[accomplice] ### ¿Quién de ustedes es cómplice?
    }
    .talk = Fijen lo que les quede en la **Libreta** y háblenlo. El reloj arranca con el primer voto.

mystery-notebook = ### 📓 Tu libreta
    .open = Libreta
mystery-detour = -# Por ahí no hay nada que encontrar, pero te lleva a otro rastro.
mystery-role = -# Tú juegas limpio. Alguien de la mesa, no.
    .accomplice = 🎭 **Eres cómplice.** Fue { $who }, { $at }, con { $thing }. Ganas si los demás fallan y no te señalan. Guárdate pistas y falsifica una.
mystery-note =
    { $standing ->
        [pinned] { $number }. { $fact } · *fijada*
        [forged] { $number }. ~~{ $fact }~~ { $forgery } · *falsificada*
       *[kept] { $number }. { $fact }
    }
mystery-pin = Fijar la pista { $number }
mystery-forge = 🎭 O, una vez por caso, fija una de estas en lugar de la pista { $number }:
    .button = Falsificar { $letter }
mystery-next =
    { $next ->
        [search] **Tu siguiente paso:**
        [wait] -# La siguiente ronda empieza en el tablero, cuando cada cual tenga su pista.
       *[table] -# La búsqueda terminó. Lo demás pasa en el tablero.
    }
refusal-forged-already = 🎭 Ya falsificaste tu única pista. Una más y se notaría la tinta.

mystery-verdict =
    ### 🎉 Resuelto, con { $clues ->
        [one] una pista
       *[other] { $clues } pistas
    }
    .wrong = ### 🌫️ La acusación no se sostiene
    .dropped = ### 🕸️ El rastro se ha enfriado
    .by-lot = (empate, echado a suertes)
mystery-truth = ### Lo que pasó de verdad
mystery-accomplice =
    { $fate ->
        [caught] 🎭 { $name } era cómplice, y no logró ocultarlo.
        [won] 🎭 Señalaron a { $named }, pero { $name } era cómplice, **y gana**.
        [unseen] 🎭 Señalaron a { $named }, pero { $name } era cómplice. De poco le sirvió.
       *[unasked] 🎭 { $name } era cómplice.
    }
    .forged = La falsificación: ~~{ $fact }~~
    .honest = Todas las pistas del tablero eran ciertas.
mystery-wage = 🪙 La Guardia les paga su tiempo: hasta **{ coins }** por cabeza.
mystery-found = -# **Quién encontró qué**
    .kept = *sin compartir*
mystery-again = Otro caso
mystery-casebook = Casos

casebook = -# Delitos resueltos: { $solved } de { $total }
    .empty = Aún no hay casos. En Geffen esperan { $total } delitos, y la inspectora Crake salió a almorzar.
    .accomplice = 🎭 Como cómplice: te saliste con la tuya en { $won } de { $played }
    .crime = resuelto en { $won } de { $played }
    .fewest = mínimo de pistas a solas: { $fewest }
