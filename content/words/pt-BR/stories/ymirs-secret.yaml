title: Lugar Não Falta
blurb: Ymir fez 612 Poções do Avatar e nunca bebeu nenhuma. Alguém bebeu, e agora ficou sem. Um mistério em 28 páginas.
recap:
  KEPT THE DROP: Você escondeu na meia a última gota da poção de Ymir.
  TASTED THE DROP: Você provou a última gota e, por um segundo, foi outra pessoa.
  NAMED THE WIND: Você chamou um vento de Susan.
  RANG THE BELL: Você fez a Dama Thrupp anunciar à cidade inteira que Ymir estava viva.
  LIED TO CRAKE: Você mentiu para a Inspetora e disse que o assunto era bolinho de chuva.
  LET IT CRY: Você deixou uma enchente chorar tudo o que tinha, até cobrir as chaminés.
  PIM TOOK THE BLAME: Você deixou Pim abrir mão da prova para salvar um foguinho.
  DID THE SUMS: Você virou a noite conferindo as contas do Sr. Farthing.
  SANK THE PRICE LIST: Você jogou no canal onze anos de trabalho do Sr. Farthing.
  STAYED IN BED: Você resolveu o mistério sem sair da cama.
  PROMISED DUNNOCK: Você prometeu a Dunnock que não a entregaria.
  ASKED WHAT SHE WANTS: Você foi a primeira pessoa a perguntar a Dunnock o que ela queria.
  MADE THE BEDS: Você arrumou trezentas camas. Mal.
  ASKED THE FOUR: Você perguntou a um vento, a uma enchente e a um fogo o que eles queriam.
passages:
  the-bottle:
    chapter:
      title: O Vento que Tirava o Pó
      brew:
        name: Goma Quebra-Vento
        blurb: A Inspetora Crake tem um vento para prender. Pretende usar lençóis, e precisa deles tão engomados que se sustentem no tribunal.
        omens:
          - Todos os colarinhos de Geffen estão em posição de sentido. Ninguém consegue ver os próprios pés.
          - A roupa desceu do varal e está encostada no muro.
          - A fumaça das chaminés endureceu. As crianças quebram pedacinhos para levar para casa.
    summary: A grande bruxa Ymir morreu há quarenta anos. Mas um vento fujão trouxe a você o último frasco da Poção do Avatar, ainda molhado, com uma gota no fundo.
    text: |
      A vara de pescar veio pelo correio. A etiqueta dizia *Pode vir. Lugar não falta,* e não tinha assinatura.

      E cá está você em Geffen. A grande bruxa Ymir morreu aqui há quarenta anos, e trezentas bruxas continuam atrás do segredo da Poção do Avatar.

      Até que o encontrem, todo mundo come e dorme de graça num casarão antigo, a Hospedaria.

      Na primeira manhã, uma jovem bruxa sem sobrancelhas desaba no seu quarto. Tropeçou em Dunnock, que vai passando com as fronhas e parece ter perdido o fôlego.

      “Oi, eu sou a Pim, não sai lá fora, tem um vento solto e ele está *arrumando* tudo, já pôs os pombos em ordem de tamanho.”

      A janela se abre. Uma brisa entra, endireita um quadro e pousa um frasquinho no seu cobertor.

      *Poção do Avatar de Ymir. Nº 612.*

      “Mas esse é o último que ela fez”, diz Pim, “e sumiram todos, e já faz quarenta anos, então por que é que está *molhado*?”

      Uma gota dourada escorre por dentro do vidro.

      Ouvem-se botas na escada.

      “Inspetora Crake”, diz uma voz. “No encalço de um vento. Suspeito de portar provas. Abra.”
    choices:
      - text: Entregar à Inspetora Crake
      - text: Esconder e guardar a última gota
      - text: Provar a gota, depressa
  after-the-bottle:
    text: |
      Ao meio-dia, Geffen inteira já sabe que um dos frascos perdidos de Ymir apareceu, e ainda molhado.
    asides:
      - text: A Inspetora Crake o guardou num saquinho. “Entregou. Só pedi uma vez”, repete a quem passa. Ela anotou você na lista de colegas, a lápis.
      - text: Pim só contou para nove pessoas. Nenhuma sabe onde ele foi parar, e você está aprendendo a andar com um frasco na meia.
      - text: O gosto da gota ainda não saiu da boca. Por um segundo você foi outra pessoa, com dor nos pés e um carinho imenso por todo mundo.
    choices:
      - text: Seguir
  the-meeting:
    summary: Mandaram você descobrir quem bebeu as poções de Ymir. Mas, achado o segredo, o tesoureiro Farthing terá de acabar com as camas grátis. Brack, a cozinheira, morre de medo disso.
    text: |
      “Ymir jamais bebeu uma gota”, troveja a Dama Thrupp, que comanda a Busca do segredo. “Quem bebeu, então? A Presidência nomeia *você* para apurar, visto que não tem teorias.”

      O resto do pessoal vai cozinhar goma, para capturar o vento.

      Duas pessoas esperam você na porta.

      “Farthing, Tesoureiro Municipal”, diz a mais magra. “O estatuto da cidade é lei, e reza que as camas grátis acabam quando o segredo for encontrado. Aí poderei me aposentar. Sempre quis aprender oboé.”

      “E o povo vai dormir onde?”, diz Mãe Brack, a cozinheira, de remo na mão. “O que você achar, meu bem, traga primeiro para mim.”

      “Eu só peço a verdade”, diz o Sr. Farthing. “Já separei uma pasta para ela.”

      Ele tem a lei nas mãos. Ela tem a sua janta.

      Os dois esperam um aperto de mão.

      Atrás deles, com toda a delicadeza, o vento desparafusa o estatuto da parede.
    errand:
      text: O vento espanou o caldeirão da goma bem onde ele sente cócegas, e o caldeirão fugiu. É bom alguém pará-lo antes da ladeira.
      won: O caldeirão da goma voltou para casa graças a {who}. Afeiçoou-se à turma toda, e agora segue a investigação a uma distância respeitosa.
      lost: O caldeirão da goma só parou no lago dos patos. Os patos passam bem, e estão engomadíssimos.
    choices:
      - text: Prometer a verdade a Farthing
      - text: Prometer contar antes a Brack
  after-the-meeting:
    text: |
      Você procura quem bebeu as poções de Ymir. O estatuto foi resgatado do lixo.
    asides:
      - text: O Sr. Farthing passou recibo da sua promessa. Seu café da manhã, servido por Mãe Brack, foi uma ervilha.
      - text: Mãe Brack selou o trato com uma torta. O Sr. Farthing disse que compreendia perfeitamente, e guardou a pasta vazia.
    choices:
      - text: Seguir
  the-empties:
    summary: Holgrehenn, o lojista, tinha os outros 611 frascos. Alguém que ele nunca viu devolvia um por mês, e foi quem mandou a sua vara de pescar.
    text: |
      Casco vazio volta para a loja. Holgrehenn, o lojista, nunca faz perguntas. Ele leva você aos fundos e acende o lampião.

      Seiscentos e onze frascos brilham nas prateleiras.

      “Um por mês, durante cinquenta e um anos”, diz. “Deixados no degrau antes do amanhecer, sempre lavados. Pararam há um ano. Suponho que a pessoa estivesse poupando o último.”

      Você comenta que tem gente procurando por eles há quarenta anos.

      “Não estão na vitrine.”

      Ele abre o livro de pedidos. A mesma pessoa, que ele nunca viu, compra bambu, linha e anzóis, e despacha embrulhos compridos e finos, com as pontas dobradas para dentro, bem esticadinhas.

      Ele olha para a sua vara de pescar até você olhar também.

      “Quem bebeu as poções de Ymir mandou chamar você”, diz. “Trezentas bruxas talvez achem uma pista aqui. Talvez também me deixem sem frasco nenhum.”
    choices:
      - text: Deixar as bruxas verem os frascos
      - text: Manter os frascos em segredo
  after-the-empties:
    text: |
      Alguém bebeu as poções de Ymir, um frasco por mês, e esse mesmo alguém mandou a sua vara de pescar.
    asides:
      - text: Trezentas bruxas examinaram os frascos de Holgrehenn. Concluíram que todos foram enxugados com uma fronha, e depois os levaram de lembrança.
      - text: "Holgrehenn tornou a trancar os frascos. Agradece com uma informação: a tal pessoa sempre sacode o capacho dele."
    choices:
      - text: Seguir
  the-envelope:
    summary: A Sra. Gallimaufry, a vidente, previu um aniversário ou um enterro para o fim do mês. E entregou a você um envelope lacrado.
    text: |
      Você tenta a vidente, que se lembra do futuro como os outros se lembram do passado.

      “Não, meu anjo”, diz a velha Sra. Gallimaufry, quando você ergue a mão para bater. “Não posso dizer quem é. Isso você descobre por conta própria.”

      Ela está passando dois chapéus a ferro.

      “Amarelo para aniversário, preto para enterro. É um ou outro, no fim do mês. Não consigo ver qual, porque tem um pernil na frente.”

      “Enterro de quem?”

      “De alguém que faria uma falta danada. E a gente nem desconfiava.”

      Ela pousa o ferro, e por um instante parece muito velha.

      Depois tira um envelope de trás do relógio. Tem o seu nome, e o aviso *Abrir quando for tarde demais.*

      “Só funciona uma vez”, diz. “Ou é pista agora, ou é consolo depois. Eu vi o que você escolhe, e achei a sua cara.”
    errand:
      text: Crake quer interrogar o vento amanhã e precisa de algo que o faça descer. Não há peixe com mais ar por dentro do que a botia.
      won: Graças a {who}, houve uma botia para empinar do telhado, na ponta de uma linha. O vento veio na hora e a encheu de mimos, feito tia.
      lost: Ninguém pescou uma botia, então Crake subiu ao telhado fantasiada de uma. O vento acabou vindo, para abotoá-la direito.
    choices:
      - text: Abrir agora, pela pista
      - text: Guardar para o pior dia
  after-the-envelope:
    text: |
      Alguém em Geffen pode morrer este mês, e sua única testemunha é um vento.
    asides:
      - text: "O bilhete da Sra. Gallimaufry dizia: *Vocês já se cruzaram, meu anjo. Você nem levantou os olhos.* Desde então você anda de olhos levantados, e já trombou num poste."
      - text: O envelope da Sra. Gallimaufry está no seu chapéu, ainda lacrado. Farfalha quando você pensa nele.
    choices:
      - text: Seguir
  on-the-roof:
    summary: Você encurralou o vento no telhado. Ele parecia ter ficado trancado fora de casa, e escondia uns papéis na chaminé.
    text: |
      Ao anoitecer, você encurrala o vento no telhado da Hospedaria. A julgar pelas folhas, ele tem o tamanho de uma pessoa.

      “Nome”, diz Crake. “Endereço.”

      O vento assobia cinco notas, como quem está no serviço.

      “Eu conheço essa música”, diz Pim, “eu escuto todo dia, só não sei onde, é que nem tentar lembrar o papel de parede do próprio quarto.”

      Ele tenta uma janela, depois outra. Sacode cada uma com educação, e espera.

      “Trancado para fora”, diz Crake. “Saiu de algum lugar. Não consegue voltar.” Ela guarda as algemas e, por uma questão de honestidade, torna a pegá-las.

      “Ele precisa de um nome”, diz Pim. “Quem se chama Susan não consegue ter medo de verdade.”

      Mas o vento viu a sua vara de pescar. Faz um carinho na etiqueta. Depois dispara para a chaminé e se espalha na frente de um tijolo solto, com o ar mais inocente que o ar consegue ter.

      Há uma pontinha de papel para fora.
    choices:
      - text: Chamar de Susan e pedir com jeito
      - text: Distrair com uma bela bagunça
      - text: Pegar com um lençol engomado
  after-the-roof:
    text: |
      O vento perdido vigiava uns papéis atrás de um tijolo da chaminé.
    asides:
      - text: Você o chamou de Susan. Ele ficou bem quieto, sussurrou o nome algumas vezes para si mesmo e saiu da frente.
      - text: Você despejou a bolsa de Pim telhado abaixo. O vento resistiu por quatro segundos, e até agora está juntando os pares das meias.
      - text: "O lençol engomado desceu feito tampa. Antes de escapar, o vento disse uma palavra só, bem baixinho: “Desculpe.”"
      - text: Ele adotou a botia.
    choices:
      - text: Seguir
  the-handwriting:
    summary: Os papéis eram novos, e tinham a mesma letra de uma velha carta de Ymir. A Dama Thrupp, que comanda a Busca, concluiu que Ymir estava viva.
    text: |
      Os papéis são um maço de etiquetas, iguais à que veio na sua vara de pescar. *Pode vir. Lugar não falta.* A de cima borra no seu dedo.

      Você as leva à Dama Thrupp, chefe da Busca. Ela lê uma e cai sentada.

      De dentro da gola, tira uma carta macia como pano, de tão gasta.

      “Escrevi a Ymir aos nove anos, quando era a última em tudo. A resposta é a única coisa que ela escreveu com letra bonita.”

      *Querida Perpetua, duvido que quem ficou em primeiro tenha precisado de metade da sua coragem. Continue, viu?*

      Ela põe a carta ao lado da etiqueta. As mesmas letras redondas. As mesmas perninhas, dobradas para dentro.

      “Esta tinta tem uma semana”, sussurra. “Ela está viva. Está viva, anda mandando chamar *pescadores*, e nunca mandou chamar a mim.”

      Crake resmunga que uma goma forte revelaria as digitais. Mas a Dama Thrupp já segura a corda do sino da cidade.

      “Se eu tocar, a cidade inteira vai procurá-la. Se eu estiver errada, vai procurar a mim. A Presidência aguarda seu parecer.”
    choices:
      - text: Tocar o sino. Ymir pode estar mal
      - text: Esperar até haver provas
      - text: Engomar a etiqueta e ver as digitais
  the-gale:
    summary: O vento virou tempestade e tentou invadir a Hospedaria, onde dormem todas as bruxas. Ele precisava de uma casa só dele.
    text: |
      A letra diz que Ymir está viva. O vento não quer nem saber. Está na rua há uma semana, e hoje ele quer entrar.

      Dá voltas e voltas na Hospedaria, tentando cada janela.

      Às dez, é uma tempestade. Às onze, já levantou uma ponta do telhado e está varrendo embaixo.

      Trezentas bruxas de camisola se sentam na escada. Mãe Brack distribui sopa, o engraxate distribui botas, e Dunnock pede num fio de voz que levantem os pés.

      “Não dá para prender”, diz Crake. “Nem para deixar entrar, desse tamanho. Precisa de um canto.”

      “Que trabalhe”, diz o Sr. Farthing. “Ao moinho velho só faltam as pás.”

      “Ele está *triste*”, diz Pim, “ninguém dá um moinho para quem está triste, a gente fica junto, ou põe para dormir.”

      Lençol é o que não falta. Os duros dariam um balão. Os moles, talvez uma pipa.

      Uma chaminé passa pela janela, sendo lustrada.

      “Andem logo, meus anjos”, diz a Sra. Gallimaufry, que calçou galochas. “Este é só o primeiro.”
    asides:
      - text: As equipes de resgate da Dama Thrupp foram sopradas de volta, sem Ymir. Na falta dela, todo mundo olha para você.
      - text: “O primeiro *o quê*?”, diz a Dama Thrupp. Ela não contou a ninguém sobre a letra, e isso a deixa com um humor de cão.
      - text: Crake puxa você de lado. “A etiqueta. A goma revelou um polegar. Lisinho. Que tipo de gente não tem digital?”
    choices:
      - text: Dar um emprego no moinho velho
      - text: Costurar um balão para ele dormir
      - text: Soltar pipa e fazer companhia
  the-mill:
    text: |
      Você prega quatro portas no moinho velho, à guisa de pás. O vento empurra uma, para espanar atrás, e descobre que sempre vem outra. Ao amanhecer, já voltou a assobiar.
    town:
      text: Um moinho com portas no lugar das pás gira acima dos telhados, fazendo toc-toc a cada volta.
      visitor:
        name: Zé Farelo, o Moleiro
        text: Veio assim que soube do moinho, e só agora descobriu que Geffen não planta trigo. Está disposto a tentar com peixe.
        won: Ele põe os peixes por cima. Eles saem por baixo, inteiros e até revigorados, pedindo para ir de novo. Ele começa a cobrar ingresso.
    choices:
      - text: Seguir
  the-balloon:
    text: |
      Trezentos lençóis engomados dão um balão do tamanho da prefeitura. O vento entra de mansinho, dá duas voltas feito cachorro e sobe até o fim da corda. Parece que gosta do cheiro de roupa limpa.
    town:
      text: Um grande balão de lençóis engomados paira sobre a cidade, preso a uma corda, e ronca um pouquinho.
      visitor:
        name: Capitã Alouette
        text: Uma balonista que sempre teve medo de ir a qualquer lugar, e enfim achou um balão que não vai. Precisa de algo miúdo e ordeiro para servir de lastro.
        won: As sardinhas se deitam em fileiras no cesto. Ela sobe três metros, chora com a vista e paga você com a verba da expedição.
    choices:
      - text: Seguir
  the-kite:
    text: |
      Os lençóis estão moles demais para segurar o que for, então vocês amarram quarenta numa pipa e se revezam na linha. A noite inteira o vento dá um puxão, e a noite inteira alguém puxa de volta. Parece que era só isso que ele queria saber.
    town:
      text: Uma pipa enorme de retalhos voa sobre a cidade, e há sempre alguém segurando a linha.
      visitor:
        name: A Pequena Wen, da Pipa
        text: Pediram que segurasse a pipa um minutinho, e ela fez disso uma carreira. Pesa muito pouco, e gostaria de algo pesado para pôr nos bolsos.
        won: Com quatro atuns de cada lado, suas botas tocam o chão pela primeira vez em dias. Ela diz que não se lembrava dele tão duro.
    choices:
      - text: Seguir
  the-flood:
    chapter:
      title: A Enchente que Limpava os Pés
      summary: A grande bruxa Ymir morreu há quarenta anos, mas desde então alguém bebe uma das suas Poções do Avatar por mês, e a última acabou. Mandaram você descobrir quem. Mas, achado o segredo de Ymir, as bruxas perdem as camas grátis. Até agora você deu casa a um vento fujão que arruma tudo, e encontrou um bilhete novo com a letra de Ymir.
      brew:
        name: Xarope de Guelra
        blurb: Há uma porta no fundo do poço de Ymir, e uma enchente sentada em cima. Com uma colherada você respira na água, e Mãe Brack está fazendo no atacado.
        omens:
          - O povo de Geffen começou a bocejar pelos lados do pescoço.
          - O carteiro agora faz as entregas pelo canal. Pelo fundo.
          - A banda da cidade está ensaiando dentro do lago. Todos concordam que melhorou muito.
    summary: Depois veio uma enchente de lágrimas, esfregando tudo pelo caminho. Ela dormia no poço de Ymir, em cima de uma porta escondida.
    text: |
      O vento sossegou. Mas agora uma enchente desce a rua principal toda manhã, parando de casa em casa para esfregar a soleira.

      Mãe Brack, a cozinheira, já foi bruxa do mar. Ela prova um pouco.

      “Salgada, mas mar não é. Isso é lágrima.”

      A enchente levou a água de todas as jarras. Dunnock serve o chá da manhã a seco, e pede desculpas com uma vozinha empoeirada.

      “Ar, depois água”, diz Crake. “Segui ontem à noite. Dorme no velho poço de Ymir. Desci um lampião. Tem uma porta no fundo.”

      “Para respirar lá embaixo, só com o meu Xarope de Guelra”, diz Brack, sem olhar para ninguém. “Demora um pouco. Uns anos, talvez.”

      É a primeira vez na vida que ela enrola para cozinhar alguma coisa.

      Na esquina, a enchente se ergue e avalia os dois prédios mais sujos de Geffen.

      Um é o museu da Dama Thrupp, com todos os papéis de Ymir. O outro é a cozinha de Brack, com todas as jantas.

      Os sacos de areia só dão para um.
    choices:
      - text: Salvar o museu e os papéis
      - text: Salvar a cozinha e as tortas
  after-the-flood:
    text: |
      A enchente passou, e ainda falta descobrir se Ymir está viva.
    asides:
      - text: A janta foi torrada molhada. Mas o diário de Ymir está seco, e conta que certo dia ela inaugurou uma exposição de flores e enfrentou um dragão, as duas coisas às três da tarde.
      - text: "Os papéis de Ymir estão branquinhos que dá gosto. Mas atrás dos sacos de areia você achou o velho caderno de cozinha de Brack: *Ymir, dois cafés da manhã. Um com geleia de laranja.*"
    choices:
      - text: Seguir
  the-grave:
    summary: Holgrehenn jurou que Ymir estava morta. O livro do coveiro confirmava, mas a listava entre os presentes no próprio enterro. A Dama Thrupp ainda tinha esperança.
    text: |
      Holgrehenn fecha a loja e acompanha você ao cemitério.

      “Ela morreu”, diz. “Ajudei a carregar o caixão. Ficaria grato se parassem de ter esperança para o meu lado.”

      É o túmulo mais bem-arrumado que você já viu. A grama tem uma dobra na cabeceira, e as beiradas presas por baixo.

      “Não é obra minha”, diz ele. “Venho às terças, e já encontro assim.”

      Crake trouxe a lista que o coveiro fez de quem foi ao enterro. Vai descendo com o dedo, para e volta.

      “*Ficou no fundo, atrás de uma árvore. Chorou bastante. No fim, empilhou as cadeiras.*”

      “Alguém que a gente conhece?”

      “Ymir”, diz Crake. “O coveiro achou simpático ela ter vindo.”

      O portão estala. A Dama Thrupp vem subindo a alameda com seu melhor chapéu e um ramo de violetas. Há dias anda com ele pela cidade, para o caso de encontrar Ymir.
    errand:
      text: Logo alguém terá de descer o poço de Ymir, que é fundíssimo. O peixe-caracol mora a oito mil metros de profundidade, e poderia servir de guia.
      won: O peixe-caracol pescado por {who} foi apresentado ao poço. “Que gracinha de poça”, disse. É só chamar, que ele vai.
      lost: Não veio peixe-caracol. Uma sardinha foi entrevistada para a vaga de guia, mas não vai a lugar nenhum sem quarenta colegas.
    choices:
      - text: Contar a Thrupp que Ymir morreu
      - text: Deixar a esperança durar mais
  after-the-grave:
    text: |
      Ymir está morta, e mesmo assim foi ao próprio enterro. Só uma pessoa em Geffen chegou a morar na casa dela.
    asides:
      - text: A Dama Thrupp ficou muito ereta. Pôs as violetas no túmulo e agradeceu por não ter de ficar sabendo numa reunião.
      - text: Você disse à Dama Thrupp que continuava procurando. Ela trocou a água das violetas.
    choices:
      - text: Seguir
  two-ymirs:
    summary: Mãe Brack, que foi criada de Ymir, confessou que havia duas Ymirs. A gentil sumiu depois do enterro. Brack implorou que você não contasse.
    text: |
      Mãe Brack mexe o Xarope de Guelra de costas para você.

      “Fui ajudante de cozinha dela, com catorze anos. Quase todo dia ela passava por mim como se eu fosse um cabideiro. Não era por mal, estava pensando.”

      Ela suspira. “Mas tinha dia que dizia *Obrigada, Brack,* e areava as panelas comigo.”

      O remo dá uma volta.

      “Uma noite subi com o chocolate quente e tinha duas dela. Mesma cara, mesmo casaquinho. Uma dormindo na escrivaninha, e a outra pondo uma manta nela. Essa olhou para mim e fez *shh*.”

      O xarope começou a queimar, e Brack nunca queimou nada.

      “Depois do enterro, nunca mais vi aquela cara. Fui para o mar, procurar.” Ela enxuga o nariz. “Se está escondida, motivo tem. Não conte à Crake, meu bem. A Crake anota, o Farthing lê, e lá se vão as camas.”

      Batem na porta do quintal.

      “Crake”, diz a porta. “Novidades?”
    choices:
      - text: Contar a Crake das duas Ymirs
      - text: Mentir e guardar o segredo de Brack
  after-two-ymirs:
    text: |
      Havia duas Ymirs, e a outra pode estar atrás da porta do poço.
    asides:
      - text: Você contou a Crake. Ela ouviu e anotou no pulso, que não é documento público. Brack não está falando com você, e em alto e bom som.
      - text: Você disse a Crake que o assunto era bolinho de chuva. “Ótimo”, disse ela. “Bom ter alguém que não preciso investigar.” Brack serviu a você pudim em dobro.
    choices:
      - text: Seguir
  the-well:
    summary: A segunda Ymir parecia estar no fundo do poço. Em segredo, ela cuidava de Pim, uma jovem bruxa que explode as coisas. Pim implorou para descer.
    text: |
      A enchente está deitada no poço de Ymir, com vinte metros de fundura, soluçando.

      Pim já está sentada na beirada, de touca de natação.

      “Eu fui reprovada cinco vezes”, diz, “e toda vez, quando eu volto para o quarto, tem uma bolsa de água quente na cama, e eu perguntei para todo mundo e não é ninguém. E na quinta vez tinha um bilhete, escrito *Continue, viu?*”

      Ela mostra. É a letra redonda e caprichada da sua etiqueta.

      “Então eu acho que ela andou cuidando de mim, e agora os frascos dela acabaram, e eu queria que fosse eu a descer. Eu sei que as coisas explodem quando eu ajudo. Mas debaixo d’água não tem como, né?”

      Crake abre a boca, pensa em vários exemplos e torna a fechá-la.

      “O caso é seu”, diz. “Você decide.”

      Lá no fundo, atrás da porta, algo faz tec-tec. Parece alguém trabalhando numa bancada.

      Depois parece alguém escutando.
    errand:
      text: A porta do poço é prima da porta da biblioteca. Vença essa nas charadas, e talvez ela entregue a senha da família.
      won: "A porta da biblioteca perdeu para {who} e entregou a senha da família: “por favor”. Segundo ela, só a senhora lá do poço nunca precisou que ensinassem."
      lost: A porta da biblioteca não se abriu com ninguém. Crake, portanto, forneceu a você a senha da polícia, que é um pé de cabra.
    choices:
      - text: Mergulhar só no fôlego
      - text: Mandar Pim, com Xarope de Guelra
      - text: Descer Pim no balde
      - text: Seguir o peixe-caracol com Pim
  after-the-well:
    text: |
      A segunda Ymir tem uma porta no fundo do poço.
    asides:
      - text: Você desceu num fôlego só. Pim foi atrás assim mesmo, caindo.
      - text: Pim nadou feito lontra e puxou você junto. Nada explodiu. Ela não fala de outra coisa.
      - text: O balde de Pim explodiu. O estouro tirou a enchente do poço por um minuto, e você aproveitou para descer.
      - text: O peixe-caracol levou você e Pim por uma escada em que ninguém tinha reparado.
      - text: Seu fôlego acabou no meio do caminho. A enchente lavou atrás das suas orelhas e entregou você no fundo, junto com Pim.
    choices:
      - text: Seguir
  the-cellar:
    summary: "Você descobriu que a segunda Ymir é a Avatar dela: uma sósia feita de fogo, água, terra e ar. A poção é o seu remédio, e acabou."
    text: |
      A porta dá para um porão seco. Alguém acaba de sair pelos fundos.

      Há uma estante para 612 frascos, vazia, e uma bancada com uma vara de pescar pela metade. Você embolsa uma lata de caramelos que não abre, com os dizeres *Para quem encontrar meu segredo.*

      Pim acha uma ficha.

      *Avatar de Ymir. Minha sósia, feita de fogo, água, terra e ar, para ir às coisas no meu lugar. Um frasco por mês, senão ela se desmancha.*

      “Ah”, diz Pim. “Poção do Avatar. É que nem a Pomada da Cabra lá de casa, não é para virar cabra, é *da* cabra.”

      Ela olha para a estante vazia.

      “É o remédio de alguém. E aquele vento era o fôlego dela.”

      Crake deu a você um pó roxo, que mancha as mãos de um ladrão por um mês. Há também um lápis.

      Seja quem for, ela vai voltar para terminar a vara.
    choices:
      - text: Armar uma cilada com o pó roxo
      - text: Deixar um bilhete simpático
  the-sum:
    summary: O vento e a enchente eram pedaços da Avatar, que tinha duas semanas de vida. Mas ela é o segredo de Ymir, e encontrá-la acabaria com as camas grátis.
    text: |
      A Avatar de Ymir é uma pessoa. Está em algum canto de Geffen, de rosto novo, e o remédio dela acabou. A Dama Thrupp convoca uma reunião.

      Crake desenha na lousa.

      “Perdeu o ar. É o vento. Depois, a água. O próximo é o fogo. Aí vira um monte de terra. Duas semanas, no máximo.”

      “Mas quem chega de fora consegue fazer a poção, ninguém sabe por quê”, diz Pim, “então não dá para deixar um pires na porta, que nem para gato?”

      “Tarde demais”, diz Crake. “Poção é só a cola. Tem que achar a mulher e repor as peças.”

      “Quer dizer que a minha carta de Ymir”, diz a Dama Thrupp, devagar, “veio da *criadagem*.”

      O Sr. Farthing levantou um dedo.

      “O estatuto diz *até que o segredo seja encontrado.* Receio que o segredo seja ela. Salvem-na, por favor. Mas no dia em que eu tiver isso por escrito, trezentas pessoas perdem a cama.”

      “Cartazes”, diz Crake. “Rápido, mas assusta. Ou de porta em porta. Gentil, mas demora.”

      Lá fora, a enchente escuta pela janela.
    asides:
      - text: Um guarda entra correndo. A vara do porão está pronta, logo alguém em Geffen está de mãos roxas.
      - text: "Um guarda traz o bilhete que você deixou no porão. Embaixo de *Podemos ajudar?* alguém escreveu: *Quanta gentileza. Por favor, parem de procurar.*"
    choices:
      - text: Espalhar cartazes pela cidade
      - text: Ir de porta em porta, sem barulho
      - text: Tomar o xarope e ouvir a enchente
  after-the-sum:
    text: |
      Você tem duas semanas para encontrar a Avatar de Ymir, e a enchente é feita das lágrimas dela.
    asides:
      - text: Os cartazes diziam VOCÊ VIU ALGUÉM? Quarenta pessoas se entregaram. A enchente leu um, e começou a subir.
      - text: Você bateu em noventa portas. Em todas havia a história de uma pequena gentileza, e ninguém sabia de quem. A enchente ouviu uma por uma, e começou a subir.
      - text: Você tomou uma colherada de xarope, sentou-se dentro dela e perguntou quem ela era. “Ninguém, não”, borbulhou a enchente, e começou a subir.
      - text: A Dama Thrupp teve de ficar sabendo numa reunião que Ymir morreu mesmo. Deixou as violetas debaixo da cadeira.
      - text: A Dama Thrupp saiu perguntando com mais afinco do que ninguém. Diz que ajudou já ter chorado antes.
    choices:
      - text: Seguir
  high-water:
    summary: A enchente, que eram quarenta anos de lágrimas da Avatar, chorou até começar a afogar a cidade. Você precisava achar um destino para ela.
    text: |
      Ao cair da noite, a enchente desiste de esfregar. Senta-se na praça da feira e abre o berreiro.

      A água sobe a escadaria da prefeitura. Passam bruxas boiando em guarda-roupas.

      O Sr. Farthing está no alto de um poste, com a contabilidade erguida sobre a cabeça.

      “Isso aí são quarenta anos sem fazer alarde”, diz Mãe Brack, a bordo de uma bandeja. “Não tem rolha que segure. Com Xarope de Guelra para todo mundo, dava para deixar a coitada chorar tudo, até cobrir as chaminés.”

      “Um chafariz”, brada a Dama Thrupp. “Se é para chorar, que seja para cima, e com dignidade.”

      “Ou ocupar a cabeça”, diz Crake. “Aqueduto. Volta atrás de volta. Nunca parar para pensar. Comigo funciona.”

      A primeira fileira de janelas afunda.

      Do outro lado da praça, a Sra. Gallimaufry tira as galochas. Ela sempre se veste para o desastre seguinte, e está calçando luvas de forno.
    choices:
      - text: Erguer um chafariz magnífico
      - text: Pôr para correr num aqueduto
      - text: Deixar chorar até o fim
  the-fountain:
    text: |
      À meia-noite, as bruxas já ergueram o chafariz. A enchente sobe por ele, desconfiada, e uma criança faz “Óóó”. Nunca ninguém tinha olhado para ela. Ela sobe de novo, um pouco mais alto.
    town:
      text: Um chafariz mais alto que a prefeitura jorra na praça, e sobe mais se você bater palmas.
      visitor:
        name: Sr. Vintém, do Setor de Desejos
        text: Ele lê os desejos nas moedas do chafariz e atende os que cabem no orçamento. Uma lontra já veio dez vezes esta semana.
        won: A lontra recebe a encomenda e joga outra moeda. O Sr. Vintém lê, suspira e pergunta se você sabe onde se arranja uma bicicletinha.
    choices:
      - text: Seguir
  the-aqueduct:
    text: |
      Você assenta o último arco às quatro da manhã. A enchente dá a primeira volta aos prantos, e a segunda fungando. Na terceira, vê um limo para esfregar e se anima.
    town:
      text: Um aqueduto passa a passos largos sobre os telhados, levando sempre a mesma água para dar umas voltas e fazer exercício.
      visitor:
        name: Signor Remo, Gondoleiro
        text: Leva os passageiros pelo aqueduto e os deixa onde embarcaram. Anda desanimado, e acha que com uns peixes aquilo teria mais cara de mar.
        won: Ele despeja as sardinhas e canta. Elas seguem o barco em fila indiana, e uma delas faz os agudos.
    choices:
      - text: Seguir
  the-ship:
    text: |
      Cada um toma sua colherada e vai dormir debaixo de dez metros de água. A enchente chora até acabar. De manhã ela é um laguinho, a cidade está um brinco, e há um navio em cima da biblioteca.
    town:
      text: Um navio de três mastros repousa no telhado da biblioteca, onde a enchente o deixou. A tripulação fala baixo.
      visitor:
        name: Contramestre Nó-Cego
        text: Ninguém teve coragem de lhe contar que o navio está em cima de uma biblioteca. Ele anda desconfiado, e quer ver um peixe das profundezas para ficar tranquilo.
        won: Você passa o peixe pela seção de Poesia. “Oito mil metros de água debaixo de nós”, diz ele, feliz, e lá de baixo vem um “shhh”.
    choices:
      - text: Seguir
  the-fire:
    chapter:
      title: O Fogo que Esquentava as Camas
      summary: A grande bruxa Ymir fez uma sósia de si mesma, a Avatar, com fogo, água, terra e ar. A poção era o remédio dela, e acabou. Ela se esconde em algum canto de Geffen e está se desfazendo, e você já deu casa ao seu vento e à sua água. Mas ela é o segredo de Ymir, e, se for achada, as bruxas perdem as camas grátis.
      brew:
        name: Pomada Mão no Fogo
        blurb: Um foguinho assustado anda solto pela Hospedaria. Pim quer uma pomada que permita pegá-lo no colo, e ofereceu para os testes o que lhe resta do rosto.
        omens:
          - As velas de Geffen estão queimando frias. As mariposas querem o dinheiro de volta.
          - Mãe Brack anda tirando as tortas do forno com os cotovelos, só para se mostrar.
          - As crianças fazem guerra de bolas de fogo, e as mães gritam para irem pôr um casaco.
    summary: A Avatar perdeu o fogo, que saiu por aí esquentando camas. Só lhe restava a terra, então ela devia estar pesadíssima. Crake tinha três suspeitos.
    text: |
      Duas noites depois, há um calombo na sua cama, e ele está pegando fogo.

      É do tamanho de um gato. Esquenta os lençóis, afofa o travesseiro e sai trotando para o quarto ao lado.

      Pim começa a preparar a Pomada Mão no Fogo, para alguém poder pegar o coitadinho no colo.

      “Lá se foi o fogo”, diz Crake. “Só sobrou terra. Vai estar fria. Lenta. Muito pesada.”

      Mas a manhã é gelada, e todo mundo está frio e lento. O Sr. Farthing pôs dois cachecóis, o engraxate está azul, e Dunnock varre a escada de luvas de lã.

      Crake vasculhou o cadastro da cidade atrás de quem possa ser a Avatar de Ymir.

      “Brack. Morou na casa de Ymir. Gallimaufry. Muito futuro, nenhum passado. Holgrehenn. Tinha os frascos.”

      Ela entrega a você uma balança de banheiro.

      “Quem você pesar vai saber que esteve sob suspeita.”

      Ela desvia os olhos. “Amigos meus. Escolha você.”
    asides:
      - text: Você procura mãos roxas. Não há uma só mão sem luva em Geffen.
    errand:
      text: O foguinho não quer saber de lenha e está emagrecendo. Mãe Brack acha que ele gostaria da companhia de um peixe de vulcão.
      won: Chegou um peixe-carvão, com os cumprimentos de {who}. O foguinho saiu da toca, sentou-se junto à tigela, e os dois ficaram soltando fumaça como velhos soldados.
      lost: Na falta de peixe-carvão, ofereceram ao foguinho uma linguiça. Ele a assou no ponto e deixou na porta de Pim.
    choices:
      - text: Pesar Mãe Brack
      - text: Pesar a Sra. Gallimaufry
      - text: Pesar Holgrehenn
  after-the-scales:
    text: |
      A Avatar de Ymir agora é quase só terra, e por isso você andou pesando gente.
    asides:
      - text: Mãe Brack quebrou a balança, mas depois chorou lágrimas de verdade, molhadas, coisa que a Avatar já não pode. Os outros dois também eram inocentes.
      - text: A Sra. Gallimaufry pesava o mesmo que uma galinha. “Não, meu anjo”, disse. “Na escada você chegou bem mais perto.” Os outros dois também eram inocentes.
      - text: Holgrehenn pesava o que convém a um lojista. “No cadastro só consta quem recebe salário ou comida”, observou. As outras duas também eram inocentes.
    choices:
      - text: Seguir
  the-brigade:
    summary: Não era nenhum dos três. Então o foguinho queimou sem querer parte da Hospedaria, e os bombeiros vieram apagá-lo para sempre.
    text: |
      Aí, na hora do chá, o foguinho tenta esquentar as cortinas.

      Ninguém se fere, mas a Hospedaria fica bem mais curta. Sessenta bruxas estão na rua, segurando o que Dunnock foi passando pela janela.

      Chegam os bombeiros, com uma mangueira que parece uma sucuri.

      “Cadê ele?”, diz o capitão.

      Está debaixo do chapéu de Pim. Dá para ver que treme.

      “Se apagarem, lá se vai um quarto dela”, cochicha Pim, “e é bem a parte quentinha. Eu podia dizer que fui eu. Todo mundo ia acreditar, até eu ia. Só que aí nunca mais me deixam fazer a prova.”

      Você poderia contar a verdade a sessenta pessoas que acabam de perder as pantufas. Ou então há o seu quarto, que é quase todo de madeira.

      “Moça”, diz o capitão, “seu chapéu está fumegando.”
    choices:
      - text: Deixar Pim levar a culpa
      - text: Contar ao povo o que ele é
      - text: Esconder o foguinho na sua cama
  after-the-brigade:
    text: |
      O foguinho da Avatar escapou da mangueira, por enquanto.
    asides:
      - text: Pim confessou tão bem que foi banida da prova na mesma hora. Diz que é a primeira vez que a banca aceita uma resposta dela.
      - text: Você contou. Houve um silêncio feio, e então uma bruxa de uma pantufa só sentou-se na mangueira. Dizem que, se acontecer de novo, ela levanta.
      - text: Ele passou a noite na sua cama. Você agora tem meio cobertor e nenhuma sobrancelha. Pim diz que nem fazem tanta falta.
      - text: Depois disso, os bombeiros foram pedir água ao chafariz. Ele cruzou os braços.
      - text: Depois disso, os bombeiros foram pedir água ao aqueduto, e receberam toda.
      - text: As sessenta bruxas estão dormindo no navio da biblioteca.
    choices:
      - text: Seguir
  the-accounts:
    summary: O Sr. Farthing confidenciou que alguém trabalha em Geffen há quarenta anos sem receber. Depois adormeceu sobre a tabela com o futuro preço das camas.
    text: |
      À meia-noite, você vê luz na prefeitura. Lá está o Sr. Farthing, com quarenta livros-caixa e um ovo frio.

      “Pensam que eu quero pôr todo mundo na rua”, diz. “Eu só quero que as contas *fechem*. E elas não fecham. Esta cidade sai barata demais.”

      Ele vira uma página, para ver se mudou.

      “A diferença é de exatamente uma pessoa. Pago a cozinheira, o engraxate, o homem que dá corda no relógio. Aí olho pela janela, e há mais serviço feito do que isso.”

      Sem os óculos, ele parece uma coisa achada debaixo de uma pedra.

      “Ninguém nunca conferiu as minhas contas. E olhe que eu pedi, numa festa.”

      Um minuto depois, está dormindo sobre os braços.

      Junto ao cotovelo, a tabela do que cada bruxa vai pagar quando as camas grátis acabarem. Levou onze anos para ficar pronta, e não há cópia.

      A janela está aberta. O canal passa logo embaixo.
    errand:
      text: O gato do telhado da prefeitura vê todo mundo que madruga. Está ofendido, como sempre, mas talvez deponha se alguém pedir desculpas.
      won: "O gato aceitou as desculpas de {who} e prestou depoimento: “Ela teria o melhor colo de Geffen, se algum dia se sentasse.”"
      lost: O gato se recusou a depor. Mais tarde foi visto dormindo numa pilha de fronhas limpas, com cara de quem já disse tudo.
    choices:
      - text: Virar a noite conferindo as contas
      - text: Jogar a tabela de preços no canal
  after-the-accounts:
    text: |
      Restam uns dez dias à Avatar de Ymir, e você ainda não sabe que rosto ela tem.
    asides:
      - text: Você somou até clarear. O Sr. Farthing acordou com todas as páginas conferidas, e precisou assoar o nariz. O serviço que ninguém paga é feito trezentas vezes por dia.
      - text: A tabela afundou feito pedra. O Sr. Farthing não acusou ninguém, mas parou de dar bom-dia.
      - text: Na volta para casa, o vento do moinho faz toc-toc, querendo notícias.
      - text: Na volta para casa, o vento se debruça do balão, à espera de notícias.
      - text: Na volta para casa, você segura um pouco a pipa. O vento dá dois puxões, pedindo notícias.
    choices:
      - text: Seguir
  in-the-embers:
    summary: O fogo mostrou a noite em que Ymir morreu. Ela pediu à Avatar que não fizesse alarde, e a Avatar obedeceu. Você estava prestes a ver o novo rosto dela.
    text: |
      Esta noite o foguinho está deitado na lareira, lembrando. Dá para ver as cenas, e ouvir também.

      Ymir está na cama, muito velha. A Avatar, sentada ao lado, segura uma xícara.

      “Providenciei umas pessoas”, diz Ymir. “Elas vêm aí. Tem uma lata.”

      “E aonde eu vou agora, no seu lugar?”

      “A lugar nenhum. Só... ah, eu não levo jeito para isso. Não faça alarde.”

      “Não”, diz a Avatar. “Não vou fazer.”

      Depois, ela lava a xícara. Olha no espelho o rosto de Ymir e, devagar, apaga-o com um pano.

      Está começando a se virar quando o foguinho percebe que você está olhando. Ele se encolhe, envergonhado, a um pulo da chaminé.
    choices:
      - text: Pedir com jeito que mostre mais
      - text: Deixar o peixe-carvão pedir mais
      - text: Desviar os olhos. É coisa íntima
      - text: Passar a pomada e pegar no colo
  after-the-embers:
    text: |
      O foguinho quase mostrou o rosto da Avatar.
    asides:
      - text: "Ele concedeu mais uma cena: um corredor comprido, comprido, com uma porção de portas."
      - text: Você ficou olhando o tapete. Dali a pouco, uma coisa quentinha veio se encostar no seu tornozelo.
      - text: Ele acabou no seu colo, quase sem queimar. Tinha cheiro de roupa passada.
      - text: Você não para de pensar na gota que provou, e naquela dor nos pés. Era dor de uma vida inteira de escadas.
      - text: "Crake sublinhou o depoimento do gato: *se algum dia se sentasse.*"
      - text: Você fez “psi, psi, psi”. Ele subiu pela chaminé e ficou lá, emburrado, até o café da manhã.
    choices:
      - text: Seguir
  the-clues:
    summary: "A Inspetora Crake juntou as pistas: a Avatar espana, esfrega e dobra as pontas, sem que ninguém pague nem veja. Restava um amanhecer para pegá-la em flagrante."
    text: |
      Crake pregou tudo na parede da delegacia e não vai para casa há três dias.

      “Vento que tira pó. Enchente que esfrega. Fogo que esquenta cama. Embrulhos com as pontas para dentro. Túmulo, idem. Fora do cadastro. Sem salário. Entra no quarto da Pim.”

      Ela se senta no chão.

      “Dezenove anos de bloquinhos. Tem alguém morrendo na minha frente e eu não enxergo. Perdi este botão no inverno. Deixei o casaco na Hospedaria, dez minutos. O botão voltou. Nem estranhei.”

      Ela revira o botão. Foi pregado para todo o sempre.

      “Mal deve estar andando. Mas não vai parar. O que ela faz todo dia, vai tentar amanhã, ao amanhecer. Última chance. Correio? Túmulo? Mais perto de casa?”

      Ela estende o próprio apito.

      “Escolha você o lugar. Perdi a coragem.”
    asides:
      - text: “A propósito. Sei que não era bolinho de chuva. Peço a você assim mesmo.”
      - text: “Você me contou das duas Ymirs. Confio mais em você do que em mim.”
    choices:
      - text: Vigiar o correio
      - text: Esperar junto ao túmulo de Ymir
      - text: Ficar no seu quarto, de olho
  after-the-clues:
    text: |
      Era a sua última chance de encontrar a Avatar de Ymir.
    asides:
      - text: Ninguém apareceu no correio. Você voltou e, pela primeira vez, achou a cama desfeita. Então correu para a rouparia.
      - text: Ninguém apareceu no túmulo. Você ficou olhando aquela grama de beiradas presas até se lembrar dos seus cobertores. Então correu para a rouparia.
      - text: Às seis, alguém entrou para arrumar a cama, muito devagar. Desta vez, você levantou os olhos. “Ai, ai”, sussurrou ela, e você a amparou de volta até a rouparia.
    choices:
      - text: Seguir
  the-linen-room:
    summary: A Avatar era Dunnock, que arruma as camas e em quem ninguém repara. Ela preferia virar pó a ser encontrada e acabar com as camas grátis de todo mundo.
    text: |
      “Não repare em mim”, diz Dunnock.

      Dunnock, a das fronhas. Você passou por ela todos os dias.

      Ela tira as luvas de lã. Os dedos são de barro, e começaram a rachar.

      “Eu ia pedir ajuda, ia mesmo. Foi por isso que mandei as varas de pescar. Achei que gente nova talvez acertasse a poção. E acertaram, e ficaram tão contentes com ela que eu fiquei sem jeito de pedir.”

      “Dunnock, você está morrendo.”

      “Estou, mas se me encontram, elas vão todas embora. Ficou um silêncio tão grande quando Ymir se foi. E aí elas chegaram, com seus baús, cada uma precisando de uma coisa.”

      Ela alisa uma fronha que já estava lisa.

      “Eu sempre estive só no lugar de outra pessoa. Não dá para pôr trezentas pessoas de verdade na rua por causa disso. Mais uma semana e eu não dou mais trabalho nenhum, e vocês podem me espalhar nas roseiras.”

      Ela olha para você. Tem um rosto bom. Foi ela mesma que fez.

      “Diga que nunca me viu.”
    choices:
      - text: Prometer não contar a ninguém
      - text: Recusar. Ela vale mais que as camas
      - text: Perguntar, enfim, o que ela quer
  after-the-linen-room:
    text: |
      A Avatar de Ymir é Dunnock. Ela prefere virar pó a deixar que o estatuto mande todo mundo embora. Você não soprou o apito de Crake.
    asides:
      - text: Você prometeu. Ela agradeceu e lhe deu um cobertor a mais, e você nunca se sentiu tão mal.
      - text: Você disse que ela valia trezentas camas. Ela disse que isso não era coisa que se dissesse, e pediu que você dissesse de novo.
      - text: Você perguntou o que ela queria. Ela levou uma hora. “Mandei tantas daquelas etiquetas”, disse. “Sempre quis saber como é receber uma.”
      - text: As mãos de barro estavam roxas. Ela pediu desculpas por ter gastado o seu pó.
      - text: O bilhete que você deixou no porão estava pregado acima da tábua de passar.
    choices:
      - text: Seguir
  the-town-hall:
    summary: O fogo de Dunnock ficou enorme de raiva e foi queimar o estatuto, a lei que acabaria com as camas grátis. Você precisava acalmá-lo.
    text: |
      O foguinho dela ouviu tudo pelo buraco da fechadura.

      Ao entardecer, está do tamanho de um cavalo. Quando você o alcança, está do tamanho de um celeiro, e sobe a escadaria da prefeitura limpando os pés a cada degrau.

      Veio queimar o estatuto.

      O Sr. Farthing se planta na porta com um copo d’água.

      “Existe uma segunda via na capital”, informa, com os joelhos batendo. “Não adiantaria nada. E as certidões de nascimento das pessoas estão aqui dentro.”

      O fogo hesita. Nunca teve raiva antes, e não sabe como é que se para.

      “Torre”, diz Crake. “Lá no alto. Que reparem nele, para variar.”

      “Ele quer é ser *útil*”, diz Mãe Brack. “Tragam a minha chaleira grande.”

      “Com bastante Mão no Fogo dava para todo mundo dar um abraço nele”, diz Pim, “e depois meio que jogar para cima, que nem neném.”

      Os batentes começam a fumegar.
    choices:
      - text: Levar à torre, para brilhar
      - text: Dar uma chaleira gigante para ferver
      - text: Abraçar e jogar para o céu
  the-lighthouse:
    text: |
      Ele sobe duzentos degraus atrás de você, encolhendo um pouco a cada um. Lá de cima, olha para fora e vê gente virando a cabeça nas estradas escuras. Começa, tímido, a girar.
    town:
      text: Um farol listrado se ergue no meio da cidade, a léguas de qualquer mar, mostrando às pessoas o caminho da cama.
      visitor:
        name: Sr. Candeias, o Faroleiro
        text: Cuidou de faróis a vida inteira sem perder um navio, e aqui está achando fácil demais. Gostaria de ver alguma coisa do mar passar em segurança.
        won: Você passa com os atuns, um de cada vez, bem ao largo dos degraus. Ele anota todos no diário e dorme bem pela primeira vez desde que chegou.
    choices:
      - text: Seguir
  the-kettle:
    text: |
      A chaleira grande de Brack vem carregada por doze bruxas. O fogo olha feio. Mas chaleira é chaleira, alguém tem que cuidar, e quando a água ferve ninguém mais está bravo.
    town:
      text: Uma chaleira de cobre do tamanho de uma capela fumega acima dos telhados. Em Geffen, a água sempre acabou de ferver.
      visitor:
        name: Tia Camomila
        text: Veio a pé do outro lado da serra ao saber que enfim havia água quente que chegasse. Agora precisa de algo que não deixe o bule esfriar.
        won: Ela senta o peixe-carvão na tampa, de gorro de lã. O chá é tão bom que você perdoa alguém, e depois não lembra quem.
    choices:
      - text: Seguir
  the-little-sun:
    text: |
      Trezentas bruxas, untadas de Mão no Fogo, sobem a escadaria e o abraçam. Ele fica todo duro, depois amolece. No três, vai para o alto dando risada, e lá fica.
    town:
      text: Um solzinho extra passa a noite sobre a cidade, em fogo baixo, para o caso de alguém acordar.
      visitor:
        name: Cantagalo Júnior
        text: Um galo que veio por causa do sol extra e desde então canta sem intervalo. Escreveu numa lousa que precisa de alguma coisa para a garganta.
        won: Ele gargareja e solta uma nota só, que torra todos os pães da rua. Depois vai dormir uma semana.
    choices:
      - text: Seguir
  the-stairs:
    chapter:
      title: Não Repare em Mim
      summary: A grande bruxa Ymir fez uma sósia de si mesma, a Avatar, com os quatro elementos. É Dunnock, que arruma as camas e em quem ninguém repara. O remédio dela acabou, e o vento, a água e o fogo foram embora. Ela prefere virar pó a ser encontrada, porque, sabido o segredo de Ymir, as bruxas perdem as camas grátis.
      brew:
        name: Licor da Saudade
        blurb: Alguém se desmanchou, e é preciso atrair de volta para casa um vento, uma enchente e um fogo. O gosto deve ser o do lugar onde você foi mais feliz. Todo mundo tem que dar uma mexida.
        omens:
          - Por toda Geffen, luvas perdidas aparecem na porta de casa, muito sem graça.
          - Todas as ruas da cidade agora dão na sua própria porta. O carteiro está desesperado.
          - Bumerangues, andorinhas e um marido que saiu na primavera para comprar pão chegaram todos juntos.
    summary: As pernas de Dunnock endureceram na escada. Brack enfim a reconheceu, e começou um licor para trazer os pedaços dela de volta. Havia trezentas camas por arrumar.
    text: |
      Na manhã seguinte, Dunnock chega ao meio da escada com os lençóis, e seus joelhos de barro endurecem.

      É Mãe Brack quem encontra você tentando erguê-la. Ela pega os lençóis, para ajudar.

      “Obrigada, Brack”, diz Dunnock, cansada demais para tomar cuidado.

      A última vez que Brack ouviu isso, desse jeito, foi na cozinha de Ymir, areando panelas. Ela não mexe um músculo.

      “Esses anos todos cruzando com você nesta escada”, diz. “Eu dei a volta ao *mundo* atrás de você.”

      “Estava lhe fazendo tão bem. Não quis interromper.”

      Brack a carrega até a rouparia, a meia tonelada inteira, e sai de lá com cara de rochedo molhado.

      “Licor da Saudade”, diz. “Um cheirinho traz qualquer coisa para casa, até vento. Temos uma semana, e eu quero todas as colheres da cidade.”

      Crake e Pim já adivinharam. Ninguém mais sabe, e Dunnock quer que continue assim.

      Mas o café está acabando, e trezentas bruxas estão prestes a encontrar trezentas camas desfeitas.
    errand:
      text: Dunnock está rachando nos cotovelos. A melhor lama do mundo vem do lado de fora de um saltador-do-lodo.
      won: Os saltadores-do-lodo trazidos por {who} passearam por Dunnock até fechar as rachaduras. Ela disse que era igual a um spa, imaginava.
      lost: Não veio saltador-do-lodo, então Mãe Brack remendou os cotovelos de Dunnock com massa de torta. Está segurando bem, e tem uma folhinha de enfeite.
    choices:
      - text: Arrumar as camas e guardar segredo
      - text: Deixar assim, para que reparem
  after-the-stairs:
    text: |
      Dunnock vai endurecendo enquanto o licor apura.
    asides:
      - text: Você, Pim, Brack e Crake levaram onze horas nas camas. Dunnock pediu para ver uma ponta, e disse que o que vale é a intenção.
      - text: Pim, depois do sucesso no poço, é a encarregada das colheres.
      - text: As bruxas ficaram olhando as camas desfeitas. Uma perguntou se cama fazia isso. À noite, já queriam saber quem é que costumava vir.
      - text: O caldeirão fujão chegou trotando e se ofereceu como voluntário.
    choices:
      - text: Seguir
  the-reply:
    summary: A Dama Thrupp descobriu que sua carta tão querida era de Dunnock. Escreveu um relatório que tornaria Dunnock famosa, e fecharia a Hospedaria.
    text: |
      A Dama Thrupp deduz tudo sozinha, pela letra de um rol de roupa suja. É a única descoberta que já fez na vida.

      Entra marchando, com a carta que recebeu aos nove anos. *Continue, viu?*

      “Construí minha vida sobre isto. Acreditava que vinha de um gênio.”

      “Desculpe”, diz Dunnock. “Era eu que respondia às cartas de Ymir. Na sua, você tinha desenhado um cavalo.”

      “Ymir lhe disse o que escrever? Fazia parte do serviço?”

      Dunnock pensa. Um fiozinho de pó lhe escorre pelo rosto. “Não”, diz. “Eu só gostei de você.”

      A Dama Thrupp se senta num cesto. Mais tarde, no corredor, mostra a você um relatório intitulado *O Segredo, Encontrado.*

      “O nome dela estaria em todas as bibliotecas. Ela merece ser *conhecida*. Mas, se eu assinar, a Hospedaria fecha. E não sei dizer se quero isso por ela ou por mim.”
    choices:
      - text: Guardar o relatório. Ela merece fama
      - text: Rasgar. As camas vêm primeiro
  after-the-reply:
    text: |
      Dunnock tem poucos dias. O licor precisa de um tiquinho da poção da própria Ymir, para que o vento, a água e o fogo reconheçam o cheiro de casa.
    asides:
      - text: A Dama Thrupp guardou o relatório na gola, sem assinar, junto com a carta.
      - text: A Dama Thrupp rasgou o relatório em tiras, e com elas fez cachinhos no cabelo de Dunnock.
      - text: Holgrehenn ficou parado em silêncio diante de trezentas portas, até reaver os frascos.
      - text: Graças a você, os frascos antigos estão todos a salvo.
      - text: Crake furtou o frasco 612 do próprio armário de provas. Assinou a retirada como Ladra.
    choices:
      - text: Seguir
  the-deposit:
    summary: O licor precisava de um tiquinho da poção da própria Ymir. Enquanto isso, Dunnock saiu de fininho para não dar trabalho, e endureceu de vez na praça.
    text: |
      Holgrehenn, avisado por Brack, vem em pessoa com os frascos num carrinho.

      “Freguesa há cinquenta e um anos”, diz. “Eu podia ter acordado cedo e olhado. Chamava isso de boa educação.”

      “O senhor sempre varria o degrau”, diz Dunnock. “Eu achava uma delicadeza.”

      Ela diz que é muito incômodo por tão pouco. Pergunta se a sua vara de pescar ainda tem brilho.

      Você só a deixa sozinha por dez minutos.

      O avental está dobrado sobre um cesto. As pegadas descem a escada dos fundos, afundadas na pedra. Ela ia para o roseiral, e só chegou até a praça da feira.

      Está com uma das mãos estendida, para catar um papelzinho do chão.

      “Dunnock?”, diz Pim.

      Começa a chover. Crake a cobre com o casaco. Dá tempo de tentar uma coisa só.
    choices:
      - text: Pingar a gota que você guardou
      - text: Enxaguar os frascos antigos
      - text: Mexer o licor com a vara de pescar
      - text: Arriscar o licor ainda inacabado
  after-the-deposit:
    text: |
      Dunnock está de pé na praça da feira, barro maciço. Talvez seja tarde demais.
    asides:
      - text: Você tirou da meia o frasco 612. A última gota caiu, e o caldeirão inteiro ficou dourado.
      - text: Você enxaguou frasco por frasco. Ela os tinha lavado bem demais, mas atrás de um rótulo havia um pontinho dourado, e lá foi ele para o licor.
      - text: Você mexeu com a vara de pescar que ela fez, e o brilho se soltou, dourado. Ela passava um pouco do próprio remédio em cada uma, para dar sorte.
      - text: Uma colherada de licor inacabado fez um dedo se mexer. Ele apontou para o bolso, onde havia uma rolha ainda dourada de poção. Lá foi ela para a panela.
      - text: Você abre o envelope da Sra. Gallimaufry. *Não é tarde demais, meu anjo. Só parece. Coma alguma coisa.*
      - text: Quem dera você tivesse guardado para hoje o envelope da Sra. Gallimaufry.
      - text: Os remendos dos saltadores-do-lodo não deixaram a chuva entrar. Ela não tem uma rachadura.
    choices:
      - text: Seguir
  the-tin:
    summary: O licor ganhou seu tiquinho de poção. Uma lata deixada por Ymir podia conter a cura, mas só abriria se alguém dissesse em voz alta que o segredo foi encontrado.
    text: |
      De manhã, há trezentas bruxas em volta dela.

      “Mas é só a...”, diz uma, e não lembra o nome, e fica vermelha até o chapéu.

      Você trouxe a lata de caramelos do porão de Ymir. *Para quem encontrar meu segredo.* Ela começou a fazer tique-taque.

      “Quer ouvir alguém dizer”, diz Crake. “Em voz alta. Pode ter a cura aí dentro. Pode ter caramelo.”

      “Devo avisar”, diz o Sr. Farthing, arrasado. “Se alguém disser que o segredo foi encontrado, terei de vir colher uma assinatura e acabar com as camas grátis. Posso vir devagar. Posso levar três dias.”

      As bruxas olham para a Hospedaria. Algumas moram lá há quarenta anos.

      Uma voz só bastaria, e levaria a culpa para sempre. Uma votação seria justa, e poderia dar não.
    asides:
      - text: Você prometeu a Dunnock que nunca a entregaria.
      - text: O Sr. Farthing não menciona que você lhe prometeu a verdade. Parece torcer para que tenha esquecido.
      - text: “Você prometeu que eu ia saber primeiro”, diz Brack. “Pois já soube. Danem-se as camas.”
    errand:
      text: "O vento, a água e o fogo de Dunnock precisam saber onde ela está. Uma botia poderia levar o recado: sente-se em casa em dois deles, e no terceiro não se demora."
      won: A notícia seguiu por via botia, graças a {who}. De resposta vieram um assobio, um gorgolejo e um estalo.
      lost: Sem botia, Pim levou a notícia ao vento, à água e ao fogo, nessa ordem, e voltou sequinha.
    choices:
      - text: Falar por todos e levar a culpa
      - text: Deixar as bruxas votarem
  after-the-tin:
    text: |
      A lata de Ymir esperava ouvir as palavras.
    asides:
      - text: “Nós a encontramos”, disse você, para que ninguém mais precisasse dizer.
      - text: Todas as mãos se ergueram, algumas devagar. “Nós a encontramos”, disseram trezentas bruxas.
      - text: Nada aconteceu, até você se lembrar da senha. “Por favor.”
    choices:
      - text: Seguir
  the-letter:
    summary: Na lata havia uma carta. Ymir tinha inventado a Busca inteira, com camas grátis e tudo, para que Dunnock tivesse amigas quando o remédio acabasse.
    text: |
      A tampa salta. Dentro há uma carta, num garrancho medonho.

      *Prezado seja lá quem for. Demorou, hein?*

      *Eu a fiz para ir às coisas no meu lugar. Na segunda semana, ela já gostava de geleia de laranja. Eu detesto geleia de laranja. Foi aí que vi que tinha feito uma pessoa.*

      *Não sei por que a poção funciona, então não posso ensinar. Quando acabar, ela não vai pedir ajuda. Nisso puxou a mim.*

      *Por isso espalhei que existe um Segredo, e infernizei a câmara até conseguir camas grátis. Bruxa não resiste a um segredo. Vocês virão às centenas e ficarão anos. Quando ela adoecer, terá mais amigas do que pode contar, e com certeza alguma vai reparar.*

      *A Busca é só para isso. Vocês são o meu presente para ela.*

      *Confio que não a deixaram fazer a faxina.*

      *Digam que ela nunca esteve no lugar de ninguém. O lugar é dela. Eu já tentei dizer, e o que sai é “Não faça alarde”.*

      Ninguém consegue olhar para ninguém. “Será que ela escuta, lá dentro?”, diz Pim.
    choices:
      - text: Sussurrar a ela o recado de Ymir
      - text: Fazer fila para agradecer a ela
      - text: Brindar a ela com o licor
  after-the-letter:
    text: |
      Ymir criou a Busca inteira para que Dunnock tivesse amigas. Elas estão começando com quarenta anos de atraso.
    asides:
      - text: Você sussurrou no ouvido de barro. *Nunca no lugar de ninguém. O lugar é seu.* A mão dela se fechou na sua manga.
      - text: "Os agradecimentos vararam a noite: por uma meia cerzida, uma luz deixada acesa, uma aranha levada para fora. Ao amanhecer, o barro estava corado."
      - text: Todo mundo bebeu à saúde dela. O licor tem gosto de casa, e tinha gosto de Hospedaria. Nasceu uma margarida atrás da orelha dela.
      - text: O farol parou de girar e ficou com a luz sobre ela até de manhã.
      - text: A grande chaleira cantou para ela até de manhã.
      - text: O solzinho desceu bem perto e a secou.
      - text: Três visitas, chamadas pela botia, estão escondidas atrás da esquina desde ontem.
    choices:
      - text: Seguir
  three-visitors:
    summary: O licor trouxe à praça o vento, a água e o fogo de Dunnock, mas eles não quiseram voltar para dentro dela. Tinham sido felizes por conta própria.
    text: |
      Ao pôr do sol, Brack destampa o Licor da Saudade, o tanto que há, e os pedaços perdidos vêm.

      O vento de Dunnock cheira a campo. A água cintila. O fogo engordou. Cada um deixou um pouquinho de si para trás, tomando conta do serviço.

      A um passo do barro, eles param.

      “O que deu neles?”, diz Pim. “Vai, gente, é vocês, vocês moram aí.”

      “Tiraram férias”, diz Crake. “Repararam neles. Quarenta anos aí dentro, de bico calado. Você voltaria?”

      “A gente podia perguntar”, diz Pim. “Mas e se eles disserem que não?”

      Ninguém responde.

      “Se mandar, eles entram, meu bem”, diz Brack. “Ela sempre fez o que mandaram. E eu quero ela de volta, igualzinha, e se for egoísmo, paciência.”

      A Sra. Gallimaufry trouxe os dois chapéus, o de aniversário e o de enterro.
    asides:
      - text: O vento se vira para você. Um dia você o chamou de Susan, e ele ficou com o nome.
      - text: O vento se vira para você e entrega a última meia de Pim.
      - text: O vento se vira para você, para ver se trouxe o lençol.
    choices:
      - text: Mandar entrar. Ela precisa deles
      - text: Perguntar o que eles querem
  all-one:
    summary: Dunnock acordou inteira, e muito cansada, bem quando o Sr. Farthing vinha colher a assinatura que acabaria com as camas grátis.
    text: |
      Você manda os três de volta para Dunnock, e eles vão: primeiro o fogo, depois a água, depois o vento. O barro respira, e assobia cinco notas.

      “Ai, ai”, diz Dunnock. “Ficou todo mundo acordado por minha causa?”

      Então se lembra da carta de Ymir, pois ouviu cada palavra. Chora, e fica encantada de ver que consegue.

      De manhã está sentada na praça com o casaco de Crake, tão cansada que não para de criar musgo.

      Todo mundo que chegou de fora já lhe prometeu um frasco.

      “E agora, o que você quer?”, diz Brack.

      “Eu podia dormir um ano. Ou ver o mundo, com um pouco de licor para me trazer de volta. Ou ficar, e ganhar bom-dia. Nunca precisei escolher.”

      O relógio bate.

      O Sr. Farthing atravessa a praça o mais devagar que um homem consegue, com o estatuto e uma caneta.

      “Preciso que uma testemunha assine”, diz, “que o segredo de Ymir foi encontrado e está aqui em Geffen. Depois terei de fechar a Hospedaria. Sinto muitíssimo.”

      Ele estende a caneta para você.
    asides:
      - text: “Você prometeu dizer que nunca me viu”, diz Dunnock. “Que bom que viu.”
      - text: “Trezentas camas, você disse que eu valia”, diz Dunnock. “Foi disso que eu vivi.”
      - text: Debaixo do braço, o Sr. Farthing traz as contas que você conferiu, com quarenta anos de serviço não pago. Ele marcou a página, e está pigarreando.
    choices:
      - text: Jurar que ninguém achou nada
      - text: Assinar e cobrar o que devem a ela
      - text: Dar a ela uma etiqueta e a estrada
      - text: Mandar Dunnock ver o mundo
      - text: Deixar que durma o quanto quiser
  all-four:
    summary: Cada uma das quatro partes de Dunnock queria uma coisa, e o Sr. Farthing veio colher a assinatura que acabaria com as camas grátis.
    text: |
      Você pergunta ao vento, à água e ao fogo de Dunnock o que eles querem. As respostas levam a noite inteira, com Pim de intérprete.

      O vento quer viajar. A água quer fazer teatro.

      O fogo gostaria de perder a paciência mais ou menos uma vez por semana.

      “E você?”, pergunta Brack ao barro.

      A resposta sobe pelas solas das suas botas. *Um sono bem, bem comprido.*

      “Dava para serem quatro pessoas”, diz Pim, “com bastante licor, ou com nomes para se segurar, só que aí não ia ter mais uma Dunnock, assim, Dunnock. Ou então eles entram de volta, agora tudo bem, só queriam que alguém perguntasse.”

      Brack não diz nada, e não solta a mão de barro.

      O relógio bate.

      O Sr. Farthing atravessa a praça o mais devagar que um homem consegue, com o estatuto e uma caneta.

      “Preciso que uma testemunha assine”, diz, “que a Avatar de Ymir foi encontrada e está aqui. Depois terei de fechar a Hospedaria. Sinto muitíssimo.”

      Ele estende a caneta, e ela se vira para você, todas as quatro.
    asides:
      - text: Debaixo do braço, o Sr. Farthing traz as contas que você conferiu, com quarenta anos de serviço não pago. Ele marcou a página, e está pigarreando.
    choices:
      - text: Batizar as quatro, Susan primeiro
      - text: Quatro xícaras, quatro pessoas
      - text: Juntar as partes e não assinar
      - text: Juntar tudo e cobrar o salário dela
      - text: Deixar que durma seu longo sono
endings:
  nothing-to-report:
    title: Nada a Declarar
    text: |
      E ali está Dunnock, todas as quatro num casaquinho só, assoando o nariz. Você olha bem para ela.

      “Não estou vendo segredo nenhum”, diz você. “Essa é a Dunnock. Ela mora aqui.”

      O Sr. Farthing tenta a testemunha seguinte. Tenta as trezentas. Por último tenta Crake, que nunca disse uma mentira.

      “Conheço há anos”, diz Crake. “De secreta não tem nada.”

      Ele escreve *A Busca prossegue* e sublinha duas vezes. As camas continuam grátis.

      A Sra. Gallimaufry põe o chapéu amarelo. Dunnock nunca fez aniversário, então comemoram os cinquenta e dois de uma vez, com pernil.

      O presente é uma cama de rainha no alto de uma torre, de onde ela vê todo mundo. As bruxas agora arrumam as próprias camas, que ficam um horror.

      Todo dia primeiro, alguém de fora sobe com um frasco, torradas e geleia de laranja.

      “Não reparem em mim”, diz ela.

      “Mas a gente repara”, diz Pim. “A gente nunca mais vai parar de reparar.”
    asides:
      - text: O Sr. Farthing diz que nem teria como cobrar, já que a tabela foi nadar. Ele voltou a dar bom-dia a você.
      - text: Dunnock confessou o caso das cortinas, e Pim refez a prova. Ficou em penúltimo, e foi carregada nos ombros pela praça.
      - text: A sua é a única cama que ela não refaz escondido.
    town:
      text: No alto de uma torre há uma cama de dossel, com a luz acesa. Oficialmente, ninguém encontrou nada.
      visitor:
        name: Dunnock
        text: Está treinando pedir as coisas, e mandaram que tentasse com você. Se não for incômodo. Se for caminho. Ela queria uma Poção Chakra de Água, por favor.
        won: “Eu nem estava precisando”, diz ela, radiante. “Eu só queria.” E precisa se sentar.
  arrears:
    title: Contas Acertadas
    text: |
      E ali está Dunnock, todas as quatro num casaquinho só. Você assina.

      O segredo foi encontrado, e acabaram-se as camas grátis.

      Então você pergunta ao Sr. Farthing quanto a cidade deve por trezentas camas ao dia, durante quarenta anos.

      “Por acaso, já fiz o cálculo”, diz ele, com a voz trêmula. “Temos de entregar a ela a Hospedaria, a prefeitura e quase todo o canal.”

      Ele lança no livro. Depois de quarenta anos, as contas *fecham*.

      As bruxas perguntam à nova dona quanto vai custar a cama.

      “Ah, nada”, diz Dunnock. “Mas eu gostaria que me dessem bom-dia.”

      Isso entra no estatuto.

      A Sra. Gallimaufry vai de chapéu amarelo à primeira festa de aniversário de Dunnock, e tem pernil.

      Dunnock tem um frasco por mês e trezentas funcionárias, nenhuma que preste. É tanta gente a cumprimentá-la que ela só chega ao térreo ao meio-dia.

      À noitinha, vem da prefeitura o som de alguém começando no oboé.
    asides:
      - text: O relatório da Dama Thrupp está em todas as bibliotecas do mundo. Ela pôs o nome de Dunnock na frente.
      - text: Pelo diário de Ymir, descobre-se que ainda devem a Dunnock uma exposição de flores.
      - text: O Sr. Farthing devolveu a sua promessa, com o carimbo CUMPRIDA.
      - text: A proprietária pôs Pim de volta na lista da prova.
    town:
      text: Uma enorme chave dourada gira no telhado da Hospedaria. As camas são grátis, por ordem da dona, que gosta de um bom-dia.
      visitor:
        name: Sr. Farthing, Oboísta
        text: Aposentado, vai dar o primeiro recital. Calculou que quinze é a menor plateia respeitável, e que peixe não tem como ir embora.
        won: Ele toca por uma hora. Um bangus consegue chegar até a porta, mas os outros estão de olhos marejados, e ele lança a noite como lucro.
  plenty-of-room:
    title: Lugar Não Falta
    text: |
      Você pede ao Sr. Farthing que espere enquanto cuida de um embrulho.

      É a última vara de pescar do porão. As pontas ficam uma lástima.

      Na etiqueta você escreve *Pode ir. Mundo não falta,* e trezentas bruxas assinam.

      Dunnock fica um tempão lendo.

      “Mandei tantas destas”, diz. “É bom, não é? Receber uma.”

      Ela parte pela estrada do norte, com a vara de pescar no ombro e um cantil de licor, assobiando.

      Quando ela some de vista, você informa ao Sr. Farthing que não há segredo nenhum em Geffen. Havia um, mas se perdeu de novo.

      “Então a Busca terá de continuar, e as camas grátis também”, diz ele. “Que maçada.” Está acenando com o lenço.

      A Sra. Gallimaufry põe o chapéu amarelo. Quando a vida de alguém começa, diz, conta como aniversário.

      Chegam cartões-postais. Ela viu uma geleira e foi grossa com um garçom.

      Você manda um frasco por mês. Todo inverno ela volta, como hóspede, e larga a toalha molhada em cima da cama.
    asides:
      - text: Brack vai junto nos trechos de mar. Já perdoou você pela balança.
      - text: Você já foi ela, por um segundo. De vez em quando sente uma delícia nos pés, e sabe que ela achou uma praia.
      - text: Um dos cartões era para a banca, a respeito de umas cortinas. Pim pode tentar de novo em junho.
    town:
      text: Uma vara de pescar da altura de um campanário se inclina sobre a cidade, com uma lanterna na linha para alguém que está longe.
      visitor:
        name: O Carteiro de Além-Mar
        text: Tem um frasco para entregar à Srta. Dunnock, Alto de uma Montanha, Divertindo-se Muito, s/n. Daria conta, com alguma coisa leve amarrada em cada tornozelo.
        won: "Ele vai por cima dos telhados, em saltos longos e lentos. A resposta chega na sexta. Diz: *Repeti a sobremesa.*"
  the-misses-dunnock:
    title: As Quatro Senhoritas Dunnock
    text: |
      O licor vai para quatro xícaras, e há quatro mulherzinhas na praça, todas pedindo desculpas.

      Susan, o vento, nunca para em casa.

      Marina, a água, chora por tudo, e faz o maior sucesso no teatro.

      Brígida, o fogo, já gritou com os vereadores.

      Joana, a terra, fica sentada no roseiral, e é a pessoa mais repousante que alguém já conheceu.

      O Sr. Farthing pergunta qual delas é a Avatar de Ymir. Nenhuma é.

      “Então não encontrei ninguém”, diz ele, e tampa a caneta. As camas continuam grátis.

      A Sra. Gallimaufry usa os dois chapéus, um por cima do outro. “Quatro aniversários *e* um enterro”, diz, e passa o pernil.

      Porque Dunnock já não existe, e há manhãs em que Brack para no meio da escada e fica ali um tempo.

      Mas aos domingos as quatro vêm para o chá, e discutem até o céu mudar de cor. Quando Brack entra com o bule, todas levantam os olhos e falam numa voz só.

      “Obrigada, Brack.”
    asides:
      - text: Brígida tricotou um par de sobrancelhas para você.
      - text: Brígida disse à banca quem queimou as cortinas, e o que acha da banca. Pim voltou para a lista.
      - text: A Dama Thrupp agora leva quatro cartas na gola, e responde a todas.
    town:
      text: Quatro fitas de luz, vermelha, azul, verde e branca, ondulam sobre a cidade sempre que as Senhoritas Dunnock tomam chá.
      visitor:
        name: Srta. Susan Dunnock
        text: Chegou ventando de algum lugar e já está de saída para outro. Queria algo para beber no caminho, e já espanou você.
        won: Ela bebe, assobia cinco notas e está em Portugal. Seu chapéu volta na quinta, escovado.
  the-lie-in:
    title: Só Mais Cinco Minutinhos
    text: |
      Mãe Brack leva Dunnock para além das roseiras e a deita no campo comprido, só por cinco minutinhos.

      À tardinha, ela é um morro.

      Trezentas bruxas fazem a dobra na grama e prendem as beiradas por baixo. As pontas só saem na nona tentativa.

      O vento dela penteia o capim, a água faz uma nascente, e o fogo espanta a geada.

      O Sr. Farthing vistoria o local e declara ter encontrado um morro. As camas continuam grátis.

      Agora cada um arruma a sua. Depois da janta, o povo sobe para contar coisas a ela, e uma vez por mês alguém de fora despeja um frasco na nascente.

      Quem encosta o ouvido no chão escuta as cinco notas, bem devagar.

      A Sra. Gallimaufry aparece com o chapéu preto de enterro, e Pim desata a chorar.

      “Ah, não, meu anjo, é só para não sujar o amarelo. Ela levanta daqui a onze anos, numa quinta.”

      “E ela está bem?”

      “Está ótima. Vocês estão todos lá.”

      Brack vai direto para casa e põe a geleia de laranja no fogo.
    asides:
      - text: Ela ainda tem o velho caderno de cozinha, e guardou uma linha para esse café da manhã.
      - text: Parece que, até lá, Pim já é catedrática. Aceitaram-na de volta.
      - text: Na encosta sul, as margaridas nasceram em letras redondas e caprichadas. Dizem O LUGAR É MEU.
      - text: A fila de quem tem algo a agradecer mudou-se para o morro, e não diminuiu nada.
    town:
      text: Atrás da cidade há um morro verde em forma de mulher adormecida. Quem passa baixa a voz.
      visitor:
        name: O Guarda do Psiu
        text: Ronda o morro de botas de feltro, pedindo aos passarinhos que cantem mais baixo. Acha que ela chutou um pedaço do gramado dormindo, e quer algo que o faça crescer de novo.
        won: A grama se fecha sobre o ombro dela. O morro inteiro suspira, e uma ovelha escorrega de mansinho até lá embaixo.
