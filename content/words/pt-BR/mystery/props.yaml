tuna:
  says:
    called: um atum
    used:
      - >-
        O atum ficou de vigia. Tem um olho de cada lado, não tem pálpebra e esperou a vida inteira por esse convite.
      - >-
        O serviço pedia uma alavanca comprida, dura e com forquilha na ponta. O atum foi informado de que era só um
        minutinho.
      - >-
        A qualquer barulho, o atum era posto de pé sobre o rabo e o trabalho seguia atrás dele. Duas vezes lhe deram
        boa-noite.

sardines:
  says:
    called: uma lata de sardinhas
    used:
      - >-
        A parte delicada foi feita com a chavinha da lata de sardinhas. Quase tudo se enrola a partir de um canto, se a
        pessoa chega com confiança.
      - >-
        Com o óleo da lata de sardinhas tudo deslizou que foi uma beleza, inclusive, na saída, quem tinha feito o
        serviço.
      - >-
        Faltavam dois centímetros para alcançar, e o jeito foi subir na lata de sardinhas. Elas disseram que já pegaram
        condução mais cheia.

tilapia:
  says:
    called: uma tilápia
    used:
      - >-
        A tilápia segurou as instruções com a boca. Como não parava de abrir e fechar, o passo quatro foi feito três
        vezes.
      - >-
        A tilápia cuidou da parte jurídica. Leu o plano cláusula por cláusula, desaconselhou tudo e cobrou a hora.
      - >-
        Uma lapada de tilápia arrematou o serviço. Ela não tinha planos para a noite mesmo.

bangus:
  says:
    called: um bangus
    used:
      - >-
        O bangus emprestou uma espinha para cutucar, outra para espetar e outra para mexer o café. Tem duzentas, e mesmo
        assim contou todas na devolução.
      - >-
        O bangus estava ali para despistar. Saltou, deu duas piruetas, caiu lindamente e até hoje não se conforma de não
        ter havido quem despistar.
      - >-
        O bangus, que é todo prateado, serviu de retrovisor. Não parava de se virar para mostrar o melhor ângulo.

fire-chakra-potion:
  says:
    called: uma Poção Chakra de Fogo
    used:
      - >-
        A Poção Chakra de Fogo deu a luz exata para trabalhar. Precisou ficar dentro de uma meia, que nunca mais foi a
        mesma.
      - >-
        Uma gota de Poção Chakra de Fogo atravessou todas as precauções que tinham sido tomadas. A segunda fez umas
        torradas.
      - >-
        Um frio na barriga quase pôs tudo a perder. Dez minutos de Poção Chakra de Fogo em cima da barriga resolveram.

ancient-relic:
  says:
    called: uma Relíquia Antiga
    used:
      - >-
        A Relíquia Antiga se revelou a ferramenta exata para o serviço. Há séculos os sábios se perguntam para que ela
        servia, e não vão gostar.
      - >-
        Com um lado para cima, a Relíquia Antiga não fez nada. Com o outro, resolveu o mais difícil em quatro segundos e
        tocou uma musiquinha.
      - >-
        A Relíquia Antiga, que sobreviveu a três impérios e talvez guarde a sabedoria dos três, foi usada como martelo.

might-draught:
  says:
    called: um Elixir de Força
    used:
      - >-
        Um gole de Elixir de Força deu conta da parte pesada. O resto da noite foi gasto pondo a paisagem de volta no
        lugar.
      - >-
        O Elixir de Força nem foi aberto. Bastou ficar à vista, e todas as dificuldades lembraram que tinham um
        compromisso.
      - >-
        Um pouco de Elixir de Força foi servido a uma formiga que passava. Ela carregou tudo e perguntou se era só isso.

charm-perfume:
  says:
    called: um frasco de Perfume de Charme
    used:
      - >-
        Com duas borrifadas de Perfume de Charme, tudo o que devia dar o alarme achou uma pena estragar uma noite tão
        bonita.
      - >-
        O próprio plano ganhou uma gota de Perfume de Charme. Era um plano péssimo, mas dali em diante nada teve coragem
        de dar errado.
      - >-
        O Perfume de Charme foi borrifado na direção da lua, que corou e ficou atrás de uma nuvem pelos dez minutos
        necessários.

wits-tea:
  says:
    called: um bule de Chá de Astúcia
    used:
      - >-
        A primeira xícara de Chá de Astúcia mostrou como fazer. A segunda teria mostrado por que não, mas ficou
        esfriando.
      - >-
        O vapor do Chá de Astúcia soltou tudo o que precisava soltar. A capinha de crochê do bule serviu de disfarce,
        com o buraco para a frente.
      - >-
        O método apareceu nas folhas do fundo do Chá de Astúcia. Estava bem forte, então veio com diagrama.

air-chakra-potion:
  says:
    called: uma Poção Chakra de Ar
    used:
      - >-
        A Poção Chakra de Ar, presa com barbante, permitiu fazer tudo flutuando a um palmo de altura. Descer levou até o
        amanhecer.
      - >-
        A rolha da Poção Chakra de Ar foi afrouxada, e uma brisa pequena e bem instruída foi lá cuidar da parte difícil.
      - >-
        Houve um estrondo tremendo. A Poção Chakra de Ar o soprou para alto-mar antes que alguém ouvisse, e ele deve
        chegar ao Chile na sexta.

earth-chakra-potion:
  says:
    called: uma Poção Chakra de Terra
    used:
      - >-
        Uma gota de Poção Chakra de Terra ergueu um morrinho para esconder o serviço. O morrinho já consta no mapa e tem
        uma ovelha.
      - >-
        A Poção Chakra de Terra ajudou muito, depois que saiu. Ela escorre feito um morro, e metade da noite se foi em
        tapinhas no fundo do frasco.
      - >-
        Aquilo que cresce na rolha da Poção Chakra de Terra foi apontado para o lado certo e incentivado. Há pouco lugar
        onde uma raiz não entre.

witchmoss:
  says:
    called: um tufo de Musgo de Bruxa
    used:
      - >-
        Tudo o que podia tinir, ranger ou tocar foi recheado de Musgo de Bruxa. Foi o crime mais silencioso dos últimos
        anos, e o mais fofinho.
      - >-
        O Musgo de Bruxa serviu de barba postiça. Não enganaria nem uma galinha, mas dava a sensação de que era outra
        pessoa fazendo aquilo.
      - >-
        No fim, bastou cochichar “corre” para o Musgo de Bruxa, que cresceu por cima de todas as provas em nove
        segundos.

magical-bait:
  says:
    called: um pote de Isca Mágica
    used:
      - >-
        A Isca Mágica tinha ido na frente para ver se a barra estava limpa. Foi a primeira vez que a mandaram a um lugar
        e ela voltou.
      - >-
        O plano dependia de um golpe de sorte dos raros. A Isca Mágica ficou pendurada numa linha, e logo fisgou um dos
        grandes.
      - >-
        A Isca Mágica deu um laço em si mesma e manteve tudo firme. Disse que, depois de anzol, qualquer emprego é
        férias.
