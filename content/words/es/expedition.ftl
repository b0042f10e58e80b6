command-expedition = Tienta a la suerte cinco minutos, con hasta siete personas más
    .help = `/expedition` son cinco minutos de tentar a la suerte. Quien se apunte, que pulse **Unirse**.

expedition-site-facts =
    -# { $rooms } salas · { $lanterns ->
        [one] { $lanterns } farol
       *[other] { $lanterns } faroles
    }
expedition-best-at = destaca en { $stat }
expedition-how = -# En cada sala, cada cual elige en secreto qué hacer. Si fallan, se apaga un farol. Si se apaga el último, quien no se haya ido a casa pierde su parte.
expedition-blessed =
    { $stage ->
        [1] -# 🍲 Gracias al caldero, esta semana las expediciones encuentran un 10% más.
        [2] -# 🍲 Gracias al caldero, esta semana las expediciones encuentran un 10% más y las tiradas son más fáciles.
       *[other] -# 🍲 Gracias al caldero, esta semana las expediciones encuentran un 10% más, con tiradas más fáciles y un farol extra.
    }
expedition-in-dm = -# Puedes ir por tu cuenta. En un servidor se une más gente, y cada cual gana más.
expedition-set-off = Partir
expedition-other-site = Ir a otro sitio

room-place = -# { $site } · sala { $room } de { $rooms } · { $lanterns }
room-danger =
    { $needed ->
        [one] **{ $needed } éxito** da
       *[other] **{ $needed } éxitos** dan
    } 🪙 **{ $coins }**{ $hands ->
        [one] .
       *[other] . Probabilidad: **{ $percent }%**, si nadie cede a la codicia.
    }
room-approaches = { $steady } es **1** éxito · { $bold } son **2** · { $greedy } da **{ $coins }** solo para ti
room-last-lantern = 🚨 **Último farol.** Si se falla aquí, quien se quede pierde su parte.
room-stakes = -# Fallar cuesta { $steady } ❤️, o { $bold } si vas por 2. Cada éxito de sobra suma { $spare }.
room-odds = -# Probabilidad: { $odds }
    .each = { $emoji } { $percent }%
room-pocket = 💰 { $coins }
room-share = 🏠 Irte a casa ahora te da **{ $coins }**, más lo que te hayas embolsado.
room-closing =
    { $waiting ->
        [0] ⏳ Todo se revela { $when }.
       *[other] -# ⏳ Se revela { $when }. Quien no haya elegido se va a casa.
    }
room-help = O ayuda a alguien: le das +{ $percent }%
room-supplies = Usar antes un tónico o refuerzo
expedition-go-home = Irse a casa
expedition-caved-in = 🚧 El camino se derrumbó. Cada cual puede irse a casa con su parte.

reveal-passed = ✅ **{ $room }: ¡vía libre!** Éxitos: { $successes } (mínimo: { $needed }) · 🪙 +{ $coins }
reveal-failed = 💨 **{ $room }: se apaga un farol.** Éxitos: { $successes } (mínimo: { $needed })
reveal-won =
    { $did ->
        [greedy] 💰 { $names } ({ $coins } al bolsillo): { $tale }
        [bold] 🌟 { $names }: { $tale }
       *[steady] ⭐ { $names }: { $tale }
    }
reveal-lost =
    { $did ->
        [greedy] 🫳 { $names }, por codicia (−{ $damage } ❤️): { $tale }
       *[other] 💥 { $names } (−{ $damage } ❤️): { $tale }
    }
reveal-help = 🤝 { $friend } recibió ayuda de { $names }.
    .wasted = 🤝 { $friend } recibió ayuda de { $names }, aunque resulta que no estaba haciendo nada.
reveal-exit =
    { $how ->
        [fainted] 😵 { $name } se desmayó y salió en camilla con media parte: 🪙 { $coins }.
        [absent] 🚶 { $name } se distrajo y acabó en casa con 🪙 { $coins }.
       *[home] 🏠 { $name } se fue a casa con 🪙 { $coins }.
    }

homecoming-title =
    { $outcome ->
        [cleared] ## 🏆 { $site }: hasta el final
        [rout] ## 🌑 { $site }: desbandada
       *[home] ## 🏠 { $site }: a casa a merendar
    }
homecoming-earned-title = 👑 Quienes terminaron ganan el título **{ $title }**.
homecoming-exit =
    { $how ->
        [finished] { $name } llegó hasta el final
        [routed] { $name } salió corriendo (−{ $damage } ❤️)
        [fainted] { $name } salió en camilla de la sala { $room }
       *[home] { $room ->
            [0] { $name } no pasó de la puerta
           *[other] { $name } se fue a casa tras la sala { $room }
        }
    }
homecoming-honour =
    { $honour ->
        [rock] -# 🪨 La Roca: más éxitos ({ $amount })
        [magpie] -# 🐦 La Urraca: más monedas al bolsillo ({ $amount })
        [friend] -# 🤝 La Mano Amiga: ayudó más veces ({ $amount })
        [daredevil] -# 🎆 El Pavo Real: fue más veces por el doble ({ $amount })
       *[bruised] -# 🩹 La Piñata: perdió más salud ({ $amount })
    }
homecoming-moment = -# { $room }: { $tale }
homecoming-card =
    { $outcome ->
        [cleared] El grupo triunfante, cada cual con su parte
        [rout] El grupo huyendo en la oscuridad
       *[home] El grupo de vuelta en casa, cada cual con su parte
    }
    .heading =
        { $outcome ->
            [cleared] ¡Hasta el final!
            [rout] ¡Desbandada!
           *[home] A casa a merendar
        }
    .share = { $coins }
expedition-again = Otra expedición

refusal-needs-hero = 🧙 Para una expedición hace falta un nombre que bordarte en el abrigo. Crea un personaje y ya estás dentro.
refusal-away-already = 🏮 Ya estás en una expedición, y solo puedes estar en una. Vuelve a su mensaje, o vete a casa desde aquí con tu parte.
refusal-helping-self = 🤝 Para la autoayuda ya está el botón de la codicia. Elige a otra persona, o una táctica.
refusal-too-hurt = 😵 Tienes 0 de salud y no puedes ni con el farol. Un tónico te levanta al instante, y una cama en Geffen da { $health } cada { $minutes } minutos, gratis.
    .drink = Beber 1 tónico y partir
    .buy = Comprar un tónico por { coins }, beberlo y partir
    .rest = Descansar

room-fewer = -# Quedan dentro { $hands } de { $size }. Menos manos cargan menos, y se reparte entre menos.
reveal-fewer = -# Con menos manos para cargar, la sala dio menos de lo que prometía.
own-pick = 🤫 Tu elección: { $pick }. Puedes cambiarla hasta que se revele todo.
    .help = ayudar a { $friend }
    .none = 💭 Aún no has elegido nada en esta sala.
