command-tale = Escrevam um conto juntos, frase por frase, e votem na melhor
    .help = `/tale` é um conto que duas a doze pessoas escrevem juntas, frase por frase
link-tale = Conto
tale-listed =
    {""}**🪶 Um conto**, escrito por vocês
    Cada pessoa escreve o que acontece depois, e a melhor frase vira a história.
    -# Uns 15 minutos · de 2 a 12 pessoas
tale-authors = uma mesa de amigos

tale-lobby =
    ## 🪶 Escrevam um conto
    Cada pessoa escreve em segredo o que acontece depois e vota na frase de outra pessoa. A vencedora vira a história. Cinco frases e um título depois, vocês têm uma obra-prima, ou pelo menos um conto.
    -# Uns 15 minutos. Quem assiste também pode votar. Com só duas pessoas, Geffen entra com uma frase também.

tale-round = ### 🪶 O conto, frase { $round } de { $rounds }
    .title = ### 🪶 O conto está pronto
tale-ask =
    { $form ->
        [title] **Como ele se chama?**
       *[line] **O que acontece depois?**
    }
tale-twist = 🌀 { $twist }
tale-write =
    { $form ->
        [title] Escrever um título
       *[line] Escrever uma frase
    }
tale-form =
    { $form ->
        [title] Como ele se chama?
       *[line] O que acontece depois?
    }
    .hint =
        { $form ->
            [title] E o ganso levou
           *[line] Ninguém sabe que é sua até o fim da votação
        }
tale-lend = Me dê uma ideia
    .another = Tentar outra
tale-hurry = Parar de esperar
tale-own = O que você mandou nesta rodada:
    .open = Minha frase
    .none = Você não tem frase nesta rodada.
tale-vote =
    { $form ->
        [title] **Qual título?**
       *[line] **Qual frase entra?**
    }
    .anybody = -# Não vale votar em si. Quem assiste também pode votar.
tale-votes =
    { $votes ->
        [0] 0 votos
        [one] 1 voto
       *[other] { $votes } votos
    }
tale-signed = 👑 { $author }, { tale-votes }: { $line }
    .other = -# { $author }, { tale-votes }: { $line }
    .bot = Geffen
    .lent = { $name } (emprestada)

tale-left = ### 🪶 E aí o conto se interrompe
tale-winner =
    { $count ->
        [one] 🏆 { $names } ganha a pena de ouro.
       *[other] 🏆 { $names } dividem a pena de ouro.
    }
tale-wage = -# 🪙 Direitos autorais: até { coins } por cabeça.
tale-page = O conto inteiro, numa página de livro.
    .footer = Um conto contado em Geffen
tale-offer = Oferecer à estante
    .why = -# Na estante do servidor, qualquer pessoa pode ler, e outra mesa pode continuar a partir de uma frase que não venceu.
    .done = -# 📚 Oferecido. Quando um administrador publicar pelo `/server`, ele aparece em `/story`.
tale-again = Outro conto
tale-road = 🪶 *Este é um caminho que ninguém seguiu. Falta escrever o que acontece depois.*
    .write-on = Continuar daqui

refusal-own-line = 🪶 Essa é a sua, e está ótima. Vote na de outra pessoa.
refusal-road-taken = 🪶 Outra mesa já continuou dessa frase. Leia o conto de novo para achar outro caminho.
refusal-tale-full = 🪶 Esse conto já passou por { $most } mesas, e não cabe mais. Comecem outro com `/tale`.
