command-night = Marque uma noite de jogo neste canal, ou veja as já marcadas
    .when = Por exemplo: sexta às 20h, amanhã 19h30, daqui a 2 horas, agora
    .zone = Seu fuso horário, como America/Sao_Paulo. Ele fica guardado
    .repeat = Toda semana, no mesmo horário
    .help = `/night sexta às 20h` marca uma noite de jogo. Geffen avisa quem vai e conduz a noite.

## Planning

night-zone = 🌍 **No horário de onde?** Escolha seu fuso, ou informe em `zone` ao usar `/night`. É só desta vez.
    .unknown = 🌍 “{ $typed }” não basta para saber o fuso horário. Comece a digitar uma cidade perto de você em `zone` e escolha na lista.
    .pick = Onde você está
    .weekly = 🌍 Uma noite semanal mantém o horário no seu próprio fuso. Tire o fuso do horário, ou adote-o com `zone:{ $zone }`.
    .saved = 🌍 Seu fuso foi salvo. Para marcar uma noite, informe agora o horário.
night-when =
    { $question ->
        [past] 🕗 “{ $typed }” já passou. Diga um horário que ainda vai chegar.
        [no-time] 🕗 “{ $typed }”, a que horas? Escolha um horário, ou digite com a hora.
        [which-one] 🕗 “{ $typed }” pode ser mais de um horário. Qual você quis dizer?
        [skipped] 🕗 Nesse dia os relógios adiantam, e “{ $typed }” nem chega a existir. Escolha outro horário.
        [doubled] 🕗 Nesse dia os relógios atrasam, e “{ $typed }” acontece duas vezes. Qual das duas?
       *[unclear] 🕗 Não deu para entender “{ $typed }” como um horário. Tente `sexta às 20h`, `amanhã 19h30` ou `daqui a 2 horas`.
    }
night-plan-weekly = Marcar uma noite semanal
night-list = ## 🌙 Noites de jogo
    .entry = {""}**{ $number }.** { $when } · { $channel } · vão: { $count }
    .open = Ver a noite { $number }
    .manage = Remarcar ou cancelar a noite { $number }
    .none = Nenhuma marcada. Alguém vai ter que tomar a iniciativa.
    .how = -# Marque uma neste canal com `/night when:sexta às 20h`, e acrescente `repeat:True` para toda semana.
    .zone = -# Seu fuso horário é { $zone }. Para mudar, use `zone`.

## The card

night-title = ## 🌙 Noite de jogo
night-weekly = toda semana
night-organiser = marcada por { $name }
night-length = até três jogos, cerca de uma hora
night-answers =
    { $answer ->
        [going] ✅ **Vão ({ $count }):** { $names }
        [maybe] 🤔 **Talvez ({ $count }):** { $names }
       *[no] 🚫 **Não podem ({ $count }):** { $names }
    }
    .none = Ninguém respondeu ainda. O café está passando mesmo assim.
night-answer =
    { $answer ->
        [going] Vou
        [maybe] Talvez
       *[no] Não posso
    }
night-vote = Vote no que jogar
night-votes =
    { $votes ->
        [one] { $game } · { $votes } voto
       *[other] { $game } · { $votes } votos
    }
night-promise = -# Quem vai recebe um aviso 15 minutos antes. Na hora, o primeiro jogo abre aqui sozinho.
    .cannot-post = ⚠️ Geffen não consegue postar aqui por conta própria, então não haverá aviso. Na hora, alguém precisa apertar **Começar a noite**. `/server` diz o que falta.
night-start = Começar a noite
night-go = Ir para o jogo
night-stage =
    { $stage ->
        [playing] 🎲 Já começou. Pode entrar!
        [played] 🏆 E foi isso. Valeu por terem vindo.
        [empty] 🦗 Ninguém veio, então Geffen comeu os biscoitos.
        [missed] 🔌 Geffen estava fora do ar na hora, então esta noite não aconteceu.
       *[cancelled] 🚫 Esta noite foi cancelada.
    }
night-next-date = 📅 **A próxima:** { $when }
night-next-card = Confirmar na próxima
night-card-moved = ⬇️ O cartão desta noite agora está em uma mensagem mais nova.
night-manage = Remarcar ou cancelar
    .planned = Quem vai recebe um aviso se ela for remarcada ou cancelada.
    .weekly = -# Remarcar muda também as semanas seguintes, e cancelar encerra todas.
    .on = A noite está em andamento. Encerrar leva direto ao pódio.
    .move = Remarcar a noite
    .cancel = Cancelar a noite
    .end = Encerrar a noite
    .when = Dia e horário
    .when-hint = sábado às 19h
    .zone = Seu fuso, se Geffen ainda não sabe
    .zone-hint = America/Sao_Paulo
    .moved = 🕗 Remarcada para { $when }.

## The evening

night-notice =
    { $notice ->
        [reminder] 🌙 **A noite de jogo está chegando:** { $when }. Separem os petiscos.
        [moved] 🕗 **A noite de jogo foi remarcada** para { $when }.
        [cancelled] 🚫 **A noite de jogo de { $when } foi cancelada.**
        [missed] 🔌 Geffen estava fora do ar na noite de jogo de { $when }, então ela não aconteceu. Desculpem!
       *[stopped] 🦗 Ninguém veio em duas noites seguidas, então esta noite semanal parou. `/night` começa outra.
    }
night-lobby = -# 🌙 **Noite de jogo.** Quem não estiver na lista aperta **Entrar**. Comecem quando todos chegarem.
night-next = Seguir com a noite
night-podium = ## 🏆 O pódio da noite
    .heading = Noite de jogo
    .alt = O pódio da noite, com { $name } no alto
    .next = A próxima: { $day }
night-points =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
night-moment =
    { $moment ->
        [role] Conseguiu exatamente o que seu papel secreto queria
        [treasure] Levou para casa { $amount } moedas
        [escape] Saiu sem moedas, mas com história para contar
        [votes] Teve voz em { $amount ->
            [one] uma decisão
           *[other] { $amount } decisões
        }
        [solved] Desvendou o caso
        [caught] Descobriu quem era cúmplice
        [got-away] Era cúmplice, e escapou
        [accomplice] Era cúmplice desde o começo
        [lines] Escreveu { $amount ->
            [one] uma frase vencedora
           *[other] { $amount } frases vencedoras
        }
       *[there] Ficou do começo ao fim
    }
night-plan-another = Repetir daqui a uma semana
night-profile = 🌙 Noites de jogo: { $nights } · 🎭 Vitórias com papel secreto: { $roles }

refusal-night-in-server = 🌙 Noite de jogo só existe em servidor. Use `/night` em um dos seus.
refusal-managers-plan = 🌙 Neste servidor, só os administradores marcam noites de jogo. Peça a um deles.
refusal-too-many-nights =
    { $whose ->
        [server] 🌙 Este servidor tem { $most } noites marcadas, e não cabem mais. Veja com `/night`.
       *[organiser] 🌙 Você tem { $most } noites marcadas aqui, que é o máximo por pessoa. Veja com `/night`.
    }
refusal-night-out-of-range = 🕗 Uma noite pode ser marcada de agora até daqui a { $most } dias.
refusal-not-your-night = 🌙 Só quem organiza ou um administrador pode remarcar ou cancelar uma noite.
refusal-night-begun = 🌙 Essa noite já começou ou terminou, então não dá para remarcar.
refusal-moved-enough = 🌙 Uma noite pode ser remarcada { $most } vezes, porque cada mudança avisa as pessoas. Cancele e marque outra.
refusal-night-full = 🌙 Essa noite tem { $most } respostas, e não cabem mais no cartão. É só aparecer!
refusal-night-gone = 🌙 Essa noite acabou, e já foi tudo arrumado. Marque outra com `/night`.
refusal-too-early-for-night = 🌙 Ainda não! Ela pode começar { $when }. Para jogar antes, quem organiza pode remarcar, e assim quem vai recebe o aviso.
