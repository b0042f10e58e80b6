tilapia:
  name: Tilápia
  quips:
    - É igualzinha à anterior. Talvez seja a advogada dela.
    - Já vem pré-cozida, cortesia do vulcão.
    - Não tinha planos para a tarde mesmo.
    - Um peixe honesto, por um preço honesto.
scaleless-blackfish:
  name: Peixe-Carvão sem Escamas
  quips:
    - Liso, lustroso e pelando de quente. A água chia onde ele estava.
    - Ele fuzila você com os olhos. Sai até uma fumacinha.
sardines:
  name: Sardinhas
  quips:
    - Entram sozinhas na bolsa e se deitam em fila.
    - Dez quilômetros de linha para isso. Elas também estão sem graça.
    - Uma mordeu o anzol e o resto foi na onda.
    - Perguntam se você não tem nada mais apertado que uma bolsa.
mariana-snailfish:
  name: Peixe-Caracol das Marianas
  quips:
    - Pálido, mole e calmíssimo. Sempre trabalhou bem sob pressão.
    - Vê o sol pela primeira vez e acha um exagero.
bangus:
  name: Bangus
  quips:
    - Duzentas espinhas, e nem é adolescente.
    - Prateado, bonitão e sabe disso.
    - Também chamado de peixe-leite. Por favor, não tente.
    - Salta por cima do barco e cai direto na bolsa.
mudskippers:
  name: Saltadores-do-Lodo
  quips:
    - Ignoram o anzol, sobem a margem a pé e se entregam.
    - Mais lama que peixe, bem como pede a receita.
tuna:
  name: Atum
  quips:
    - Reboca você por um quilômetro antes de perceber.
    - Você esperava algo mais redondo, com rótulo.
    - Nunca parou quieto. A bolsa saiu para correr.
    - Pergunta se você prefere ao natural ou em óleo.
hillstream-loaches:
  name: Botias-Borboleta
  quips:
    - Sobem batendo as nadadeiras feito asas, muito longe de qualquer jardim.
    - Tão leves que é preciso puxá-las para baixo.
gourami:
  name: Gurami
  hint: Está sempre em casa entre os lírios do pântano, e prova de tudo.
  quips:
    - Apalpa seu rosto com dois fios compridos e é educado demais para comentar.
    - Fazia um ninho de bolhas. Diz que tinha acabado de bater a laje.
mudfish:
  name: Peixe-da-Lama
  hint: 'Sai do lodo duas vezes por dia: para ver o sol nascer e para vê-lo se pôr.'
  quips:
    - Você o lava, e sobra bem menos.
    - Respira ar, e gasta o primeiro num suspiro.
climbing-perch:
  name: Perca-Escaladora
  hint: Sobe a margem quando há água no ar, seja caindo em chuva ou parada em neblina.
  quips:
    - Sobe pela linha sozinha e finca uma bandeirinha no seu chapéu.
    - Por que escalou o remo? Porque o remo estava lá.
walking-catfish:
  name: Bagre-Andador
  hint: Passeia em qualquer chuvarada e para para olhar o que estiver boiando.
  quips:
    - Limpa as nadadeiras antes de entrar no barco.
    - Ia para o mesmo lado e agradece a carona.
marbled-eel:
  name: Enguia-Marmorada
  hint: Fica lá no fundo, aonde só chumbo chega, e atende do pôr do sol ao fim da noite.
  quips:
    - Você põe a metade da frente na bolsa, e ela já vem saindo quando entra a de trás.
    - Belos veios, como piso de banco. Você se pega sussurrando.
mirror-carp:
  name: Carpa-Espelho
  hint: Admira talher que gira, do amanhecer ao chá da tarde, se vento ou chuva não estragam a vista.
  quips:
    - Você se vê em quarenta escamas. Em todas tem alga no seu cabelo.
    - Uma garça a usava para fazer a sobrancelha.
the-mayor:
  name: O Prefeito
  hint: Recebe no fundo visitas de peso, ao nascer e ao pôr do sol, quando a neblina esconde os eleitores.
  quips:
    - Um bagre do tamanho de um sofá emerge, agradece a presença de todos e inaugura o barco.
    - Eleito onze vezes sem oposição. Oposição existe, mas está lá dentro.
damselfish:
  name: Peixe-Donzela
  hint: Vigia seu pedaço de recife dia e noite, e ataca tudo o que você mandar.
  quips:
    - Tem o tamanho do seu polegar e manda você sair da propriedade.
    - Cuida de uma horta de algas e trouxe um bilhete sobre a rega.
parrotfish:
  name: Peixe-Papagaio
  hint: Mastiga coral do amanhecer em diante e vai para a cama antes do entardecer.
  quips:
    - Come pedra e faz areia. Você relembra todas as praias em que já se deitou.
    - '"Peguei!", você grita. "Peguei!", ele concorda.'
butterflyfish:
  name: Peixe-Borboleta
  hint: Tanto amarelo seria um desperdício sem um céu de sol.
  quips:
    - Tem um olho falso na cauda, e você pediu desculpas ao lado errado.
    - Formam casais para a vida toda. O outro já está no barco, com as malas.
lionfish:
  name: Peixe-Leão
  hint: Ronda quando a luz chega e quando vai embora, e dá o bote em metal que gira e reluz.
  quips:
    - Dezoito espinhos venenosos. Vocês param um instante para pensar no próximo passo.
    - Ele ruge. Sai uma bolha só, mas das grandes.
seahorse:
  name: Cavalo-Marinho
  hint: Atrela-se ao que boia, ao amanhecer ou de dia. Com vento ou chuva, não sai do estábulo.
  quips:
    - Ele dispara. Dá tempo de terminar o sanduíche e ir buscá-lo.
    - Está esperando quatrocentos para sexta e gostaria de se sentar.
humphead-wrasse:
  name: Peixe-Napoleão
  hint: Inspeciona o pé do recife sob céu limpo. Desça algo pesado, e cuidado com a testa dele.
  quips:
    - 'Você pede desculpas pelo galo. Ele pergunta, gélido: que galo?'
    - Dois metros de dignidade verde. Examina seu nó e faz o maior bico dos mares.
porcelain-manta:
  name: Arraia de Porcelana
  hint: Do almoço ao fim do entardecer, asas azuis e brancas saltam atrás de uma pena na ventania.
  quips:
    - Sete metros de largura, pintada à mão. Você nunca carregou nada com tanto cuidado.
    - Tine como xícara ao pousar. Embaixo está escrito PARTE DE UM JOGO DE SEIS.
blind-goby:
  name: Góbio-Cego
  hint: Nunca ouviu falar de hora nem de clima, e tromba em todo tipo de anzol.
  quips:
    - Pergunta que aparência tem. Você diz "distinta".
    - Sabe o rio de cor e manda você abaixar a cabeça.
cave-shrimp:
  name: Camarão-das-Cavernas
  hint: Sai com os morcegos ao entardecer, vara a noite e volta antes deles e do amanhecer.
  quips:
    - Você recolhe bigode por um bom tempo até chegar ao camarão.
    - A família mora há gerações debaixo de oito milhões de morcegos. Ele admira seu chapéu.
glassfish:
  name: Peixe-Vidro
  hint: Sai no tempo seco, de sol ou de vento. Na umidade, embaça.
  quips:
    - Dá para ver o que comeu no café e que ainda está pensando no almoço.
    - Você o larga num canto e passa dez minutos apalpando o barco.
archerfish:
  name: Peixe-Arqueiro
  hint: Atira no que tiver asas na boca da caverna, do amanhecer até antes do pôr do sol.
  quips:
    - Acerta seu olho esquerdo. Tinha dito aos amigos que seria o esquerdo.
    - Abateu sua mosca a dois metros e descobriu, indignado, que era de tricô.
pipefish:
  name: Peixe-Flauta
  hint: Quando o vento faz a caverna uivar, ele acompanha, se tiver uma luz para ler a partitura.
  quips:
    - Alguém passou a ferro um cavalo-marinho.
    - Sabe uma nota, e esperou o ano todo por uma música que precise dela.
sawfish:
  name: Peixe-Serra
  hint: Faz marcenaria pesada no fundo do rio, ao entardecer e à noite, com chuva ou neblina.
  quips:
    - Olha seu barco, estala a língua e pergunta quem fez esse serviço.
    - Vira-se para ver quem o pescou. Agora você tem dois remos mais curtos.
pale-passenger:
  name: O Passageiro Pálido
  hint: Espera na neblina, da noite ao amanhecer, que alguém acenda uma luz no seu ponto.
  quips:
    - Um esturjão branco embarca e entrega o bilhete. A linha fechou há noventa anos.
    - Branco como vela e maior que o barco, vê a rocha passar. Gosta de ir na janelinha.
anchovy:
  name: Anchova
  hint: A baía está cheia delas, a qualquer hora e com qualquer apetrecho. Difícil é errar.
  quips:
    - Uma basta. Já dá para notar lá da praia.
    - Um milhão delas virou à esquerda, e esta estava pensando em outra coisa.
flying-fish:
  name: Peixe-Voador
  hint: Partidas à noite e ao amanhecer. Não há voos à tarde.
  quips:
    - Dá duas voltas no barco, aguardando autorização para pousar.
    - Chega bem à Baía de Donsol. A bagagem foi para o Peru.
mackerel:
  name: Cavalinha
  hint: Gosta de mar com vento ou com chuva, e emburra no sol e na neblina.
  quips:
    - Veio com as mesmas listras das quarenta mil primas e quer sumir.
    - Outras cinco morderam o mesmo anzol, vai que era coisa boa.
needlefish:
  name: Peixe-Agulha
  hint: Dispara contra qualquer luz, noite adentro e até o fim do amanhecer.
  quips:
    - Atravessa sua manga duas vezes, puxando a linha. O punho nunca esteve tão bom.
    - Tem ossos verdes. Prefere que você acredite na palavra dele.
pufferfish:
  name: Baiacu
  hint: Afunda feito chumbo, amuado, do meio-dia ao entardecer, se há chuva ou neblina lá em cima.
  quips:
    - Cabia na bolsa quando você guardou.
    - Prende a respiração até conseguir o que quer. Vocês sabem como isso acaba.
sailfish:
  name: Agulhão-Vela
  hint: Não sai sem um bom vento, e aí aposta corrida com tudo que gira e reluz.
  quips:
    - Ele iça a nadadeira, e vocês ficam em segundo numa regata.
    - O mais veloz dos mares. Seu chapéu ficou lá onde ele mordeu o anzol.
grandmother-spots:
  name: Vovó Pintada
  hint: De pé ao amanhecer, na cama antes do entardecer. Em dia de sol, aceita uma coisinha com penas.
  quips:
    - Uma tubarão-baleia do tamanho de uma rua olha bem e diz que você não anda comendo direito.
    - Tem uma pinta para cada neto, e você vai ouvir sobre todos.
lanternfish:
  name: Peixe-Lanterna
  hint: O que mais tem nas profundezas. Deixa a luz acesa a qualquer hora, com qualquer tempo.
  quips:
    - Brilha o bastante para ler, e pigarreia quando é hora de virar a página.
    - Apaga a luz e torce para você achar que não tem ninguém em casa.
hatchetfish:
  name: Peixe-Machado
  hint: Fino, prateado e afiado. Sobe ao entardecer e some antes do amanhecer.
  quips:
    - Tem cara de quem acabou de lembrar do forno.
    - Cabe num envelope. Dá para mandar três com um selo.
grenadier:
  name: Granadeiro
  hint: Só desfila nas encostas sob ventania ou chuvarada. Forma o caráter.
  quips:
    - Informa nome, patente e profundidade, e nada mais.
    - Começa com uma cabeça magnífica, e depois parece que a verba acabou.
anglerfish:
  name: Peixe-Pescador
  hint: Na neblina fechada, vem ver quem mais anda com uma luzinha.
  quips:
    - Você puxa de cá, ele puxa de lá, e fica aquele climão entre colegas.
    - 'De profissional para profissional: você fisga cedo demais.'
gulper-eel:
  name: Enguia-Pelicano
  hint: Engole o que cair pesado no fundo, do entardecer ao fim da noite.
  quips:
    - Você abre a bolsa. Ela abre a boca. Por um instante, tudo pode acontecer.
    - Nove décimos são boca. O resto é para a boca ter onde acabar.
ocean-sunfish:
  name: Mola-Mola
  hint: Relaxa ao lado do que boia, ao amanhecer e de dia, se faz sol ou venta.
  quips:
    - Você espera o resto. É só isso mesmo.
    - Em cima dele, uma gaivota quer saber para onde você está levando a ilha.
long-wednesday:
  name: Quarta-Feira Sem Fim
  hint: Sobe lá do fundo, pesada como chumbo, nos dias de chuva, e se arrasta pelo entardecer.
  quips:
    - Você começa a puxar o peixe-remo depois do almoço. Muito mais tarde, ainda é depois do almoço.
    - Metros e metros de prata. Vem o cansaço, a fome, a sabedoria, e ainda é só o meio.
drizzle-minnow:
  name: Piaba-Garoa
  hint: Toda nuvem tem, a qualquer hora. Já deve ter caído uma na sua nuca.
  quips:
    - Mal conta como chuva, e você já está pingando.
    - Sonha em ser um toró, como a mãe.
kite-ray:
  name: Arraia-Pipa
  hint: Fica no alto a tarde toda e no entardecer, até a chamarem para dormir.
  quips:
    - Tem lacinhos na rabiola, e lá embaixo alguém ainda segura a ponta.
    - Há uma única árvore no céu inteiro, e ela vai direto para lá.
cloud-koi:
  name: Carpa-Nuvem
  hint: Nadadora majestosa, vista só quando a neblina quase não deixa ver.
  quips:
    - Parece uma carpa, depois meio que um coelho, depois uma carpa de novo.
    - Você a torce feito pano na beira do barco, e o feijão de alguém agradece.
thunder-pike:
  name: Lúcio-Trovão
  hint: Cai como um raio em metal que gira, do meio-dia ao entardecer, se chove ou venta.
  quips:
    - Você vê a mordida, conta até cinco e ouve.
    - Na volta, as colheres seguem você pelo barco.
moonfish:
  name: Peixe-Lua
  hint: Nasce ao entardecer, some antes do amanhecer e só brilha com luz emprestada.
  quips:
    - Você o pegou na cheia. Em quinze dias, teria passado pela rede.
    - O chá da sua garrafa baixa, e torna a subir às seis.
comet-goldfish:
  name: Peixinho-Cometa
  hint: Só aparece em céu limpo, atrás do que tiver cauda de penas como a dele.
  quips:
    - Leva setenta e seis anos para dar uma volta no aquário.
    - Você faz um pedido. Ele assente, solene, e no segundo aceno já esqueceu.
moon-eater:
  name: Papa-Lua
  hint: Ao entardecer ou à noite, a ventania acorda o bebê. Tudo que acende vai para a boca.
  quips:
    - O filhote de serpente marinha diz que não viu lua nenhuma. As bochechas estão brilhando.
    - Tem novecentos anos e os dentes nascendo. Isso explica o estado da lua na semana passada.
gold:
  name: Ouro
  blurb: Para poções. Não é dinheiro, e Holgrehenn já cansou de explicar.
majestic-water:
  name: Água Majestosa
  blurb: Para poções. Como água comum, mas com mais postura.
wondrous-vinegar:
  name: Vinagre Admirável
  blurb: Para poções. Uma cheirada e você se admira de ter feito isso.
magical-bait:
  name: Isca Mágica
  blurb: Triplica a chance de peixe raro em um lançamento. Só é usada se você pedir.
healing-tonic:
  name: Tônico de Cura
  blurb: Restaura 40 de vida. O corpo sara para evitar a segunda dose.
  aliases:
    - Poção de Vida
    - Poção de Cura
might-draught:
  name: Elixir de Força
  blurb: Dá +2 a +5 de Força por um encontro. Vem com colher, já entortada.
wits-tea:
  name: Chá de Astúcia
  aliases:
    - Chá
  blurb: Dá +2 a +5 de Astúcia por um encontro, o bastante para se arrepender do preço.
charm-perfume:
  name: Perfume de Charme
  blurb: Dá +2 a +5 de Charme por um encontro. Quase disfarça o cheiro de peixe.
ancient-relic:
  name: Relíquia Antiga
  blurb: Achada em aventuras, só serve para vender. Ninguém sabe qual lado é para cima.
witchmoss:
  name: Musgo de Bruxa
  blurb: Só cresce onde alguém acabou de gritar "corre". Todo caldeirão quer um pouco.
  aliases:
    - Musgo
fire-chakra-potion:
  name: Poção Chakra de Fogo
  short: Chakra de Fogo
  blurb: Esquenta a si mesma e o que estiver embaixo.
  aliases:
    - Poção de Fogo
water-chakra-potion:
  name: Poção Chakra de Água
  short: Chakra de Água
  blurb: O frasco tem marés. Não abra na lua cheia.
  aliases:
    - Poção de Água
earth-chakra-potion:
  name: Poção Chakra de Terra
  short: Chakra de Terra
  blurb: Uma hora ela escorre. Algo já criou raiz na rolha.
  aliases:
    - Poção de Terra
air-chakra-potion:
  name: Poção Chakra de Ar
  short: Chakra de Ar
  blurb: O frasco parece vazio e precisa ser amarrado à mesa.
  aliases:
    - Poção de Ar
    - Poção de Vento
    - Vento
ymirs-avatar-potion:
  name: Poção do Avatar de Ymir
  short: Avatar de Ymir
  blurb: Fogo, água, terra e ar num frasco só e, por milagre, sem brigar.
