command-story = Leia uma história de escolhas enquanto a turma acompanha e vota
    .story = Qual; deixe em branco para retomar ou ver a lista
    .mode = Quem decide
    .mode-reader = reader: a turma vota, você decide
    .mode-party = party: a maioria decide
    .mode-private = private: só você lê
    .mode-daily = daily: uma página por dia, para o servidor todo
    .help =
        `/story` começa ou retoma uma. A turma vota nos seus botões, e você decide.
        Com papéis secretos ou `mode: party` a maioria decide, e `mode: private` é para ler a sós.
        `mode: daily` é uma página por dia, para o servidor todo.

stories-title = ## 📖 Histórias
story-mode =
    { $mode ->
        [party] Maioria decide
        [private] Ler a sós
       *[reader] Turma palpita
    }
    .means =
        { $mode ->
            [party] -# Todo mundo vota, e a maioria decide.
            [private] -# Só você vê a história.
            [reader] -# A turma vota, e você decide.
           *[unsaid] -# Se você não escolher como ler, a turma palpita. Em uma história com papéis secretos, a maioria decide.
        }
endings-found =
    { $total ->
        [0] uma história sem última página
        [one] { $count } de { $total } final descoberto
       *[other] { $count } de { $total } finais descobertos
    }
story-by = **{ $story }**, de { $author }
story-sent-by = -# Enviada por { $author }
story-language = 🌐 { $language }
story-has-roles = 🎭 papéis secretos
story-under-way = em andamento, { endings-found }

story-heading = -# 📖 **{ $story }** · lida por { $reader }
    .party = -# 📖 **{ $story }** · um grupo de { $count }
story-decided =
    { $by ->
        [crowd] > Seguindo a plateia: **{ $choice }**
        [defiance] > Contrariando a plateia: **{ $choice }**
        [majority] > O grupo escolheu: **{ $choice }**
        [casting-vote] > Empate, decidido pelo voto de quem organiza: **{ $choice }**
        [chance] > Empate, decidido na sorte: **{ $choice }**
       *[reader] > Escolha: **{ $choice }**
    }
story-roll =
    { $result ->
        [won] > { $roll }: sucesso!
       *[lost] > { $roll }: fracasso
    }
    .party =
        > { $name } toma a frente.
        { story-roll }
story-lacked = > 🔒 A opção mais votada exigia { $item }, e ninguém tinha mais.
choice-locked = -# 🔒 Exige { $item }
    .party = -# 🔒 Exige { $item }. Se você tem, vote para liberar
choice-unlocked = -# 🔓 Você tem { $item }
    .party = -# 🔓 { $name } tem { $item }
choice-check = -# Teste de { $stat }, { $percent }%
    .party = -# Teste de { $stat }, { $percent }% para { $name }
choice-votes =
    { $votes ->
        [0] -# { $bar } { $votes } votos
        [one] -# { $bar } { $votes } voto
       *[other] -# { $bar } { $votes } votos
    }
story-watching = -# Só olhando? Aperte uma opção para votar. Quem lê decide.
story-party =
    { $seconds ->
        [one] -# Todo mundo vota. O primeiro voto abre um prazo de { $seconds } segundo.
       *[other] -# Todo mundo vota. O primeiro voto abre um prazo de { $seconds } segundos.
    }
    .regulars = -# Todo mundo vota. Fecha quando a turma de sempre votar, ou { $seconds } s após o primeiro voto.
story-closing = -# ⏳ A votação fecha { $when }.
story-turn-page = -# Nada a decidir. Qualquer pessoa pode virar a página, depois que todo mundo ler.
story-roles-hint = -# 🎭 Cada pessoa pega um **Papel secreto**. Conversem antes de votar.
    .dealt = -# 🎭 Os papéis foram distribuídos. Veja o seu, e conversem antes de votar.
story-no-character = -# Um `/character` somaria seu atributo à rolagem.
story-close-vote = Fechar votação
story-stranded = Esta história foi editada, e o trecho onde você parou sumiu ou não leva mais a lugar nenhum. Os finais que você descobriu ficam guardados.
story-dead-end = -# 🚧 A história não tem como seguir daqui.
story-cut-short = 🌀 A história deu um nó aqui, e foi interrompida antes que apertasse mais.
story-restart = Recomeçar
    .question = 🔁 **Recomeçar da primeira página?** A página, os votos e os papéis secretos são descartados. Os finais encontrados continuam valendo.
story-sheet = -# Página { $sheet } de { $sheets }
story-read-on = Continuar
story-question = ✏️ { $question }
    .unsaid = A história espera uma palavra.
story-answer = Responder
    .title = A história pergunta
    .label = Sua resposta
    .hint = Quem vê a história pode ver isto também
    .party = -# Todo mundo pode responder, e depois a mesa escolhe uma. Respostas até agora: { $count }
    .pick = -# Qual resposta vai ser?
refusal-reader-answers = ✏️ Só quem lê pode digitar a resposta. Mas palpitar pode!
story-back = Voltar à história

player-as-character = { $name } como { $character }

so-far-open = Até aqui
so-far-title = ## 📜 { $story }, até aqui
so-far-vote = 🗳️ Seu voto: **{ $choice }**
so-far-no-vote = 🗳️ Você não votou nesta escolha.
so-far-attendance =
    { $decisions ->
        [0] -# Vote em metade das decisões, e o final e a recompensa são seus também.
       *[other] -# Você votou em { $votes } de { $decisions } até aqui. Vote em metade, e o final e a recompensa são seus também.
    }
so-far-chosen = **O que foi escolhido**
so-far-nothing = Nada foi decidido ainda.
so-far-read = Ler do começo
so-far-page = -# 📜 **{ $story }** · página { $page } de { $pages }

role-take = Papel secreto
role-card =
    ### 🎭 Você é { $role }
    {""}**O que você sabe:** { $clue }
    {""}**O que você quer:** { $motive }
role-advice = -# Só você vê isto. Conte o que lhe convier, negocie e vote. Tudo se revela no final.
roles-revealed = **Quem queria o quê**
role-won = 🏆 { $names }, { $role }: deu certo!
    -# { $motive }
role-lost = 💨 { $names }, { $role }: não foi desta vez.
    -# { $motive }

recap-title = **O que você fez**
cast-title = **O elenco**
closest-vote = -# Votação mais apertada: “{ $choice }” contra “{ $rival }”, { $votes } a { $against }
precedents-title = **Outras leituras neste servidor**
precedent = - “{ $choice }”: mesma escolha em { $agreed } de { $came }
story-finished = **A história terminou.** { endings-found }.
    .party = **A história terminou.**
story-gift = 🎁 Por descobrir este final: { $gift }
    .cast = 🎁 Para cada pessoa que viu este final pela primeira vez ({ $count }): { $gift }
story-crowd =
    🗳️ Seguiu a plateia { $followed ->
        [0] { $followed } vezes
        [one] { $followed } vez
       *[other] { $followed } vezes
    }, contrariou { $defied ->
        [0] { $defied } vezes
        [one] { $defied } vez
       *[other] { $defied } vezes
    }.
story-again = Jogar de novo
path-open = Caminho e marcas
path-title = **Seu caminho**
path-shortened = { $head } → … mais { $count } … → { $tail }
path-map =
    { $count ->
        [one] Um mapa de { $count } passo seu por { $story }, até o final { $ending }
       *[other] Um mapa dos seus { $count } passos por { $story }, até o final { $ending }
    }
    .legend = Pontilhado: caminhos não seguidos
flag-true = ✅ { $flag }: verdadeiro
flag-false = ▫️ { $flag }: falso
flags-true = ✅ verdadeiro: { $flags }
flags-false = ▫️ falso: { $flags }
flags-more =
    { $count ->
        [one] … e mais { $count } marca
       *[other] … e mais { $count } marcas
    }

refusal-story-moved-on = 📖 A história avançou desde que esse botão apareceu, então nada mudou.
refusal-choice-locked =
    { $who ->
        [party] 🔒 Essa opção exige { $item }, e ninguém que votou tem. Basta o voto de alguém que tenha para liberá-la.
        [guest] 🔒 Essa opção exige { $item } na bolsa de quem lê, então não aceita votos.
       *[reader] 🔒 Essa opção exige { $item } na sua bolsa. Vá buscar ou escolha outra: a história espera.
    }
refusal-nothing-to-vote-on = 📖 Daqui só há um caminho, então não tem votação. Quem lê vira a página.
refusal-too-many-places = 📖 Você está no meio de { $most } histórias, e acabaram os marcadores. Termine uma, ou abra mão da sua página na que espera há mais tempo: { $story }. Os finais dela continuam seus.
    .elsewhere = uma história de outra estante
    .give-up = Abrir mão dela e começar
## A party

story-lobby = -# Todo mundo vota, e a maioria decide. Quem chegar depois entra votando.
    .roles = -# Cada pessoa recebe um papel secreto, e a maioria decide. Comecem quando todos chegarem. Quem se atrasar ainda pode pegar um papel.
story-waiting = > ⏸️ A história espera aqui até mais alguém do grupo apertar também.
story-party-gone = 📖 Todo mundo saiu, e o livro se fechou sozinho.
story-wage = 🪙 Por uma noite de leitura em boa companhia: até **{ coins }** para cada
story-carry-on = Seguir sem quem lê
story-carried-on = > 👥 A turma seguiu em grupo. A página de quem lia continua aqui.
playing-now = **🎲 Rolando agora**
    .named = - **{ $name }**: { $link }
    .game = - { $link }
refusal-too-late-for-role = 🎭 A história está na última página, então é tarde para pegar um papel. Fica para a próxima!
refusal-reader-still-here = 📖 Dê um tempinho para quem lê. Se a história não andar { $when }, vocês podem seguir em grupo.
