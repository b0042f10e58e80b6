command-expedition = Abuse da sorte por cinco minutos, com até sete amigos
    .help = `/expedition` para abusar da sorte por cinco minutos. A turma aperta **Entrar**.

expedition-site-facts =
    -# { $rooms } salas · { $lanterns ->
        [one] { $lanterns } lanterna
       *[other] { $lanterns } lanternas
    }
expedition-best-at = melhor em { $stat }
expedition-how = -# Em cada sala, cada pessoa escolhe em segredo o que fazer. Se o grupo falhar, uma lanterna se apaga. Se a última se apagar, quem não foi para casa perde sua parte.
expedition-blessed =
    { $stage ->
        [1] -# 🍲 Graças ao caldeirão, as expedições rendem um décimo a mais nesta semana.
        [2] -# 🍲 Graças ao caldeirão, as expedições rendem um décimo a mais nesta semana, e toda rolagem fica mais fácil.
       *[other] -# 🍲 Graças ao caldeirão, as expedições rendem um décimo a mais nesta semana, com rolagens mais fáceis e uma lanterna extra.
    }
expedition-in-dm = -# Dá para ir sem companhia. Em um servidor, a turma pode entrar, e todo mundo ganha mais.
expedition-set-off = Partir
expedition-other-site = Mudar o destino

room-place = -# { $site } · sala { $room } de { $rooms } · { $lanterns }
room-danger =
    { $needed ->
        [one] **{ $needed } sucesso** rende
       *[other] **{ $needed } sucessos** rendem
    } 🪙 **{ $coins }**{ $hands ->
        [one] .
       *[other] . A chance é de **{ $percent }%**, se ninguém tiver olho grande.
    }
room-approaches = { $steady } vale **1** sucesso · { $bold } vale **2** · { $greedy } embolsa **{ $coins }** só para você
room-last-lantern = 🚨 **Última lanterna.** Se der errado aqui, quem ficar perde sua parte.
room-stakes = -# Errar custa { $steady } ❤️, ou { $bold } ao tentar 2. Cada sucesso de sobra soma { $spare }.
room-odds = -# Chances: { $odds }
    .each = { $emoji } { $percent }%
room-pocket = 💰 { $coins }
room-share = 🏠 Ir para casa agora rende **{ $coins }**, mais o que você embolsou.
room-closing =
    { $waiting ->
        [0] ⏳ Tudo se revela { $when }.
       *[other] -# ⏳ Revelação { $when }. Quem não escolher até lá vai para casa.
    }
room-help = Ou ajude alguém: +{ $percent }% para a pessoa
room-supplies = Usar tônico ou reforço antes
expedition-go-home = Ir para casa
expedition-caved-in = 🚧 O caminho à frente desabou. Todo mundo pode ir para casa com sua parte.

reveal-passed = ✅ **{ $room }: passou!** Sucessos: { $successes } (mínimo: { $needed }) · 🪙 +{ $coins }
reveal-failed = 💨 **{ $room }: uma lanterna se apaga.** Sucessos: { $successes } (mínimo: { $needed })
reveal-won =
    { $did ->
        [greedy] 💰 { $names } (embolsando { $coins }): { $tale }
        [bold] 🌟 { $names }: { $tale }
       *[steady] ⭐ { $names }: { $tale }
    }
reveal-lost =
    { $did ->
        [greedy] 🫳 { $names }, de olho grande (−{ $damage } ❤️): { $tale }
       *[other] 💥 { $names } (−{ $damage } ❤️): { $tale }
    }
reveal-help = 🤝 { $friend } teve uma mãozinha de { $names }.
    .wasted = 🤝 { $friend } teve uma mãozinha de { $names }, mas nem estava fazendo nada.
reveal-exit =
    { $how ->
        [fainted] 😵 { $name } desmaiou e saiu de maca, com meia parte: 🪙 { $coins }.
        [absent] 🚶 { $name } saiu de fininho com 🪙 { $coins }.
       *[home] 🏠 { $name } foi para casa com 🪙 { $coins }.
    }

homecoming-title =
    { $outcome ->
        [cleared] ## 🏆 { $site }: até o fim
        [rout] ## 🌑 { $site }: debandada
       *[home] ## 🏠 { $site }: em casa para o café
    }
homecoming-earned-title = 👑 Quem chegou ao fim ganhou o título **{ $title }**.
homecoming-exit =
    { $how ->
        [finished] { $name } foi até o fim
        [routed] { $name } deu no pé (−{ $damage } ❤️)
        [fainted] { $name } saiu de maca da sala { $room }
       *[home] { $room ->
            [0] { $name } chegou até o capacho
           *[other] { $name } foi para casa depois da sala { $room }
        }
    }
homecoming-honour =
    { $honour ->
        [rock] -# 🪨 A Rocha: mais sucessos ({ $amount })
        [magpie] -# 🐦 A Ave de Rapina: quem mais embolsou ({ $amount })
        [friend] -# 🤝 A Mão na Roda: quem mais ajudou ({ $amount })
        [daredevil] -# 🎆 O Pavão: quem mais arriscou valendo 2 ({ $amount })
       *[bruised] -# 🩹 O Para-Choque: quem mais perdeu vida ({ $amount })
    }
homecoming-moment = -# { $room }: { $tale }
homecoming-card =
    { $outcome ->
        [cleared] O grupo em triunfo, cada qual com sua parte
        [rout] O grupo fugindo no escuro
       *[home] O grupo de volta em casa, cada qual com sua parte
    }
    .heading =
        { $outcome ->
            [cleared] Até o fim!
            [rout] Debandada!
           *[home] Hora do café
        }
    .share = { $coins }
expedition-again = Outra expedição

refusal-needs-hero = 🧙 Uma expedição pede um nome para bordar no casaco. Crie um personagem, e você está dentro.
refusal-away-already = 🏮 Você já está em uma expedição, e só dá para estar em uma. Volte à mensagem dela, ou vá para casa por aqui mesmo, com sua parte.
refusal-helping-self = 🤝 Autoajuda é no botão do olho grande. Escolha outra pessoa, ou uma tática.
refusal-too-hurt = 😵 Você está com 0 de vida e não aguenta nem a lanterna. Um tônico levanta você na hora, e uma cama em Geffen dá { $health } a cada { $minutes } minutos, de graça.
    .drink = Beber 1 tônico e partir
    .buy = Comprar um tônico por { coins }, beber e partir
    .rest = Descansar

room-fewer = -# Restam { $hands } de { $size } lá dentro. Menos mãos carregam menos, e dividem entre menos gente.
reveal-fewer = -# Com menos mãos para carregar, a sala rendeu menos do que prometia.
own-pick = 🤫 Sua escolha: { $pick }. Dá para trocar até a revelação.
    .help = ajudar { $friend }
    .none = 💭 Você ainda não escolheu nada nesta sala.
