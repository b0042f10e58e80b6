## Beginning one

serial-listed = 📜 uma página por dia
serial-cover = Esta história pode ser o folhetim do servidor: uma página por dia, com a votação aberta até a seguinte.
    .season = Uma página por dia, cada uma com uma decisão. O que você pesca e prepara muda o rumo, e Geffen se lembra de como foi.
    .how =
        { $how ->
            [start] Escolha um horário abaixo, e a página de cada dia sai neste canal. Só recebe menção quem pedir.
            [busy] -# Este servidor está no meio de outro folhetim, e só acompanha um por vez.
           *[ask] -# Quem administra um servidor pode abrir a história para todo mundo, com `/story mode: daily`.
        }
    .zone = -# Os horários são em UTC, até você informar seu fuso com `/night zone`.
    .start = Começar no servidor, todo dia às…
    .alone = Ler a sós
    .own = Voltar à minha temporada

## A page

serial-today = Página de hoje
serial-chapter = Capítulo { $number }
serial-day = Dia { $day }
serial-previously = -# Na página anterior: { $summary }
serial-chosen =
    { $by ->
        [votes] > Com { $votes } de { $total } votos: **{ $choice }**
        [chance] > Empate, decidido na sorte: **{ $choice }**
        [overruled] > A favorita continuava trancada, então: **{ $choice }**
       *[alone] > Escolha: **{ $choice }**
    }
serial-others =
    { $named ->
        [0] alguém
       *[other] mais { $count }
    }
serial-town-changed = 🏰 **Geffen mudou.** { $change }
serial-whole-page = Ler a página inteira
serial-brew = -# 🍲 { $bar } **{ $brew }**: { $stage }/3 do caldeirão. Conta o que for doado neste capítulo
    .alone = -# 🍲 { $bar } **{ $brew }**: { $stage }/3 do caldeirão. A cada { $potions } poções que você prepara, ele enche um terço
serial-gate =
    { $stage ->
        [1] -# { $lock } Exige um terço do caldeirão
        [2] -# { $lock } Exige dois terços do caldeirão
       *[other] -# { $lock } Exige o caldeirão cheio
    }
    .below =
        { $stage ->
            [1] -# { $lock } Só com menos de um terço do caldeirão
            [2] -# { $lock } Só com menos de dois terços do caldeirão
           *[other] -# { $lock } Só se o caldeirão não estiver cheio
        }
    .item-held = -# 🔓 Alguém que votou tem { $item }
serial-closing = -# ⏳ Todo mundo pode votar, ou mudar o voto. A página vira { $when }.
    .alone = -# ⏳ A página vira { $when }. Até lá, você pode mudar de ideia.
serial-waiting = -# ⏳ Esta página espera até alguém votar.
    .alone = -# Escolha, e a próxima página chega amanhã.
serial-paused = -# ⏸️ Um administrador pausou a história. Os votos ficam guardados.
serial-closed = -# Esta votação fechou.
serial-late = ⏳ Aquela votação já tinha fechado, ou as opções mudaram, então seu voto não contou. Esta é a página de hoje.
serial-moved = -# 📜 A página de hoje agora está em outra mensagem.
serial-gone = -# 📜 Esta história foi retirada. Um administrador pode começar outra com `/story mode: daily`.
serial-stopped = -# 📜 Um administrador encerrou este folhetim. `/story mode: daily` começa outro.
serial-ended =
    { $whose ->
        [own] **A história terminou**, depois de { $days } dias.
       *[server] **A história terminou**, depois de { $days } dias. O final é de todo mundo que votou em metade das páginas desde que entrou.
    }
serial-claim = Pegar minha parte
    .done = ## 📜 Este final é seu: { $ending }
serial-attendance =
    { $votes ->
        [0] -# Nunca é tarde para entrar. Vote em metade das páginas a partir do seu primeiro voto, e o final é seu também.
       *[other] -# Você votou em { $votes } de { $pages } páginas desde que entrou. Basta metade para o final ser seu também.
    }
serial-remind = Quero lembrete
    .stop = Parar os lembretes
    .on = 🔔 Você vai receber uma menção a cada página nova desta história.
    .off = 🔕 Você não vai receber menções.
serial-reminder = 📜 Saiu página nova.

## Errands and the town

errand = 📌 { $text }
errand-join = Ajudar na tarefa
    .hero = 🧙 Para esta é preciso um personagem. Crie um e volte.
errand-goal = pesque 1× { $fish } (peixe raro, { $water })
    .encounter = vença o encontro { $encounter } ({ $place })
errand-count =
    { $left ->
        [0] ✅ feito
       *[other] { $needed ->
            [one] basta uma pessoa
           *[other] { $found } de { $needed } pessoas até agora
        }
    }
errand-run =
    { $left ->
        [0] 📜 **Era disso que a história precisava!** A próxima página vai contar.
       *[other] 📜 **Isso vale para a página de hoje.** Ainda é preciso que mais { $left } { $left ->
            [one] pessoa faça
           *[other] pessoas façam
        } o mesmo.
    }
visitors =
    { $count ->
        [0] Gente nova em Geffen
        [one] Gente nova em Geffen: { $count } encomenda
       *[other] Gente nova em Geffen: { $count } encomendas
    }
visitor-terms =
    📦 Quer { $wants }
    🎁 Dá { $reward }
visitor-serve = Entregar { $items }
visitor-paid = 🎁 Você recebe { $reward }.

## Managers

serial-manage = Administrar o folhetim
    .state = O folhetim está no dia { $day }, em { $channel }. Cada página sai às **{ $hour }** ({ $zone }), desde que a anterior tenha algum voto.
    .cannot-post = ⚠️ O bot não consegue postar lá, então ninguém vê a página se não pedir com `/play` ou `/story mode: daily`. `/server` diz o que falta.
    .hour = Mudar o horário
    .pause = Pausar
    .resume = Retomar
    .move = Trazer para este canal
    .repost = Postar a página de novo
    .end = Encerrar
    .confirm = 📜 **Encerrar o folhetim aqui?** Não dá para retomar depois, e ninguém ganha um final. O que já mudou em Geffen continua como está.

refusal-no-serial = 📜 Não há folhetim em andamento aqui. Um administrador pode começar um com `/story mode: daily`.
refusal-serial-under-way = 📜 Este servidor está no meio de outro folhetim. Encerre esse primeiro.
refusal-another-season = 📜 Você está no meio de outra temporada, e a sós só dá para ler uma por vez.
refusal-answers-full = ✏️ Cada página aceita { $most } respostas, uma por pessoa. Vote em uma delas.
refusal-reminders-full = 🔔 { $most } pessoas já recebem lembrete, e uma mensagem não menciona mais que isso. A página sai todo dia no mesmo horário.
refusal-no-ending-owed = 📜 Não há parte nenhuma à sua espera. Ela vai, uma vez só, para quem votou em metade das páginas desde que entrou.
refusal-too-many-serials = 📜 Você acompanha { $most } folhetins ao mesmo tempo, que é o máximo. Tente de novo daqui a dois dias.
refusal-visitor-shy = 🌟 Você chegou a Geffen depois, então só vão negociar com você a partir do grau { $rank } de Avatar.
refusal-visitor-served = ✅ Você já entregou a encomenda deste capítulo. Ela paga uma vez por pessoa, seja em qual Geffen for.
