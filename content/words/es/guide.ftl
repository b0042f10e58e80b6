guide-catch =
    { $aim ->
        [order] 🧭 **Ahora:** pesca para el pedido de una bruja: { $fish } × { $count } ({ $water }).
       *[rank] { $count ->
            [one] 🧭 **Ahora:** pesca un pez raro para una poción: { $fish } ({ $water }).
           *[other] 🧭 **Ahora:** pesca para tus pociones: { $fish } × { $count } ({ $water }).
        }
    }
guide-earn = 🧭 **Ahora:** pesca hasta ganar { coins } para materiales ({ $water }).
guide-fish =
    { $to ->
        [discover] 🧭 **Ahora:** está picando algo que nunca has pescado ({ $water }).
        [hunt] 🧭 **Ahora:** una leyenda se agita en el agua ({ $water }). Ni Ymir logró sacarla.
       *[prosper] 🧭 **Ahora:** no quedan rangos, pero siempre hay una estatua más grande. Hoy hay buena pesca ({ $water }).
    }
guide-sell = 🧭 **Ahora:** vende los peces que te sobran, por { coins }.
    .rare = Eso incluye peces raros: { $items }
guide-brew = 🧭 **Ahora:** tienes los peces y las monedas para una { $potion }.
guide-deliver = 🧭 **Ahora:** tienes lo que pidió { $witch }. Paga { coins }.
guide-adventure = 🧭 **Mientras tanto, un lío aquí cerca:** { $encounter }. Ganarías el { $percent }% de las veces.
guide-drink =
    { $rank ->
        [1] 🧭 **Ahora:** bebe la Poción del Avatar de Ymir y conviértete en el Avatar.
       *[other] 🧭 **Ahora:** bebe la Poción del Avatar de Ymir y sube al rango { $rank }.
    }
guide-meet =
    { $what ->
        [orders] 🧭 **Ahora:** una bruja te hace señas con una lista.
        [character] 🧭 **Ahora:** la gente empieza a preguntar quién eres.
        [stories] 🧭 **Ahora:** alguien dejó un libro abierto, a propósito.
        [expedition] 🧭 **Ahora:** hay un farol en tu puerta.
        [cauldron] 🧭 **Ahora:** están metiendo algo enorme en la plaza.
        [water] 🧭 **Ahora:** tu caña apunta a un sitio nuevo.
       *[gear] 🧭 **Ahora:** en el almacén de pesca oyeron sonar tus monedas.
    }
guide-other =
    { $to ->
        [grow] 🧭 **Ahora:** elige qué poder mejorar.
        [claim] 🧭 **Ahora:** ganaste una recompensa.
        [claim-brew] 🧭 **Ahora:** las brujas te deben lo del caldero.
        [season] 🧭 **Ahora:** las brujas han empezado una historia, y tú sales en ella. Hay una página cada día.
        [ending] 🧭 **Ahora:** seguiste una historia hasta el final, y tu parte te espera.
        [haul] 🧭 **Ahora:** tu red se retuerce.
        [set-net] 🧭 **Ahora:** echa la red, y pescará mientras no estás.
       *[rest] 🧭 **Ahora:** qué mala cara tienes. Descansar es gratis, y puedes pescar mientras tanto.
    }
guide-button =
    { $to ->
        [claim] Cobrar recompensas
        [haul] Recoger la red
        [set-net] Echar la red aquí
        [rest] Descansar
        [season] Leer la primera página
        [page] La página de hoy
        [ending] Cobrar mi parte
       *[meet] Echar un vistazo
    }
guide-page = 🧭 **Ahora:** ya llegó la página { $day } de la historia.
guide-errand = 🧭 **Para la historia:** { $goal }.
guide-visitor = 🧭 **Ahora:** tienes lo que pide { $name }, en Geffen.
guide-today =
    { $topic ->
        [night] 🧭 **Ahora:** hoy hay noche de juego aquí.
        [cauldron] 🧭 **Ahora:** el caldero quiere algo que llevas en la bolsa.
        [expedition] 🧭 **Ahora:** el farol de hoy está encendido.
       *[mystery] 🧭 **Ahora:** tienes detrás a la inspectora Crake.
    }

today =
    { $topic ->
        [expedition]
            ## 🏮 Hora de estirar las piernas
            Los peces pueden esperar cinco minutos. Debajo de Geffen hay tesoros, y musgo de bruja para el caldero.
       *[mystery]
            ## 🔍 Ha pasado algo
            La inspectora Crake tiene un caso nuevo y nadie a quien gruñirle. Resuélvelo por tu cuenta, o deja que otras personas pulsen **Unirse**.
    }
today-night =
    { $stage ->
        [playing] ## 🌙 La noche de juego ya empezó
       *[planned] ## 🌙 Noche de juego: { $when }
    }
    Su tarjeta está aquí: { $link }

introduction =
    { $what ->
        [orders]
            ## 📜 Las brujas tienen pedidos
            Cada día quieren algunas cosas, y pagan hasta el triple que la tienda. Entrega uno al día y pagarán aún más.
        [character]
            ## 🧙 Necesitas un nombre
            Con un personaje puedes enfrentarte a los líos que brotan por todas partes. Pagan bien y casi nunca matan.
        [stories]
            ## 📖 Hay historias
            Tú eliges qué pasa, y cualquiera en el canal puede votar. En algunas, cada cual tiene un secreto.
        [expedition]
            ## 🏮 Hay lugares debajo de Geffen
            Una expedición son cinco minutos de tentar a la suerte. Ve por tu cuenta si hace falta, pero se gana más cuando otras personas pulsan **Unirse**.
       *[cauldron]
            ## 🍲 Este servidor tiene un caldero
            Cada semana las brujas lo quieren lleno, y nadie puede llenarlo a solas. Quien ayuda, cobra.
    }
    .water = ## Nuevas aguas: { $water }
    .far = -# Lo que pica en aguas lejanas depende de la hora, el clima y tu aparejo. El pronóstico lo sabe.
    .gear = ## Ya te alcanza para esto: { $gear }
    .look = Ver el precio
