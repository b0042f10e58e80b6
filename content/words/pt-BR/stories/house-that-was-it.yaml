title: A Casa que Batia Cara
blurb: Há sessenta e oito anos, uma menina mandou sua casa fechar os olhos e contar. Esta noite, a casa terminou de contar.
recap:
  PROMISED ISING: Você prometeu a Ising que levaria a casa para longe.
  SENT MAYEN AWAY: Você mandou Mayen para o morro e deixou Ising esperando sozinha.
  BROUGHT BERTO: Você levou Berto junto e não deixou ninguém para responder aos barcos.
  LOST THE BOAT: Você pôs o seu barco debaixo do pé da casa.
  MARKS WASHED OFF: Você gritou com voz de gente grande, e a água levou as marcas de lápis.
  CUT THE NETS: Você cortou as redes da Viúva Luz e soltou um ano inteiro de peixe.
  SAWED THE LEG: Você serrou uma das nove pernas.
  CUT A NEW MARK: Você mostrou à casa a altura que Ising tem hoje.
  SAW THE SLAT: Você descobriu o que a casa tinha visto.
  SWORE TO THE HOUSE: Você jurou guardar o segredo da casa.
  OPENED THE KITCHEN: Você abriu a cozinha e ouviu a cantiga até o fim.
  SPILLED THE EVENING: Você empurrou, e a cozinha se derramou na lama.
  MISSED THE TIDE: Você segurou a casa em terra até a maré dela ir embora.
  CALLED COLDER: Você disse à casa que estava frio quando estava quente.
  LENT HER NAME: Você deixou Mayen atender pelo nome da avó.
  TOLD ON THE HOUSE: Você contou a Ising que a casa tinha espiado.
  CARRIED THE ORANGE: Você disse a coisa errada, e Ising mandou uma laranja em seu lugar.
passages:
  last-knock:
    text: |
      Todo dia, ao anoitecer, alguma coisa bate uma vez lá longe, nos manguezais de Dagupan. É por essa batida que o povo daqui põe o arroz no fogo.

      Ising, que aluga um quarto a você, sempre larga o que está fazendo e escreve a lápis um número na parede. Hoje escreve 25.000 e se senta no chão.

      “É a nossa casa velha”, diz. “Ela brincava de esconde-esconde comigo. Quando nos mudamos para a cidade, ela ia seguir o navio e se afogar. Então mandei que batesse cara: fechar as janelas e contar, uma batida por noite. Dei o maior número que eu conhecia. Eu tinha oito anos.”

      Muito longe, alguma coisa puxa um pé da lama. Depois outro. Você conta nove.

      “Você tem barco”, diz Ising. “Leve a casa para longe. Não quero que ela me veja. Prometa.”
    choices:
      - text: Prometer levá-la para longe
      - text: Dizer que vai, mas sem prometer nada
  promised:
    text: |
      Ela segura o seu pulso até você prometer duas vezes.

      “Diga *esquentando* e ela avança. Diga *esfriando* e ela dá meia-volta. Acredita em tudo o que dizem. Uma batida é *sim*, duas são *não*. E, se estiver fora da água quando o sol nascer, nunca mais se mexe.”

      Ising vai pela sala apagando os lampiões. O último mostra sua neta, Mayen, escutando debaixo da mesa. Mayen tem oito anos. Tem o queixo de Ising, e o jeito de Ising de segurar o cotovelo.

      “O que ela faz quando acha a senhora, vó?”

      “Pega no colo e leva de volta com ela.”

      “Eu quero ver. Por favor. Eu escuto ela toda noite, desde que nasci.”

      Ising olha para o rosto da menina, depois para você. Há uma tia no morro, onde casa nenhuma conseguiria subir.
    choices:
      - text: Mandar Mayen para o morro, por segurança
      - text: Deixar Mayen ficar com a avó
  unpromised:
    text: |
      “Não”, diz Ising. “Pois é. Eu prometi a ela que não ia longe, e olhe só.”

      Ela busca o seu casaco. “Diga *esquentando* e ela avança. Diga *esfriando* e ela dá meia-volta. Uma batida é *sim*, duas são *não*. Se estiver fora da água quando o sol nascer, nunca mais se mexe. Faz trinta anos que moro a uma milha dela. Eu sempre ia no domingo que vem.”

      A neta, Mayen, está à janela. Tem oito anos, o queixo de Ising e o jeito de Ising de segurar o cotovelo.

      “O que ela faz quando acha a senhora, vó?”

      “Pega no colo e leva de volta com ela. Saia daí.”

      “Eu quero ver”, diz Mayen. “E a senhora não devia ficar sozinha.”

      Há uma tia no morro, onde casa nenhuma conseguiria subir.
    choices:
      - text: Mandar Mayen para o morro, por segurança
      - text: Deixar Mayen ficar com a avó
  nine-holes:
    text: |
      Você rema pela neblina até a vila velha. Onde ficava a casa há nove buracos, que se enchem devagar, e um velho de chapéu de palha, numa jangada, com um balde de piche.

      É Berto, irmão de Ising. Tinha três anos quando partiram. Voltou aos vinte, e desde então conserta o telhado da casa.

      “Achei que, quando abrisse as janelas, ela ia me ver”, diz. “Passou por cima de mim. Com todo o cuidado.”

      Lá no mar alguém grita, e espera.

      “São os barcos. Na neblina, eles acham o canal pelo eco na parede dela. Alguém tinha que ficar aqui e gritar de volta, senão vão dar nas pedras ou passar a noite no mar.” Ele olha para o lado por onde a casa foi. “Eu nunca entrei. Ela não abria a porta.”
    choices:
      - text: Levar Berto. Ele esperou cinquenta anos
      - text: Pedir que ele fique, pelos barcos
  berto-comes:
    text: |
      Berto embarca e limpa as mãos na camisa, um dedo de cada vez. Lá atrás, os barcos chamam de novo. Nem você nem ele se vira.

      Então, ao longe, há um estalo de madeira, e gente se debatendo na água. Berto conta as vozes que chegam à praia. Cinco. Estão todos, mas era um bom barco.

      “Não me lembro de ter morado lá”, diz ele, por fim. “A Ising ficou com a casa, e com a mãe cantando. A mãe perdeu a voz no primeiro inverno na cidade. Eu só conheci o cochicho.”

      O rastro é fácil de seguir. Cada pote afundado teve a tampa erguida e posta de volta. Cada canoa velha foi desvirada e enxugada com tapinhas.

      Depois as pegadas vão para dois lados, e a maré borrou os dois.

      “A Ising tinha dois esconderijos bons”, diz Berto. “Debaixo da escola e atrás dos viveiros de peixe. A escola agora está em água funda. Os viveiros são todo o sustento da Viúva Luz. Nos dois a casa pode se dar mal.”
    choices:
      - text: A escola, na água funda
      - text: Os viveiros da viúva
  berto-stays:
    text: |
      “É”, diz Berto. “É o certo, claro.”

      Ele empurra a jangada com a vara até o meio dos nove buracos e fica de pé onde era a parede.

      “A Ising tinha dois esconderijos bons”, conta. “Debaixo da escola e atrás dos viveiros de peixe. A escola agora está em água funda, e os viveiros são todo o sustento da Viúva Luz. Cuidado com o terceiro degrau, que eu não terminei. E, se tiver alguma coisa da mãe lá dentro, me conte depois. Eu não lembro da voz dela.”

      Você segue remando. Cada pote afundado teve a tampa erguida e posta de volta. Cada canoa velha foi desvirada e enxugada com tapinhas.

      Lá atrás um pescador grita *ôôi* e, depois da pausa exata, um velho devolve o grito.
    choices:
      - text: A escola, na água funda
      - text: Os viveiros da viúva
  the-school:
    text: |
      Você a toma por um grupo de árvores, até que ela se inclina.

      É uma casa pequena, de teto de palha, sobre nove pernas compridas, felpudas de ostras. As duas janelas da frente estão abertas. Ela ergueu com a escada o telhado da escola alagada e vai olhando as carteiras, fileira por fileira, sem pressa.

      Pousa o telhado. Começa a dobrar as pernas. A menina se escondia debaixo da escola, e debaixo, agora, fica a quatro metros de fundura.

      Pela porta aberta você vê, no batente, marcas de lápis, as alturas de uma criança, em letra de mãe. A água está quase na soleira. Um dos pés tateia à procura de um lugar mais baixo onde pisar.
    choices:
      - text: Gritar “Tá frio!” com voz de criança
      - text: Calçar aquele pé com o seu barco
  cold:
    text: |
      Sai de você em duas notas, uma alta e uma baixa. Você tinha esquecido que sabia a melodia.

      A casa para, com a água roçando a soleira.

      Faz sessenta e oito anos que ninguém brinca com ela. Um arrepio começa na palha e desce até embaixo, e caranguejinhos despencam no escuro. Ela se vira, três pernas de cada vez, e baixa as janelas até o seu rosto. Cheiram a chuva e a arroz velho.

      Olha por muito tempo. Depois bate duas vezes, de leve. Você não é a menina.

      Mas conhece a brincadeira, então deve ser da turma dela. A escada pega você por baixo dos braços e põe lá em cima, no sótão, que é onde dormem as crianças.
    asides:
      - text: Berto amarra o barco no mastro da escola e sobe só até a varanda.
    choices:
      - text: Deixar os olhos se acostumarem ao escuro
  it-kneels:
    text: |
      Sai com voz de gente grande, e a casa nunca deu muita atenção a essas vozes.

      Ela se ajoelha. O mar entra pela porta da frente. Por um longo minuto a casa fica ali, de cara na água, com a cozinha erguida atrás, no seco, apalpando com a escada debaixo da escola.

      Volta com uma lousinha, uma enguia e ninguém.

      O batente está lavado. A casa passa um degrau pelo lugar onde ficavam as marcas, e depois passa de novo.

      Quando repara em você, parece achar que esqueceram você no sereno. Ergue você até o sótão, o lugar mais seco que tem.
    asides:
      - text: Berto amarra o barco no mastro da escola e começa a enxugar a varanda com o chapéu.
    choices:
      - text: Deixar os olhos se acostumarem ao escuro
  the-boat:
    text: |
      Você rema para baixo do pé e se joga na água. O barco aguenta o peso pelo tempo de um suspiro. Era do seu pai, e se parte com um barulho muito pequeno.

      A casa encolhe a perna, num susto. Nunca tinha pisado em nada. Fica sobre oito, com a soleira seca, e cata as tábuas da água, uma por uma, e tenta juntá-las de novo.

      Como elas não param no lugar, empilha tudo na varanda. Depois cata você também, despeja a água das suas botas e põe você para dormir no sótão.
    asides:
      - text: Berto nada até a escada. “Cinquenta anos”, diz, “e eu chego deste jeito.” Fica na varanda, escorrendo.
    choices:
      - text: Deixar os olhos se acostumarem ao escuro
  the-loft:
    text: |
      Há uma só esteira de dormir, de um metro e vinte. Foi virada e arejada. O chão balança com os passos da casa.

      No fundo do sótão há uma pequena veneziana, que ela mantém voltada para o mar, vá para onde for. Uma das ripas está torta para cima. Em volta, a madeira clareou de tão gasta, e um fio de sal cinzento desce dali até o chão. Faz muito, muito tempo que a ripa é mantida assim.

      Você encosta o olho na fresta. A neblina rareia, e aparece a ponta do velho cais, onde atracava o navio da cidade.

      A casa espiou. Viu levarem as camas para bordo. Viu a menina ir embora, na noite da primeira batida, e contou todas as outras assim mesmo.

      O chão parou de balançar. Devagar, junto ao seu rosto, a ripa se fecha.
    choices:
      - text: Jurar que nunca vai contar a Ising
      - text: Dizer que Ising merece saber
  sworn:
    text: |
      Você engancha o mindinho na ripa, porque é assim que se faz.

      Uma batida. Os caibros relaxam, de uma ponta à outra do telhado, com um som de quem tira sapatos apertados.

      Você acha que entende. Se a casa espiou, trapaceou, e a brincadeira acabou naquela primeira noite. Se nunca espiou, a menina está só escondida, e se esconde muito bem.

      A casa segue mais leve. No caminho, vai mostrando coisas: um prego onde ficava uma pipa, um dente de leite enfiado na palha. Uma tábua se inclina sob a sua mão, e torna a se inclinar, até você perceber que ela quer levar você degraus abaixo, para os fundos.
    choices:
      - text: Ir aonde ela leva
  unsworn:
    text: |
      “Ela pensa que enganou você”, você diz. “Pensou isso todas as noites da vida.”

      Duas batidas. Depois mais duas, perto da sua cabeça.

      Se a casa espiou, trapaceou, e a brincadeira acabou naquela primeira noite. E então ninguém esteve escondido. Só esteve morando em outro lugar.

      Você diz que sente muito, e que mesmo assim não pode jurar. O sótão esfria. A esteira escorrega de baixo dos seus joelhos e se enrola sozinha. Quando a casa volta a andar, anda como quem carrega uma bacia cheia, e dá para ouvir cada junta.

      O alçapão se abre. Você desce os degraus às apalpadelas, para os fundos.
    choices:
      - text: Seguir tateando a parede
  the-pens:
    text: |
      Você a ouve antes de vê-la: um rangido, uma pausa, um rangido.

      É uma casa pequena, de teto de palha, sobre nove pernas compridas, felpudas de ostras. Uma das pernas atravessou as redes da Viúva Luz e está enrolada até o joelho. Seria fácil rasgar tudo. Mas ela sente os peixes na canela, e por isso está parada, tremendo, com a escada esticada feito um braço, para se equilibrar.

      A viúva está na passarela, de camisola, com uma faca numa mão e um serrote na outra.

      “São quatro mil bangus aí dentro”, diz. “É o estudo da minha filha. Com oito pernas a casa ainda anda, mas nunca mais leva ninguém no colo.” Ela estende os dois. “É por ela que eu ponho o arroz no fogo. Não consigo escolher.”
    choices:
      - text: Cortar as redes e perder os peixes
      - text: Serrar a perna
      - text: Afastar os peixes com Isca Mágica
  the-nets:
    text: |
      São onze cortes. Os peixes saem pela abertura num longo jorro de prata, e é tão bonito que dá vergonha.

      A Viúva Luz fica olhando até o último ir embora. “Sempre tem roupa para lavar”, diz. Pega a faca de volta e a enxuga.

      A casa tira a perna. Baixa a escada, apanha um bangus e o deposita na passarela, diante da viúva. Espera para ver se ajudou.

      “Vai”, diz a viúva. “Vai achar a sua menina.”

      Ao passar por cima de você, a escada desce outra vez, e fica. Você deixa o barco na passarela e sobe.
    asides:
      - text: Berto vem atrás, só até a varanda, e tira o chapéu.
    choices:
      - text: Entrar pela porta da frente
  the-leg:
    text: |
      Primeiro você explica o que vai fazer. Ela bate uma vez, e fecha as janelas.

      É só madeira. Você fica repetindo isso. Por dentro é seca e cheirosa, e a casa segura a perna firme, para ajudar.

      A perna fica de pé na rede, com os peixes nadando em volta. A Viúva Luz desata o lenço e o amarra no corte.

      A casa ensaia um passo, pende, se segura. Lá dentro, um prato rola de uma ponta à outra da prateleira. Depois ela baixa a escada, porque você parece precisar de descanso. Você deixa o barco na passarela e sobe.
    asides:
      - text: Berto passa piche no toco sem lhe dirigir a palavra. Vem atrás, só até a varanda.
    choices:
      - text: Entrar pela porta da frente
  the-bait:
    text: |
      Você segura a isca sobre o canto mais distante do viveiro, e quatro mil peixes se voltam para ela como fiéis na missa.

      A rede afrouxa. A Viúva Luz entra na água até o queixo e a desenrola, volta por volta, falando o tempo todo com a voz que usa para as cabras.

      “A vila inteira sabia o que a Ising tinha dito a ela”, conta. “Em criança, a gente vinha de canoa escutar na parede. Qualquer um de nós podia ter dito: *ela foi embora, pode parar*. Mas era tão bom para o arroz.”

      A perna se solta. A casa baixa a escada, e você deixa o barco na passarela e sobe.
    asides:
      - text: Berto vem atrás, só até a varanda, e tira o chapéu.
    choices:
      - text: Entrar pela porta da frente
  front-room:
    text: |
      O chão está varrido. Junto à porta há um par de chinelos vermelhos, do tamanho da sua mão, virados para dentro, para a menina já entrar calçando.

      Marcas de lápis sobem pelo batente. *Ising, 5. Ising, 6. Ising, 7.* Em *Ising, 8* há um sulco em que cabe o seu dedo. Desde então, a cada aniversário, a própria casa marca a altura, no mesmo lugar.

      Ninguém nunca lhe explicou para que serviam as marcas. Ela saiu à procura de alguém que não passa da altura das suas costelas. Poderia passar direto por uma velha, e ser feliz mais um pouco.

      Há um prego no peitoril. Você sabe mais ou menos a altura de Ising.
    choices:
      - text: Riscar uma marca nova, e explicar
      - text: Deixar que ela se lembre da menina
  new-mark:
    text: |
      Você faz o risco e escreve *Ising, 76*. Explica do jeito mais simples que consegue. As pessoas continuam, você diz, tenha ou não alguém olhando. O cabelo dela está branco. Ela foi enfermeira. Teve um filho, e ele cresceu também.

      A casa fica parada na água.

      A escada entra pela porta e toca a marca velha, depois a nova. Percorre devagar a madeira lisa entre as duas. Tudo aquilo aconteceu, e ela de janelas fechadas.

      Os chinelos vermelhos deslizam para baixo do banco.

      Começa a pingar chuva dos beirais, embora a noite esteja seca. Passado um tempo, a casa volta a andar, e uma tábua empurra você de leve para os fundos.
    choices:
      - text: Ir aonde ela leva
  old-mark:
    text: |
      Você devolve o prego ao peitoril.

      A casa está contente de ter visita. Mostra uma pipa, um pente, um dente de leite enfiado na palha. Mostra um canto atrás da lata de arroz onde a menina se escondeu uma tarde inteira, enquanto ela procurava de propósito em todos os outros lugares, sentindo aquela respiração na própria parede.

      Abre e fecha um armário para você, até você entender que é uma pergunta. Será que a menina está com fome? Será que ficou com medo, esperando tanto?

      “Um pouquinho de medo”, você diz.

      A casa aperta o passo. Os chinelos se ajeitam, e uma tábua empurra você de leve para os fundos.
    choices:
      - text: Ir aonde ela leva
  kitchen-door:
    text: |
      Há luz de lampião debaixo da porta da cozinha. Do outro lado, alguém refoga alho e cantarola.

      A casa se fechou tão bem que a última noitinha da família ainda está lá dentro. É o que ela vai levando para Ising. Dá para ver que aquilo só sai uma vez.

      O chão dá um tranco. Já é alta madrugada, vocês chegaram ao lamaçal abaixo da rua de Ising, e as pernas de trás estão afundando. Aquele cômodo pesa mais que todo o resto.

      Se você soltar a noitinha, a casa atravessa num minuto. Salvá-la vai levar uma hora. Mas a casa veio na maré mais alta em muitos anos, com uma mais baixa não consegue voltar, e a maré está virando.
    asides:
      - text: Berto enfim entrou. Está com a testa encostada na porta. “É ela?”, diz. “Era assim a voz dela?”
      - text: Lá muito atrás, Berto continua respondendo aos barcos.
    choices:
      - text: Abrir a cozinha agora
      - text: Empurrar, e guardar a noitinha para Ising
      - text: Erguer a casa com uma Poção Chakra de Ar
  the-evening:
    text: |
      Não há ninguém. Há luz amarela, e vapor, e uma colher rodando na panela. Uma voz de mulher canta quatro estrofes sobre um caranguejo que foi namorar. Interrompe para dizer “Berto, na boca não, meu amor”, e termina a cantiga.

      Então aquilo passa por você, morno, e vai embora por cima da água. O fogão está frio há sessenta e oito anos.

      A casa sobe leve o barranco. Adiante, o caminho da esquerda vai para a rua de Ising, e o da direita, para o banco de areia deserto. Ela vira à esquerda, e espera a dica.
    asides:
      - text: “Ela disse o meu nome”, diz Berto. Ele tirou o dedo da boca.
      - text: Ninguém ouviu além de você. E você já não tem certeza da terceira estrofe.
      - text: Você prometeu duas vezes.
    choices:
      - text: “Esquentando.” Levá-la até Ising
      - text: “Esfriando.” Levá-la para longe
  hauled:
    text: |
      Você desce para a lama e mete as costas debaixo da cozinha. O calor atravessa as tábuas. Você ergue uma das pernas, calça com galhos, chapinha até a seguinte, e o tempo todo o cantarolar continua, logo acima da sua orelha.

      Leva a hora inteira. Quando o último pé se solta, a porta continua fechada, e lá atrás o canal secou até virar um fio. A casa não verá mais os seus nove buracos.

      Ela olha uma vez para aquele lado. Depois olha para a frente, onde o caminho da esquerda vai para a rua de Ising, e o da direita, para o banco de areia deserto. Vira à esquerda, e espera a dica.
    asides:
      - text: “É da Ising, na verdade”, diz Berto. “Foi guardada para ela.”
      - text: Você prometeu duas vezes.
    choices:
      - text: “Esquentando.” Levá-la até Ising
      - text: “Esfriando.” Levá-la para longe
  spilled:
    text: |
      Você desce para a lama e mete as costas debaixo da cozinha. Ela sobe dois dedos. Então o seu calcanhar escorrega, a quina desce com tudo, e uma tábua racha.

      A noitinha escorre pelo lamaçal. Por um instante, a praia inteira cheira a alho. Pedaços de cantiga saem para todo lado, miúdos demais para seguir, e os vaga-lumes da árvore mais próxima pegam o compasso e o mantêm por algum tempo.

      A casa raspa a lama com a escada. Depois sobe o barranco, sem esforço nenhum, e a maré ainda está cheia.

      O caminho da esquerda vai para a rua de Ising, e o da direita, para o banco de areia deserto. A casa vira à esquerda, sem nada para levar, e espera a dica.
    asides:
      - text: Berto apanhou uma palavra com o chapéu. Não quer dizer qual.
      - text: Você prometeu duas vezes.
    choices:
      - text: “Esquentando.” Levá-la até Ising
      - text: “Esfriando.” Levá-la para longe
  floated:
    text: |
      Você amarra o frasco no trinco da porta da cozinha. Ele puxa o barbante para cima e, uma após a outra, as pernas saem da lama e ficam penduradas.

      Quase não há vento. Por uma hora a casa paira sobre o lamaçal, arrastando a ponta dos pés e cantarolando sozinha, com as garças dormindo embaixo. Você vê o canal secar. A casa não verá mais os seus nove buracos.

      Em terra firme, você desamarra o frasco. A porta continua fechada. O caminho da esquerda vai para a rua de Ising, e o da direita, para o banco de areia deserto. A casa vira à esquerda, e espera a dica.
    asides:
      - text: Você prometeu duas vezes.
    choices:
      - text: “Esquentando.” Levá-la até Ising
      - text: “Esfriando.” Levá-la para longe
  colder:
    text: |
      A casa tinha tanta certeza. Fica com um pé no ar. Depois bate uma vez, agradecendo, e dá as costas à rua de Ising.

      Vasculha o caminho do banco de areia com o mesmo capricho com que vasculhou tudo. Olha debaixo de uma armadilha de siri. Olha debaixo de uma folha. A cada vez inclina uma janela para você, e a cada vez você diz “Esquentando”, e ela se apressa.

      Da varanda, por cima do ombro dela, você vê a vila. Todas as casas estão às escuras. Numa delas um fósforo se acende, queima até o fim e se apaga. Depois outro. Alguém que pediu para não ser achada está à janela.

      Pode ser só para ter certeza.
    asides:
      - text: Nisso a maré se foi. Mesmo que você volte agora, a casa nunca poderá levar Ising de volta.
    choices:
      - text: Seguir em frente. Foi o que Ising pediu
      - text: Confessar, e dar meia-volta
  the-sandbar:
    text: |
      O banco de areia tem meia milha de comprimento e nada em cima. Uma criança não conseguiria se esconder aqui. Nem um botão.

      A casa vai até a ponta, e volta, e vai até a ponta de novo. Cava um pouco. As pernas estão secando e já começam a ranger. Por fim ela se senta na areia ao seu lado, com a escada no colo, e espera a próxima dica.

      No nascente, rente ao mar, há uma linha cor de concha. Quando o sol nascer ela vai parar para sempre, se não estiver na água. Você tem talvez meia hora, e ela acredita em tudo o que você disser.
    asides:
      - text: Lá no sótão, uma ripa se ergueu para o lado do mar.
      - text: Berto vai de perna em perna com um pano molhado. “Não liguem para mim”, diz.
    choices:
      - text: Dizer que Ising está além do mar
      - text: Dizer que a brincadeira acabou
      - text: Dizer que ela se esqueceu de alguém
  the-edge:
    text: |
      Você aponta para o horizonte. A casa se levanta na mesma hora.

      Arruma na areia tudo o que não pode molhar: uma esteira, uma pipa, um par de chinelos vermelhos. Entra na água até os joelhos. Para lá do banco, a Corrente de Mindanao passa no escuro, com um som de respiração comprida.

      A casa é de madeira, e Ising só tinha oito anos. Talvez ela nunca fosse se afogar. Talvez flutue, e veja todas as praias que existem, e pense sempre que a menina pode estar na próxima.

      A água ergue dois dos seus pés. Ela se volta para você, para perguntar se está esquentando.
    choices:
      - text: “Esquentando.” Deixar que ela tenha esperança
      - text: Desfazer a mentira e pedir que conte de novo
  giving-up:
    text: |
      “Você não vai achar”, você diz. “Não é culpa de ninguém. Ela está bem, e já jantou. Só não vai sair.”

      A casa bate duas vezes. Depois de um tempo bate mais duas, mais baixo.

      Existe um jeito certo de fazer isso, e ela sabe qual é. Quando quem procura desiste, bate a porta três vezes, e aí é salve todos: todo mundo pode sair, e ninguém mais bate cara. Ela nunca precisou. Não sabe o que é uma casa, quando não está procurando ninguém.

      A porta se escancara, e fica ali, tremendo. Uma janela continua voltada para você. Ela aceitaria qualquer outra regra que você quisesse inventar.
    choices:
      - text: Ficar ao lado dela enquanto desiste
      - text: Propor que conte mais uma vez
  finding-berto:
    text: |
      “Eram duas crianças”, você diz.

      A casa não se mexe.

      “Eu não estava brincando”, diz Berto. “Eu era café com leite. Só ficava sentado debaixo da…” Ele para. Olha em volta, para meia milha de areia nua. Então se abaixa sobre os joelhos ruins e põe o chapéu na frente do rosto.

      A casa olha para a esquerda. Olha para a direita. Olha debaixo de uma concha. Demora bastante, como se deve fazer com os pequenos, e você vê os ombros dele sacudindo.

      A escada levanta o chapéu. Toca o cabelo dele, e para ao sentir o cheiro de piche. Ela conhece esse cheiro. Sentiu essas mãos no telhado por cinquenta anos, e achava que eram coisa do tempo, como a chuva.
    choices:
      - text: Afastar-se, e deixar que ela o ache
  warmer:
    text: |
      Ela sobe a rua na ponta dos pés, passando as pernas por cima dos varais. Encosta uma janela em cada janela. Lá dentro, as pessoas ficam muito retas na cama.

      “Esquentando”, você diz. “Esquentando.” No portão de Ising você desce, e nem precisa dizer.
    asides:
      - text: Mayen está no quintal, de camisola, segurando o cotovelo. A casa a vê, e todos os seus pratos começam a tinir. “Ela acha que eu sou a vó Ising”, cochicha a menina. “Era só eu dizer que sou. Eu não ligo. Aí a vó não precisa sair.”
      - text: O quintal está vazio. A casa olha debaixo do degrau. Acha uma sandália de Mayen, do tamanho certinho, e a ergue para você ver. Lá dentro, no escuro, alguém chora sozinha há horas.
      - text: Você contou do cabelo branco. A casa sabe. Gostaria tanto que fosse engano seu.
    choices:
      - text: Deixar Mayen fingir que é Ising
      - text: Entrar e falar com Ising
      - text: Deixar Ising escondida, e a casa que procure
  borrowed-name:
    text: |
      “Estou aqui”, diz Mayen. “Você me achou.”

      A escada desce e toca a cabeça dela: um, dois, três. Então a casa faz uma coisa que você nunca vai conseguir descrever a ninguém. Dança, com aquelas pernas terríveis de compridas, num quintal de quatro metros, sem esbarrar num único vaso.

      Põe no degrau um par de chinelos vermelhos. Servem.

      “Você se sentiu sozinha?”, pergunta Mayen. Duas batidas. “De verdade, se sentiu?” Uma.

      A menina olha para você, já menos segura. É muito amor, e vem com o nome de outra pessoa. Atrás dela, a porta do chalé às escuras se abriu uns dois dedos.
    choices:
      - text: Fazer que sim. Deixar a casa ser feliz
      - text: Parar com isso e buscar Ising
  carried:
    text: |
      A casa põe Mayen na varanda e sai rua abaixo, mostrando a menina a todo mundo. Agora as portas se abrem. O povo vai atrás, enrolado em cobertores, a certa distância.

      Por último vem Ising, com um xale na cabeça. Na praia a casa se vira, e as janelas passam pela multidão, e passam por ela, e seguem adiante.

      Ising está no caminho de um dos pés. A casa a põe de lado, com educação, como faria com qualquer velha.

      “Pronto”, diz Ising. “Era o que eu queria.” Está agarrada à sua manga. “Trocaram a palha. Ela está bem, não está? Era assim mesmo que ela me levantava.”
    choices:
      - text: Concordar que ela está bem
      - text: "Gritar: “A Ising é esta aqui!”"
  behind-the-jar:
    text: |
      Ela está atrás da talha de água, com os joelhos encolhidos. Nunca foi um bom esconderijo.

      “Não tenho medo dela”, diz. “Deixei você pensar que tinha. Sabe o que eu fiz naquele navio? Chorei até dobrar o cabo. Aí um marinheiro me deu uma laranja, e eu esqueci. Me diverti muito. Tive uma vida muito boa, e em cada noite dessa vida aquela coitada estava de pé na lama, acreditando em mim.”

      A palha roça o telhado.

      “Enquanto eu ficar aqui, é uma brincadeira. Quando eu sair, é uma coisa que eu fiz.”
    asides:
      - text: “E você prometeu”, diz. Parece mais cansada que zangada.
      - text: Ainda há sal no seu mindinho.
      - text: Lá fora, Mayen está dizendo à casa o seu nome de verdade.
    choices:
      - text: Contar que a casa espiou
      - text: Convencê-la, com jeito, a sair
      - text: Deixar que fique, e sentar-se com ela
  she-knows:
    text: |
      Você conta do sótão, da ripa, da ponta do cais.

      “Ela viu as camas indo?”, diz Ising. “Ela me viu dar tchau?”

      Você faz que sim.

      “Então sabia que não tinha ninguém para achar. Podia ter ido atrás da gente. Ficou lá contando para eu pensar que tinha dado certo.” Ela aperta o pulso contra a boca. “Para eu poder comer a minha laranja.”

      Levanta-se por etapas, apoiada na talha.

      “*Trapaceira*”, diz, com o rosto lavado de lágrimas. “Velha trapaceira sem-vergonha. Cadê os meus sapatos?”
    asides:
      - text: As paredes são finas. Lá fora, a escada se recolhe de onde você a deixou. Nunca mais vai descer para você.
    choices:
      - text: Abrir a porta para ela
  she-walks:
    text: |
      Você não discute. Conta dos potes, cada um com a tampa posta de volta, e das canoas enxugadas com tapinhas. Conta que a casa andou esta noite pela vila velha inteira, e que você não a viu procurar outra coisa senão ela.

      “Ela vai querer saber por onde eu andei.”

      Você diz que a casa só sabe bater.

      Ising quase ri. Dá a mão, você puxa, e ela pesa mais ou menos o mesmo que uma cadeira. Diante do espelho, para e tenta dar um jeito no cabelo. Depois tira os grampos e faz duas tranças, depressa, sem precisar olhar.
    choices:
      - text: Abrir a porta para ela
  the-orange:
    text: |
      Você diz que a casa não está nem um pouco zangada.

      Ising já tinha firmado um pé no chão. Recolhe o pé.

      “Não”, diz. “Não ia estar mesmo. Se estivesse zangada, eu conseguia ir lá.”

      Passado um tempo, estica o braço e tateia a prateleira. Compra uma todo dia de feira, diz, e nunca conseguiu comer nenhuma. Põe uma laranja na sua mão e fecha os seus dedos em volta.

      Você a leva até o quintal. A casa pega a laranja, vira de um lado e de outro, chega bem perto de uma janela. Depois olha para a porta de onde você saiu, e você a vê entender.
    choices:
      - text: Ficar no quintal, em silêncio
  through-the-wall:
    text: |
      Ising não sai. A casa dá a volta no chalé, devagar, e para num dos cantos. Logo ali dentro fica a talha, e atrás da talha está Ising. A casa se inclina até encostar a sua parede na dela.

      Poderia levantar o telhado. Levantou todas as outras tampas esta noite. Fica como está, e as tábuas entre as duas se mexem um pouco com a respiração de Ising.

      Depois faz de conta que procura no galinheiro.

      “Ela sempre fazia isso”, diz Ising, bem baixinho. “Quando eu não estava pronta.” E, dali a pouco, para você: “Não consigo. Diga alguma coisa a ela. Diga para contar de novo, e eu tento ficar pronta. Ou diga para desistir, e descansar. Não tenho o direito de escolher.”

      As estrelas vão se apagando.
    asides:
      - text: A casa já sabe que Mayen é outra pessoa. Pôs a menina em cima do degrau, fora da umidade.
    choices:
      - text: Pedir que conte de novo
      - text: Dizer que desista, e descanse
  face-to-face:
    text: |
      Ising fica diante da casa com os braços ao longo do corpo, como criança que vai recitar.

      “Sou eu”, diz. “Desculpe, mas isto aqui sou eu.”

      A escada toca a cabeça dela. Um, dois, três, Ising. O céu está ficando cinza, e a casa está em terra seca. Nenhuma das duas pensou no que vinha depois.
    asides:
      - text: A escada foi direto à altura certa. Vem treinando desde que você contou.
      - text: A escada primeiro a procurou bem mais embaixo, e teve de subir, degrau por degrau, todos aqueles anos.
      - text: "Então a casa abre a cozinha. A luz amarela cai sobre Ising, e uma mulher canta sobre um caranguejo que foi namorar, e chama: “Ising, vem para dentro, que está escurecendo.”"
      - text: “Então era assim a voz dela”, diz Berto. A irmã tateia para trás até achar a mão dele, com piche e tudo.
      - text: A casa mostra a cozinha fria. Você cantarola o que consegue. “Mais devagar”, diz Ising. “Ah, eu queria ter ouvido.”
      - text: A casa mostra a tábua rachada. “Era a mãe?”, diz Ising. “Senti o cheiro do alho daqui.”
      - text: Com oito pernas, a casa nunca poderá levá-la de volta no colo.
      - text: A maré que podia levar as duas de volta já se foi.
      - text: Mayen devolveu os chinelos ao degrau.
    choices:
      - text: Deixar a casa em terra com Ising, para nunca mais se mexer
      - text: Deixar que leve Ising de volta, para longe de Mayen
      - text: Dizer que é a vez de Ising bater cara, e a da casa se esconder
endings:
  the-back-room:
    title: O Quarto dos Fundos
    text: |
      A casa se acomoda junto ao chalé de Ising e recolhe as pernas. Ela sabe do nascer do sol. Gasta os últimos minutos ajeitando a varanda bem onde vai dar sombra para Ising.

      A luz vem por cima das árvores. Uma janela que ia se fechando fica pela metade.

      Ising leva a cama para lá na mesma tarde. Conversa com a casa o dia todo, sessenta e oito anos de novidades, e nunca tem resposta. Ao anoitecer, a vila inteira espera de panela de arroz na mão, e alguém tem de dizer “Bom”, e começar.

      Mas na estação das chuvas as pernas dão folhas. E Ising diz que, quando perde os óculos e sai procurando pelo quarto, há lugares em que o chão vai esquentando.
    asides:
      - text: Ela não conseguiu lembrar as alturas que havia no batente. Começou de novo, com Mayen.
      - text: Mayen desceu o morro com uma hora de atraso. Às vezes bate na parede, e espera.
      - text: A filha da Viúva Luz traz a roupa lavada às segundas, em horário de aula.
      - text: Um dos cantos se apoia numa pilha de tijolos. Lá nos viveiros, a nona perna também deu folhas.
      - text: Berto ainda cuida do telhado. Também está fazendo um barco, para a família que ficou sem o dela naquela noite, nas pedras.
      - text: Berto trouxe todos os barcos, e chegou depois do sol. Ficou muito tempo na varanda antes de entrar.
  carried-home:
    title: No Colo
    text: |
      “É a regra”, diz Ising. Põe na sacola os remédios, a chaleira e o lápis.

      A casa a ergue como se ela estivesse cheia até a borda. Desce pelo raso no fim da maré, e encaixa as nove pernas nos nove buracos bem quando o sol chega.

      É só uma milha, mas nos meses de temporal ninguém consegue remar até lá. Ising perde os nove anos de Mayen, e os dez. Mayen agora mora com a tia, e é educada a respeito.

      Hoje são duas batidas ao anoitecer, uma grande e uma pequena, para a vila saber que Ising está bem. É assim por seis anos. Depois disso, continuam sendo duas. A casa faz a pequena direitinho.
    asides:
      - text: Mayen estava no morro naquela manhã, e ninguém a acordou para se despedir. Ela nunca perguntou a você por quê.
      - text: Numa primavera, o barco do seu pai volta com a maré, cada tábua amarrada com palha. Nunca vai aguentar o seu peso. Você o guarda.
      - text: Toda manhã há um bangus na passarela da Viúva Luz. Em onze anos, as duas estarão quites.
      - text: Berto ficou com o sótão. Paga um pouco por semana à família do barco que deu nas pedras.
      - text: Berto ainda estava lá na jangada, já sem voz, com todos os barcos a salvo. A porta se abriu para ele.
      - text: Ele vive perguntando da cantiga. Você nunca contou que inventou a terceira estrofe.
  her-turn:
    title: A Vez Dela
    text: |
      “Nada mais justo”, diz Ising. “Até quanto?”

      A casa escreve na terra com a escada. Só conhece um número.

      Ising vira o rosto para a parede mais próxima. A casa nunca teve a vez de se esconder. Você a ouve ir pelo raso, parando e andando, tentando não fazer barulho, com todos os pratos tilintando de alegria. Ising a teve de volta por quinze minutos.

      Agora é Ising quem bate ao anoitecer, com uma colher, na talha. Tem setenta e seis anos e sabe fazer a conta tão bem quanto você. Nunca pula um número, e nunca espia.

      Em algum ponto da costa há uma casa com água pelos joelhos, atrás de um pé de mangue, perfeitamente feliz, porque alguém vem procurá-la.
    asides:
      - text: Mayen pediu para aprender a segurar a colher. Também fez a conta. Vai ter setenta e seis.
      - text: Mayen se ofereceu para herdar a colher. Vai ter setenta e seis anos quando terminar. Pediu que você desenhasse a casa, para poder reconhecê-la.
      - text: A casa deixa um rastro bem claro, oito buracos e um raspão. Os pescadores o apagam quando passam.
      - text: “Mas tenho direito a uma espiada”, diz Ising. “Estou guardando.”
      - text: Berto nunca mais viu a casa. Nas noites de neblina, vai até os nove buracos e responde aos barcos.
      - text: Sem parede para o eco, os barcos não saem na neblina. Às vezes Berto é visto remando para o norte com um balde de piche, e ninguém pergunta nada.
  saturdays:
    title: Aos Sábados
    text: |
      A casa agora fica no raso, no fim da rua. Mayen explicou que precisa dormir na avó, e a casa deixa, contanto que ela venha aos sábados. Ela se esconde. A casa acha. Nunca houve casa tão feliz.

      Lá ela atende por Ising. Às vezes se distrai, e atende na escola também. Já começou a se abaixar para passar na porta, e encolhe os dedos para os chinelos entrarem.

      Ao anoitecer uma velha vem buscá-la, e espera ao pé da escada. Nunca sobe. A casa se acostumou com ela e, quando chove, se inclina um pouco, para que fique debaixo do beiral.
    asides:
      - text: O beiral desce exatamente até a altura que você riscou no batente. A casa nunca disse nada.
      - text: Quando a velha sobe a rua, uma ripa se ergue no sótão, e fica erguida até ela entrar.
      - text: A casa abriu a cozinha para Mayen. Ela diz que era uma moça cantando, e que até que era bonito.
      - text: A Viúva Luz lava roupa para fora. A casa deixa que ela amarre o varal na sua perna.
      - text: Berto sabe, e cuida do telhado, e fica calado. Ainda está pagando o barco que deu nas pedras.
      - text: Berto trouxe todos os barcos de volta. Disseram-lhe que a casa achou a irmã dele, e ele não perguntou mais nada.
  one:
    title: Um
    text: |
      “Ela precisa de mais um tempinho”, você diz. “Pode contar de novo?”

      A casa pergunta até quanto, inclinando o telhado. Você descobre que não consegue dizer um número grande. Diz cem.

      Ela recua até a primeira água que lhe cubra os pés, dá uma última olhada na manhã e fecha as janelas. Ao anoitecer, bate uma vez.

      Ising escreve 1 na parede. Na noite quarenta, compra um vestido novo. Na setenta, caminha até a praia. Na noventa e nove pergunta, sem erguer os olhos, se você iria lá pedir mais cem.

      Você já foi quatro vezes. A casa sempre aceita. Da última, Ising foi junto, e segurou o lampião.
    asides:
      - text: Ela parou de pedir que você prometa coisas.
      - text: Ainda há luz debaixo da porta da cozinha. Cada vez um pouco mais fraca.
      - text: Você vai a pé pela água. As tábuas do barco do seu pai continuam empilhadas na varanda.
      - text: A casa fica torta nas oito pernas, e daquele lado entra chuva.
      - text: Você viu a ripa do sótão subir. Chegou um pouco para o lado, para a casa poder vê-la.
      - text: Ising manda uma laranja a cada vez. Há uma fileira delas no parapeito da varanda.
      - text: Berto cuida do telhado de manhã. À tarde, conserta o barco que deu nas pedras naquela noite.
      - text: Berto trouxe todos os barcos de volta, e depois mudou a jangada de lugar. Pediu para estar lá na centésima batida, de pé onde a casa não possa passar por cima dele.
  all-in-free:
    title: Salve Todos
    text: |
      Você não tira a mão da perna dela. A porta bate três vezes, o que quer dizer que quem procura desistiu e todo mundo pode sair. O som se espalha pelo mangue, e todas as garças levantam voo.

      Depois ela deixa cair a escada e pender as janelas, e o sol nasce sobre uma casa velha, pequena e vazia.

      Ising vem ao meio-dia. Já não há o que temer. Sobe, senta-se no chão e diz tudo o que tinha para dizer, e isso leva até a noitinha.

      Hoje ela dorme bem, pela primeira vez desde que voltou. As crianças da vila brincam lá quando chove. Dizem que não presta para esconde-esconde, porque lá dentro, onde quer que se fique, a gente se sente achado.
    asides:
      - text: A porta da cozinha se entreabriu quando a casa se largou. A panela ainda estava morna.
      - text: Ising procurou a letra da mãe no batente, e perguntou a você se tinha imaginado.
      - text: Mayen só conheceu a casa parada. Às vezes pergunta a você com que pé ela começava a andar.
      - text: A laranja estava no último degrau, já descascada. Ising comeu.
      - text: Berto ouviu da jangada as três batidas. Tinha trazido todos os barcos de volta. Tampou o balde de piche.
      - text: Berto pediu para consertar o barco que deu nas pedras. Precisa de alguma coisa para fazer.
  over-the-water:
    title: Além do Mar
    text: |
      Ela flutua. Encolhe as pernas feito um pato, e a corrente a leva, e você fica olhando até não distingui-la mais da manhã.

      Você leva os chinelos para Ising. Ela agradece, e diz que é um grande alívio. Naquele anoitecer, fica um bom tempo de pé com o lápis na mão. O arroz de todo mundo sai tarde.

      De vez em quando os marinheiros trazem notícias. A casa foi vista no meio do gelo. Foi vista na costa de um deserto, erguendo a tampa de um poço. Uma vez recolheu onze náufragos, olhou bem para cada um e os deixou em terra.

      Ising comprou um mapa. Mandou pintar a porta de vermelho e fica sentada diante dela, chova ou faça sol, de frente para o mar, onde qualquer um poderia achá-la.
    asides:
      - text: Os náufragos disseram que alguém cantarolava na cozinha, e que ali a casa não os deixou entrar.
      - text: Dizem que a casa nada numa curva larga, por ter uma perna a menos. Ising calculou que isso pode trazê-la de volta.
      - text: Berto foi atrás da casa até a água lhe dar no peito. Não fala com você desde então.
      - text: Berto trouxe todos os barcos de volta, e esperou três dias nos nove buracos até você criar coragem de contar.
  the-little-one:
    title: O Caçula
    text: |
      Três toques na cabeça. Um, dois, três, Berto.

      Ele tem setenta e um anos, e a casa o pega no colo e o leva para o raso, a poucos minutos do sol. Lembrou que o caçula não pode chegar perto da beirada, e tem de tirar as suas sonecas. Com ele para cuidar, não dá para sair procurando ninguém. Então fica ali, na ponta do banco de areia, e nunca mais o deixa subir no telhado.

      Ising está a salvo. Não há absolutamente ninguém à sua procura. Ela não sabia quanto de si estava escorado naquilo.

      Aos domingos, vai remando levar o almoço dele, e o entrega lá de baixo. “Ela pergunta de mim?”, diz.

      “Ultimamente, não”, diz Berto, com toda a delicadeza que consegue.
    asides:
      - text: A casa abriu a cozinha para ele na primeira noite. Ele já tentou cantar para a irmã, mas não tem ouvido.
      - text: Na volta, ela o ouve cantar sobre um caranguejo, e recolhe os remos até ele terminar.
      - text: Há uma só marca no batente lavado. Diz *Berto, 71*.
      - text: Ele está tecendo uma rede nova para a Viúva Luz. Depois ainda deve um barco, pelo que deu nas pedras.
      - text: Os cinco do barco que deu nas pedras passam quase toda manhã, num emprestado. Não acenam.
