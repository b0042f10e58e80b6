command-server = Para administradores: canais, membros, suas histórias e atividade
    .help = `/server` é para quem administra este servidor: canais, membros, suas histórias e atividade.

server-title = ## 🛠️ Este servidor
server-turnout = 🎣 Pessoas que jogaram: **{ $today }** hoje, e **{ $week }** nos últimos 7 dias.
server-measures =
    { $count ->
        [0] 👥 Ninguém está fora dos placares, com nome oculto ou com bloqueio.
        [one] 👥 **{ $count }** membro está fora dos placares, com nome oculto ou com bloqueio.
       *[other] 👥 **{ $count }** membros estão fora dos placares, com nome oculto ou com bloqueio.
    }
server-members = Membros
server-activity = Atividade
server-history = Quem mudou o quê
server-back = Painel do servidor
server-channels = **Geffen só funciona em** { $channels }, incluindo os tópicos.
    .everywhere = **Geffen funciona em todos os canais.** Para limitar a alguns, escolha quais. Os tópicos vão junto.
    .pick = Escolha os canais
    .clear = Jogar em todos
server-language = **Jogos em grupo, noites e o caldeirão estão em { $language }.** As telas de cada pessoa seguem o Discord dela.
    .pick = Escolha o idioma comum
    .auto = O idioma do servidor no Discord
server-erase = Apagar dados daqui
    .question =
        ## 🗑️ Apagar tudo o que está guardado deste servidor?
        Serão apagados a escolha de canais e idioma, os ajustes do filtro de palavras, as denúncias, o histórico de mudanças, a atividade, o caldeirão, as noites marcadas, o folhetim e o que ele mudou em Geffen, a contagem das escolhas nas histórias e **todas as histórias e rascunhos que os membros enviaram**. Quem está fora dos placares, com nome oculto ou com bloqueio volta ao normal. Não dá para desfazer, e o histórico vai dizer que foi você.
        -# Os jogos salvos e as leituras são de cada pessoa, e ficam. Os placares vêm dos jogos salvos, então ficam também.
    .confirm = Apagar tudo
    .done = Tudo o que estava guardado deste servidor foi apagado. A contagem recomeça, a partir de amanhã para quem já jogou hoje.

members-title =
    ## 👥 Membros
    Tire alguém dos placares, oculte o nome do personagem ou bloqueie a pessoa nos jogos em grupo. Se ela já saiu, escolha-a em um placar.
    .pick = Escolha um membro
    .from-board = Escolher no placar
members-board = Aperte um nome.
member-character = 🧙 { $name }
member-scope = -# Isso vale só neste servidor, e nunca altera o jogo salvo do membro.
measure =
    { $measure ->
        [hidden] fora dos placares
        [masked] nome oculto
       *[barred] com bloqueio
    }
measure-off =
    { $measure ->
        [hidden] 🏆 Aparece nos placares e pode bater recordes.
        [masked] 🧙 O nome do personagem aparece.
       *[barred] 🤝 Pode trocar, votar, ler histórias em público, entrar em jogos e noites e doar ao caldeirão.
    }
    .button =
        { $measure ->
            [hidden] Tirar dos placares
            [masked] Ocultar o nome
           *[barred] Bloquear jogos em grupo
        }
measure-on =
    { $measure ->
        [hidden] 🚧 **Fora dos placares** e dos recordes.
        [masked] 🚧 **Nome oculto:** o personagem aparece como “{ masked-name }”.
       *[barred] 🚧 **Com bloqueio** em trocas, votos, histórias públicas, jogos em grupo, noites e no caldeirão.
    }
    .button =
        { $measure ->
            [hidden] Devolver aos placares
            [masked] Mostrar o nome
           *[barred] Desbloquear
        }

activity-title = ## 📈 Atividade
activity-today = **Hoje** · pessoas que jogaram: { $played } · já tinham jogado antes: { $returned }
activity-week = **Últimos 7 dias** · pessoas que jogaram: { $played } · voltaram: { $returned }
activity-method = -# O dia vira à meia-noite UTC. Só olhar uma tela não conta como jogar.
activity-stories = **Histórias lidas aqui em público**
    .none = Nenhuma ainda. Que tal um `/story`?
activity-story = - { $story } · iniciadas: { $begun } · concluídas: { $finished }
    .gone = Uma história já removida
activity-chart = Um gráfico de barras de quantas pessoas jogaram em cada um dos últimos 30 dias. O máximo foi { $most }.
    .title = Pessoas por dia
    .from = Há { $days } dias
    .to = Hoje
    .returning = Voltaram
    .fresh = Novas

history-title = ## 🕰️ Quem mudou o quê
history-empty = Ninguém mudou nada.
history-forgotten = uma pessoa já esquecida
history-some-story = uma história
history-some-language = um idioma
history-on =
    { $setting ->
        [filter] - { $by } ligou o filtro de palavras, { $when }
        [words] - { $by } acrescentou palavras ao filtro ({ $count }), { $when }
        [announcements] - { $by } escolheu { $channels } para avisar de denúncias e rascunhos, { $when }
        [line] - { $by } removeu uma frase de { $member }, { $when }
        [dismissed] - { $by } arquivou uma denúncia sobre { $member }, { $when }
        [nights] - { $by } reservou as noites de jogo aos administradores, { $when }
        [channels] - { $by } limitou Geffen a { $channels }, { $when }
        [hidden] - { $by } tirou { $member } dos placares, { $when }
        [language] - { $by } escolheu { $language } para as mensagens em comum, { $when }
        [published] - { $by } publicou { $story } de { $member }, { $when }
        [declined] - { $by } recusou { $story } de { $member }, { $when }
        [removed] - { $by } removeu { $story } de { $member }, { $when }
        [removedByHost] - Quem hospeda o bot removeu { $story } de { $member }, { $when }
        [erased] - { $by } apagou os dados deste servidor, { $when }
        [masked] - { $by } ocultou o nome do personagem de { $member }, { $when }
       *[barred] - { $by } bloqueou { $member } nos jogos em grupo, { $when }
    }
history-off =
    { $setting ->
        [filter] - { $by } desligou o filtro de palavras, { $when }
        [words] - { $by } tirou uma palavra do filtro, { $when }
        [announcements] - { $by } desligou os avisos, { $when }
        [nights] - { $by } deixou qualquer pessoa marcar noites de jogo, { $when }
        [channels] - { $by } liberou Geffen em todos os canais, { $when }
        [language] - { $by } deixou o idioma comum por conta do Discord, { $when }
        [hidden] - { $by } devolveu { $member } aos placares, { $when }
        [masked] - { $by } voltou a mostrar o nome do personagem de { $member }, { $when }
       *[barred] - { $by } desbloqueou { $member }, { $when }
    }

refusal-too-many-measures = 🛠️ Isso já vale para { $most } membros, o máximo que um servidor pode listar. Libere alguém antes.
refusal-managers-only = 🛠️ Isso é para quem tem **Gerenciar servidor** em um servidor.
refusal-wrong-channel = 🧭 Neste servidor, Geffen funciona em { $channels }. A gente se vê lá! Nada foi gasto.
refusal-barred-here = 🚧 Os administradores deste servidor bloquearam você nos jogos em grupo daqui. Seu próprio jogo continua, e `/story` com `mode: private` ainda funciona.
server-posting = ⚠️ **Geffen não consegue postar por conta própria em todo lugar.** Nesses canais, um jogo pode esperar alguém apertar um botão para continuar.
    .channel =
        { $why ->
            [view] - { $channel }: precisa de **Ver canal**
            [send] - { $channel }: precisa de **Enviar mensagens**
            [send-in-threads] - { $channel }: precisa de **Enviar mensagens em tópicos**
            [attach] - { $channel }: precisa de **Anexar arquivos**, para as imagens
            [gone] - { $channel }: foi excluído ou arquivado
           *[refused] - { $channel }: o Discord recusou. Confira **Ver canal** e **Enviar mensagens**
        }
    .no-install = ⚠️ **Geffen não foi adicionado a este servidor**, só às contas de alguns membros. Por isso não posta por conta própria, e um jogo pode esperar alguém apertar um botão para continuar. Peça o link de convite a quem o hospeda.
server-nights =
    { $who ->
        [managers] 🌙 **Só os administradores** podem marcar uma noite de jogo.
       *[anybody] 🌙 **Qualquer pessoa** pode marcar uma noite de jogo, com `/night`.
    }
    .button =
        { $who ->
            [managers] Qualquer pessoa marca
           *[anybody] Só administradores marcam
        }
