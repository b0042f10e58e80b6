great-ladle:
  name: Sumiu a Grande Concha
  tells:
    opening: >-
      Roubaram a Grande Concha. Faz trezentos anos que ela mexe o caldeirão da cidade, e toda noite sai voando sozinha
      para pedir ingredientes, por um trajeto que nunca quis comentar. Hoje de manhã só restava o gancho. Nada mais
      alcança o fundo, e a poção da semana está começando a grudar.
    beats:
      - >-
        Estão mexendo o caldeirão com o mastro da bandeira. A poção ficou patriota e só ferve com todo mundo de pé.
      - >-
        A poção criou nata. Já dá para andar em cima, e alguém montou uma barraquinha.
      - >-
        O que quer que esteja grudado no fundo do caldeirão bateu duas vezes e perguntou em que ano estamos.
    deed: >-
      {Who} ficou de tocaia {at} com {thing}. Às duas e dez a Concha chegou, inclinou-se educadamente à espera de uma
      doação e foi parar dentro de uma fronha.
    solved: >-
      Ao meio-dia a Concha já está no caldeirão. Dá uma volta devagar, como quem confere a casa depois das férias.
    unsolved: >-
      Agora a cidade mexe o caldeirão remando um barquinho lá dentro. Você ficou com as segundas.
  motives:
    pim: >-
      A Pim tinha deixado cair no caldeirão o livro de feitiços, depois o pegador, depois o banquinho em que tinha
      subido. A Concha passava cada dia mais perto deles.
    brack: >-
      A Mãe Brack tinha prometido ao médico pôr uma colherada só de açúcar no chá, e era mulher de palavra.
    gallimaufry: >-
      A Sra. Gallimaufry lembrava muito bem de ter devolvido a Concha, e da alegria de todo mundo. De repente se deu
      conta de que ainda não a tinha levado.
    mudge: >-
      A tripulação do Capitão Mudge tinha decidido, por oito votos a um, que a barcaça não estava furada. Ele vinha
      tirando água escondido desde março, com uma xícara de cafezinho.
    fipps: >-
      O Capitão Fipps tinha se visto uma vez nas costas da Concha, com um bigode de metro e meio. Desde então, espelho
      nenhum lhe fazia justiça.
    octopus: >-
      O polvo ficou sabendo que ninguém lavava a Concha havia trezentos anos. Tentou não pensar no assunto. Tentou por
      quase uma semana.

shop-slate:
  name: Ninguém deve nada
  tells:
    opening: >-
      Roubaram a lousa do fiado da loja, o único registro de quem deve o quê. Toda noite ela sai nas perninhas de
      cavalete para tossir sob a janela dos devedores e, como todo mundo deve, podia estar em qualquer lugar. Metade da
      cidade só se cumprimenta por causa de uns trocados, e ninguém lembra qual metade.
    beats:
      - >-
        Por via das dúvidas, todo mundo está pagando todo mundo. Uma moeda já deu vinte voltas na praça e precisou
        sentar.
      - >-
        Um senhor que há nove anos muda de calçada para fugir do alfaiate já não sabe de que lado andar. As carroças
        estão desviando dele.
      - >-
        Trezentas bruxas puseram a mão na consciência, e cada uma concluiu que tem umas doze moedas a receber.
    deed: >-
      A lousa tinha parado {at} para pigarrear quando {who} chegou por trás com {thing}. O cavalete foi dobrado no meio
      de uma tossida.
    solved: >-
      Ao anoitecer a lousa sai de novo. Pela cidade inteira as pessoas esperam a tosse, viram para o lado e dormem que é
      uma beleza.
    unsolved: >-
      Todas as dívidas são dadas por esquecidas. É uma semana solitária, e na sexta já tem gente pedindo açúcar
      emprestado com o pote cheio.
  motives:
    crake: >-
      A Inspetora Crake constava na lousa por um cartão de aniversário, um bolo individual e uma vela. Sabia o que
      qualquer detetive competente deduziria disso.
    thrupp: >-
      A Dama Thrupp tinha resolvido o grande problema de sua carreira no verso da lousa, enquanto esperava na fila. Aí a
      lousa saiu andando, e nunca parava quieta para ela copiar.
    hespera: >-
      Fazia seis anos que a Tia Hespera ouvia aquela tosse toda noite, e ninguém tomava providência. Aquela lousa ia
      ganhar um xarope e uma semana de cama.
    holgrehenn: >-
      Holgrehenn vinha apagando de fininho as dívidas de quem passava aperto no inverno. O auditor estava para chegar, e
      a cidade inteira ia ficar sabendo que ele era bom.
    ottley: >-
      O Sr. Ottley ouviu dizer que aquelas dívidas eram dinheiro perdido. Esperou um prazo razoável para que alguém
      fosse entregá-las no balcão.
    admiral: >-
      O Almirante devia quatro mil pães doces. Era a anotação mais longa da lousa e a única crônica escrita de suas
      campanhas, e ele a queria para a família.

long-wednesday:
  name: Quem levou a quarta-feira?
  tells:
    opening: >-
      A cidade foi dormir na terça e acordou na quinta. Roubaram a Quarta-Feira Sem Fim, o peixe-remo que mantém as duas
      separadas. Ela é tão comprida que tem um pedaço em quase todo lugar, então dava para começar a enrolar de qualquer
      ponto do mapa. Quarta era dia de feira, de banho e de pôr o lixo para fora.
    beats:
      - >-
        Todo mundo que ia deixar para quarta se safou. O dentista está na porta, chamando baixinho.
      - >-
        Sem nada no meio, a terça e a quinta começaram a raspar uma na outra. Rangem mais ou menos de hora em hora.
      - >-
        A semana cedeu no meio e o fim de semana está escorregando para o buraco. O bispo já teve dois domingos desde o
        almoço e está ficando sem assunto.
    deed: >-
      O dorso da Quarta-Feira despontou {at}, bem onde {who} esperava com {thing}. O peixe foi enrolado a partir do café
      da manhã e empacou lá pelas três e meia, como toda quarta.
    solved: >-
      A quarta é desenrolada metro a metro e acontece na mesma hora. Chove, e o dia não acaba nunca. O povo fica na rua,
      molhado e sorrindo.
    unsolved: >-
      A cidade se acostuma com a semana de seis dias. Em algum lugar alguém está ficando com todas as quartas, e tomara
      que se lembre do lixo.
  motives:
    crake: >-
      O aniversário da Inspetora Crake caía na quarta. Sem quarta, não constaria que alguém tivesse esquecido.
    gallimaufry: >-
      A Sra. Gallimaufry já tinha passado por esta quarta, quinze dias antes, e não achou grande coisa. Quis poupar o
      trabalho a todo mundo.
    hespera: >-
      A sobrinha da Tia Hespera vinha para o chá às quintas. A tia jamais disse que contava os dias. Apenas tirou o que
      estava no caminho.
    holgrehenn: >-
      Às quartas Holgrehenn fechava mais cedo, e esperava-se então que ele se divertisse. Tinha dado à ideia cinquenta
      anos de chance.
    mudge: >-
      A tripulação do Capitão Mudge ia votar na quarta se descia ou não uma cachoeira. Ele tinha contado os votos, e
      tinha ido ver a cachoeira.
    octopus: >-
      Noventa anos antes, disseram ao polvo que ele podia tirar um dia quando quisesse. Ninguém se lembrou de explicar a
      expressão.

examination-paper:
  name: A prova que não pousou
  tells:
    opening: >-
      Roubaram a prova final da faculdade. Para ninguém espiar, a única cópia é dobrada em forma de morcego e solta para
      voar a noite toda pela região, onde nem a banca consegue achá-la. Hoje ela não voltou para o poleiro. Duzentas
      alunas estão nas carteiras, e só podem sair quando terminarem.
    beats:
      - >-
        Na falta de prova, as alunas estão respondendo ao aviso da parede. Várias refutaram com brilho MANTENHA A PORTA
        FECHADA.
      - >-
        Uma professora perguntou se alguém queria a janela aberta. Acharam que era a questão um, e já estão pedindo mais
        tinta.
      - >-
        A matéria decorada começou a vazar. Uma aluna da terceira fila espirrou e transformou o relógio em quase um tatu
        inteiro.
    deed: >-
      Depois da meia-noite, o morcego de papel se pendurou para descansar {at}. {Who} se esgueirou por baixo com
      {thing}, e logo depois a prova estava desdobrada e servindo de assento.
    solved: >-
      A prova é passada a ferro e distribuída. Duzentas alunas viram a folha, leem a questão um e perguntam se não dá
      para roubar de novo.
    unsolved: >-
      A faculdade desiste e aprova todo mundo. Pelos próximos quarenta anos, convém perguntar a qualquer bruxa de que
      turma ela é.
  motives:
    pim: >-
      A Pim nem pensava em olhar. É que todas as provas que ela fez na vida explodiram, e ela achou que talvez desse
      certo se as duas se conhecessem um pouco antes.
    brack: >-
      A Mãe Brack tinha visto aquelas alunas, magras feito um palito. Não ia ter prova nenhuma enquanto todas não
      tomassem um café da manhã decente, e repetissem.
    thrupp: >-
      A Dama Thrupp tinha elaborado ela mesma a questão seis, e outro dia tentou resolvê-la, por lazer. Gastou nove
      folhas e chegou a um número negativo de sapos.
    ottley: >-
      O Sr. Ottley ouviu dizer que na questão dois as alunas sempre perdiam a cabeça. Iam chegar duzentas, e ele só
      teria prateleira livre na segunda.
    fipps: >-
      O Capitão Fipps soube que a questão quatro tratava de duas barcaças que saem de um cais ao meio-dia. A dele era a
      barcaça B, e ele já tinha feito a conta.
    admiral: >-
      O Almirante viu com o que duzentas alunas iam escrever, e reconheceu várias das penas.

majestic-water:
  name: A Água perdeu a pose
  tells:
    opening: >-
      Estragaram a Água Majestosa do ano inteiro. Ela viaja para a cidade à noite, na forma de uma nuvenzinha solene, em
      cortejo real por toda a região, e em algum ponto do caminho alguém mexeu com ela. Chegou toda largada. Fica
      esparramada no frasco, chama todo mundo de “chefia” e não serve para poção nenhuma.
    beats:
      - >-
        Pediram à Água que fervesse. Ela disse que já, já vê isso.
      - >-
        O chafariz da praça deu para andar com a Água, e agora sobe uns dez centímetros antes de se perguntar para quê.
      - >-
        Pegou no canal, que está deitado num pasto. Mandaram as barcaças voltarem depois do almoço.
    deed: >-
      A nuvem parou {at} à espera de uma reverência, e lá estava {who} com {thing}. Em menos de uma hora a Água tinha
      sido apresentada a uma rede de dormir, e lá se foram nove séculos de berço.
    solved: >-
      Fazem a Água desfilar com um livro na cabeça até lembrar quem é. Ela nunca toca no assunto, mas de vez em quando
      um frasco dá uma piscadinha.
    unsolved: >-
      A cidade se vira com o que agora é vendido como Água Gente Boa. As poções ainda fazem efeito, quando sobra um
      tempinho.
  motives:
    pim: >-
      A Pim tinha que fazer reverência para a Água toda vez que tirava a rolha, e a cada reverência derrubava alguma
      coisa dentro de alguma coisa. Achou que, se fossem só amigas, haveria menos estouros.
    hespera: >-
      A Tia Hespera ouviu alguém dizer que a Água tinha a melhor postura da região. O posto era dela desde os quatro
      anos.
    holgrehenn: >-
      Holgrehenn vendia a Água havia cinquenta anos, e a etiqueta o proibia de sentar na presença dela. Os joelhos lhe
      pediram uma providência.
    fipps: >-
      Fazia sete anos que o Capitão Fipps batia continência para aquela nuvem, sem nunca ser correspondido. Na semana
      passada ela choveu nele, de leve, sem nem olhar.
    admiral: >-
      O Almirante descobriu que Majestade é mais que Almirante. Tinha passado a vida por cima da água, e não ia começar
      agora a receber ordens dela.
    octopus: >-
      Mandaram ao polvo um frasco para o enxágue, e a Água se recusou a encostar nas panelas. Quem se acha bom demais
      para uma panela precisa de pulso firme, e ele tinha oito.

bottled-summer:
  name: O verão ficou sem gás
  tells:
    opening: >-
      Alguém deixou escapar o gás do Verão Engarrafado. A cidade inteira passou uma semana no preparo, e ontem à noite
      ele subiu num balão para amadurecer, ao sabor do vento. Desceu com a rolha torta. O que sobrou tem gosto de último
      dia de férias, e o piquenique é às três.
    beats:
      - >-
        As andorinhas, que mal desfizeram as malas, estão no telhado da prefeitura exigindo falar com o gerente.
      - >-
        O piquenique começou assim mesmo. Veio uma formiga só, de cachecol, e está passando de prato em prato para
        ninguém ficar sem.
      - >-
        Já é inverno até a altura do correio. As cadeiras de praia foram hibernar no mato.
    deed: >-
      O balão perdeu altura {at}, onde {who} aguardava com {thing}. A rolha saiu com um suspiro e por um minuto, em
      plena madrugada, foi janeiro inteiro.
    solved: >-
      Acham uma colherada de fevereiro no gargalo e a convencem a sair. Dura das três às três e dez, e todo mundo se
      queima.
    unsolved: >-
      O piquenique acontece debaixo de uma lona, com granizo. Os mais velhos dizem que é igualzinho aos verões da
      infância deles.
  motives:
    brack: >-
      A Mãe Brack sabia o que acontece no calor. A pessoa empurra a torta e diz que vai ficar só na saladinha. Ela já
      tinha visto isso levar famílias inteiras.
    crake: >-
      A Inspetora Crake tinha ordem de tirar férias assim que o tempo abrisse. Recebeu do almoxarifado um baldinho e uma
      pá, e passou um bom tempo olhando para eles.
    thrupp: >-
      A Dama Thrupp propôs que o corpo docente desse um mergulho no primeiro dia de calor, e a proposta passou por
      unanimidade. Só então lembrou que seu tratado de natação era puramente teórico.
    gallimaufry: >-
      A Sra. Gallimaufry era muito apegada a um boneco de neve que umas crianças iam fazer para ela no inverno passado.
      Andava achando o coitado abatido.
    ottley: >-
      O Sr. Ottley recebia nove guarda-chuvas em dia de chuva e nenhum em dia de sol. Tinha quarenta e nove mil
      novecentos e noventa e um, e já havia comprado o bolo.
    mudge: >-
      A tripulação do Capitão Mudge votou que, no calor, o capitão usaria calça curta. Ele recorreu, e votaram o
      comprimento.

universal-gravy:
  name: Pudim no caldeirão
  tells:
    opening: >-
      Transformaram o Molho Universal em pudim. Para não empelotar, o caldeirão o leva toda noite para um longo passeio,
      em suas três perninhas, e nunca repete o caminho. Voltou de madrugada, amarelo até a borda e sem conseguir encarar
      ninguém. O Jantar das Fundadoras é hoje, e há novecentas linguiças.
    beats:
      - >-
        O pudim foi testado numa linguiça. O voluntário passa bem e recebe visitas a partir das quatro.
      - >-
        Por ser Universal, o pudim acompanha qualquer coisa. Já acompanhou o carteiro, os bombeiros e uma excursão de
        freiras.
      - >-
        O pudim chegou ao coreto e firmou. A banda, visível da cintura para cima, aceita pedidos.
    deed: >-
      O caldeirão parou para tomar fôlego {at}, e {who} foi chegando de mansinho com {thing}. No molho entraram sessenta
      ovos, um saco de açúcar e, depois de alguma reflexão, um tiquinho de baunilha.
    solved: >-
      O molho volta a si com uma cebola e umas boas verdades. No jantar todos concordam que nunca esteve melhor, com
      aquele curioso toque de baunilha.
    unsolved: >-
      O Jantar acontece assim mesmo. No ano seguinte, linguiça com pudim é tradição antiquíssima, e os turistas são
      vigiados até limparem o prato.
  motives:
    brack: >-
      A Mãe Brack provou o molho, que outras pessoas tinham feito, e era melhor que o dela. Passou uma hora em pé na
      despensa. Depois contou os ovos.
    crake: >-
      A Inspetora Crake escreveu certa vez, em relatório oficial, que a cidade nadaria em pudim antes que ela prendesse
      o homem errado. Na segunda prendeu o homem errado, e não tolerava relatório inexato.
    gallimaufry: >-
      As refeições da Sra. Gallimaufry vinham fora de ordem, e fazia sessenta anos que ela chegava aos jantares logo
      depois da sobremesa. Uma vez na vida, quis garantir.
    fipps: >-
      O Capitão Fipps tinha uma mancha de pudim na farda de gala, e não saía com nada. Sua única chance de passar
      despercebido no Jantar era todo mundo ter uma igual.
    admiral: >-
      O Almirante ouviu que aquele molho ia bem com qualquer coisa, da boca de um senhor que não tirava os olhos dele.
      Foi se informar, e ninguém come ganso com pudim.
    octopus: >-
      O polvo ia lavar a louça do Jantar, e em sua longa carreira tinha notado que só os pratos de pudim voltavam
      lambidos.

avatar-potion:
  name: Briga de frasco
  tells:
    opening: >-
      Talhou a Poção do Avatar de Ymir que a cidade leva aos concursos. Fogo, água, terra e ar não discutiam havia anos,
      graças ao passeio de toda noite num carrinho de bebê que vai sozinho aonde lhes der na telha. Hoje voltaram em
      quatro camadas, de costas uns para os outros. Os jurados da exposição chegam às cinco.
    beats:
      - >-
        O Fogo desenterrou uma coisa que a Água disse num casamento. O frasco está apitando.
      - >-
        O Ar foi morar na rolha e só fala com a Terra por meio de advogado.
      - >-
        Os outros elementos estão tomando partido. Não há chaleira na cidade que queira saber de fogão, e o chão pediu
        ao céu um pouco de espaço.
    deed: >-
      O carrinho parou {at}. {Who} se debruçou com {thing} e deixou sobre a mantinha uma única medalha, onde se lia
      MELHOR ELEMENTO.
    solved: >-
      Fazem às pressas mais três medalhas. Os elementos dizem que nem estavam bravos, e o frasco brilha tanto que os
      jurados têm de avaliá-lo da barraca ao lado.
    unsolved: >-
      Os jurados dão à Poção o terceiro lugar, na categoria molhos para salada. Os elementos ainda estão discutindo de
      quem foi a culpa.
  motives:
    pim: >-
      O dever de casa da Pim era desenhar os quatro elementos, e misturados daquele jeito ela não sabia qual era qual.
      Só precisava separá-los um minutinho, e achou que eles iam levar na brincadeira.
    thrupp: >-
      A Dama Thrupp tinha trinta e um anos de comissões e jamais vira quatro de coisa alguma concordarem. Estava
      convencida de que eles não tinham lido a pauta.
    hespera: >-
      A Tia Hespera não acreditava em família unida. Era sinal de que havia alguma coisa entalada e, pela experiência
      dela, melhor que saísse antes de os jurados chegarem.
    holgrehenn: >-
      Holgrehenn tinha prometido comprar qualquer coisa, e a cidade planejava lhe vender aquele frasco assim que
      ganhasse o prêmio. Ele tinha seis moedas no caixa e um nome a zelar.
    ottley: >-
      O Sr. Ottley guardava quatro pares de estribeiras que alguém tinha perdido anos antes. Enfim achou os donos, mas o
      regulamento exigia uma demonstração de como as perderam.
    mudge: >-
      A tripulação do Capitão Mudge vivia citando a Poção como exemplo de como todos poderiam ser felizes se certa
      pessoa parasse de votar contra.

sardines:
  name: As sardinhas querem espaço
  tells:
    opening: >-
      Enfeitiçaram as sardinhas, e elas não suportam mais ficar juntas. O que uma faz todas fazem, então bastou
      enfeitiçar uma só, em qualquer lugar. Elas saíram de tudo que é lata, rede e barril, e estão deitadas pela região
      inteira, uma a cada quatro metros. Não há onde pisar nem o que almoçar.
    beats:
      - >-
        As sardinhas pensaram melhor e preferem seis metros. Uma ficou com a biblioteca inteira.
      - >-
        Um passageiro da diligência comentou que estavam feito sardinha em lata. Ganhou uma diligência só para ele.
      - >-
        As sardinhas estão levantando cerquinhas. Duas que dividiram lata por anos foram à justiça por causa de um muro.
    deed: >-
      Uma sardinha que voltava tarde topou com {who} {at}. Seguiu-se um breve feitiço, executado com {thing}, e a
      sardinha reparou pela primeira vez que tinha passado a vida com a cauda de alguém na cara.
    solved: >-
      O feitiço se desfaz ao anoitecer. Uma sardinha comenta que deu uma esfriada, e ouve-se um barulho de um milhão de
      cartas sendo embaralhadas.
    unsolved: >-
      Agora vem uma sardinha por lata, com quarto de hóspedes. Elas se escrevem no Ano-Novo e dizem que precisam marcar
      alguma coisa.
  motives:
    crake: >-
      A Inspetora Crake tinha dois milhões de testemunhas num casinho de tampa desaparecida, e o regulamento mandava
      ouvi-las em separado. Ela já tinha tentado pedir por favor.
    thrupp: >-
      Disseram à Dama Thrupp que ninguém lotaria o salão nobre com uma palestra sobre prendedores de roupa. Ela calculou
      que, a quatro metros por ouvinte, bastava uma lata.
    hespera: >-
      A Tia Hespera abriu uma lata e deu com doze na mesma cama, sem camisola, às onze da manhã.
    holgrehenn: >-
      Holgrehenn tentava fechar o balanço do estoque desde a primavera. Sempre que chegava ao fim de uma fileira de
      sardinhas, todas viravam para o outro lado.
    mudge: >-
      O Capitão Mudge sabia o que é ser aquele do fundo da lata, que queria ter ido para o outro lado. Imaginou que
      houvesse mais gente assim, e que alguém devia lhes dar uma chance.
    octopus: >-
      O polvo trabalhava numa copa que as sardinhas usavam de atalho. Passavam dois milhões todo dia às seis, todas
      juntas, bem quando ele acabava de empilhar os pires.

brooms:
  name: Vassouras com vertigem
  tells:
    opening: >-
      Um feitiço deixou todas as vassouras da cidade com medo de altura. À noite elas são soltas para pastar e a manada
      anda léguas, então não há como saber onde foi. Hoje só voam a dez centímetros, e olhe lá. Trezentas bruxas estão
      indo para o trabalho com os joelhos nas orelhas.
    beats:
      - >-
        Há um quilômetro de fila para descer o meio-fio do banco. Estão dizendo à vassoura da frente para ir no tempo
        dela e não olhar para baixo.
      - >-
        Chamaram os bombeiros para tirar uma vassoura de cima de um tapete grosso.
      - >-
        Sem mais o que fazer, uma vassoura experimentou varrer. A dona pede que respeitem a privacidade da família.
    deed: >-
      A manada pastava {at} quando {who} se enfiou no meio com {thing}. O feitiço só fez as vassouras se perguntarem o
      que é que as segurava lá em cima.
    solved: >-
      Desfeito o feitiço, levam a vassoura mais velha ao alto de uma escada para dar o exemplo. Ao pôr do sol o céu está
      cheio de bruxas, todas reclamando do trânsito.
    unsolved: >-
      As bruxas passam a andar a pé e descobrem que a cidade tem térreo. Várias nem imaginavam que existiam lojas.
  motives:
    pim: >-
      A Pim tinha prova de voo de manhã e já havia caído de todas as alturas que experimentou. Calculou que, de dez
      centímetros, contaria como descer.
    brack: >-
      A Mãe Brack esfriava as tortas numa janela do quarto andar, e o trânsito levava uma em cada cinco. Podiam comer à
      vontade, mas iam entrar pela porta e usar prato.
    gallimaufry: >-
      A Sra. Gallimaufry previu que hoje uma bruxinha levaria um tombo da vassoura, com chapéu e tudo. Isso não tinha
      como mudar, então ela cuidou da distância.
    ottley: >-
      O Sr. Ottley notou que o que cai de uma vassoura vai parar numa árvore, onde fica apenas fora de alcance. De dez
      centímetros, rola para baixo de alguma coisa e se perde como deve.
    fipps: >-
      O Capitão Fipps tinha uma careca do tamanho de um biscoito. Só dava para ver bem de cima, e na terça alguém acenou
      para ela.
    admiral: >-
      O Almirante tinha sido ultrapassado. Foi na frente de uns patos, e a bruxa ia tricotando.

town-echo:
  name: O eco abre o jogo
  tells:
    opening: >-
      Enfeitiçaram o eco da cidade. Antes ele repetia o que você dizia, e agora repete o que você queria dizer. Eco
      atende a quem chamar, de qualquer distância, então ninguém precisou dar um passo. O leiteiro gritou “Bom dia” na
      praça, e a rua inteira já sabe o que ele sente pela senhora do número seis.
    beats:
      - >-
        “Aparece lá em casa”, disse alguém debaixo da ponte do canal. As duas famílias seguem em estado grave.
      - >-
        O coral cantou um hino no salão grande. Voltou a quatro vozes, todas sobre o almoço.
      - >-
        A cidade agora só se comunica por gestos. O eco já está pegando o jeito.
    deed: >-
      Na hora mais quieta da noite, {who} fez um barulhinho {at} e ficou esperando com {thing}. Quando o eco chegou para
      repetir, o feitiço já estava armado.
    solved: >-
      O eco volta a concordar com todo mundo. “Que alívio”, diz a cidade, e o eco também. O leiteiro se casa em maio.
    unsolved: >-
      A cidade pendura tapetes em todas as paredes e fala baixo. As pessoas vão de duas em duas à pedreira velha quando
      têm algo que não conseguem dizer.
  motives:
    pim: >-
      A Pim só chegava ao que queria dizer bem no fim da frase, e a essa altura as pessoas em geral já tinham ido
      embora, e ela achou que, se alguém pudesse ir na frente e contar, todo mundo ficaria bem menos tempo em pé.
    thrupp: >-
      A Dama Thrupp ficou famosa na juventude por uma frase, e em breve daria uma palestra sobre ela. Esperava lê-la
      antes em voz alta e descobrir o que queria dizer.
    holgrehenn: >-
      Holgrehenn dizia “Então é só isso” aos fregueses havia anos, e eles insistiam em ir embora. O que ele queria dizer
      era que a chaleira estava no fogo.
    mudge: >-
      O Capitão Mudge sempre dizia “Não liguem para mim”, e era a única ordem dele que cumpriam. Achou que, vindo de uma
      parede, teria mais peso.
    fipps: >-
      O Capitão Fipps devia um obrigado a um rival desde o dia em que foi desencalhado. Tinha chegado até “Sua corda
      está imunda”, e precisava que alguém continuasse dali.
    octopus: >-
      Perguntaram ao polvo “Dá para lavar mais estes aqui?” todos os dias durante noventa anos, e todos os dias ele
      respondeu: “Com o maior prazer”.

mayors-promises:
  name: O Prefeito cumpre
  tells:
    opening: >-
      Enfeitiçaram o Prefeito, um bagre do tamanho de um sofá, para que cumpra suas promessas. Ele passou a noite em
      campanha por cada riacho, bueiro e calha da região, e nunca olha com quem está falando, então não sabe onde foi.
      Já ganhou onze eleições. Vai começar pela primeira, e não há orçamento que aguente.
    beats:
      - >-
        O Prefeito entregou a ponte nova. Como não havia rio sobrando, ela está no ginásio da escola.
      - >-
        Conforme prometido a ruas diferentes, o coreto foi demolido, declarado patrimônio e ampliado com um segundo
        andar.
      - >-
        O Prefeito chegou ao ano em que prometeu não deixar pedra sobre pedra. Pede-se aos moradores que se afastem da
        catedral.
    deed: >-
      O Prefeito pôs a cabeça para fora {at} e perguntou se podia contar com um voto. {Who} se aproximou com {thing},
      apertou calorosamente o bigode do candidato e só largou quando o feitiço pegou.
    solved: >-
      O feitiço é desfeito. O Prefeito promete que nada parecido voltará a acontecer, e a cidade fica tão feliz por não
      acreditar que o reelege.
    unsolved: >-
      Na sexta o Prefeito já fez tudo o que disse que faria. Ninguém tem mais do que reclamar, e ele perde a eleição de
      lavada.
  motives:
    brack: >-
      Prometeram à Mãe Brack um forno maior em onze eleições seguidas. Ela fez a massa depois da primeira, e não ia
      durar muito mais.
    crake: >-
      A Inspetora Crake tinha registrado cada discurso do Prefeito como depoimento. Ou viravam verdade ou ela teria de
      prendê-lo, e todas as celas vazavam.
    gallimaufry: >-
      A Sra. Gallimaufry previu certa vez que o Prefeito cumpriria uma promessa. Era seu único erro, e as outras
      videntes tocavam no assunto em todas as próximas reuniões.
    hespera: >-
      Prometeram à Tia Hespera que o Prefeito leria a carta dela com a máxima atenção. Eram noventa páginas, e de lá
      para cá ela tinha se lembrado de mais umas coisas.
    ottley: >-
      O Sr. Ottley guardava havia quarenta anos as promessas esquecidas do Prefeito. Eram vazias, mas ocupavam um espaço
      enorme, e ele precisava da prateleira para as luvas.
    admiral: >-
      Ainda filhote, o Almirante ganhou um beijo do Prefeito, que o confundiu com um bebê e prometeu que um dia ele
      teria seu próprio navio. Desde então ia ao cais toda manhã.
