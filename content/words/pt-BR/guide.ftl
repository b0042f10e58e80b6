guide-catch =
    { $aim ->
        [order] 🧭 **Agora:** pesque mais { $count }× { $fish } ({ $water }), para a encomenda de uma bruxa.
       *[rank] { $count ->
            [one] 🧭 **Agora:** pesque 1× { $fish } (peixe raro, { $water }) para uma poção.
           *[other] 🧭 **Agora:** pesque mais { $count }× { $fish } ({ $water }), para poções.
        }
    }
guide-earn = 🧭 **Agora:** pesque { coins } em peixes ({ $water }), para pagar os materiais.
guide-fish =
    { $to ->
        [discover] 🧭 **Agora:** algo que você nunca pescou está mordendo ({ $water }).
        [hunt] 🧭 **Agora:** tem uma lenda rondando ({ $water }). Nem Ymir conseguiu fisgá-la.
       *[prosper] 🧭 **Agora:** os graus acabaram, mas sempre há uma estátua maior. Onde a pesca está rendendo: { $water }.
    }
guide-sell = 🧭 **Agora:** venda os peixes que estão sobrando, por { coins }.
    .rare = Isso inclui peixes raros: { $items }
guide-brew = 🧭 **Agora:** você já tem tudo para preparar 1× { $potion }.
guide-deliver = 🧭 **Agora:** você tem o que { $witch } encomendou. Ela paga { coins }.
guide-adventure = 🧭 **Enquanto isso, aqui perto:** { $encounter }. Você venceria { $percent }% das vezes.
guide-drink =
    { $rank ->
        [1] 🧭 **Agora:** beba a Poção do Avatar de Ymir e torne-se Avatar.
       *[other] 🧭 **Agora:** beba a Poção do Avatar de Ymir e chegue ao grau { $rank }.
    }
guide-meet =
    { $what ->
        [orders] 🧭 **Agora:** uma bruxa está acenando com uma lista.
        [character] 🧭 **Agora:** o povo começou a perguntar quem é você.
        [stories] 🧭 **Agora:** alguém esqueceu um livro aberto, de propósito.
        [expedition] 🧭 **Agora:** tem uma lanterna na sua porta.
        [cauldron] 🧭 **Agora:** estão empurrando uma coisa enorme para a praça.
        [water] 🧭 **Agora:** seu anzol farejou um lugar novo.
       *[gear] 🧭 **Agora:** a casa de pesca ouviu seu bolso tilintar.
    }
guide-other =
    { $to ->
        [grow] 🧭 **Agora:** escolha um poder para fortalecer.
        [claim] 🧭 **Agora:** você ganhou uma recompensa.
        [claim-brew] 🧭 **Agora:** as bruxas estão devendo a você pelo caldeirão.
        [season] 🧭 **Agora:** as bruxas começaram uma história, e você está nela. Sai uma página por dia.
        [ending] 🧭 **Agora:** você acompanhou uma história até o fim, e sua parte está esperando.
        [haul] 🧭 **Agora:** sua rede está se remexendo.
        [set-net] 🧭 **Agora:** arme sua rede, e ela pesca enquanto você está fora.
       *[rest] 🧭 **Agora:** você está só o pó. Descansar é de graça, e vale até pescando.
    }
guide-button =
    { $to ->
        [claim] Resgatar
        [haul] Puxar a rede
        [set-net] Armar a rede aqui
        [rest] Descansar
        [season] Ler a primeira página
        [page] Página de hoje
        [ending] Pegar minha parte
       *[meet] Dar uma olhada
    }
guide-page = 🧭 **Agora:** saiu a página { $day } da história.
guide-errand = 🧭 **Para a história:** { $goal }.
guide-visitor = 🧭 **Agora:** você tem o que { $name } está pedindo, em Geffen.
guide-today =
    { $topic ->
        [night] 🧭 **Agora:** hoje tem noite de jogo por aqui.
        [cauldron] 🧭 **Agora:** o caldeirão quer uma coisa que está na sua bolsa.
        [expedition] 🧭 **Agora:** a lanterna de hoje está acesa.
       *[mystery] 🧭 **Agora:** a Inspetora Crake está bem atrás de você.
    }

today =
    { $topic ->
        [expedition]
            ## 🏮 Hora de esticar as pernas
            Os peixes esperam cinco minutos. Há tesouros debaixo de Geffen, e musgo de bruxa para o caldeirão.
       *[mystery]
            ## 🔍 Aconteceu uma coisa
            A Inspetora Crake tem um caso novo, e ninguém em quem descontar. Resolva a sós, ou deixe a turma **Entrar**.
    }
today-night =
    { $stage ->
        [playing] ## 🌙 A noite de jogo está rolando
       *[planned] ## 🌙 Tem noite de jogo { $when }
    }
    O cartão dela está aqui: { $link }

introduction =
    { $what ->
        [orders]
            ## 📜 As bruxas têm encomendas
            Todo dia elas querem umas coisinhas, e pagam até o triplo da loja. Entregue uma por dia, e elas pagam ainda mais.
        [character]
            ## 🧙 Você precisa de um nome
            Com um personagem, dá para encarar as encrencas que brotam por aqui. Paga bem, e raramente é fatal.
        [stories]
            ## 📖 Aqui tem histórias
            Você escolhe o que acontece, e quem estiver no canal pode votar. Em algumas, cada pessoa tem um segredo.
        [expedition]
            ## 🏮 Há lugares debaixo de Geffen
            Numa expedição, você abusa da sorte por cinco minutos. Vá só, se precisar, mas todo mundo ganha mais quando a turma aperta **Entrar**.
       *[cauldron]
            ## 🍲 Este servidor tem um caldeirão
            Toda semana as bruxas querem vê-lo cheio, e ninguém pode encher tudo sem ajuda. Quem ajuda recebe.
    }
    .water = ## Lugar novo para pescar: { $water }
    .far = -# O que morde nas águas distantes depende da hora, do tempo e do seu apetrecho. A previsão sabe.
    .gear = ## Isto já cabe no seu bolso: { $gear }
    .look = Ver o preço
