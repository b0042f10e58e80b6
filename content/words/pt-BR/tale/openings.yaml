prize-pie:
  text: >-
    Mãe Brack cortou sua torta de concurso na frente dos jurados. Lá de dentro, uma vozinha avisou que tinha três
    exigências, e que a primeira era esta.
pims-exam:
  text: >-
    Pim Sorrel tinha dez minutos para destransformar o examinador. O problema é que agora havia dois sapos na mesa, e os
    dois pareciam decepcionados com ela.
crake-forgets:
  text: >-
    A inspetora Crake já tinha reunido todos os suspeitos na biblioteca quando percebeu que havia esquecido qual era o
    crime. Apontou para alguém mesmo assim.
back-room:
  text: >-
    “Cuide da loja”, disse Holgrehenn ao novato, “e venda tudo, menos o pote.” Dez minutos depois, o rapaz tinha vendido
    o pote e o chão começava a zumbir.
lost-property:
  text: >-
    Ninguém buscou o caixote dos Achados e Perdidos em noventa dias, então por lei ele agora era do Sr. Ottley, que foi
    pegar um pé de cabra. O caixote pigarreou.
mudges-vote:
  text: >-
    O capitão Mudge acordou e soube que a tripulação tinha feito uma votação de madrugada. A barcaça já ia longe, e
    ninguém queria dizer por que estavam todos fantasiados.
fipps-moustache:
  text: Na manhã do desfile, o capitão Fipps se olhou no espelho e o bigode tinha ido embora. Deixou uma carta.
goose-mayor:
  text: >-
    Por um erro na apuração, um ganso foi eleito prefeito de Geffen. Antes do almoço, já tinha baixado o primeiro
    decreto.
octopus-day-off:
  text: >-
    Depois de noventa anos lavando louça, o polvo ganhou um dia de folga. Tirou as oito luvas de borracha e puxou uma
    lista.
gallimaufry-warning:
  text: >-
    A velha Sra. Gallimaufry, que se lembrava do futuro, parou o carteiro na rua. “Eu perdoo você, meu anjo”, disse ela,
    “pelo que vai fazer agora.”
hespera-visits:
  text: >-
    Tia Hespera vinha inspecionar a casa às quatro. Às cinco para as quatro, a sobrinha já tinha escondido tudo, menos a
    única coisa que não cabia debaixo da cama.
thrupps-lecture:
  text: >-
    Dama Perpetua Thrupp tinha passado trinta anos provando que a criatura não existia. No meio da palestra, a criatura
    levantou a mão.
taal-plug:
  text: >-
    Uma menina que pescava no Lago Taal fisgou uma corrente e puxou uma enorme tampa de ralo. Fez glub-glub. Logo a
    cidade inteira pôde ver o que havia no fundo.
deep-tug:
  text: >-
    A dez quilômetros de profundidade, na Fossa Galathea, alguma coisa mordeu a isca, comeu tudo e devolveu o anzol com
    uma avaliação.
cloud-overboard:
  text: >-
    Duas bruxas remavam no Mar de Nuvens quando a cesta de piquenique caiu do barco. Uma hora depois, alguém subiu por
    uma escada compridíssima para ter uma conversinha.
floating-school:
  text: >-
    A escola flutuante do Pântano de Agusan foi parar em alto-mar no meio do ditado e acabou invadida por piratas. A
    professora olhou para eles por cima dos óculos.
donsol-island:
  text: >-
    A família tinha acabado de armar a barraca numa ilhota simpática da Baía de Donsol quando a ilhota abriu um olho e
    pediu um favor.
broom-strike:
  text: >-
    As vassouras de Geffen entraram em greve no dia da Grande Corrida Aérea. Pelo regulamento, a bruxa podia montar em
    qualquer coisa, desde que viesse da própria casa.
town-cauldron:
  text: >-
    Esvaziaram o caldeirão da cidade pela primeira vez em trezentos anos e desceram a menor das bruxas com uma vela.
    “Vocês não vão gostar disso”, gritou ela lá de baixo.
pims-eyebrows:
  text: >-
    As sobrancelhas da Pim voltaram depois de dois anos fora. Vinham bronzeadas, cheias de malas, e não vinham sozinhas.
brack-cat:
  text: >-
    O gato da Mãe Brack nunca tinha falado na vida. Até que, no meio de um casamento, o juiz perguntou se alguém tinha
    algo contra.
last-ingredient:
  text: >-
    Depois de procurar a vida inteira, uma bruxa de Geffen achou a receita da melhor poção do mundo. Chegou ao último
    ingrediente e disse: “Ah, só pode ser brincadeira.”
crake-undercover:
  text: >-
    Fazia seis dias que a inspetora Crake estava disfarçada de cabideiro quando a quadrilha enfim entrou, pendurou os
    chapéus e começou a repassar o plano.
holgrehenn-refund:
  text: >-
    Holgrehenn nunca tinha devolvido o dinheiro de ninguém. Aí um mago bem baixinho pôs no balcão um saco de papel
    soltando fumaça e explicou o que tinha acontecido.
reef-ball:
  text: >-
    Um peixinho sem graça entrou no Grande Baile do Recife de Tubbataha dizendo que era duque. Ia tudo bem até a rainha
    pedir que ele fizesse aquilo que o deixou tão famoso.
river-door:
  text: >-
    Lá no fim do Rio Subterrâneo, onde ninguém jamais tinha pisado, os exploradores acharam uma porta com campainha. O
    capacho trazia o nome deles.
current-bottle:
  text: >-
    A Corrente de Mindanao trouxe uma garrafa com um bilhete: “NÃO venham me salvar.” O capitão Fipps zarpou na hora, e
    no terceiro dia entendeu por quê.
truth-soup:
  text: >-
    Alguém derramou poção da verdade na sopa do Jantar Anual das bruxas de Geffen. Ninguém percebeu até a convidada de
    honra se levantar para o discurso.
ottley-lost:
  text: >-
    Um rei entrou de meias nos Achados e Perdidos do Sr. Ottley. “Que vergonha”, cochichou, “mas por acaso alguém
    entregou aqui…”
captains-duel:
  text: >-
    O capitão Fipps desafiou o capitão Mudge para um duelo, então cabia a Mudge escolher as armas. Ele pensou a noite
    inteira e, ao amanhecer, apareceu com um carrinho de mão.
benham-anchor:
  text: >-
    O capitão Mudge jogou a âncora sobre a Elevação de Benham e ouviu, lá embaixo, uma estufa se espatifar. Aí alguém
    começou a subir pela corrente.
shadow-swap:
  text: >-
    Depois de um apagão no baile de Geffen, todo mundo voltou para casa com a sombra errada. O padeiro percebeu no café
    da manhã, quando a dele começou a dar ordens.
dragon-interview:
  text: >-
    O dragão precisava muito daquele emprego. “E me diga”, perguntou a gerente da papelaria, “qual é o seu maior
    defeito?”
moon-keys:
  text: >-
    Os dois astronautas deram um belo passeio pela Lua. De volta ao foguete, cada um ficou esperando educadamente o
    outro pegar a chave.
shy-ghost:
  text: >-
    Fazia onze anos que o fantasma assombrava a mesma família, e ninguém tinha reparado. Naquela noite, ele ia tentar
    algo grandioso.
wrong-bag:
  text: >-
    O espião e o animador de festa infantil trocaram as malas sem querer. O espião descobriu primeiro, no covil do
    vilão, faltando dez segundos.
grans-shed:
  text: >-
    “Se eu não voltar até as seis”, disse a vovó, pondo o capacete, “abram o quartinho dos fundos.” Já eram seis e
    quinze.
third-wish:
  text: >-
    Os dois primeiros desejos deram tão errado que o gênio pediu para sentar. “Agora”, disse ele, “pense muito bem.”
    Cleiton não pensou.
pirate-x:
  text: >-
    Os piratas seguiram o mapa por nove anos e sete mares. O X ficava bem no meio do jardim da mãe do capitão, e ela
    estava na janela.
small-town:
  text: >-
    O bandido mais temido do Oeste abriu o saloon com um chute, e o piano parou. Ele tinha cavalgado nove dias para
    pedir ajuda com uma coisa muito constrangedora.
robot-button:
  text: >-
    O robô servia a família havia dez anos, sem uma falha. Até que o bebê achou, atrás do joelho dele, um botão escrito
    SÓ EM CASAMENTOS.
sword-stone:
  text: >-
    Quem tirasse a espada da pedra governaria o reino. Quatrocentos cavaleiros já tinham fracassado quando se ouviu um
    plim, e todos olharam para trás.
sheep-count:
  text: A pastora tinha quarenta ovelhas. Naquela tarde contou quarenta e uma, e uma delas estava desviando o olhar.
museum-heist:
  text: >-
    Os ladrões passaram pelos guardas, pelos cães e pelos lasers, e abriram o cofre. Já havia alguém lá dentro, que
    ficou felicíssimo com a visita.
time-traveller:
  text: >-
    Um homem despencou do guarda-roupa numa nuvem de fumaça. “Eu sou você, vim da sexta que vem”, disse, sem fôlego.
    “Aconteça o que acontecer, não…”
tooth-fairy:
  text: >-
    Era a primeira noite da fada do dente no emprego. Ela levantou o travesseiro e achou um dente do tamanho de uma
    canoa. Aí a luz acendeu.
alien-leader:
  text: >-
    “Leve-nos ao seu líder”, disseram os alienígenas. O azar é que disseram isso à Malu, de quatro anos, que sabia muito
    bem quem mandava.
villain-mum:
  text: >-
    O Senhor das Trevas estava a uma alavanca de dominar o mundo quando alguém gritou por ele do andar de cima da
    fortaleza.
wizards-waiting:
  text: >-
    Dona Okafor só entrou no salão para fugir da chuva. Dois mil magos ficaram de pé. “Até que enfim”, disse o mais
    velho. “Diga-nos o que fazer.”
frog-prince:
  text: >-
    A princesa beijou o sapo e ganhou um príncipe. Uma semana depois, estava de volta ao brejo com o príncipe, a nota
    fiscal e uma lista de reclamações.
bear-bank:
  text: >-
    Ninguém no banco jamais tinha notado que o seu Almeida era um urso. Ele pretendia que continuasse assim, mas era o
    dia do piquenique da firma.
cup-final:
  text: >-
    Faltando um minuto para acabar a final, a bola rachou feito ovo e algo piou lá dentro. O juiz puxou o livro de
    regras e abriu na última página.
lighthouse-log:
  text: >-
    Diário do faroleiro, dia 400. Comi o último biscoito. O farol apagou. Vi o iate real indo direto para as pedras.
    Revirei os bolsos e tive uma ideia.
vampire-dentist:
  text: >-
    Fazia seiscentos anos que o vampiro adiava a ida ao dentista. A doutora deu uma olhada, largou o espelhinho e chamou
    todo mundo para ver.
narrator-quits:
  text: >-
    Era uma vez um bravo cavaleiro, que ouviu o narrador dizer isso e se recusou a sair da cama. O reino ia ter que
    mandar outro.
snail-express:
  text: >-
    A mensagem precisava chegar à rainha antes do pôr do sol, e o único mensageiro que restava no castelo era um
    caracol. “Afastem-se”, disse o caracol.
giant-neighbour:
  text: >-
    O gigante da casa ao lado veio pedir uma xícara de açúcar. Enquanto todos olhavam para a xícara, ele comentou para
    que era.
train-announcement:
  text: >-
    O trem noturno parou no meio da floresta. “Senhores passageiros”, disse o maquinista, “pedimos desculpas pelo
    atraso, causado por…”
class-hamster:
  text: >-
    Era a vez do Omar de levar o hamster da turma para casa no fim de semana. A professora entregou a gaiola, um
    capacete e um cartão com uma única regra.
uncles-will:
  text: >-
    A família se reuniu para ouvir o testamento do tio-avô Basílio. Ele deixava toda a fortuna para quem fizesse uma
    coisinha simples até a meia-noite.
under-the-bed:
  text: >-
    O monstro que morava debaixo da cama da Priya queria uma promoção, e o chefe vinha vê-lo trabalhar. “Por favor”,
    cochichou ele, “é só fingir.” Priya deu seu preço.
superhero-queue:
  text: >-
    Quando chegou a vez do Norberto na fila dos superpoderes, só tinha sobrado um. Ele mal assinou o recibo e o alarme
    tocou.
love-letter:
  text: >-
    Fazia anos que o espantalho amava a rosa dos ventos do telhado, sem nunca dizer nada. Na noite do grande temporal,
    ele viu sua chance.
last-triangle:
  text: >-
    A moça do triângulo tinha uma única nota na sinfonia inteira. Chegou a hora, o maestro apontou, e ela olhou para o
    que realmente estava segurando.
