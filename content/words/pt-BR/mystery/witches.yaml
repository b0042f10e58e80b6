pim:
  name: Pim Sorrel
  says:
    called: a Pim
    with:
      - >-
        “Eu estava com {other}, a noite toda, e eu só ia dar um oi, é que eu nunca soube como é que para, e aí já estava clareando e eu ainda estava na parte da cabra.”
      - >-
        “Conta como estar com {other} se foi a noite inteira mas quase toda com soluço? Porque foi, e foi, e eu já escrevi um cartão pedindo desculpa.”
    at:
      - >-
        “Eu estava {at}, a noite toda, e continua tudo lá, eu conferi antes de sair, e aí voltei para conferir se conferir não tinha quebrado nada.”
      - >-
        Você só chega até o “Bom”. “{At}, a noite inteira, desculpa, era essa a pergunta? É que eu estou ensaiando desde o café e já estava bem na pontinha.”
    smelt:
      - >-
        “Estou com cheiro de {smell}, né, pode falar, é do que eu estava carregando ontem à noite, e eu tentei um feitiço para tirar e agora está igualzinho, só que zumbe.”
      - >-
        “O que eu estava levando cheirava a {smell}, e disso eu tenho certeza, porque a gente teve Cheiros no ano passado e me deixaram fazer a matéria três vezes mais que todo mundo.”
    either:
      - >-
        “Eu estava {at} ou então {or}, é que o chapéu desceu até o nariz, compraram grande para eu crescer, e agora não tem mais sobrancelha para segurar.”
      - >-
        “Eu estava {at} ou {or}, e até perguntei para a vassoura, uma batida para o primeiro e duas para o segundo, só que ela não é a mesma desde o muro e deu nove.”
      - >-
        “Eu estava {at} ou {or}, e eu sei que não tem nada a ver uma coisa com a outra, todo mundo fala, só que estava escuro e eu passei um tempão de ponta-cabeça, e você nem imagina como fica parecido.”
    had:
      - >-
        Você tira a Pim do cabide. “Ai, obrigada, estou aqui desde as sete, eu até descia sozinha, só que não sinto os braços, é que carreguei {thing} a noite toda e fiquei sem jeito de trocar de mão.”
      - >-
        Você abre à força a mochila emperrada, e sai {thing}. “É, andei com isso a noite toda, e não estourou nada aí dentro nenhuma vez, será que dava para pôr isso por escrito, para a minha mãe?”
    lacked:
      - >-
        Você segura a Pim pelos tornozelos, a pedido dela. “Viu, ontem à noite eu não tinha {thing}, tudo o que eu peguei desde segunda ainda está aí, ai, olha a minha lição, dá para sacudir mais uma vez?”
      - >-
        “Eu não estava levando {thing}”, diz a Pim, enquanto você tira o guarda-roupa de cima dela, “e obrigada, e eu teria falado antes, é que você bateu com tanta educação e eu não quis gritar ‘entra’ daqui de baixo.”
    confesses:
      - >-
        “Fui eu, e passei o dia tentando contar, só que sempre ficava mais para a frente na frase.” Ela tira o chapéu e o entrega. “Dá para guardar num lugar seco? Custou uma cabra inteira.”
      - >-
        “Foi a primeira coisa que eu fiz que deu certo, e nem pude contar lá em casa, e desde então estou com dor de barriga, e desculpa.” Ela para. Todos esperam, mas era mesmo um ponto final.
    protests:
      - >-
        “Ai, não, fui eu? Desculpa, vou pegar as minhas coisas, não, espera, não fui eu! Não fui eu mesmo! Então é assim que a pessoa se sente? Alguém pergunta de novo?”

brack:
  name: Mãe Brack
  says:
    called: a Mãe Brack
    with:
      - >-
        “Estive com {other} do anoitecer até clarear, meu bem, e já vi mastro mais bem alimentado. Foram quatro jantas. Me dê até a primavera.”
      - >-
        “Estive a noite toda com {other}, e cantei A Outra Perna do Contramestre inteirinha. Duzentas estrofes, meu bem. Já teve baleia que mandou reclamação.”
    at:
      - >-
        “Joguei a âncora {at} e não arredei até de manhã. Quando eu sento, meu bem, eles marcam na carta náutica.”
      - >-
        “{At}, meu bem, a noite inteira. Abre.” Você abre a boca para fazer outra pergunta, e lá vem uma torta de carne com cebola.
    smelt:
      - >-
        Ela abraça você até alguma coisa estalar. “Esse cheiro de {smell} é do que eu andei carregando ontem à noite, meu bem. Pode respirar à vontade, quando eu soltar.”
      - >-
        “Cheirava a {smell}, o que eu levava, e vou dizer uma coisa, meu bem: lá pelas quatro da manhã eu já estava pensando se não dava um recheio.”
    either:
      - >-
        “Ou eu estava {at} ou estava {or}. Eu me guio pelas estrelas, meu bem, e a gente não se fala desde o segundo naufrágio.”
      - >-
        “Pode ter sido {at}, pode ter sido {or}. Das duas, uma, e eu conto qual quando você raspar o prato.” Você chega ao desenho do fundo. Ela enche de novo.
      - >-
        Ela fez duas tortas com o próprio retrato de ontem à noite: numa aparece {at}, e na outra, {or}. “Uma é como foi, meu bem, e a outra é que sobrou massa. Depois de douradas, vai saber qual é qual.”
    had:
      - >-
        “Pegue o remo, meu bem, e não deixe grudar.” Você mexe mingau para trezentas. “Eu mesma mexia, mas passei a noite com {thing} debaixo deste braço, e ele deu o ponto assim.”
      - >-
        Você sobe trinta barris de banha do porão. “Isso, meu bem. Ontem à noite eu levava {thing}. Eu contava de graça, mas você estava com cara de quem precisa abrir o apetite.”
    lacked:
      - >-
        Você ergue o gato de cima do cesto, dobrando bem os joelhos. “Pode olhar, meu bem, que ontem à noite eu não levava {thing}. Agora ponha o bicho virado para o mesmo lado, senão dá motim.”
      - >-
        “Eu, carregando {thing}? Ontem à noite, não, meu bem. Levante aí.” Você levanta o seu lado do fogão. Ela segura o dela com uma mão só, olha os seus braços e se decide pelo mocotó.
    confesses:
      - >-
        Ela larga o remo. “É, fui eu, meu bem. Vi uma coisa por fazer e exagerei no pulso firme.” Enxuga os olhos num bolinho. “Vocês vêm jantar assim mesmo, não vêm? É que eu fiz demais.”
      - >-
        “Pois eu baixo a bandeira. Fui eu, e desde então a comida não desce.” Ela tira o avental, dobra e não sabe o que fazer com as mãos. “Alguém tire as tortas do forno às seis. Elas não vão entender.”
    protests:
      - >-
        “Eu? Por menos já fiz gente andar na prancha, meu bem, e pesquei de volta para a sobremesa. Isso é a fome falando. Sente, coma isto e acuse com sustança.”

crake:
  name: Inspetora Crake
  says:
    called: a Inspetora Crake
    with:
      - >-
        “Com {other}. A noite toda. Tentei puxar conversa às duas e dez.” Ela consulta o bloco. “Caso arquivado.”
      - >-
        “Noite inteira com {other}. Dividi meu sanduíche. Não é amizade. Cedo para afirmar. As investigações prosseguem.”
    at:
      - >-
        “{At}. Do anoitecer ao amanhecer. Pergunte de novo, mais seco. Agora se apoie na mesa.” Você se apoia. “Melhor. Mesma resposta.”
      - >-
        Ela entrega um depoimento. Diz: A depoente esteve {at} a noite toda. Comprida, grisalha, ar cansado. “Eu mesma redigi. Achei ofensivo.”
    smelt:
      - >-
        “O objeto em meu poder cheirava a {smell}. Foi advertido. Reincidiu.”
      - >-
        “Casaco. Manga esquerda. Prossiga.” Cheira a {smell}. “Transferido do que eu portava ontem à noite. Dezenove anos esperando uma pista dessas. E estou vestindo.”
    either:
      - >-
        “{At} ou {or}. Não posso especificar. Pedi autorização a mim mesma. Leva seis semanas.”
      - >-
        “Duas hipóteses. Uma, eu estava {at}. Outra, estava {or}. Anotei qual. O gato comeu a folha. Gato sob vigilância.”
      - >-
        “Ontem à noite, fui no meu encalço. Me despistei no cruzamento. Logo, {at} ou {or}.” Ela quase sorri. “Sou boa nisso.”
    had:
      - >-
        Você afasta o arquivo da parede. Atrás há {thing}, com etiqueta. “Propriedade minha. Portei a noite toda. O arquivo volta para o lugar. Esconde uma infiltração. E um poema.”
      - >-
        “Carregue isto.” São dezenove anos de blocos e cinco andares. Lá em cima, ela abre o último. “Ontem à noite. Eu portava {thing}. Só isso. Pode descer.”
    lacked:
      - >-
        “Me reviste. Direito.” O casaco exige os dois braços e tem trinta e um bolsos. “Eu portava {thing} ontem à noite? Negativo. Faltou um bolso. Deixe. Velinha de aniversário.”
      - >-
        Você arromba a gaveta onde ela arquiva o inventário dos próprios bolsos. No de ontem à noite não consta {thing}. “Não consta, não portei. Gaveta emperrada desde março. Eu enfiava pela fresta.”
    confesses:
      - >-
        “Correto. Suspeitei de mim desde o início. Faltou coragem.” Ela fecha uma algema e pede ajuda com a outra. “Bom trabalho. Ninguém nunca prestou tanta atenção em mim.”
      - >-
        “Eu. Sim.” Ela fecha o bloco. “Fui para casa de manhã. O gato me olhou. Uma única pessoa de confiança nesta cidade, e deu nisso.” Assoa o nariz. “Poeira.”
    protests:
      - >-
        “Errado. Boa dicção. Dedo firme. Errado.” Ela anota o seu nome no bloco, pensa um pouco e sublinha com régua.

thrupp:
  name: Dama Perpetua Thrupp
  says:
    called: a Dama Thrupp
    with:
      - >-
        “A Presidência passou a noite inteira com {other}, que em consequência assumiu a Tesouraria. Ir embora não constava da pauta.”
      - >-
        “Conste em ata que estive com {other} até o amanhecer e expus minha breve história do prendedor de roupa. Por pouco não chegamos à invenção da mola.”
    at:
      - >-
        “A Presidência esteve em sessão {at} do anoitecer até de manhã. Onde a Presidência se senta é, a rigor, um plenário, de modo que a noite compareceu como ouvinte, sem direito a voto.”
      - >-
        “Perguntas, só por escrito.” Você escreve. Ela corrige, apoia e procede à leitura. “A Presidência esteve {at} a noite toda, e agradece a Vossa Senhoria uma pergunta tão banal.”
    smelt:
      - >-
        “Foi apresentada a moção de que o item que portei ontem à noite cheirava a {smell}. A Presidência propôs a emenda ‘tinha um aroma ilustre’, e foi derrotada pelo próprio nariz.”
      - >-
        “A Presidência registra a presença do cheiro. É de {smell}, emana do que ela portava ontem à noite e já foi convidado duas vezes a deixar o recinto.”
    either:
      - >-
        “A Presidência esteve ou {at} ou {or}. A matéria foi posta em votação, e lamento informar que me abstive.”
      - >-
        “Uma escola de pensamento situa a Presidência {at}, e a outra, {or}. Uma delas tem razão. Fundei as duas, e elas não se falam.”
      - >-
        Sua pergunta é encaminhada a uma comissão, que vai para trás de um biombo e bate boca. A comissão sai com o chapéu da Dama Thrupp. Ela estava {at} ou {or}, e é preciso mais verba.
    had:
      - >-
        Você sobe a escadaria do museu carregando a Dama Thrupp com cadeira e tudo, pois a sessão não foi encerrada. “Item quatro. Ontem à noite a Presidência portava {thing}. Item cinco, o batente. Item cinco!”
      - >-
        Você desce da estante o volume de atas desta manhã, que tem rodinhas próprias. “Página novecentos. ‘A Presidência portou {thing} a noite toda, com dignidade.’ Os aplausos estão no anexo.”
    lacked:
      - >-
        Você remove seis mil prendedores fervidos para chegar à bolsa dela. “Como vê Vossa Senhoria, a Presidência não portava {thing} ontem à noite. Queira recolocá-los. Estavam em ordem de decepção.”
      - >-
        “A Presidência nega ter portado {thing} ontem à noite, e o fará do móvel regimental.” Você traz do porão a tribuna de carvalho. Ela sobe. “Não”, diz. “Pode levar.”
    confesses:
      - >-
        “Foi a Presidência. A Presidência…” Ela desce da palavra. “Fui eu. Proponho que eu morra de vergonha.” Procura quem apoie, e fica bastante comovida quando ninguém levanta a mão.
      - >-
        Ela pega trinta e uma cartas de renúncia e escolhe a mais fresca. “Fica acolhido o parecer. A vida inteira quis ser a resposta de alguma coisa, e esperava uma pergunta mais bonita. Thrupp é com dois pês.”
    protests:
      - >-
        “Questão de ordem! A Presidência erra há trinta e um anos, no mais alto nível, e sabe reconhecer um erro amador. Moção para olhar feio?” Ela levanta a mão. “Aprovada.”

gallimaufry:
  name: Velha Sra. Gallimaufry
  says:
    called: a velha Sra. Gallimaufry
    with:
      - >-
        “Ontem à noite? É aquela que já foi? Então eu estava com {other}, meu anjo, do começo ao fim. Fazia semanas que eu estava com saudade.”
      - >-
        “Estive a noite toda com {other}, meu anjo. Em agosto nós temos uma briga horrível, e eu quis deixar as pazes feitas enquanto estou com tempo.”
    at:
      - >-
        “{At}, meu anjo, a noite toda.” Você pergunta onde ela estava ontem à noite. “Pronto, agora cada um já disse a sua parte.”
      - >-
        “Vejo um vulto {at}. Fica do anoitecer até o sol raiar. Que mulher bonita.” Ela limpa a bola de cristal com a manga. “Ué, sou eu, ontem à noite. Estava segurando ao contrário.”
    smelt:
      - >-
        “Saúde, meu anjo. É o cheiro de {smell} do que eu levava ontem à noite.” Você diz que não espirrou. Ela espera, gentil, com o lenço estendido. Você espirra.
      - >-
        “O que eu levava ontem à noite cheirava a {smell}, meu anjo. Quanta lembrança vai me trazer. Aos cento e seis anos eu sou apegadíssima a esse cheiro.”
    either:
      - >-
        “Eu estava {at} ou {or}, meu anjo. Uma coisa é ontem à noite e a outra é sexta que vem, e eu fui guardar as duas na mesma gaveta.”
      - >-
        “Ou {at} ou {or}. Não adianta me perguntar depois que acontece, meu anjo, eu perco o interesse. Se quiser, tenho amanhã, já com a previsão do tempo.”
      - >-
        Ela procura a noite de ontem no fundo da sua xícara. “Olha eu aqui, {at}. A não ser que isso seja biscoito, e aí estou {or}. É um ou outro, meu anjo. Quem mandou molhar?”
    had:
      - >-
        “Cuidado com o dedão, meu anjo.” Você ergue o baú e o deixa cair no dedão. Dentro há {thing}. “Andei com isso a noite toda. A atadura está na mesa, cortei no seu tamanho domingo.”
      - >-
        Ela faz você empurrar o piano meio metro. “Ontem à noite eu levava {thing}, meu anjo, você ia perguntar.” Um pedaço do teto cai onde estava o piano. “Adiantou”, diz ela.
    lacked:
      - >-
        “Você não acha {thing}, meu anjo, porque ontem à noite eu não levava nada disso. Mas levante a cômoda, sim? Você encontra os meus óculos e eu fico tão contente.” Você encontra. Ela fica.
      - >-
        Você iça a sacola dela até a mesa. Está cheia de geleia do ano que vem. “Não, ontem à noite eu não levava {thing}, meu anjo. Você está confundindo com os meus noventa anos. Você vai de pirata.”
    confesses:
      - >-
        “Sim, meu anjo, fui eu. Estou arrependida desde a primavera retrasada, e que alívio saber do quê.” Ela afaga a sua mão. “Você me perdoa no sábado. Sem pressa, mas já fiz o bolo.”
      - >-
        “Ué, é aqui que você me pega? Fui eu, meu anjo. Sempre gostei desta parte, vem todo mundo.” Ela ajeita o xale. “Eu tinha esperança de me comportar melhor desta vez. A gente sempre tem, mesmo já tendo espiado.”
    protests:
      - >-
        “Não, meu anjo, não fui eu. Amanhã você me manda um bilhete lindo pedindo desculpa.” Ela o tira da bolsa e relê. “Gallimaufry é com dois eles, para quando você for escrever.”

hespera:
  name: Tia Hespera
  says:
    called: a Tia Hespera
    with:
      - >-
        “Estive com {other} a noite inteira. A postura melhorou um pouco. Para os modos, precisarei de mais seis noites.”
      - >-
        “Atravessei a noite com {other}, que respira. Para dentro e para fora, até o amanhecer, um quarto de tom abaixo. Fiz a observação todas as vezes.”
    at:
      - >-
        “Estive {at} a noite toda, e gostaria de saber quem é o responsável pelo lugar. Precisa ser espanado, endireitado e posto um pouco mais à esquerda.”
      - >-
        “Não resmungue. Pergunte de novo, com o diafragma.” Você pergunta de novo. “{At}, do anoitecer até de manhã. O nascer do sol veio atrasado e espalhafatoso.”
    smelt:
      - >-
        “Não se fareja. Pergunta-se. O artigo que levei ontem à noite cheirava a {smell}, e você cheira a quem veio correndo.”
      - >-
        Ela estende uma luva preta à altura em que estaria o seu nariz se você endireitasse as costas. Você endireita. “Cheira a {smell}. Deve-se ao que levei ontem à noite. A luva já está de aviso prévio.”
    either:
      - >-
        “Estive {at} ou {or}. Informar o próprio paradeiro com exatidão é vulgar. Quem faz isso é encomenda.”
      - >-
        “Ou {at} ou {or}, e você saberá qual quando tiver dado um jeito nesse colarinho.” Você dá um jeito. “Não.”
      - >-
        “Passei a noite {at} ou {or}. Mandei uma reclamação aos dois lugares, e veremos qual tem a decência de se desculpar.”
    had:
      - >-
        “Você. Triciclo. Escada.” Ela não desce. No terceiro patamar, observa: “Eu carreguei {thing} a noite inteira, e não se ouviu de mim esse barulho.”
      - >-
        Você ergue o baú de viagem, a tampa cede e aparece {thing}. “Levei isso a noite toda. Quem ensinou você a levantar peso? Ponha no chão e repita, com uma expressão agradável.”
    lacked:
      - >-
        “É evidente que não levei {thing} ontem à noite. Com estas luvas?” Você removeu catorze caixas de chapéu para conferir. Contêm o mesmo chapéu, em graus crescentes de desagrado.
      - >-
        Você segura o triciclo no alto enquanto ela o inspeciona por baixo. “Ontem à noite eu não levava {thing}. Esses cotovelos. Tampouco eu disse que podia abaixar.”
    confesses:
      - >-
        “Fui eu. Alguém tinha de fazer, e teriam feito malfeito.” As costas continuam retas, mas o chapéu treme. “Suponho que não me convidarão para mais nada. Já não convidavam. Mas eu deixava os dias livres.”
      - >-
        “Fi-lo. ‘Fui eu que fiz’ é para gatunos.” Ela tira as luvas, e tem mãos bem pequenas. “Portei-me muito mal, e você fez bem em me corrigir. Então é esta a sensação. Sempre foi assim?”
    protests:
      - >-
        “Como disse? Se tivesse sido eu, você teria recebido um comunicado, e uma aula.” Ela examina o seu dedo. “E, se precisa apontar, use um limpo.”
