coins =
    { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }
money = Moedas
    .aliases = moedas de Ymir, moedas de ouro, moeda, dinheiro, grana
purse = 🪙 { coins }
goods-coins = 🪙 **{ coins }**
item-count = { $item } × **{ $count }**
item-label = { $count } { $item }
item-retired = 📦 { $id } (fora de linha)
weight-grams = { $grams } g
weight-kilograms = { $kilograms } kg
weight-tonnes = { $tonnes } t
you-have = você tem { $count }
pick-one = Escolha uma opção

link-places = Lugares
link-bag = Bolsa
link-shop = Loja
link-sell = Vender
link-potions = Preparar poções
link-stories = Histórias
link-own-stories = Escreva a sua
link-write = Escrever aqui
link-character = Personagem
link-adventure = Aventura
link-supplies = Usar um item
link-avatar = Avatar
link-choose-power = Escolher poder
link-orders = Encomendas
link-journal = Diário
link-leaderboard = Placar
link-expedition = Expedição
link-alone = Por conta própria
link-friends = Com a turma
link-serial = Uma página por dia
link-plan-night = Marcar noite de jogo
link-cauldron = Caldeirão
link-profile = Perfil
link-forecast = Previsão
link-gear = Casa de pesca
link-trade = Troca
link-cast = Lançar a linha
link-cancel = Cancelar
link-go-to = Viajar: { $place }
link-previous = Anterior
link-more = Mais

amount-words =
    .all = tudo, todos, todas, todo, toda, máximo, max
    .half = metade
    .numbers = um/uma, dois/duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze/dúzia/uma dúzia, treze, catorze/quatorze, quinze, dezesseis, dezessete, dezoito, dezenove
    .tens = vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta, noventa
    .hundreds = cem/cento, duzentos/duzentas, trezentos/trezentas, quatrocentos/quatrocentas, quinhentos/quinhentas, seiscentos/seiscentas, setecentos/setecentas, oitocentos/oitocentas, novecentos/novecentas
    .thousand = mil
    .and = e
    .after = de, do, da, dos, das, o, a, os, as, meu, minha, meus, minhas
    .slang = conto, pila, pau, mango, real, prata, barão, milhão, par, monte, pouco, resto, uma grana, de graça, sem
amount-rule = Uma quantidade é um número inteiro de 1 a { $most }, como `3`, `1500` ou `2k`, ou então `metade` ou `tudo`.
unclear-amount =
    { $problem ->
        [several] 🔢 “{ $typed }” traz quantidades diferentes. Diga só uma. Nada mudou.
        [separator] 🔢 “{ $typed }” pode ser um número ou outro, dependendo do país. Escreva só com algarismos. Nada mudou.
        [slang] 🔢 “{ $typed }” pode querer dizer várias coisas. Quantos, e de quê? Diga um número e um nome, como `3 atuns`. Nada mudou.
       *[unreadable] 🔢 Não entendi “{ $typed }”. { amount-rule } Nada mudou.
    }
unclear-name = Só com “{ $typed }” não dá para saber. Qual você quis dizer?
unknown-name = Não conheço “{ $typed }”, então nada mudou. Os nomes mais parecidos:
missing-name = De quê? Diga também o nome. Nada mudou.

guest-notice = -# Aquele painel é de outra pessoa. Este é todo seu.
refusal-outdated = Esse botão ou menu é antigo, então nada aconteceu. Continue daqui:
refusal-too-late = ⏳ Isso chegou depois de ações suas mais recentes, então foi ignorado. Nada foi gasto.
form-retry = Voltar ao formulário
form-late = ⏳ Demorou demais para o Discord abrir o formulário. Nada mudou.
    .open = Abrir o formulário
failure-flood = ⏳ Calma lá! Há tantas ações suas na fila que esta foi ignorada. Tente de novo daqui a pouco.
failure-own-record =
    { $reason ->
        [newer] ⚠️ Seu jogo salvo vem de uma versão mais nova de Geffen, então nada foi feito e ele ficou exatamente como estava. Avise quem hospeda este bot.
       *[damaged] ⚠️ Seu jogo salvo está danificado, então nada foi feito e ele ficou exatamente como estava. Avise quem hospeda este bot, que talvez consiga consertá-lo. `/data export` envia o texto dele, e `/data delete` o apaga para você recomeçar.
    }
failure-other-record =
    { $reason ->
        [newer] ⚠️ Isso depende de outro jogo salvo, que vem de uma versão mais nova de Geffen, então nada foi feito e ele ficou exatamente como estava. Avise quem hospeda este bot.
       *[damaged] ⚠️ Isso depende de outro jogo salvo, que está danificado, então nada foi feito e ele ficou exatamente como estava. Avise quem hospeda este bot.
    }
failure-unreachable = ⚠️ Não dá para acessar os jogos salvos agora, então nada mudou. Tente de novo daqui a pouco.
failure-uncertain = ⚠️ Algo deu errado, e não consigo confirmar que isso foi salvo. Confira antes de tentar de novo.
failure-reference = -# Referência para quem hospeda o bot: { $reference }
discord-refused-file = ⚠️ O Discord recusou o arquivo aqui. Tente por mensagem direta com o bot, ou peça o arquivo a quem o hospeda.
discord-refused-answer = ⚠️ O Discord se recusou a mostrar a resposta, talvez por causa do AutoMod deste servidor. O que você fez continua valendo, então confira antes de tentar de novo.
private-answer-follows = 🔒 Vem aí uma resposta privada. Se ela não chegar, confira se o comando funcionou antes de tentar de novo.
forced-private = -# 🔒 Só você vê isto: este canal deixa privadas as respostas dos seus apps. Para jogar em grupo, peça a um administrador que adicione Geffen ao servidor ou permita **Usar aplicativos externos**.
    .label = Só você vê isto: este canal deixa privadas as respostas dos seus apps
