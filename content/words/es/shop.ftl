command-shop = Curiosea en la Tienda de Holgrehenn
    .help = `/shop` para curiosear en la Tienda de Holgrehenn
command-buy = Compra en la Tienda de Holgrehenn
    .item = Qué comprar
    .quantity = Cuánto; 1 si no lo indicas
    .help = `/buy` compra en la tienda, por ejemplo `2 oro`
command-sell = Vende en la Tienda de Holgrehenn
    .item = Qué vender
    .quantity = Cuánto; 1 si no lo indicas
    .help = `/sell` vende en la tienda, por ejemplo `todo atún`
buy-note = { coins }, te alcanza para { $count }
sell-note = { coins } por unidad, tienes { $count }
sell-common-name = Peces comunes
    .note = todos ({ $count }), por { coins }
    .kind = peces, pescado
sell-rare-name = Peces raros
    .aliases = pescado raro, raras, leyendas, legendarios
sell-rare = Los peces raros se venden por su nombre. ¿Cuál de estos?
sell-rare-none = 🐟 No tienes peces raros que vender.
sell-common-in-part = 🔢 Los peces comunes se venden todos juntos. Para vender menos, di qué pez. Nada cambió.

shop-buy = Comprar
shop-away = -# Solo estás mirando por la ventana. Para comerciar, entra.
shop-sell-common = Vender peces comunes
shop-deal =
    { $side ->
        [buy] Comprar { $count } × { $item }
       *[sell] Vender { $count } × { $item }
    }
shop-receipt =
    { $side ->
        [buy] ### { $emoji } Compraste { $count } × { $item } por { coins }
       *[sell] ### { $emoji } Vendiste { $count } × { $item } por { coins }
    }
shop-sold-common =
    ### 🐟 Vendiste { $count } { $count ->
        [one] pez común
       *[other] peces comunes
    } por { coins }
    Holgrehenn abre una ventana. Los peces raros se quedan contigo.

shelf-title =
    { $side ->
        [buy] ## Comprarle a Holgrehenn
       *[sell] ## Venderle a Holgrehenn
    }
shelf-entry =
    { $side ->
        [buy] { $item } · **{ coins }**
       *[sell] { $item } × { $count } · **{ coins }** por unidad
    }
shelf-empty = Holgrehenn mira tu bolsa vacía, y luego a ti. Prueba a pescar.

counter-title =
    { $side ->
        [buy] Comprar { $item }
       *[sell] Vender { $item }
    }
counter-price = **{ coins }** por unidad.
counter-how-many = ¿Qué cantidad?
    .hint = Por ejemplo 3, 2k, mitad o todo
counter-short = Necesitas { coins } más. El pescado se vende bien.
counter-holding = { $count } en tu bolsa
counter-sell-all = Vender todo: { $count } × { $item }
counter-other-amount = Otra cantidad

refusal-bad-quantity = 🔢 { amount-rule } Nada cambió.
refusal-half-of-one = 🔢 Eso sería la mitad de uno, y nadie quiere la otra mitad. Nada cambió.
refusal-not-for-sale = La tienda no vende { $item }. Prueba en { $place }.
    .find = 🏪 Holgrehenn no vende { $item }. Eso aparece en encuentros y expediciones.
refusal-no-common-fish = 🐟 No tienes peces comunes que vender. Los raros se venden por su nombre, nunca a granel.
shop-sell-spare = Vender sobrantes ({ $count }): { coins }
shop-sold-spare = ### 🪙 Tus peces sobrantes te dan { coins }
refusal-spare-changed = 🏪 Lo que te sobra cambió desde que se mostró eso, así que no se vendió nada.
