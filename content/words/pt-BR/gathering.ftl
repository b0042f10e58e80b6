people-and-more = { $names } e mais { $count }

## A lobby

gathering-seats = **O grupo**: { $count } de { $most }
    .open = **O grupo**: { $count }
gathering-host = organiza
gathering-starting = ⏳ Começa { $when }, ou assim que todo mundo apertar.
gathering-join = Entrar
gathering-start = Começar
gathering-leave = Sair
gathering-off = 🏮 O jogo foi cancelado. Os sanduíches aguentam até amanhã.

## Under any round

gathering-picked = -# ✅ Já escolheram: { $count } de { $seats }
    .closing = fecha { $when }
gathering-own = Minha escolha
gathering-refresh = Atualizar
gathering-back = ➡️ **O jogo está aqui:** { $link }
gathering-pause = Pausar
gathering-resume = Retomar
gathering-more = Mais tempo
gathering-move-down = Mover para baixo
gathering-paused = ⏸️ **Em pausa.** Ainda dá para escolher, mas nada é decidido até { $host }, ou a maioria, apertar **Retomar**.
gathering-requested =
    { $pace ->
        [pause] -# ⏸️ Querem pausar: { $count } de { $needed }. { $host } decide sem precisar de mais ninguém.
        [resume] -# ▶️ Querem continuar: { $count } de { $needed }. { $host } decide sem precisar de mais ninguém.
       *[more] -# ⏱️ Querem mais tempo: { $count } de { $needed }. { $host } decide sem precisar de mais ninguém.
    }
gathering-late = -# ⏱️ Não contou, porque os botões tinham acabado de mudar: { $names }
gathering-notice =
    { $notice ->
        [edited] -# ✏️ As opções acabaram de mudar, então os votos foram apagados. Votem de novo.
        [barred] -# 🚪 Um administrador tirou alguém deste jogo.
       *[away] -# 🔌 Geffen ficou fora do ar um pouco, então o prazo desta rodada recomeçou.
    }
gathering-stopped =
    { $why ->
        [wrong-channel] 🚧 Um administrador fechou este canal para Geffen, e o jogo fica em espera. Digite o comando dele em um canal aberto, e ele continua lá.
        [content-gone] { refusal-content-gone }
        [host-barred] 🚧 Um administrador bloqueou quem organiza este jogo, então ele para por aqui.
       *[other] 🚧 Esta história saiu da estante, então ela para por aqui.
    }
gathering-stale = -# Aqui a mensagem do jogo não consegue mais se atualizar sozinha. **Mover para baixo** mostra como estão as coisas.
gathering-pointer =
    { $why ->
        [done] ✅ Feito. A mensagem do jogo mostra como as coisas estão.
        [private] 📖 Esta história agora está sendo lida em particular.
        [again] 🔁 Isto recomeçou em uma mensagem mais nova. Votos e papéis secretos começam do zero.
       *[moved] ⬇️ Isto continua em uma mensagem mais nova, com todos os votos e escolhas.
    }

refusal-game-gone = 🏁 Esse jogo acabou, e a mesa já foi arrumada.
refusal-content-gone = 🚧 Quem hospeda o bot mudou o conteúdo do jogo, e isto não pode continuar. Comecem outro.
refusal-private-game = 📖 Essa história agora está sendo lida em particular. Comece a sua com `/story`.
refusal-game-elsewhere = 🚪 Esse jogo foi para outro canal. Quem organiza pode trazê-lo de volta.
refusal-game-begun-again = 🔁 Isso recomeçou depois que o botão apareceu, então nada mudou.
refusal-would-hide = 🔒 Aqui o Discord deixa as respostas de Geffen só para você, então mover o jogo o esconderia dos outros. Peça a outra pessoa.
refusal-host-barred = 🚧 Quem organiza esse jogo está fora dos jogos em grupo aqui, então ele parou.
refusal-not-seated = 🪑 Você não está nesse jogo agora. Se ele ainda não começou, aperte **Entrar**.
refusal-seats-full = 🪑 Esse jogo já tem { $most } pessoas, e não cabe mais ninguém.
refusal-already-started = 🏃 Esse jogo já começou, e você não está nele. Fique assistindo, ou chame o seu.
refusal-too-few-seated = 🪑 Este jogo precisa de pelo menos { $least } pessoas. Peça para alguém apertar **Entrar**.
refusal-vote-open =
    🗳️ Só quem organiza pode fechar uma votação antes da hora.
    -# Prazo: { $when }
refusal-no-votes = 🗳️ Ainda não há votos para contar. Aperte uma opção primeiro.
refusal-typed-too-late = ✏️ Isso era para uma rodada que já acabou, então ninguém viu. A mensagem do jogo mostra o que vem agora.
refusal-bad-word =
    { $fault ->
        [empty] ✏️ Essa resposta está em branco. Aperte o botão e tente de novo.
        [link] ✏️ Isso parece um link, e Geffen não pode repetir um. Aperte o botão e tente outras palavras.
       *[too-long] ✏️ Uma resposta tem no máximo { $most } caracteres. Aperte o botão e tente uma mais curta.
    }
