command-cauldron = A encomenda coletiva da semana neste servidor
    .help = `/cauldron` é a encomenda da semana para o servidor inteiro. Quem ajuda recebe.

cauldron-level =
    {""}**{ $percent }% cheio** · { $helpers ->
        [0] ninguém ajudou ainda
        [one] { $helpers } ajudou
       *[other] { $helpers } ajudaram
    } · termina { $when }
cauldron-ingredient = { $item } **{ $given }** de { $needed }
    .open =
        -# { $bar } { $count } na bolsa · { $ladles ->
            [one] { $ladles } concha
           *[other] { $ladles } conchas
        } cada
cauldron-part = 🥄 { $name }: **{ $given }** de até { $part } conchas nesta semana, somando todos os servidores
cauldron-terms = -# A cada terço do caldeirão que enche, você ganha { coins } por concha que deu.
cauldron-chapter = 📜 Para a história, **{ $stage }/3** está pronto. Um capítulo conta os terços que enchem enquanto ele dura, e fica com eles quando o caldeirão recomeça na segunda.
cauldron-next =
    { $stage ->
        [0] -# A seguir, com um terço: as expedições de todo mundo rendem mais.
        [1] -# A seguir, com dois terços: as expedições de todo mundo ficam mais fáceis.
       *[other] -# A seguir, quando encher: uma lanterna extra para todo mundo, e um título para quem ajudou.
    }
cauldron-give = Doar { $count }× { $item }
    .up-to = Doar até { $count }× { $item }
cauldron-given = Ploft. { $name } põe { $item } × **{ $count }**.
cauldron-stage =
    { $stage ->
        [1] # 🫧 Começou a borbulhar!
        [2] # ♨️ Levantou fervura!
       *[other] # 🎆 O caldeirão está cheio!
    }
cauldron-claim = Resgatar { coins }
    .own = Resgatar minha recompensa
cauldron-claimed = As bruxas pagam a { $name } **{ coins }**, em dinheiro ainda morninho.
cauldron-card = Um caldeirão de { $brew }, { $percent }% cheio
    .caption = Etapa { $stage } de { $stages }

refusal-cauldron-in-server = 🍲 Cada servidor tem seu caldeirão, então use `/cauldron` em um onde você joga.
refusal-new-brew = 🍲 Essa receita era de outra semana, então nada entrou. Já tem outra no fogo.
refusal-has-enough = 🍲 O caldeirão já tem o bastante disso, então fica com você.
refusal-part-done = 🥄 Isso não cabe no que sobra da sua parte desta semana, que é uma só para todos os servidores. O resto é com a sua turma.
refusal-too-many-cauldrons = 🍲 Você participa de { $most } caldeirões, e ninguém dá conta de mexer mais que isso. Resgate algumas recompensas antes.
refusal-no-brew-reward = 🍲 Não há nada para resgatar agora. Quem ajuda recebe a cada terço do caldeirão que enche.
