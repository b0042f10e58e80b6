command-mystery = Resolva um caso sempre novo, a sós ou com amigos
    .help = `/mystery` é um mistério novo a cada vez, para uma a dez pessoas
link-mystery = Mistério
mystery-listed =
    {""}**🔍 Um mistério**, novo a cada vez
    Quem foi, onde e com o quê? Com quatro ou mais, alguém da mesa é cúmplice.
    -# Uns 15 minutos · de 1 a 10 pessoas

mystery-lobby =
    ## 🔍 Aconteceu alguma coisa em Geffen
    A Guarda tem quatro suspeitos e nenhuma ideia. Interrogue todos, vasculhe a cidade e descubra **quem** foi, **onde** e **com o quê**.
    .few = -# Uns 15 minutos. Dá para jogar a sós. Com quatro ou mais, alguém é cúmplice em segredo.
    .enough = 🎭 **Alguém de vocês será cúmplice em segredo**: vai saber a resposta e poder forjar uma pista.

mystery-smell =
    { $smell ->
        [fish] peixe
        [smoke] fumaça
        [flowers] flores
       *[mud] lama
    }
mystery-rules = -# Cada suspeito passou a noite em um lugar, cada um com uma coisa diferente. **Quem cometeu o crime estava a sós.** Os suspeitos nunca mentem.
mystery-smells = -# Cheiram a **{ $smell }**: { $one }, { $other }
mystery-board = ### O quadro
    .crime = O crime
    .alt = O quadro: as pistas fixadas, numa grade de suspeitos, lugares e coisas. O texto lista todas.
mystery-search = **Rodada { $round } de { $rounds }.** Interrogue alguém ou vasculhe um lugar. Só você vê o que achar, até fixar no quadro.
    .alone = **Pista { $round } de { $rounds }.** Interrogue alguém ou vasculhe um lugar.
mystery-accuse = Acusar agora
mystery-so-far = ⚖️ { $accusation }
mystery-vote =
    { $vote ->
        [who] ### Quem foi?
        [where] ### Onde foi?
        [what] ### E com o quê?
       *[accomplice] ### Quem de vocês é cúmplice?
    }
    .talk = Abram o **Caderno**, fixem as pistas que faltam e conversem. O tempo começa a correr no primeiro voto.

mystery-notebook = ### 📓 Seu caderno
    .open = Caderno
mystery-detour = -# Por aí não há nada para achar, mas isso leva você a outro rastro.
mystery-role = -# Você é inocente. Alguém da mesa, não.
    .accomplice = 🎭 **Você é cúmplice.** Foi { $who }, { $at }, com { $thing }. Você vence se os outros errarem e não apontarem você. Esconda pistas e forje uma.
mystery-note =
    { $standing ->
        [pinned] { $number }. { $fact } · *fixada*
        [forged] { $number }. ~~{ $fact }~~ { $forgery } · *forjada*
       *[kept] { $number }. { $fact }
    }
mystery-pin = Fixar a pista { $number }
mystery-forge = 🎭 Ou, uma vez por caso, fixe uma destas no lugar da pista { $number }:
    .button = Forjar { $letter }
mystery-next =
    { $next ->
        [search] **Seu próximo passo:**
        [wait] -# A próxima rodada começa no quadro, quando todo mundo tiver sua pista.
       *[table] -# A busca acabou. O resto acontece no quadro.
    }
refusal-forged-already = 🎭 Você já forjou sua única pista. Mais uma, e iam reparar na tinta.

mystery-verdict =
    ### 🎉 Resolvido, com { $clues ->
        [one] uma pista
       *[other] { $clues } pistas
    }
    .wrong = ### 🌫️ A acusação não cola
    .dropped = ### 🕸️ O rastro esfriou
    .by-lot = (empate, decidido na sorte)
mystery-truth = ### O que aconteceu de verdade
mystery-accomplice =
    { $fate ->
        [caught] 🎭 { $name } era cúmplice, e vocês descobriram.
        [won] 🎭 Vocês apontaram { $named }, mas { $name } era cúmplice, **e vence**.
        [unseen] 🎭 Vocês apontaram { $named }, mas { $name } era cúmplice, e de nada adiantou.
       *[unasked] 🎭 { $name } era cúmplice.
    }
    .forged = A pista forjada: ~~{ $fact }~~
    .honest = Todas as pistas do quadro eram verdadeiras.
mystery-wage = 🪙 A Guarda paga pelo tempo de vocês: até **{ coins }** por cabeça.
mystery-found = -# **Quem achou o quê**
    .kept = *não compartilhada*
mystery-again = Outro caso
mystery-casebook = Casos

casebook = -# Crimes resolvidos: { $solved } de { $total }
    .empty = Nenhum caso ainda. Geffen tem { $total } crimes à espera, e a Inspetora Crake saiu para almoçar.
    .accomplice = 🎭 Como cúmplice: escapou em { $won } de { $played }
    .crime = partidas resolvidas: { $won } de { $played }
    .fewest = mínimo de pistas a sós: { $fewest }
