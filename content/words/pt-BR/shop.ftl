command-shop = Dê uma olhada na Loja de Holgrehenn
    .help = `/shop` para olhar a Loja de Holgrehenn
command-buy = Compre na Loja de Holgrehenn
    .item = O que comprar
    .quantity = Quantidade; 1 se ficar em branco
    .help = `/buy` compra na loja, como `2 ouro`
command-sell = Venda na Loja de Holgrehenn
    .item = O que vender
    .quantity = Quantidade; 1 se ficar em branco
    .help = `/sell` vende na loja, como `todo atum`
buy-note = { coins }, dá para comprar { $count }
sell-note = { coins } cada, você tem { $count }
sell-common-name = Peixes comuns
    .note = tudo ({ $count }), por { coins }
    .kind = peixes
sell-rare-name = Peixes raros
    .aliases = raras, lendas, lendários
sell-rare = Os peixes raros são vendidos pelo nome. Qual destes?
sell-rare-none = 🐟 Você não tem peixes raros para vender.
sell-common-in-part = 🔢 Os peixes comuns são vendidos todos de uma vez. Para vender menos, diga qual peixe. Nada mudou.

shop-buy = Comprar
shop-away = -# Você está só namorando a vitrine. Para negociar, entre.
shop-sell-common = Vender peixes comuns
shop-deal =
    { $side ->
        [buy] Comprar { $count }× { $item }
       *[sell] Vender { $count }× { $item }
    }
shop-receipt =
    { $side ->
        [buy] ### { $emoji } Comprou { $count }× { $item } por { coins }
       *[sell] ### { $emoji } Vendeu { $count }× { $item } por { coins }
    }
shop-sold-common =
    ### 🐟 Vendeu { $count } { $count ->
        [one] peixe comum
       *[other] peixes comuns
    } por { coins }
    Holgrehenn abre uma janela. Os peixes raros ficam com você.

shelf-title =
    { $side ->
        [buy] ## Comprar de Holgrehenn
       *[sell] ## Vender para Holgrehenn
    }
shelf-entry =
    { $side ->
        [buy] { $item } · **{ coins }**
       *[sell] { $item } × { $count } · **{ coins }** cada
    }
shelf-empty = Holgrehenn olha para a sua bolsa vazia, e depois para você. Que tal pescar?

counter-title =
    { $side ->
        [buy] Comprar { $item }
       *[sell] Vender { $item }
    }
counter-price = **{ coins }** cada.
counter-how-many = Qual a quantidade?
    .hint = Como 3, 2k, metade ou tudo
counter-short = Você precisa de mais { coins }. Peixe vende bem.
counter-holding = { $count } na sua bolsa
counter-sell-all = Vender tudo: { $count }× { $item }
counter-other-amount = Outra quantidade

refusal-bad-quantity = 🔢 { amount-rule } Nada mudou.
refusal-half-of-one = 🔢 Seria metade de um, e ninguém quer a outra metade. Nada mudou.
refusal-not-for-sale = A loja não vende { $item }. Onde conseguir: { $place }.
    .find = 🏪 Holgrehenn não trabalha com { $item }. Isso aparece em encontros e expedições.
refusal-no-common-fish = 🐟 Você não tem peixes comuns para vender. Para vender um raro, diga qual: eles não saem no atacado.
shop-sell-spare = Vender sobras ({ $count }) por { coins }
shop-sold-spare = ### 🪙 Os peixes que sobravam renderam { coins }
refusal-spare-changed = 🏪 O que você tem de sobra mudou desde aquela tela, então nada foi vendido.
