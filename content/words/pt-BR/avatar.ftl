avatar-potions =
    { $cost ->
        [one] { $cost } Poção do Avatar
       *[other] { $cost } Poções do Avatar
    }
avatar-title = ## 🌟 Avatar de grau { $rank }
avatar-next-rank = Cada grau fortalece um poder. O grau { $rank } exige { avatar-potions }, e você tem { $count }.
avatar-highest = Nem Ymir passou daqui. Ela ficaria uma fera.
avatar-choose = **Escolha um poder para fortalecer.**

power =
    { $power ->
        [water] Água
        [fire] Fogo
        [earth] Terra
       *[air] Ar
    }
power-effect =
    { $power ->
        [water] { $lines } linhas por lançamento, com uma isca só
        [fire] +{ $bonus } nas rolagens de encontro e +{ $richer }% de moedas
        [earth] peixes { $heavier }% mais pesados
       *[air] { $orders } encomendas por dia
    }
power-now = -# Agora: { $effect }
power-next = -# Próximo nível: { $effect }

drink = Beber { avatar-potions }
drank-first =
    # 🌟 Agora você é Avatar

    Tem gosto de fumaça, depois de chuva, depois de terra revirada, e depois de coisa nenhuma, como uma janela se abrindo.

    Lá longe, quatro águas param e se viram para olhar você. Em Geffen, todos os caldeirões fervem de uma vez, e trezentas bruxas, que esperaram quarenta anos por isso, dizem que era justamente o que iam tentar agora.

    Você chegou aqui com uma vara de pescar. Essa história acabou, mas acontece que o frasco tinha outro rótulo por baixo: *Persistindo os sintomas, repita a dose.*
drank =
    ### 🌟 Avatar de grau { $rank }
    Goela abaixo. Os elementos se achegam mais um pouquinho.
drank-cost = -# Você bebeu { avatar-potions } · na bolsa: { $count }

grow-confirm =
    ## { $emoji } Fortalecer { $power } até o nível { $level }?
    Você ganha { $effect }. Mudar de ideia depois custa moedas.
    .button = Fortalecer { $power }
grew = ### { $emoji } { $power } atende ao seu chamado: { $effect }.

refusal-avatar-changed = 🌟 Seu grau ou seus poderes mudaram desde aquela tela, então esse toque não fez nada.
refusal-highest-rank = 🌟 Não existe grau mais alto, então a poção fica com você.

unlearn-menu = Trocar um poder, por { coins }
unlearn-confirm =
    ### { $emoji } Reduzir { $power } ao nível { $level }?
    Uma bruxa ajuda você a esquecer, por { coins }. Depois, dá para fortalecer qualquer poder no lugar.
    .button = Esquecer por { coins }
unlearnt = 🌀 Você pagou { coins } por alguma coisa, e não lembra o quê.
