holgrehenn:
  name: Holgrehenn
  says:
    called: Holgrehenn
    with:
      - >-
        “Passei a noite com {other}. Não indaguei da saúde de ninguém, e nos demos muito bem.”
      - >-
        Holgrehenn vira o livro-caixa para você. “Do anoitecer à aurora, com {other}. Não comprou nada. Lancei como vida social, já que havia uma coluna sem uso.”
    at:
      - >-
        “Você há de querer saber onde estive. Já ouço a frase subindo no final. Estive {at} a noite toda, e agora pode guardar isso.”
      - >-
        “Estive {at} da hora de fechar à hora de abrir”, diz Holgrehenn. “Não aprecio as horas do meio. Não se sabe para que servem.”
    smelt:
      - >-
        “O artigo que eu levava cheirava a {smell}.” Holgrehenn dá uma fungadinha no punho da camisa. “No ramo, chamamos isso de personalidade e cobramos dez por cento a mais.”
      - >-
        “Você está me cheirando em tom interrogativo. Queira parar. O que eu levava ontem à noite cheirava a {smell}, e atravessou três camadas de papel de seda.”
    either:
      - >-
        “Estive {at}, ou então {or}. Houve um momento em que eu poderia ter tirado a dúvida, mas seria preciso perguntar.”
      - >-
        “Estive ou {at} ou {or}. Essa é a amostra grátis.” Holgrehenn ajeita os punhos. “O tamanho grande está em falta.”
      - >-
        Holgrehenn põe dois álibis no balcão. Num, ele passou a noite {at}; no outro, {or}. “Um deles é legítimo. O outro é de mostruário.”
    had:
      - >-
        Você ergue o cofre de Holgrehenn, e ele faz o balanço lá de baixo. “Ontem à noite, carreguei {thing}. Hoje, você carrega tudo isto. Não dou gorjeta.”
      - >-
        Você segura o lado pesado do livro-caixa enquanto ele acha a linha. “Levei {thing} comigo a noite toda. Único dono. Você há de querer fazer uma oferta, quando recuperar o fôlego.”
    lacked:
      - >-
        Você arrasta quarenta anos de inventários até achar o da noite passada. “Há de notar que eu não levava {thing}”, diz Holgrehenn. “Aceito encomendas, mas não para ontem.”
      - >-
        Você levanta Holgrehenn pelos cotovelos e olha embaixo. Ele espera. “Ontem à noite eu não levava {thing}. Queira me devolver ao lugar com o rótulo para a frente.”
    confesses:
      - >-
        “Fui eu. Consta no livro, em Despesas Diversas.” Ele alinha o lápis com a borda da página. “Passei o dia torcendo para alguém perguntar. Sei como isso soa.”
      - >-
        Holgrehenn tira a conta dos estragos, entrega a si mesmo e se abala com o total. “Pagarei, é claro. Ignoro se ainda me darão bom-dia. Isso não foi uma pergunta. Foi por pouco.”
    protests:
      - >-
        “Não fui eu. É nisso que dá sair perguntando.” Holgrehenn pega o lápis e, olhando nos seus olhos, tira de linha o seu biscoito preferido.
ottley:
  name: Sr. Ottley
  says:
    called: o Sr. Ottley
    with:
      - >-
        “Ah, passei a noite inteirinha com {other}! Expliquei o meu arquivo. Chegamos até Botões, Sortidos, e creio mesmo que o silêncio era de interesse.”
      - >-
        “Achei {other} ao anoitecer, e não nos separamos até de manhã.” O Sr. Ottley alisa uma etiqueta em branco. “Mais oitenta e nove dias sem ninguém vir buscar e eu já podia pedir uma prateleira.”
    at:
      - >-
        O Sr. Ottley consulta a etiqueta da própria lapela. “Aqui está! Atendente, um, com marcas de uso. Deixado {at} a noite toda. Sempre preencho uma, para o caso de eu aparecer.”
      - >-
        “Estive {at} a noite toda. Sei exatamente onde estava, eu sempre sei.” O Sr. Ottley suspira. “Tantos anos de Achados e Perdidos, e nunca me perdi uma vezinha sequer.”
    smelt:
      - >-
        “Sinto muito, só posso dizer o que eu levava se você souber descrever. Cheirava a {smell}. Ai, puxa, esse era o sinal particular.”
      - >-
        “O meu objeto cheirava a {smell}, e um pouco do cheiro ficou comigo.” O Sr. Ottley amarra uma etiqueta no ar, junto à manga. “Se ninguém vier buscar até sexta, é meu.”
    either:
      - >-
        “A minha ficha diz que eu estava {at}, mas vide verso. E o verso diz que eu estava {or}, mas vide verso! É uma das duas, com certeza. Passei uma hora tão feliz com ela hoje cedo.”
      - >-
        “Ou {at} ou {or}. Anotei qual, e depois extraviei o papelzinho.” O Sr. Ottley cora de orgulho. “Meu primeiro extravio. Tomara que alguém venha entregar.”
      - >-
        Duas etiquetas se misturaram no bolso do Sr. Ottley. Ele estava {at} ou {or}, e a que sobra é de uma tuba. “Ah, coitadinha”, diz ele. “Nem vai saber por onde andou.”
    had:
      - >-
        Você puxa uma gaveta de três metros. Segundo a última ficha, o Sr. Ottley passou a noite carregando {thing}. “Segure pelas beiradas”, ele implora. “É a primeira ficha em que eu apareço.”
      - >-
        “Objeto: {thing}. Portador: eu mesmo, a noite toda”, lê o Sr. Ottley, do alto da escada que você segura. Não há parede. “Avise se quiser ouvir as notas de rodapé!”
    lacked:
      - >-
        Você vira a mala do Sr. Ottley, e caem noventa luvas esquerdas. “Não, ontem à noite eu não levava {thing}. Alguém perdeu alguma coisa?” Os óculos embaçam. “Ah, diga que sim.”
      - >-
        Você ergue para ele o carimbo maior, que desaba sobre “O atendente levava {thing} ontem à noite?” e deixa um NÃO de dois palmos. “Quase nunca posso usar o grandão”, suspira o Sr. Ottley.
    confesses:
      - >-
        O Sr. Ottley escreve CULPADO, UM numa etiqueta e a amarra na lapela. “Então ser achado é assim”, diz. “Sempre tive curiosidade. Imagino que ninguém vá querer vir me buscar, não é?”
      - >-
        “Sim, fui eu. Perdi a cabeça. Foi a única coisa importante que já perdi, e você teve a gentileza de trazer de volta.” Ele assoa o nariz. “Onde eu assino?”
    protests:
      - >-
        “Eu? Ah, não, não, você me pôs na gaveta errada!” O Sr. Ottley carimba NULO na acusação. “Se o que você perdeu foi o juízo, abrimos às nove.”
mudge:
  name: Capitão Mudge
  says:
    called: o Capitão Mudge
    with:
      - >-
        O Capitão Mudge lê o diário de bordo. “Passei a noite com {other}. Propus brincar de adivinha. Ninguém apoiou.”
      - >-
        “Estive com {other} até de manhã”, diz Mudge. “Lá pelas três comecei a contar a minha vida. Quem dormiu fui eu, mais ou menos na parte em que eu nasço.”
    at:
      - >-
        “Passei a noite toda {at}. A tripulação votou isso antes”, diz Mudge. “Eu tinha proposto a minha cama, mas ela ficou em quinto.”
      - >-
        Mudge acha a página do diário. “Anoitecer, {at}. Meia-noite, idem. Amanhecer, idem.” Ele olha com carinho. “Foi o mais perto que já cheguei de ser um farol.”
    smelt:
      - >-
        “O que eu levava cheirava a {smell}, e agora eu também”, diz Mudge. “Não ligue para mim. O pessoal até repara quando eu entro. Logo passa.”
      - >-
        O diário de bordo diz: “Carga cheirava a {smell}. Segurei mais longe. Acabou o braço.” Mudge mostra o braço.
    either:
      - >-
        “Eu estava {at} ou {or}. Fiquei de olhos fechados”, diz Mudge. “Costumo fechar na partida. Não parece fazer diferença no rumo.”
      - >-
        “Ou eu estava {at} ou estava {or}. Eu sei qual, só que não posso dizer sem maioria.” Mudge conta a si mesmo, duas vezes. “E não deu quórum.”
      - >-
        Metade da tripulação diz que o capitão estava {at}, e a outra metade, {or}. “Uma delas acertou”, diz Mudge. “Eu me ofereci para esclarecer, mas acharam que sou parte interessada.”
    had:
      - >-
        Você põe o baú de Mudge no ombro, e ele vem atrás, à deriva. “Carreguei {thing} a noite toda”, diz. “Nunca fiquei tanto tempo no comando de alguma coisa.”
      - >-
        Você tira a âncora de cima do diário de Mudge, e de cima de Mudge. A página diz: “Carreguei {thing} a noite toda. Expus à carga umas ideias minhas. Não ouvi objeções.”
    lacked:
      - >-
        Você esvazia o saco de Mudge até o último giz. “Ontem à noite eu não levava {thing}”, diz ele. “Para isso tem que ser da subcomissão.”
      - >-
        Você vira Mudge de ponta-cabeça e sacode. “Ontem à noite eu não levava {thing}, se é o que procura”, diz ele. “Não, pode continuar. É a primeira vez que a minha boca faz curva para cima.”
    confesses:
      - >-
        “Fui eu. Nem pus em votação.” Mudge anota a giz na manga, um a zero, e fica olhando. “Sempre achei que ganhar fosse mais gostoso.”
      - >-
        Mudge escreve no diário e vira a página para você ler. “Fui eu. Sinto muito. Proponho que me perdoem.” Como fecha os olhos, não vê as mãos se levantando.
    protests:
      - >-
        “Não fui eu”, diz Mudge. “Mas já vi que sou voto vencido. Tem formulário? A gente fica com o lápis?”
fipps:
  name: Capitão Fipps
  says:
    called: o Capitão Fipps
    with:
      - >-
        “Passei a noite toda com {other}, criatura. Ofereci o perfil esquerdo até as duas, depois o direito. Não se manda ninguém para casa com meia coleção.”
      - >-
        “Estive com {other} do poente à aurora, e devo dizer que venci.” Você pergunta em quê. “Em companhia”, diz o Capitão Fipps. “Por um barco de vantagem.”
    at:
      - >-
        “Passei a noite toda {at}, e foi de propósito. Seja lá o que tenha parecido, criatura, é assim que um marinheiro de primeira estaciona.”
      - >-
        “{At}, a noite inteira. No devido tempo haverá uma placa.” Fipps dá um quarto de volta no bigode. “Mando fazer às dúzias.”
    smelt:
      - >-
        “O que eu levava cheirava a {smell}, e pegou no bigode. Maravilhoso. Totalmente proposital. Até a regata, todo mundo vai estar usando.” Os olhos dele lacrimejam.
      - >-
        “Minha carga cheirava a {smell}, criatura. Outras cargas podem até tentar, mas a minha se sentia da tribuna do júri. Se houvesse júri. Deveria haver júri.”
    either:
      - >-
        “{At}, ou talvez {or}. Das duas, uma. Minha bússola tem uma tampa tão maravilhosamente polida, criatura, que me vejo nela e nunca chego a abrir.”
      - >-
        “Ou {at} ou {or}, e para o resto aguarde as minhas memórias.” Fipps dá uma piscadela. “Volume nove. Os oito primeiros vão até o bigode.”
      - >-
        “Reduzi a minha posição de ontem à noite a duas, criatura: {at} ou {or}. Sem instrumentos! Tem comodoro que não baixa de cinco.”
    had:
      - >-
        Você carrega o baú de medalhas de Fipps antes que ele possa impedir. “Céus, um favor. Tome, depressa: levei {thing} comigo a noite toda. Pronto! Quites! Largue isso!”
      - >-
        Você arrasta o retrato que Fipps já mandou pintar da noite passada. Ele aparece carregando {thing}. “Fiel em cada detalhe”, diz. “Só que eu estava bem mais magnífico.”
    lacked:
      - >-
        Você empurra o guarda-roupa de Fipps, e trinta fardas brancas balançam em cadência. “Carregar {thing}? Ontem à noite? Não, criatura. Teria tapado até três medalhas.”
      - >-
        Você força a tampa da arca de troféus de Fipps. “Ontem à noite eu não levava {thing}”, diz ele. “Muita gente também não, é claro, mas verá que em não levar eu cheguei primeiro.”
    confesses:
      - >-
        “Fui pego de propósito”, diz Fipps. Uma ponta do bigode desce devagar, depois a outra. “Não, não fui. Eu fiz, e foi um papelão. Escute, não seja gentil comigo. Isso eu nunca teria como pagar.”
      - >-
        “Fui eu, criatura.” Fipps tira as medalhas uma a uma, procurando a de Bom Comportamento. Está lá no fundo, e é bem pequena. “Cuide dela, sim? É a única que eu não comprei.”
    protests:
      - >-
        “Eu? Com estas calças?” As pontas do bigode sobem até marcar dez e dez. “Se tivesse sido eu, criatura, haveria banda de música.”
admiral:
  name: O Almirante
  says:
    called: o Almirante
    with:
      - >-
        Você pergunta com quem ele passou a noite. O Almirante passa os suspeitos em revista, faz alto e condecora {other} com a bicadinha solene que reserva a quem serviu ao seu lado.
      - >-
        Você lê nomes, e o ganso chia para todos até ouvir “{other}”. Aí concede um grasnido. Passaram a noite lado a lado, e ele já viu recrutas piores.
    at:
      - >-
        Você abre um mapa e pergunta onde ele passou a noite. O Almirante vara o papel com o bico. Esteve {at}, onde de hoje em diante consta um buraco.
      - >-
        “Você passou a noite toda {at}?” Um grasnido, ou seja, sim. Você pergunta se ele tem certeza. Depois que ajudam você a se levantar, você anota que ele tem certeza.
    smelt:
      - >-
        Você pergunta sobre o que ele levava. O Almirante escala o seu peito, olha nos seus olhos e solta o bafo. A coisa cheirava a {smell}. Ele só desce quando acha que você entendeu.
      - >-
        O que o ganso levou debaixo da asa ontem à noite cheirava a {smell}. Agora ele bate essa asa na sua direção, e a prova arranca o seu chapéu.
    either:
      - >-
        Indagado sobre onde esteve, o Almirante dá dois pisões no mapa: ou {at} ou {or}. Depois come o mapa. Os movimentos da frota são sigilosos.
      - >-
        Você põe um pão doce para cada lugar onde ele pode ter estado. O ganso escolhe dois, portanto esteve {at} ou {or}. Encerrado o depoimento, come os outros como pessoa física.
      - >-
        “Você estava {at}?” O ganso crava um olho em você. “Ou {or}?” Ele vira a cabeça e crava o outro. Foi um dos dois, então, porque acabaram os olhos.
    had:
      - >-
        Você levanta o Almirante, o que é como levantar uma briga. Ele estava sentado no manifesto da carga que levou ontem à noite: {thing}. A assinatura é um pé de ganso.
      - >-
        Depois de três assaltos e uma chave de asa, você pergunta se ele levava {thing} ontem à noite. O ganso grasna uma vez: sim. Parece estar pensando em promover você.
    lacked:
      - >-
        Você segura o ganso com o braço bem esticado e pergunta se ele levava {thing} ontem à noite. Dois grasnidos: não. Em seguida, você aprende que pescoço é mais comprido que braço.
      - >-
        Você arranca o Almirante de cima da bagagem da noite passada e revira tudo. Ele não levava {thing}. O ganso fica olhando o espaço onde teria cabido, e você sente que acaba de dar uma ideia.
    confesses:
      - >-
        O Almirante se perfila, arranca a melhor pena que tem e a depõe diante de você como uma espada. Então grasna. Ninguém sabia que existia grasnido em tamanho tão pequeno.
      - >-
        O ganso procura em volta em quem pôr a culpa, como sempre, e desta vez dá a volta inteira e chega ao ganso. Ele se bica, com força. Depois vem se encostar na sua perna.
    protests:
      - >-
        O Almirante já aprontou muitas, e se ofende por lhe oferecerem uma que não é dele. Baixa o pescoço até a horizontal. Você tem uns quatro metros de vantagem.
octopus:
  name: O polvo
  says:
    called: o polvo
    with:
      - >-
        O polvo escreve num prato, com tinta própria: “A noite toda com {other}. Que bom ter para quem passar as coisas.” Aí vê que o prato está sujo, e lava.
      - >-
        Você pergunta com quem ele passou a noite. O polvo muda de cor e de forma, e de repente ali está {other}. A semelhança é perfeita, tirando as oito luvas de borracha.
    at:
      - >-
        “Passei a noite toda {at}”, escreve o polvo num pires. “Inteiro. Eu contei.” Um braço se levanta para confirmar, e os outros continuam enxugando.
      - >-
        O polvo soletra com colherinhas: esteve {at} a noite toda. Teria acrescentado “Atenciosamente”, mas alguém levou uma para mexer o chá.
    smelt:
      - >-
        O polvo ergue uma travessa com a borda escrita: “O que eu levava cheirava a {smell}. Sinto cheiro pelos braços, então foram oito vezes.”
      - >-
        “O que carreguei cheirava a {smell}”, diz a bandeja. “Não sai das luvas. Tentei água quente, água fria e chorar.” O polvo se põe de molho.
    either:
      - >-
        Quatro braços escrevem que ele esteve {at}. Os outros quatro, que esteve {or}. Um dos lados tem razão, e o polvo, que só mora no meio, prefere não se meter.
      - >-
        “Ou {at} ou {or}”, escreve o polvo num prato, e em seguida esclarece qual. Mas um braço que não estava prestando atenção já lavou essa metade.
      - >-
        O polvo emborca duas xícaras, uma para “estive {at}” e outra para “estive {or}”, e esconde uma ervilha sob a verdadeira. Aí o hábito fala mais alto, e ele enxágua as duas. Da ervilha nunca mais se soube.
    had:
      - >-
        Você muda uma torre de pratos de lugar para chegar ao que ele usa de diário. “Carreguei {thing} a noite toda. Sete braços livres. Então férias é isso.”
      - >-
        Você desgruda o polvo do escorredor, ploc por ploc. Ele escreve numa molheira que levava {thing} ontem à noite e depois, tímido, pergunta se dá para repetir os plocs.
    lacked:
      - >-
        Você desembaraça os oito braços e pergunta a cada um se carregou {thing} ontem à noite. Oito luvas de borracha fazem que não com o dedo. Uma precisou ser acordada.
      - >-
        Você iça uma sopeira com o polvo dentro. “Ontem à noite eu não levava {thing}”, ele escreve na tampa. E embaixo, apavorado: “Isso também é para lavar?”
    confesses:
      - >-
        Sete braços apontam para o oitavo. Depois baixam, devagar, e o polvo pega um prato limpo e escreve: “Fui eu, eu inteiro.” Esse ele não lava.
      - >-
        O polvo fica da cor da parede, mas dá para ver que a parede está arrependida. Ele reaparece. “Fui eu”, escreve num pires. “Três corações, e os três apertados.”
    protests:
      - >-
        “NÃO FUI EU”, escreve o polvo, em oito pratos ao mesmo tempo. “AS MÃOS MAIS LIMPAS DA CIDADE.” Ele tira uma luva de borracha para desafiar você a um duelo, e você entende que ainda faltam sete.
