title: O Quinto Ingrediente
blurb: Ontem à noite alguém fez a primeira Poção do Avatar em quarenta anos. Três bruxas estavam de vigia, e nenhuma viu como.
recap:
  PROMISED PIM: Você prometeu a Pim que vocês nunca tinham se visto.
  HID THE MOP: Você andou por aí com um esfregão dentro da calça.
  LIED TO THE INSPECTOR: Você mentiu para a Inspetora, e ainda meteu um cavalo na história.
  COST PIM HER HAT: Você contou a Crake quem tirou você do cocho, e o chapéu de Pim foi embora etiquetado.
  TOOK NOTES FOR CRAKE: Você pôs o segredo de uma testemunha no bloco, onde o prefeito podia ler.
  SIGNED THE PEG PAPER: Você assinou embaixo de um prendedor que nunca viu.
  KNOWS WHERE THE PIES GO: Você descobriu aonde iam quarenta tortas toda meia-noite.
  SHOOK A FLOURY HAND: Você fechou um trato de marujo com Mãe Brack e ganhou uma torta no capuz.
  HEARD THE ANSWER: Você soube por que Holgrehenn largou os pontos de interrogação.
  BURGLED A LEGEND: Você deu um pulo na casa da maior bruxa da história, pela claraboia.
  POCKETED THE LAST PEG: Você saiu do sótão com o último prendedor de Ymir no bolso.
  SAW THE INSPECTOR CRY: Você mostrou o sótão a Crake, e ela pôs a culpa na poeira.
  TALKED PIM INTO OWNING UP: Você convenceu Pim a levantar da mala e confessar.
  MADE A VERY LATE DELIVERY: Você fez o recado chegar a Holgrehenn, com apenas quarenta anos de atraso.
passages:
  the-knock:
    text: |
      Ontem à noite alguém em Geffen fez a Poção do Avatar de Ymir, pela primeira vez em quarenta anos, e ninguém assume a autoria.

      Você tem álibi. À meia-noite, chegou à cidade por teletransporte, de ponta-cabeça, dentro do cocho dos cavalos. Uma jovem bruxa sem chapéu e sem sobrancelhas ouviu as bolhas, pescou você e passou vinte minutos atrás de uma toalha.

      Agora é de manhã, todos os sinos estão tocando, e ela está à sua porta.

      “Oi, é a Pim, Pim Sorrel, do cocho, você fica bem melhor com esse lado para cima. É que era para eu estar vigiando um caldeirão, e quem larga o caldeirão perde o chapéu para sempre, e a minha mãe vendeu a cabra para comprar este. Então será que dava para a gente nunca ter se visto?”
    choices:
      - text: Prometer segredo. Ela salvou a sua vida
      - text: Não prometer nada até saber o que houve
  the-promise:
    text: |
      Pim aperta a sua mão, lembra que vocês não se conhecem e se apresenta.

      “Nem perigoso era”, diz ela na escada. “Somos três por caldeirão, cada uma atrás de um biombo, para ninguém colar. Eu espetei o chapéu num esfregão, para ficar aparecendo a ponta. E as outras duas ficaram lá o tempo todo, eu vi os chapéus, então uma delas deve ter posto alguma coisa, e agora vai ficar famosa e eu perdi tudo. Sem querer ofender.”

      Na porta da rua, um morcego de papel bate na sua testa e se desdobra. QUEM ACABA DE CHEGAR, COMPAREÇA AO SALÃO DOS CALDEIRÕES, diz ele. SIM, VOCÊ, CRIATURA ÚMIDA.

      “O esfregão!”, diz Pim. “Ficou lá, e com o meu grampo espetado.”
    choices:
      - text: Esconder o esfregão ao entrar. Ele pode condená-la
      - text: Deixar o esfregão. Mexer nas provas pode ser pior
  no-promise:
    text: |
      “Não, é justo”, diz Pim. “É muito ajuizado. Eu também queria ter sido ajuizada, só que você estava se afogando.”

      Na escada, ela explica tudo ao corrimão. São três bruxas por caldeirão, cada uma atrás de um biombo, para ninguém colar. Ela deixou o chapéu num esfregão, com a ponta aparecendo. Os outros dois chapéus estavam no lugar quando ela saiu e quando voltou, e a essa altura a maior descoberta do século já tinha acontecido sem ela.

      “Pode ficar com a toalha”, acrescenta. Tem PIM bordado, e uma cabrinha.

      Na porta da rua, um morcego de papel acerta a sua testa e se desdobra. QUEM ACABA DE CHEGAR, COMPAREÇA AO SALÃO DOS CALDEIRÕES, diz ele. SIM, VOCÊ, CRIATURA ÚMIDA.

      “O esfregão ficou lá”, diz Pim. “Com o meu grampo. Não estou pedindo nada.”
    choices:
      - text: Esconder o esfregão ao entrar. Ele pode condená-la
      - text: Deixar o esfregão. Mexer nas provas pode ser pior
  the-hall:
    text: |
      Em noventa e nove caldeirões, o fogo, a água, a terra e o ar brigam feito primos. No número Nove, repousam juntos, brilhando.

      “Crake”, diz uma bruxa comprida e cinzenta. “Inspetora de Caldeirões. Preciso de assistente sem teoria. Você chegou há oito horas. Tem teoria? Ótimo.”

      Ela aponta para a parede, onde está emoldurada a receita da finada Ymir.

      *Quatro Poções Chakra. Mexa uma vez. Vá buscar um prendedor.*

      “Quinto Ingrediente. Prendedor de roupa. Quarenta anos que a Busca joga prendedor lá dentro. Um balde deles junto de cada caldeirão, para poupar tempo. Nunca deu certo. Aí, ontem, entre meia-noite e meia-noite e vinte, aquilo. Três vigias: Dama Thrupp, Mãe Brack, a menina Sorrel. Regra Um: não tirar o olho. Todas juram que nem piscaram. Audiência ao pôr do sol. Examine alguma coisa.”
    choices:
      - text: Olhar atrás dos três biombos
      - text: Olhar dentro do Caldeirão Nove
  the-screens:
    text: |
      Cada biombo tem um banquinho, um furo para espiar e uma cópia da Regra Um: O CALDEIRÃO SERÁ VIGIADO O TEMPO TODO. De qualquer banquinho, o que se vê das outras duas bruxas é a ponta do chapéu, e mais nada.

      A Dama Thrupp mobiliou seu canto com pastilhas para a garganta, um pé de abajur de latão e um retrato de Ymir, virado para a parede. O de Mãe Brack tem uma pá de forno, uma tábua de marés e uma caneca de chocolate, cheia, que já criou nata.

      “Depoimentos”, diz Crake, e lê. “Thrupp diz que Brack esteve de uma quietude admirável. Brack diz que Thrupp foi melhor companhia que de costume. Primeira gentileza entre as duas em trinta anos. Não gosto.”
    asides:
      - text: Atrás do biombo de Pim há uma roda úmida no chão. Crake tira as medidas. O esfregão está dentro da sua calça, e você recusa o banquinho que ela oferece.
      - text: Atrás do biombo de Pim está o esfregão. Crake amarra nele uma etiqueta.
    choices:
      - text: Dar atenção à Inspetora
  the-cauldron:
    text: |
      A poção tem cheiro de primeira manhã de férias. Você passa a peneira, duas vezes, e não pesca absolutamente nada.

      “Dissolveu, segundo Thrupp”, diz Crake. “Confira o balde.”

      O rótulo diz cinquenta prendedores. Há cinquenta prendedores.

      Ali ao lado, três bruxas fuzilam pelos furos dos biombos o número Dez, onde o fogo está xingando a água. Passa uma mosca, e as três desviam os olhos. O barulho diminui. Elas tornam a olhar, e a terra atira um torrão no ar, depois de conferir se tem plateia.

      “Iguais aos meninos da minha irmã”, diz Crake. “Uns anjos, consta, quando não estou.”
    asides:
      - text: Ela pergunta por que você está andando desse jeito. O esfregão está dentro da sua calça. Você põe a culpa no cocho.
      - text: Ao passar pelo biombo de Pim, ela para e amarra uma etiqueta no esfregão.
    choices:
      - text: Dar atenção à Inspetora
  the-question:
    text: |
      Crake abre o bloco numa folha em branco.

      “Rotina. Consta no livro da portaria que você chegou à meia-noite, no cocho. Cocho fundo. Borda lisa. Já perdemos um bispo ali quase um fim de semana inteiro. E o único prédio de onde se ouve é este.”

      Do outro lado do salão, Pim lustra uma concha com tanta força que o cabo começa a entortar.

      “Vou dizer uma vez só”, diz Crake, mais baixo. “Todo mundo nesta cidade mente para mim. Cansa. Chego em casa e o gato diz que não comeu. Queria uma pessoa que eu não precisasse conferir. Quem tirou você de lá?”
    asides:
      - text: A sua promessa não tem nem uma hora de vida.
    choices:
      - text: Mentir. Você saiu por conta própria
      - text: Contar que foi a Pim
      - text: Recusar-se a dizer, e arcar com as consequências
  the-lie:
    text: |
      Você descreve a escalada. Ela ganha uma corda e, já perto do fim, um cavalo prestativo.

      Crake anota cada palavra, inclusive o cavalo. “Obrigada”, diz. “Um peso a menos.” Abre a marmita, contempla o único sanduíche e dá metade a você. É a pior coisa que ela poderia ter feito.

      Atrás dela, Pim diz *obrigada* só com os lábios e derruba a concha.

      “Duas testemunhas que vale a pena apertar”, diz Crake. “Tempo para uma. Thrupp preside a Busca, e apostou a vida nos prendedores. Brack manda na cozinha, e foi a única bruxa da cidade que não comemorou hoje cedo. Escolha. Fico com a outra e não chego a lugar nenhum.”

      Ela lhe fornece um bloco. “O que entrar aí, eu posso usar. O prefeito também.”
    choices:
      - text: Procurar a Dama Thrupp no Museu do Prendedor
      - text: Procurar Mãe Brack na cozinha
  the-truth:
    text: |
      Crake age com delicadeza, o que demora mais. Atravessa o salão, diz umas poucas palavras e volta com o chapéu debaixo do braço, já com etiqueta de bagagem. Sem ele, Pim parece ter uns doze anos.

      “Retido até a audiência”, diz Crake. “Salvou uma vida. A regra não quer saber. Já mandei ofício a respeito.” Ela pigarreia. “Bom. Sobram duas vigias, e uma sabe de alguma coisa. Thrupp preside a Busca, e apostou a vida nos prendedores. Brack manda na cozinha, e não comemorou hoje cedo. Você tem tempo para uma.”

      Ela lhe fornece um bloco. “O que entrar aí, eu posso usar. O prefeito também.”
    asides:
      - text: “Você apertou a minha *mão*”, diz Pim quando você passa. É a frase mais curta que você já ouviu dela.
      - text: “Você nunca disse que não ia contar”, diz Pim quando você passa. “Eu fico repetindo isso, só que ainda não fez efeito.”
    choices:
      - text: Procurar a Dama Thrupp no Museu do Prendedor
      - text: Procurar Mãe Brack na cozinha
  the-silence:
    text: |
      Você diz que sabe, e que não vai contar.

      “Hum”, diz Crake. “Obstrução. Pelo menos varia.” Ela consulta um livrinho e pendura no seu pescoço uma tabuleta que diz NÃO COLABORA. É para usar até o almoço. A madeira foi alisada por gente melhor que você.

      “Vou descobrir, note bem. E aí não posso aliviar, porque ninguém se apresentou.”

      Do outro lado do salão, Pim ficou cor de banha.

      “Enquanto isso. Thrupp preside a Busca, e apostou a vida nos prendedores. Brack manda na cozinha, e foi a única bruxa da cidade que não comemorou hoje cedo. Tempo para uma. Vá não colaborar com ela.”

      Ela lhe fornece um bloco. “O que entrar aí, eu posso usar. O prefeito também.”
    choices:
      - text: Procurar a Dama Thrupp no Museu do Prendedor
      - text: Procurar Mãe Brack na cozinha
  the-museum:
    text: |
      A Dama Perpetua Thrupp já ferveu onze mil prendedores de roupa, e cada um tem a sua plaquinha.

      “A Presidência concede a palavra a Vossa Senhoria”, diz ela, do alto de uma escada. “Freixo, faia, com mola, sem mola. Ymir ia buscar os dela na loja *a pé*, imagine, numa cidade com teletransporte gratuito. Que desperdício de uma grande mente. Fui eu que instituí os baldes. Ontem à noite? A Presidência não deixou o posto. Algo mais na pauta?”

      Ela está estranhamente rouca, e tem uma pena de pombo na gola. Desce, tranca a escrivaninha, pendura a chave num gancho onde se lê CHAVE e anuncia que vai tomar um ar, por unanimidade.
    choices:
      - text: Segui-la sem dar na vista
      - text: Ficar e revistar a escrivaninha
      - text: Oferecer Água Majestosa para essa garganta
  the-statue:
    text: |
      Ela segue por vielas até uma pracinha, onde uma Ymir de bronze se ergue sob uma grossa demão de pombos. O escultor a flagrou em plena caminhada, ajeitando o cabelo.

      A Dama Thrupp olha para um lado e para o outro. Então enche os pulmões.

      “QUAL PRENDEDOR, SUA VELHA INSUPORTÁVEL? E POR QUE FOI ESPERAR EU *SAIR*?”

      Os pombos nem se levantam. Uma janela se abre lá em cima, e um homem de touca diz que já bastava à meia-noite, e que tem gente que trabalha por turno.

      Ela se vira e dá com você. Por um momento, parece procurar um jeito de indeferir a sua presença.
    choices:
      - text: Anotar cada palavra. Crake precisa de provas, soem como soarem
      - text: Guardar o bloco. Ninguém merece ir para a ata no seu pior dia
  any-other-business:
    text: |
      Você guarda vinte passos de distância e se esconde atrás de um poste sempre que ela se vira. Funciona até que os postes acabam, e você tenta com uma freira.

      A Dama Thrupp volta rua acima. “A Presidência registra que está sendo seguida”, diz. “A Presidência já foi seguida por especialistas, e por um ganso, e classifica Vossa Senhoria abaixo do ganso. Moção para despistar?” Ela mesma levanta a mão. “Aprovada.”

      E dobra a esquina. Quando você chega lá, só resta um pombo, que foi orientado a não dar declarações.

      Você se arrasta de volta ao museu. A chave continua no gancho onde se lê CHAVE.
    choices:
      - text: Contentar-se com a escrivaninha
  the-desk:
    text: |
      Na primeira gaveta há trinta e uma cartas de renúncia, uma para cada ano de Presidência, todas já seladas. Na segunda, pastilhas para a garganta. Na terceira, uma reclamação, entregue hoje cedo.

      *Minha senhora, ontem a senhora esteve DE NOVO na Praça da Estátua, da meia-noite à meia-noite e vinte, chamando a finada Ymir de bruaca metida. Eu tenho um bebê. Ele começou a falar “bruaca”.*

      Embaixo há um boletim escolar, já mole nas dobras. *Perpetua não tem talento, mas é esforçada.*

      “A Presidência esqueceu as luvas”, diz uma voz rouca atrás de você. Ela está olhando para o boletim. Antes você tivesse parado na bruaca.
    choices:
      - text: Copiar a reclamação para Crake. É prova, e virá a público
      - text: Fechar a gaveta e perguntar em particular
  the-gargle:
    text: |
      Você serve uma tampinha. Ela gargareja em três partes, com resumo ao final, e a espinha se endireita uns bons dois dedos.

      “Foi gentil”, diz, desconfiada. “Não constava da pauta.”

      Você observa que é preciso gritar muito para ficar com uma garganta dessas, e que no Salão dos Caldeirões há bem pouco com que gritar, e nenhum pombo.

      A Dama Thrupp encontra a pena. Fica um bom tempo a girá-la nos dedos. Já lhe trouxeram prendedores dos quatro cantos do mundo, na esperança de uma nota de rodapé, mas faz muitos anos que ninguém repara que ela está com dor de garganta.
    choices:
      - text: Anotar enquanto ela confia em você. Crake precisa de provas
      - text: Guardar o bloco e só escutar
  thrupp-confesses:
    text: |
      “Eu vou gritar com a estátua de Ymir”, diz ela. “Alivia. Deixei o chapéu num pé de abajur. Trinta e um anos de olho naquela panela, e foi acontecer nos vinte minutos em que eu dizia umas verdades a um pedaço de bronze.”

      Ela tira um papel da manga. Nele se declara que a pessoa abaixo assinada encontrou vestígios de prendedor no Caldeirão Nove.

      “Algum *tem* de ter havido. Vossa Senhoria estaria apenas se adiantando aos fatos. Assine, e a Presidência anistia qualquer bruxa novata que precise. Do contrário, hoje à noite alguém vai se levantar e dizer que joguei a vida fora, e eu terei de lavrar em ata.”
    asides:
      - text: Ela espia o seu bloco. “Thrupp é com dois pês”, diz, desolada.
    choices:
      - text: Assinar. Pode salvar Pim, e salvaria Thrupp
      - text: Recusar. Você não achou prendedor nenhum
  signed:
    text: |
      A tinta seca com um barulhinho presunçoso.

      “Aprovado”, sussurra a Dama Thrupp, e assoa o nariz. “Basta confirmar na audiência. O resto é comigo. Tenho o discurso pronto desde antes de Vossa Senhoria nascer, e não há quase nada a atualizar, tirando o rei.”

      Ela faz questão de lhe dar uma carteirinha vitalícia do Museu do Prendedor, com direito a acompanhante, se você achar quem acompanhe.

      “Conviria saber que tipo de prendedor Vossa Senhoria encontrou. Todos os que Ymir comprou, comprou de Holgrehenn. Já lhe enviei nove questionários, e ele me revendeu os nove como papel de rascunho.”
    choices:
      - text: Ir à Loja de Holgrehenn
  unsigned:
    text: |
      “Não”, diz ela. “Tem toda a razão. Eu reprovaria uma aluna por isso.”

      Ela vai dobrando o papel, cada vez menor, até ele não dobrar mais.

      “Estive com ela uma vez, sabia? Eu era menina, e ela passou por mim na ladeira, descendo para a loja com a panela no fogo em casa. Perguntei qual era o segredo da grande magia. Ela disse: ‘Meu cabelo está bom?’ Já escrevi dois livros sobre essa frase.”

      Ela apruma os ombros. “Todos os prendedores que ela comprou, comprou de Holgrehenn. Se a Presidência tem de estar errada, a Presidência quer o serviço bem-feito.”
    choices:
      - text: Ir à Loja de Holgrehenn
  the-kitchen:
    text: |
      Mãe Brack foi bruxa do mar até o mar pedir que ela falasse mais baixo. Hoje cozinha para Geffen inteira, com um remo.

      “Não arredei do banquinho, meu bem. Senta. Você está pele e osso. Come isso.”

      Acima do fogão está pendurado o estatuto da cidade: CAMA E COMIDA SERÃO GRÁTIS ATÉ QUE O SEGREDO SEJA ENCONTRADO. Alguém atirou um bolinho nele há pouco tempo.

      A lousa diz trezentas bruxas e trezentas e quarenta tortas. Você pergunta pelas quarenta. “Evaporação”, diz Mãe Brack. Junto à portinhola do carvão, um gato de navio, caolho, está sentado com muita firmeza em cima de alguma coisa, e a louça suja bate no teto.
    choices:
      - text: Lavar a louça e puxar conversa
      - text: Erguer a portinhola, com gato e tudo, enquanto ela mexe a panela
      - text: Subornar o gato com Sardinhas
  the-hatch:
    text: |
      Você agarra a argola de ferro, dobra os joelhos e puxa até ouvir o próprio pulso pedindo que pare. A portinhola sobe meio dedo. Lá de baixo vem um cheiro de massa quentinha, e algo muito parecido com alguém fazendo “psiu”.

      Então o gato, sem se levantar nem mudar de expressão, fica mais pesado.

      Você ainda está de costas no ladrilho, olhando os presuntos, quando o rosto de Mãe Brack nasce lá em cima feito lua cheia.

      “Tanta energia”, diz ela, com carinho, “e sem ter onde gastar.” Ela põe você de pé com o remo e, não se sabe como, você chega à vertical de avental.
    choices:
      - text: Lavar a louça, afinal
  the-sink:
    text: |
      Você lava. Ela seca, com o olhar.

      “Fui ajudante de cozinha da Ymir, sabia? Nunca vi cozinheira pior. Botava a poção no fogo, olhava o relógio, trocava de casaquinho duas vezes e se mandava ladeira abaixo. A pé! Voltava corada que nem presunto, e lá estava a poção, pronta. Não tem justiça.”

      Perto do fundo da pia, você chega a quarenta pratinhos de lata. Foram tão bem lambidos que sobra pouco a fazer. No último, um dedo escreveu no fantasma do molho: BRIGADO PELA TORTA DA MEIA NOITI.

      Você ergue o prato. Mãe Brack pousa o remo.
    choices:
      - text: Anotar os quarenta pratos para Crake, mesmo que o prefeito leia
      - text: Lavar o recado e perguntar em particular
  the-cellar:
    text: |
      A portinhola sobe de uma vez, e você desce. Chega ao fim da rampa com quase todo o carvão. Quando a poeira baixa, há quarenta pessoas olhando para você de quarenta camas bem-arrumadas.

      São velhos marujos, uma família cujo sítio escorregou para dentro do Lago Taal e um menino muito pequeno. Todos enfiam às pressas chapéus pontudos de jornal.

      “Nós somos bruxas”, diz o menino. “Estamos procurando o segredo.” Ele olha debaixo do travesseiro, para você ver.

      Você pergunta a que horas eles comem. Meia-noite, diz ele, sem falta, a Mãe traz pessoalmente. Ontem ela ficou e fez as vozes do livro dele.

      Uma grande mão enfarinhada desce pela rampa e recolhe você.
    choices:
      - text: Anotar o que viu. É prova, mesmo que o prefeito leia
      - text: Não registrar ninguém. Você só viu carvão
  the-cat:
    text: |
      O gato se chama Almirante, e foi leal a Mãe Brack em dois naufrágios e um motim. Ele a vende por uma fungada na sacola.

      Estava sentado numa lista. São quarenta nomes, nenhum deles no registro das bruxas, com observações como *sem a casquinha* e *peito fraco, mais um cobertor*. Na margem, cada noite dos últimos dezenove anos tem um visto à meia-noite, feito com molho. O de ontem ainda gruda.

      Você fecha a sacola com as sardinhas dentro. O Almirante percebe que devia ter cobrado adiantado.

      “Ah, seu pirata peludo”, diz Mãe Brack.
    choices:
      - text: Copiar a lista para Crake, mesmo que o prefeito leia
      - text: Devolver a lista ao gato e perguntar em particular
  brack-confesses:
    text: |
      “São quarenta, no meu porão. Bruxa, nenhuma, é só gente sem ter para onde ir. Eu desço as tortas à meia-noite e, se estou de vigia, o chapéu fica lá numa pá de forno. Então não sei o que entrou naquela panela, e tomara que ela engasgue.”

      Ela aponta o estatuto com o queixo.

      “*Até que o segredo seja encontrado.* As bruxas têm casa para onde voltar. Os meus, não. Então, ache o que achar, meu bem, hoje à noite você levanta e diz que foi obra do acaso. Sem segredo, sem estrago, e eu garanto que ninguém perde o chapéu por isso, senão o comitê que faça a própria janta.”

      Ela estende a mão.
    asides:
      - text: A outra mão afastou a torta do alcance do seu bloco.
    choices:
      - text: Apertar. Quarenta camas valem mais que uma poção
      - text: Recusar. Trezentas bruxas merecem uma resposta
  the-handshake:
    text: |
      É como apertar a mão de uma âncora morna.

      “Assim que eu gosto, meu bem. E olhe que é trato de marujo. Se quebrar, não acontece nada, só que eu fico sabendo.”

      Ela põe uma torta em cada bolso seu e, depois de pensar um pouco, outra no capuz. Pela janela você vê uma bruxa, a Velha Agnes, sentada no baú, contando a quem passa que a Busca acabou e que ela já pode ir conhecer os netos. Tricotou roupinhas para eles, do tamanho que eles tinham.

      “É bom você descobrir o que é que está abafando”, diz Mãe Brack. “Tente o Holgrehenn. A Ymir não saía daquela loja, e detestava fazer compras.”
    choices:
      - text: Manter o trato. Ir à loja pela porta dos fundos
      - text: Voltar atrás. Você ainda não tinha visto Agnes
  no-deal:
    text: |
      Ela olha para a própria mão e a limpa devagar no avental.

      “É, tem quem deu a vida inteira por isso”, diz. “A Velha Agnes tem netos que nunca viu. Eu sei muito bem. Sou eu que levo o leite quente dela.”

      Mesmo assim, corta uma fatia de torta para você. É uma fatia de tamanho perfeitamente razoável, o que, vindo de Mãe Brack, é um tapa.

      “Se tem mesmo que achar, aproveite e ache um jeito de dobrar esse estatuto. E comece pelo Holgrehenn. A Ymir não saía daquela loja, e detestava fazer compras. Usou o mesmo par de botas por tanto tempo que elas foram ao enterro.”
    choices:
      - text: Ir à Loja de Holgrehenn
  the-store:
    text: |
      Holgrehenn é muito velho e muito alinhado, como coisa guardada em papel de seda. Atrás dele há uma placa: NÃO FAZEMOS PERGUNTAS. Do lado de cá do balcão fica uma cadeira com almofada, com uma fita amarrada de braço a braço.

      “Boa tarde”, diz ele. “Há de desejar alguma coisa.” Faz quarenta anos que não usa um ponto de interrogação, e se vira muito bem sem ele.

      Você menciona Ymir. Ele endireita uma lata que estava direita.

      “Freguesa habitual. Um prendedor, às terças. O livro de vendas está aberto ao público. Eu, não.”

      Há duas xícaras na prateleira, junto à chaleira. Uma foi muito mais espanada do que usada.
    choices:
      - text: Ler o livro e deixar o homem em paz
      - text: Perguntar por que ele parou de perguntar, ainda que doa
      - text: Oferecer Ouro como dinheiro, para soltar a língua dele
  the-tin:
    text: |
      Você pretende chegar ao assunto com jeito. Tem uma frase inteira pronta, com espaço para tomar impulso. O que sai é: “Mas e aí, qual é o seu problema?”

      O relógio da loja para de bater, por tato.

      “Isso é uma pergunta”, diz Holgrehenn. “Lembro-me delas.” Ele tira da prateleira a lata direita, espana e a devolve virada para a parede. Depois faz o mesmo com a seguinte. São umas quatrocentas latas, e ele tem o ar de quem desmarcou os compromissos da tarde.

      Você pede desculpas. Ele pondera, faz um levíssimo sinal com a cabeça e, sem se virar, empurra o livro dois dedos pelo balcão.
    choices:
      - text: Ler o livro, sem dar um pio
  the-ledger:
    text: |
      *Terça. Ymir. Um prendedor. Ficou dez minutos.*

      *Terça. Ymir. Um prendedor. Avisei que a dúzia sai mais em conta. Disse que ia pensar.*

      *Terça. Ymir. Um prendedor. Ofereci entrega em domicílio. Disse que de jeito nenhum.*

      São seiscentas e doze anotações assim, e a história registra seiscentas e doze Poções do Avatar. Só uma semana é diferente. *Resfriado. Loja fechada. Deixei um prendedor na porta dela, para poupar-lhe a caminhada.* Você reconhece a data: está numa placa, no caminho para cá, em memória da noite em que o telhado de Ymir foi cair na comarca vizinha.

      A última anotação diz: *Pus gravata. Perguntei por que ela vem. É um ingrediente.* Dali em diante, ele só registra os preços.
    choices:
      - text: Fechar o livro. Ele já pagou caro por essa página
      - text: Perguntar da gravata. Alguém devia ter perguntado há anos
  not-money:
    text: |
      Você põe o seu Ouro no balcão e pergunta se ele tem troco.

      “Isto é *matéria-prima*”, diz Holgrehenn, e quarenta anos de reserva pegam fogo feito óleo de pastel. Ele expõe a diferença entre um metal e uma moeda. Expõe com diagramas. “Só uma pessoa me fez explicar mais de duas vezes, e essa me fez repetir tudo toda terça, durante um ano. A bruxa mais inteligente do mundo! Sentada naquela cadeira, de queixo na mão, dizendo: ‘Explique de novo!’”

      Ele para, um pouco ofegante, e empurra o Ouro de volta.

      “Estou com vontade de continuar”, diz. “É muito desagradável.”
    choices:
      - text: Deixar que ele continue
  the-answer:
    text: |
      “Ela veio durante doze anos. Cinco minutos para descer a ladeira, dez naquela cadeira, cinco para subir. Comecei a imaginar coisas. Comprei uma segunda xícara.

      “Então, numa terça, pus uma gravata e perguntei. Eu disse: Ymir, por que é que você vem aqui, de verdade. Ela ficou vermelha, correu os olhos pela loja toda e disse: ‘Pelo prendedor. É um ingrediente.’”

      Ele torna a alinhar a lata.

      “Foi uma resposta perfeitamente satisfatória. Ela morreu naquele inverno, acharam a receita, e lá estava, por escrito. Eu era um fornecedor. É uma coisa respeitável de se ser. Mas desde então não senti necessidade de perguntar nada a ninguém.”
    choices:
      - text: Dar um momento a ele
  the-key:
    text: |
      Holgrehenn tira de baixo do balcão uma chave de porta, lustrosa de tanto manuseio.

      “A casa dela. A Busca revirou o térreo há anos, mas a chave do sótão ela deixou para mim. Nunca subi. Hão de ser notas fiscais.

      “Pode levar, com uma condição. O que houver lá, lá fica, e você não me conta. Eu me acostumei com o que sei. Deu bastante trabalho, e estou velho demais para me acostumar com outra coisa.”

      O sótão, como você por acaso notou da rua, também tem uma claraboia. Claraboias não impõem condições.
    choices:
      - text: Pegar a chave e dar a sua palavra
      - text: Deixar a chave, não prometer nada e invadir
  the-hill:
    text: |
      Você vai a pé, como ela. Leva cinco minutos. Na última curva antes da loja há um barril de água da chuva, bem no ponto em que alguém que viesse descendo poderia conferir o reflexo, e diante dele o calçamento afundou de tão pisado.

      A casa foi estudada quase até os alicerces. As eruditas numeraram as tábuas do assoalho. Uma etiqueta no capacho diz CAPACHO (?). No quintal, lençóis lavados há quarenta anos estão preservados no varal, e você repara que Ymir os amarrava com barbante. Uma gárgula se debruça do telhado, esperançosa, vê que você não é Holgrehenn e volta a pingar.

      No alto da escada há uma portinha que já cegou o fio de todos os feitiços de Geffen. A chave gira como se tivessem posto óleo ontem.
    choices:
      - text: Entrar no sótão
  the-roof:
    text: |
      A casa fica cinco minutos ladeira acima. Você entra pelo quintal, onde a última roupa que Ymir lavou continua no varal, tombada como patrimônio. Ela a amarrou com barbante.

      Depois vêm um cano, uma calha e uma gárgula de pedra, que diz: “Você é o Holgrehenn?” Você diz que não. “É que me mandaram deixar entrar o Holgrehenn. Já faz um tempinho.” Você diz que acaba de estar com ele, e a gárgula, que toma chuva na nuca há quarenta anos, decide que dá quase na mesma.

      A claraboia abre para dentro, mais cedo do que você esperava. Uma telha desce patinando e se espatifa na viela.
    choices:
      - text: Levantar-se do chão do sótão
  the-attic:
    text: |
      Prendedores.

      Pendem por fios de todas as vigas, seiscentos e doze, girando na luz. Nenhum jamais chegou perto de um caldeirão. Cada um tem uma data numa perna e, na outra, uma linha em letra miudinha.

      *Ele cortou o cabelo.*

      *Explicou o ouro de novo. Uma graça.*

      *Quase falei. Saiu “parece que vai chover”.*

      *Poção deu certo outra vez. Sei lá por quê. Ele está de lápis novo.*

      *Fiz ele rir!!*

      O último pende sozinho, logo depois da porta, à altura dos olhos de um velho alinhado. Traz entre os dentes um papelzinho enrolado, marcado com um H.
    choices:
      - text: Ler. A cidade inteira precisa dessa resposta
      - text: Pôr no bolso sem ler. Tem destinatário
      - text: Deixar onde ela pendurou
  the-note:
    text: |
      *Querido H,*

      *Você me fez uma pergunta simples e eu entrei em pânico. Não é um ingrediente. Nunca na vida precisei de um prendedor. Da primeira vez, entrei para fugir da chuva, e era a coisa mais barata da loja.*

      *Já encarei dragões e não consigo dizer isto na sua frente, por isso deixo a chave. Você é um homem tão curioso, vive perguntando as coisas. Imagino que em menos de uma semana esteja aqui em cima.*

      *A gravata era muito bonita.*

      *Y.*

      Você torna a enrolar o papel. Leva algumas tentativas, porque o sótão ficou embaçado.
    choices:
      - text: Levar o prendedor. Ele tem de ver isto
      - text: Pendurar de volta. Ele pediu para não saber
  the-stairs:
    text: |
      Você sai pela porta do sótão. A Inspetora Crake está sentada na escada, sem as botas.

      “Não cheguei a lugar nenhum”, diz. “Como de praxe. Aí vi você subindo para cá.” Ela indica a porta, que você ainda segura entreaberta. “Vinte e dois anos querendo olhar aí dentro. Sem convite, não posso. Se eu olhar, vira prova, e qualquer um pode requisitar na audiência. Se não olhar, chego lá de mãos vazias, e vão querer chapéus.”

      Ela esfrega o pé.

      “Você decide. Tem aí algo de que eu precise?”
    asides:
      - text: “A telha quase me pegou, aliás. Vai constar como granizo.”
      - text: “Gostaria de acreditar na sua palavra”, acrescenta. “Foi bom, hoje cedo. Enquanto durou.”
      - text: "“Outra coisa: falta um esfregão. Pena. Nunca se sabe o que serve de defesa.”"
      - text: “Achei um grampo naquele esfregão. Logo, sei da menina Sorrel. Tive de dizer a ela que sabia.”
    choices:
      - text: Mostrar. Você precisa de uma aliada esta noite
      - text: Fechar a porta. Isso é assunto de Ymir
  crake-sees:
    text: |
      De meias, com as mãos para trás, Crake vai de viga em viga. Lê todos os prendedores. Lá pela altura de *Quase falei*, começa a fazer um barulho de ralo.

      “Poeira”, diz. “Uma vergonha.” Usa uma folha do bloco, depois as duas seguintes. “Conheci um faroleiro, uma vez. Também nunca falei.”

      “Logo, nunca foram para a panela. Mas a receita funcionava. Logo, está certa, e nós é que não sabemos ler.” Ela franze a testa para o bloco molhado. “Jurei fazer cumprir a Regra Um. Não jurei gostar. Ache uma saída, hoje à noite, e me chame. Sei onde o regulamento tem folga.”
    asides:
      - text: Na porta, ela para. “Interroguei o cavalo, aliás. Que não se repita.”
    choices:
      - text: Descer de volta à cidade
  door-shut:
    text: |
      Você puxa a porta até o trinco estalar, e diz que ali dentro não há nada que pertença à Busca.

      “Bem formulado”, diz Crake.

      Ela amarra as botas, dando a cada ilhós o que lhe é devido. “Também já recebi uma carta”, diz, para a bota esquerda. “De um faroleiro. Não gostaria de ouvi-la lida em público.” Então se levanta, e volta a ser a Inspetora, até lá em cima.

      “Nesse caso, não posso ajudar hoje. Vou ter uma regra sem folga e o que houver no seu bloco. Se ficar provado que alguém largou aquela panela, recolho o chapéu. Seja de quem for. Por melhor que seja o motivo.”
    choices:
      - text: Descer de volta à cidade
  the-crossroads:
    text: |
      O sol está um palmo acima dos telhados. Dá tempo de resolver uma coisa antes da audiência, e você está vendo duas.

      À esquerda, Holgrehenn recolhe seus baldes e vassouras, um por um, como fez ontem e como fará amanhã.

      À direita, no ponto da diligência, uma figura miúda e sem sobrancelhas está sentada numa mala. Qualquer um sai de Geffen por teletransporte, de graça. Só pega a diligência quem tem esperança de ser impedido, e ela passa em cinco minutos.
    asides:
      - text: O prendedor no seu bolso pesa mais ou menos o mesmo que um piano.
      - text: É verdade que você deu a sua palavra.
      - text: "*Eu era um fornecedor,* disse ele. *É uma coisa respeitável de se ser.*"
    choices:
      - text: Impedir que Pim vá embora
      - text: Entregar a Holgrehenn o último prendedor
      - text: Insistir que Holgrehenn suba para ver
  the-coach-stop:
    text: |
      “Eu não estou fugindo”, diz Pim, “só estou indo para casa antes que me mandem, é mais prático. Pensei em ficar no lugar da cabra. O cercadinho a gente já tem.”

      Você se senta na outra ponta da mala.

      “O mais idiota é que eu faria de novo, você estava fazendo *glub*. E o outro mais idiota é que quando eu voltei pedi desculpa às outras pelo vento da porta, e a Dama Thrupp não me deu bronca. Ela sempre me dá bronca. Ela já me deu bronca pela minha postura num sonho que ela teve.”

      A diligência dobra a esquina. “Se eu ficar, eu podia levantar e contar tudo”, diz ela. “Só que depois que eu começo ninguém me para.”
    asides:
      - text: O vento despenteia o cabelo dela. A toda hora ela ergue a mão para segurar uma aba que está no armário de Crake.
    choices:
      - text: Dizer que conte tudo hoje. Depois não haverá como abafar
      - text: Pedir que fique, não abra a boca e deixe você falar
      - text: Mostrar uma Tilápia, para pôr as coisas em perspectiva
  the-tilapia:
    text: |
      Você saca a tilápia e a segura de modo que Pim veja a cara dela. Foi fisgada, ensacada e carregada o dia inteiro por alguém que nunca viu, e tem a expressão de um peixe que acha que agora vai.

      Pim fica olhando. A diligência para, espera e parte.

      “Eu pesquei uma semana inteira quando cheguei”, diz ela, “e nunca beliscou enquanto eu olhava para a boia, era sempre quando eu ia atrás da moita. A minha mãe diz que com leite no fogo é igual.” Ela enxuga o nariz. “Não sei por que eu disse isso. Eu confesso hoje ou não confesso? A pergunta é para você e para o peixe.”
    choices:
      - text: Dizer que conte tudo hoje. Depois não haverá como abafar
      - text: Pedir que não abra a boca e deixe você falar
  the-delivery:
    text: |
      Você o põe no balcão. Holgrehenn reconhece na hora a própria mercadoria.

      Desenrola o papel e lê. Depois tira os óculos, limpa e lê de novo, para o caso de terem sido os óculos.

      “Quarenta anos”, diz. “Ficava a cinco minutos daqui.” Por um instante parece tão furioso que você recua. Então desamarra a fita da cadeira da freguesia, senta-se nela e vê o que ela via: o lugar atrás do balcão onde ele fica.

      “Ela gostou da gravata”, diz. “Pode contar a elas o que for útil. Eu já vou.”

      Lá fora passa a diligência. Não dá para ver quem vai nela.
    asides:
      - text: “Você faltou com a palavra”, diz ele às suas costas. “Passará a ter desconto.”
    choices:
      - text: Correr para a audiência
  the-nudge:
    text: |
      Você diz que não vai contar nada. Só gostaria de mencionar, na qualidade de cliente, que não são notas fiscais.

      Holgrehenn fica imóvel, com uma vassoura em cada mão.

      “Isso é quase contar”, diz.

      Você concorda que é.

      “A ladeira é íngreme. Tenho uma loja para cuidar. Pode ser coisa pior que notas fiscais, e aí eu ficaria sem ter nem as notas fiscais.” A boca dele começa a tomar uma forma que não toma há quarenta anos, aquela que sobe no fim. Ele se controla. Mas não largou as vassouras, e não entrou.

      Atrás de você a diligência parte sacolejando, com Pim dentro e um oficial de justiça correndo atrás.
    choices:
      - text: Pegar as vassouras e apontar a ladeira
      - text: Deixá-lo em paz. A vida é dele
  the-climb:
    text: |
      Ele vai de braço com você até a casa, e sobe a escada sozinho. Você espera no quintal. Lá no alto, uma gárgula diz: “*Até que enfim.*”

      Por muito tempo só se ouve um leve tique-tique de madeira, como de alguém andando devagar entre muitos e muitos prendedores. A certa altura, ele ri. É um riso enferrujado, com um soluço no fim, e você entende por que ela achou que valia dois pontos de exclamação.

      A claraboia se abre.

      “Ela errou a data do corte de cabelo”, diz Holgrehenn. O rosto dele escorre feito vidraça. “Vá para a sua audiência. Conte a elas o que for útil. Eu vou assim que tiver relido.”
    choices:
      - text: Correr para a audiência
  the-hearing:
    text: |
      Trezentas bruxas lotam o Salão dos Caldeirões, e das últimas filas só se vê chapéu. O Caldeirão Nove brilha no meio. O prefeito trouxe o estatuto da cidade, que garante cama e comida grátis *até que o segredo seja encontrado*, e uma tabela de preços.

      As três vigias estão sentadas na frente. A Dama Thrupp preside o próprio interrogatório. Mãe Brack trouxe um remo. Pim trouxe a mala.

      “Conclusões”, diz Crake. “Minhas, nenhuma. Passo a palavra a quem trabalhou.”

      O silêncio é tanto que se ouve o bate-boca dos outros noventa e nove caldeirões. O que você disser agora vai acabar gravado em alguma pedra.
    asides:
      - text: A Dama Thrupp tem a sua assinatura diante de si, e não para de alisar o papel.
      - text: Ainda há farinha no punho da sua manga. Mãe Brack está olhando para ela.
      - text: Pim foi retirada da diligência no portão da cidade, por um oficial de justiça. “Eu olhei pela janelinha de trás”, ela conta a você. “Vai que.”
      - text: Pim escreveu EU SAÍ na mão, para o caso de perder o fio.
    choices:
      - text: Explicar o que houve de verdade, custe o que custar
      - text: Achar algo mais gentil que a verdade
  the-solution:
    text: |
      Você começa pelo que pode provar: Ymir nunca na vida pôs um prendedor numa poção. Uma bruxa desmaia, e é passada de mão em mão até o fundo.

      “Mas está na *receita*”, diz a Dama Thrupp.

      Você concorda. A receita está corretíssima. Você pede que todas olhem para ela, ali na moldura, para onde olham todo dia há quarenta anos.

      *Quatro Poções Chakra. Mexa uma vez. Vá buscar um prendedor.*

      “E então?”, diz Crake. “Seiscentas e doze vezes com ela. Uma conosco. Algo em comum. Um palpite só. Qual é o quinto ingrediente?”
    asides:
      - text: Você pensa num cocho à meia-noite, e numa estátua à meia-noite, e fica imaginando o que fazia Mãe Brack.
      - text: Você pensa num cocho à meia-noite, e em quarenta tortas à meia-noite, e fica imaginando o que fazia a Dama Thrupp.
    choices:
      - text: O amor. O sótão estava cheio dele
      - text: A ausência. Não havia ninguém lá
      - text: O dia certo. Ela nunca mudava o dia da semana
  wrong-love:
    text: |
      Um gemido percorre o salão.

      “Nós *já tentamos* o amor”, diz a Dama Thrupp. “É a primeira coisa que todo mundo tenta. Tentamos amor de mãe, primeiro amor e o amor de um bom cachorro. Casamos uns noivos de Dagupan em cima do número Quarenta, e descascou o teto.”

      “E a amizade”, grita alguém. “E acreditar em si mesma.”

      “Que ano horroroso, aquele”, diz Mãe Brack.

      Mas Pim está de olhos fixos na moldura, mexendo os lábios. “Não diz *ponha* um prendedor”, diz ela. “Diz *vá*. E todo mundo tem balde, então ninguém nunca… ai. Ai, não. Quem mais foi?”
    choices:
      - text: Olhar para as outras duas vigias
  wrong-tuesday:
    text: |
      Você observa que Ymir sempre fazia a poção na terça. Constrói o argumento muito bem, com pausas.

      “Ontem foi sexta”, diz Crake.

      Você pergunta se não estava com cara de terça. A ideia encontra algum apoio no plenário, e uma dissidência terça-feirista já elegeu tesoureira antes que a Dama Thrupp ache o martelo.

      Na algazarra, só você ouve Pim. Ela está de olhos fixos na moldura. “Não diz *ponha* um prendedor”, diz. “Diz *vá*. E todo mundo tem balde, então ninguém nunca vai, só que eu fui, mas isso não valeria, a não ser que…”

      Ela se vira devagar para as outras duas vigias. O salão se vira junto.
    choices:
      - text: Terminar o raciocínio por ela
  three-hats:
    text: |
      Ymir saía. Era só isso que ela fazia. O fogo, a água, a terra e o ar brigam enquanto houver alguém olhando, e com vinte minutos de privacidade fazem as pazes. E ontem à noite, pela primeira vez desde a Regra Um, um caldeirão ficou aos cuidados de três chapéus.

      “Esfregão”, sussurra Pim.

      “Pá de forno”, diz Mãe Brack.

      “Pé de abajur”, diz a Dama Thrupp. E, num fio de voz: “Os baldes foram ideia minha.”

      O tumulto solta o reboco. Metade do salão quer os chapéus das três, por violarem a regra. A outra metade não acredita numa palavra enquanto não souber por que a maior bruxa da história vivia largando o serviço para comprar um prendedor.
    asides:
      - text: Mãe Brack não menciona o trato. Olha para os lados da cozinha, contando camas.
      - text: A Dama Thrupp come discretamente o papel que você assinou.
      - text: Você prometeu a Pim que vocês nunca tinham se visto. Durou até o pôr do sol, e ela tenta fazer cara de que até que foi bastante.
    choices:
      - text: Contar por quê. Uma história de amor pode salvar três chapéus
      - text: Deixar que Holgrehenn responda
      - text: Chamar Crake para achar uma brecha
      - text: Sacar o esfregão. Crake precisa dele para a brecha, e vai saber o que você fez
      - text: Entregar suas anotações. Poupam Ymir, mas não a sua testemunha
      - text: Passar a palavra a Pim, e torcer
      - text: Guardar o segredo de Ymir, ainda que custe três chapéus
  the-question-mark:
    text: |
      Ele está de pé lá no fundo, com uma gravata que saiu de moda há quarenta anos, presa com um prendedor de roupa.

      “Ela ia me ver”, diz Holgrehenn. “O fato só agora chegou ao meu conhecimento.”

      Ninguém respira. Ele atravessa o salão, olha para as três vigias e para a multidão que quer os chapéus delas, e você o vê tomando coragem, como quem vai levantar um guarda-roupa.

      “Alguma das senhoras”, diz ele, “se lembra da última vez que foi ver alguém?”

      A frase sobe no fim. Trezentas bruxas olham para as botas. Então Crake observa que a alegação terá de ser testada, e que há um caldeirão limpo.
    choices:
      - text: Levar a cidade inteira para dar uma volta
      - text: Emprestar sua Poção Chakra de Fogo e deixar o preparo com ele
  the-kind-lie:
    text: |
      Você abre a boca e olha para as três: a que deu a vida a um prendedor, a que alimenta todo mundo e a que ouviu bolhas e saiu correndo.

      Seja o que for que aconteceu naquele caldeirão, o caminho até lá passa pelo chapéu de alguém e pelo sótão de uma morta. A coisa já esperou quarenta anos. Você descobre que lhe ocorrem várias outras para dizer. Cada uma faria muito feliz alguém neste salão, e cada uma você teria de continuar dizendo pelo resto da vida.

      Crake está de lápis a postos.
    asides:
      - text: Pim já está meio fora da cadeira. É tarde para qualquer história que a deixe longe do cocho.
    choices:
      - text: Jurar que foi um prendedor, por Thrupp
      - text: Dizer que foi o acaso, por Brack e seus quarenta
      - text: Declarar que Pim é um gênio
      - text: Levar a culpa. Dizer que você mexeu na panela
      - text: Não dizer nada, e deixar Pim se levantar sozinha
      - text: Pensar melhor e contar a verdade
endings:
  back-in-twenty:
    title: Voltamos em Vinte Minutos
    text: |
      Elas enchem um caldeirão, mexem uma vez e saem. Várias têm de ser carregadas. Por vinte minutos, trezentas bruxas ficam à toa no lusco-fusco e, na falta do que vigiar, começam a perguntar o nome umas das outras.

      Quando voltam, ele está brilhando.

      A Regra Um é revogada no ato, e todos os chapéus estão salvos. A Dama Thrupp decide que, sendo o quinto ingrediente uma ausência, a rigor jamais poderá ser *encontrado*, de modo que cama e comida continuam grátis. Mãe Brack lhe tasca um beijo na orelha.

      Holgrehenn ficou insuportável. Quer saber onde você arranjou esse casaco, e se já secou, e como é a sua mãe. Mas às terças ele fecha a loja, sobe a ladeira e lê um prendedor.
    asides:
      - text: Pim não tirou a etiqueta do chapéu. Diz que perdoou você, e gosta que você possa ver de quê.
      - text: Você quebrou um trato de marujo, e acabou bem. Mãe Brack lhe guarda o pedaço do canto de tudo, e continua sabendo.
  the-second-cup:
    title: A Segunda Xícara
    text: |
      O salão arranja as outras três poções. Holgrehenn olha um tempo para a sua, devolve e tira uma do próprio casaco, com um preço de quarenta anos atrás. “Eu só queria ver se alguém oferecia.”

      Ele mexe uma vez. Depois põe a cidade inteira para fora, desce com você até a loja e pega as duas xícaras.

      Pergunta de onde você é. Pergunta como era o cocho. Pergunta se, na sua opinião, ela foi feliz, e você responde que pelo menos seiscentas e doze vezes.

      Rua acima, explode um grande viva. Abriram as portas; deu certo; estão anistiando chapéus e aprovando janta grátis em caráter perpétuo. Você faz menção de se levantar.

      “Isso pode esperar”, diz Holgrehenn. “Aceita mais uma?”
  read-aloud:
    title: Conste em Ata
    text: |
      Você conta do sótão. Não pula o corte de cabelo, nem o *parece que vai chover*. No fim, o salão soluça tanto que ninguém conseguiria tirar o chapéu de ninguém, e a anistia e a janta grátis são aprovadas por maioria de lenços.

      Holgrehenn fica sabendo na manhã seguinte, por um freguês, em forma de canção.

      Agora existe um musical. Existem panos de prato. Casais fazem fila na ladeira para pendurar prendedores no portão, e ele vende os prendedores, e no geral está contente de saber. Foi o que disse a você. Só teria gostado de ser o primeiro, ou ao menos de estar entre os trezentos primeiros.

      Ele trata você sempre com perfeita cortesia. A cadeira foi para o quarto dos fundos.
    asides:
      - text: O último prendedor continua no seu bolso. Ainda não houve um bom momento.
  the-loophole:
    title: Parágrafo Quarto
    text: |
      Crake se levanta e abre o regulamento sem olhar.

      “Regra Um. Caldeirão será vigiado. Não diz por quem. Regra Sessenta, parágrafo quarto: considera-se a bruxa presente onde estiver o seu chapéu, desde que em cima de alguma coisa. Vocês aprovaram isso para matar reunião.” Ela vira a página. “Abajur, pá, esfregão. Três chapéus, três bruxas. Não houve infração. No segredo, tropeçou-se. Tropeçar não é *encontrar*. A janta continua.”

      Alguém pergunta para que Ymir queria tanto prendedor.

      “Varal”, diz Crake, a mulher mais sincera de Geffen, e encara até a pessoa se sentar.

      Hoje todo caldeirão da cidade é vigiado dia e noite por artigos de chapelaria. Na semana passada, Crake pôs uma gola limpa, perguntou a você se o cabelo estava bom e foi tratar de um assunto num farol.
    asides:
      - text: Na ausência dela, você responde pela Inspetoria, a meio sanduíche por dia.
      - text: Você ficaria no lugar dela, se a Prova A não tivesse saído da sua calça na frente do prefeito. Está cumprindo noventa dias com a prova na mão, no piso do salão.
  hats-off:
    title: De Tirar o Chapéu
    text: |
      Você diz que os motivos de Ymir eram só dela. O salão não gosta. Decide por votação que a sua teoria é absurda e que regra é regra, e às nove há três chapéus no armário de Crake. A Busca prossegue, com janta grátis e tudo.

      Um mês depois, chega um cartão-postal de um barracão à beira do Lago Taal.

      *Oi, Cocho, abrimos um negócio, a Mãe B faz o almoço e a Perpetua (!!) faz os rótulos. A gente põe a panela no fogo e vai molhar os pés. Onze Poções do Avatar até agora. Geffen vive mandando espiãs, mas elas CISMAM de ficar olhando. Comprei a cabra de volta. Segue a sua parte. Beijos, Pim.*

      Embaixo, em letra mais firme: *A Presidência está com sardas, e nunca foi tão feliz de estar errada.*
    asides:
      - text: "*P.S. Tiveram que devolver o meu chapéu pelo correio, porque ninguém achou esfregão nenhum. Eu uso para entrar no lago.*"
      - text: "Num canto, escrito com molho: *Trouxe os meus quarenta. Agora eles têm janela. Vê se come.*"
  peg-day:
    title: Dia do Prendedor
    text: |
      De faia, você diz. Sem mola.

      O discurso da Dama Thrupp dura três horas e anistia todo mundo. Como o prendedor em questão infelizmente se dissolveu, a Busca tem de continuar, e a janta também. Agora há um desfile anual, em que você sai num carro alegórico, com fantasia de prova material.

      Ela tem um ano perfeito. Então, certa noite, senta-se ao seu lado na Praça da Estátua, e não grita.

      “Fervi novecentos prendedores de faia desde a audiência”, diz. “Não tenho talento, mas sei contar. Foi um lindo presente, e agora eu gostaria de devolvê-lo.” Ela pega um caderno novo, com a mão um pouco trêmula. “Prossiga. A Presidência está ouvindo.”
    asides:
      - text: Pim confessou, sim, na segunda hora do discurso. Foi anistiada sem pausa para respirar.
      - text: O prefeito leu o seu bloco e mandou pôr na Praça da Estátua uma placa sobre gritaria. A Dama Thrupp nunca tocou no assunto.
  seconds-for-all:
    title: Todo Mundo Repete
    text: |
      Obra do acaso, você diz. Um vento encanado, uma colher úmida, essas coisas. Trezentas bruxas suspiram e voltam aos seus biombos. Há um zum-zum sobre chapéus, até que Mãe Brack se pergunta em voz alta se ainda lembra como se faz alguma coisa além de chuchu.

      À meia-noite você ajuda a descer as tortas. Um menino muito pequeno, de chapéu de jornal, pergunta se alguém encontrou o segredo e, quando você diz que não, dorme na mesma hora.

      Você pensa nele sempre que passa pela Velha Agnes, ainda no número Doze, com os retratos dos netos pregados no biombo. Quase sempre funciona.

      Naquele inverno, o menino fica ruim do peito. Sara da noite para o dia, e por algum tempo controla o clima. Mãe Brack diz que só deixou uma sopa no fogo e deu uma saidinha.
    asides:
      - text: Pim confessou assim mesmo, longamente. Com chuchu no ar, o comitê concluiu que não tinha ouvido.
      - text: O prefeito leu o seu bloco, e agora conta as tortas. Os quarenta comem das trezentas das bruxas, e a sua é a primeira a ser cortada ao meio.
  pim-the-great:
    title: Pim, a Grande
    text: |
      Você anuncia que foi Pim Sorrel, por um método avançado demais para explicar, que às vezes envolve estar em outro lugar.

      “Fui *eu*?”, diz Pim, e dá duas voltas no salão, nos ombros da multidão.

      Ela ganha um chapéu com sacada. Compra a cabra de volta, e uma segunda cabra para servir a primeira. Em troca, só tem de fazer a poção de novo, e todo dia trezentas admiradoras se apinham para olhar, e todo dia a poção explode.

      “Acho que antes eu era melhor”, ela diz a você. Emagreceu. “Eu só queria pôr a panela no fogo e sair pela porta e que todo mundo fosse embora.”

      Você diz que ela devia tentar exatamente isso, e vai buscar o casaco.
    asides:
      - text: O prefeito não pode dar o segredo por encontrado enquanto Pim não souber dizer qual é, de modo que as tortas continuam descendo à meia-noite.
  the-damp-stranger:
    title: A Criatura Úmida
    text: |
      Você confessa que entrou de fininho, enfeitiçou as três vigias para que nada do que fizessem fosse culpa delas, e pingou no caldeirão.

      É o crime mais grave do código. Todos os chapéus estão salvos, e Crake condena você ao banimento perpétuo de Geffen. Ela mesma acompanha você até o portão. “Confissão péssima”, diz. “Gesto decente.” Como o teletransporte é grátis, você volta a tempo de jantar, e cai no cocho.

      Desta vez há três bruxas esperando, de toalha na mão.

      A Busca abandonou os prendedores e trabalha agora com a hipótese de que o quinto ingrediente é você. Duas vezes por semana, mergulham você até o joelho, sob rigorosa observação. Nunca dá certo, mas tem cachê.
    asides:
      - text: Holgrehenn, que sabe das coisas, pergunta toda vez se a água estava boa.
      - text: O esfregão, que você tirou da calça como prova, está no museu.
      - text: Crake arquivou a sua confissão junto com o cavalo prestativo.
  on-the-record:
    title: Nos Autos
    text: |
      Crake lê as suas anotações em voz alta, no tom que usa para tratar de bueiros. Horários, locais, provas. É tão chato que todo mundo acredita, e ninguém se lembra de perguntar por Ymir.

      Testam naquela mesma noite, e dá certo. Não se pode tomar o chapéu de uma bruxa por descobrir o segredo, então as três estão salvas. Bruxas que não vão para casa há quarenta anos estão de malas prontas à meia-noite. O sótão continua fechado.

      Mas o segredo foi encontrado, por escrito, e de manhã o prefeito afixa a tabela de preços.

      “Boas anotações”, diz Crake. “Exatas. A sensação é essa mesmo, lamento.”
    asides:
      - text: A Velha Agnes conheceu os netos. Mas o prefeito leu a página sobre os quarenta. Mãe Brack os mudou para uma barcaça, e vende Poções do Avatar para não deixá-la afundar. Você vai aos domingos tirar água com o balde. Na semana passada, ela quase chamou você de meu bem.
      - text: As crianças agora andam atrás da Dama Thrupp, gritando com as estátuas. Ela renunciou à Presidência. Você a visita aos domingos, e na semana passada ela abriu a porta até onde ia a correntinha.
  glub:
    title: Glub
    text: |
      Pim sobe na mala.

      “Eu saí”, diz ela, “porque tinha alguém fazendo *glub*, e eu sairia de novo, e queria que quem não sairia levantasse a mão, porque todo mundo ouviu, é um cocho muito barulhento, e a única que foi lá fui eu.”

      Trezentas bruxas se lembram das bolhas. Várias se lembram do bispo.

      Nenhuma mão se levanta. A Regra Um ganha a emenda SALVO EM CASO DE GLUB, e todos os chapéus escapam. Depois de tudo isso ninguém tem cabeça para teoria nova, então a Busca prossegue, e a janta também, e o sótão de Ymir continua sendo só dela.

      Mas agora o pessoal vive ouvindo o cocho, e dando uma saidinha de três em três para conferir. Já são nove Poções do Avatar desde a primavera. O comitê está investigando o cavalo.
    asides:
      - text: “Você me dedurou primeiro, mas eu me dedurei melhor”, diz Pim, e dá o assunto por encerrado.
