command-play = Abra o jogo: onde você está, aonde ir e o que fazer agora
    .help = `/play` abre tudo, e o botão azul é sempre um bom próximo passo.
command-travel = Teleporte-se para algum lugar, de graça
    .place = Aonde ir
    .help = `/travel` leva a qualquer lugar, de graça e na hora
travel-note =
    { $activity ->
        [here] você está aqui
        [shut] abre no grau { $rank }
        [fish] pesca
        [shop] loja
       *[craft] poções
    }

menu-title = ## { $emoji } Você está aqui: { $place }
menu-welcome = Você chega com uma vara mágica e mais nada. Viaje, pesque e prepare a **Poção do Avatar de Ymir**, ou chame a turma para uma história. Na dúvida, aperte o botão azul.
menu-carried =
    { $count ->
        [0] 🎒 bolsa vazia
        [one] 🎒 { $count } item
       *[other] 🎒 { $count } itens
    }
menu-places = Viajar para…
menu-more = Diário, poções e mais
menu-help = Ajuda
menu-close = Fechar
menu-closed = -# O painel foi guardado. `/play` o traz de volta.

way-alone =
    ## 🎣 Por conta própria
    ⚗️ **Prepare poções.** Quatro águas escondem um peixe raro cada. Eles rendem quatro Poções Chakra, e elas rendem a **Poção do Avatar de Ymir**, que há quarenta anos tira o sono das bruxas.
    🧙 **Arranje encrenca**, com um personagem seu.
    🗓️ **Volte amanhã**: tem encomendas novas e mais uma página de uma história.
way-friends =
    ## 👥 Com a turma
    Comece algo aqui, e qualquer pessoa do canal pode entrar.
    📖 **Histórias:** votem no que acontece, com papéis secretos
    🔍 **Mistério:** um caso novo, e alguém da turma é cúmplice
    🪶 **Conto:** vocês escrevem, frase por frase
    🏮 **Expedição:** cinco minutos abusando da sorte
    .later = Falta gente? Marque uma **noite de jogo**, ou leiam **uma página por dia**.
    .no-server = -# Em um servidor, também dá para marcar uma noite de jogo e ler em grupo uma página por dia.
    .more = Caldeirão, trocas, suas histórias e mais

news-title = ## 👋 Enquanto você estava fora
news-net = 🥅 Sua rede tem **{ $count }** de { $holds } peixes.
news-orders =
    { $count ->
        [one] 📜 Há uma encomenda esperando, no valor de { coins }.
       *[other] 📜 Há **{ $count }** encomendas esperando, no valor de { coins }.
    }
news-streak =
    { $streak ->
        [one] 🔥 Entregue uma para começar uma nova sequência.
       *[other] 🔥 Entregue uma hoje para ter uma sequência de **{ $streak }** dias.
    }
news-weather = { $weather } · Melhor pesca do momento: **{ $water }**.
news-record = 🏆 { $name } bateu seu recorde de { $fish }, com { $weight }.
news-cauldron = 🍲 O caldeirão de { $brew } está **{ $percent }%** cheio.

place-alt = Paisagem: { $place }. { $blurb }
place-common-fish = { $fish } · comum · { coins }
place-rare-fish = { $fish } · raro, { $percent }% · { coins }
place-more-fish = … e mais { $count }, no seu diário
place-bait = -# Com a Isca Mágica da loja, sobe para { $percent }%.

refusal-wrong-place =
    { $activity ->
        [fish] 🎣 Aqui ({ $place }) só dá para pescar conversa alheia. Escolha um lugar com peixe:
        [shop] 🏪 Holgrehenn não entrega aqui ({ $place }). Compra e venda, só na loja.
       *[craft] ⚗️ Aqui ({ $place }) não tem caldeirão. As poções são preparadas em Geffen.
    }
refusal-water-shut = 🌟 Sua linha ainda não chega a essas águas. Elas se abrem no grau { $rank } de Avatar.
