command-cauldron = El pedido semanal de todo el servidor
    .help = `/cauldron` es el pedido semanal de todo el servidor. Quien ayuda, cobra.

cauldron-level =
    {""}**Lleno al { $percent }%** · { $helpers ->
        [0] nadie ha ayudado aún
        [one] { $helpers } persona ha ayudado
       *[other] { $helpers } personas han ayudado
    } · termina { $when }
cauldron-ingredient = { $item } **{ $given }** de { $needed }
    .open =
        -# { $bar } { $count } en la bolsa · { $ladles ->
            [one] { $ladles } cucharón
           *[other] { $ladles } cucharones
        } por unidad
cauldron-part = 🥄 { $name }: **{ $given }** de un máximo de { $part } cucharones esta semana, entre todos los servidores
cauldron-terms = -# Cada tercio que se llena te paga { coins } por cucharón que aportes.
cauldron-chapter = 📜 La historia lleva **{ $stage } de 3** tercios. Un capítulo cuenta los que se llenan mientras dura, y los conserva cuando el caldero se vacía el lunes.
cauldron-next =
    { $stage ->
        [0] -# Al llegar a un tercio: todas las expediciones encuentran más.
        [1] -# Al llegar a dos tercios: todas las expediciones son más fáciles.
       *[other] -# Al llenarse: un farol extra para todo el mundo y un título para quienes ayudaron.
    }
cauldron-give = Dar { $count } × { $item }
    .up-to = Dar hasta { $count } × { $item }
cauldron-given = Plop. { $name } echa { $item } × **{ $count }**.
cauldron-stage =
    { $stage ->
        [1] # 🫧 ¡Empieza a burbujear!
        [2] # ♨️ ¡Rompe a hervir!
       *[other] # 🎆 ¡El caldero está lleno!
    }
cauldron-claim = Cobrar { coins }
    .own = Cobrar mi recompensa
cauldron-claimed = Las brujas le pagan a { $name } **{ coins }**. Dinero recién salido del fuego.
cauldron-card = Un caldero de { $brew }, lleno al { $percent }%
    .caption = Fase { $stage } de { $stages }

refusal-cauldron-in-server = 🍲 Cada servidor tiene su caldero, así que usa `/cauldron` en uno donde juegues.
refusal-new-brew = 🍲 Ese brebaje era de otra semana, así que no echaste nada. Hay uno nuevo al fuego.
refusal-has-enough = 🍲 El caldero ya tiene bastante de eso, así que conservas lo tuyo.
refusal-part-done = 🥄 Eso no cabe en lo que queda de tu parte de esta semana, que es una sola para todos los servidores. El resto les toca a los demás.
refusal-too-many-cauldrons = 🍲 Participas en { $most } calderos, y nadie puede remover más. Cobra antes alguna recompensa.
refusal-no-brew-reward = 🍲 Ahora mismo no hay nada que cobrar. Cada tercio que se llena paga a quienes ayudaron.
